#include "games/labyrinth/bots/perception.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/rules/step.h"

#define N_SLOTS (LAB_MAX_LAG_TICKS + 1)

/* The least that a window shows on each side of the hero. */
#define HALF_VIEW_COLUMNS 9
#define HALF_VIEW_ROWS 6

#define LONG_TICKS 1000

gboolean
lab_is_in_view (const LabWorld *world, int cell)
{
  int hero = lab_mover_get_nearest_cell (&world->hero);

  return ABS (lab_x (cell) - lab_x (hero)) <= HALF_VIEW_COLUMNS &&
         ABS (lab_y (cell) - lab_y (hero)) <= HALF_VIEW_ROWS;
}

gboolean
lab_is_in_sight (const LabWorld *world, const LabMaze *maze, int cell)
{
  int hero = lab_mover_get_nearest_cell (&world->hero);

  if (lab_level_get_plan (maze->level)->dark)
    return lab_cell_distance (cell, hero) <= lab_world_get_lamp_cells (world);
  /* An arena is shown whole. */
  return maze->goal == LAB_GOAL_KEEPER || lab_is_in_view (world, cell);
}

/* The small map shows the walls of a level that is lit. */
void
lab_perception_look (LabPerception *self, const Labyrinth *game)
{
  const LabWorld *world = &game->world;
  gboolean is_dark = lab_level_get_plan (game->maze->level)->dark;

  self->worlds[world->tick % N_SLOTS] = *world;
  for (int cell = 0; cell < LAB_N_CELLS && self->last_cell != world->hero.cell; cell++)
    {
      self->seen[cell] |= lab_is_in_sight (world, game->maze, cell);
      self->known[cell] = !is_dark || self->seen[cell];
    }
  self->last_cell = world->hero.cell;
}

void
lab_perception_note_input (LabPerception *self, const Labyrinth *game, GkInput input)
{
  self->inputs[game->world.tick % N_SLOTS] = input;
  self->n_ticks += game->phase == LAB_RUNNING;
}

const LabWorld *
lab_perception_recall (const LabPerception *self, const Labyrinth *game, int lag)
{
  return &self->worlds[(game->world.tick - MIN (lag, self->n_ticks)) % N_SLOTS];
}

/* A patrol is marked on the floor, but timers can't be seen. A calm enemy is taken to stay calm
 * until it shows its warning, and a hunt to go on. */
static void
guess_mind (LabEnemy *enemy)
{
  if (enemy->state == LAB_CALM || enemy->state == LAB_HUNTING)
    enemy->timer = LONG_TICKS;
}

/* A keeper's pattern is in its hint, and so is known. */
void
lab_perception_believe (const LabPerception *self,
                        const Labyrinth *game,
                        int lag,
                        LabBelief *belief)
{
  const LabMaze *maze = game->maze;
  int then = game->world.tick - MIN (lag, self->n_ticks);
  const LabWorld *seen = lab_perception_recall (self, game, lag);
  int n_seen = 0;

  g_return_if_fail (lag >= 0 && lag <= LAB_MAX_LAG_TICKS);

  belief->maze = *maze;
  belief->world = *seen;
  for (int i = 0; i < maze->n_enemies; i++)
    if (lab_enemy_is_present (&seen->enemies[i]) &&
        lab_is_in_sight (seen, maze, lab_mover_get_nearest_cell (&seen->enemies[i].mover)))
      {
        belief->world.enemies[n_seen] = seen->enemies[i];
        belief->maze.placements[n_seen] = maze->placements[i];
        if (!lab_enemy_kind (maze->placements[i].kind)->stalks)
          guess_mind (&belief->world.enemies[n_seen]);
        n_seen++;
      }
  belief->maze.n_enemies = n_seen;
  for (int tick = then; tick < game->world.tick; tick++)
    lab_world_step (&belief->world, &belief->maze, &self->inputs[tick % N_SLOTS], NULL);

  /* A player knows at once what they have taken, and whether they were hit. */
  belief->world.hero = game->world.hero;
  belief->world.safe_ticks = MAX (game->world.safe_ticks - 1, 0);
  memcpy (belief->world.taken, game->world.taken, sizeof belief->world.taken);
}
