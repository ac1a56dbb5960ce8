#include "games/labyrinth/bots/way-out-sight.h"

#include "games/labyrinth/rules/enemy-ai.h"

void
lab_sight_clear (LabSight *self)
{
  g_clear_pointer (&self->maze, lab_maze_free);
}

void
lab_sight_look (LabSight *self, const Labyrinth *game)
{
  LabPerception *perception = &self->perception;

  if (perception->last_cell == 0 && lab_level_get_plan (game->maze->level)->dark)
    for (int cell = 0; cell < LAB_N_CELLS; cell++)
      perception->seen[cell] = labyrinth_has_seen (game, cell);
  /* While nothing moves, sight catches up. */
  if (game->is_held)
    perception->n_ticks = 0;
  lab_perception_look (perception, game);
}

/* The last cell of known ground on the way that @mover is facing. */
static int
find_end_of_way (const LabMaze *maze, const LabMover *mover)
{
  int cell = mover->cell;

  while (lab_maze_is_ground (maze, lab_neighbour (cell, mover->heading)))
    cell = lab_neighbour (cell, mover->heading);
  return cell;
}

/* An enemy whose patrol leads into the dark is taken to walk straight on. */
static void
guess_patrols (LabSight *self, const Labyrinth *game)
{
  const LabWorld *seen = lab_perception_recall (&self->perception, game, LAB_REACTION_TICKS);
  const guint8 *known = self->perception.known;

  for (int i = 0; i < game->maze->n_enemies; i++)
    {
      LabPlacement *placement = &self->maze->placements[i];

      *placement = game->maze->placements[i];
      if (!known[placement->home] || !known[placement->patrol_end])
        placement->home = placement->patrol_end =
          find_end_of_way (self->maze, &seen->enemies[i].mover);
    }
}

gboolean
lab_is_enemy_shown (const LabWorld *world, const LabMaze *maze, int index)
{
  int cell = lab_mover_get_nearest_cell (&world->enemies[index].mover);

  return lab_enemy_is_present (&world->enemies[index]) &&
         (lab_is_in_sight (world, maze, cell) ||
          (world->enemies[index].state != LAB_FLEEING && lab_is_in_view (world, cell)));
}

/* Eyes show where an enemy is and how it moves, and the sign over them whether it is roused. They
 * do not tell its kind, so it is taken for a chaser if it is roused, and otherwise for a patroller.
 * A keeper is never hidden, and coals glow. */
static void
guess_from_eyes (const LabSight *self,
                 const LabWorld *seen,
                 LabEnemy *enemy,
                 LabPlacement *placement)
{
  const LabEnemyKind *kind = lab_enemy_kind (placement->kind);
  gboolean is_roused = enemy->state == LAB_WARNING || enemy->state == LAB_HUNTING;
  LabMover mover = enemy->mover;
  int end = mover.duration > 0 ? find_end_of_way (self->maze, &mover) : mover.cell;

  if (kind->stalks || kind->leaves_trail)
    return;
  if (mover.duration == 0)
    mover.heading = GK_LEFT;
  *enemy = (LabEnemy) { .mover = mover,
                        .state = is_roused ? LAB_HUNTING : LAB_CALM,
                        .timer = G_MAXINT,
                        .target = seen->hero.cell };
  *placement = (LabPlacement) { .kind = lab_enemy_kind_from_letter (is_roused ? 'c' : 'p'),
                                .home = end,
                                .patrol_end = end };
}

static void
add_unlit_enemies (LabSight *self, const Labyrinth *game)
{
  const LabWorld *seen = lab_perception_recall (&self->perception, game, LAB_REACTION_TICKS);
  LabWorld *world = &self->belief.world;
  LabMaze *maze = &self->belief.maze;

  for (int i = 0; i < game->maze->n_enemies; i++)
    {
      int cell = lab_mover_get_nearest_cell (&seen->enemies[i].mover), index = maze->n_enemies;

      if (!lab_is_enemy_shown (seen, game->maze, i) || lab_is_in_sight (seen, game->maze, cell))
        continue;
      maze->n_enemies++;
      maze->placements[index] = self->maze->placements[i];
      world->enemies[index] = seen->enemies[i];
      guess_from_eyes (self, seen, &world->enemies[index], &maze->placements[index]);
      for (int tick = seen->tick; tick < game->world.tick; tick++)
        lab_enemy_step (world, maze, index, NULL);
    }
}

void
lab_sight_believe (LabSight *self, const Labyrinth *game)
{
  const LabMaze *real = game->maze;
  Labyrinth known = *game;
  LabMaze *maze;

  if (self->maze == NULL)
    {
      self->maze = lab_maze_new (real->level, real->width, real->height);
      self->maze->goal = real->goal;
      self->maze->start = real->start;
      self->maze->exit = real->exit;
      self->maze->n_enemies = real->n_enemies;
      self->maze->n_keys = real->n_keys;
      self->maze->n_pickups = real->n_pickups;
    }
  maze = known.maze = self->maze;
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (self->perception.known[cell] && maze->tiles[cell] != real->tiles[cell])
      lab_maze_set (maze, cell, real->tiles[cell]);
  for (int i = 0; i < real->n_pickups; i++)
    {
      int cell = real->pickups[i].cell;

      if (i < real->n_keys ? self->perception.known[cell] : self->perception.seen[cell])
        {
          maze->pickups[i] = real->pickups[i];
          maze->pickup_numbers[cell] = i + 1;
        }
    }
  guess_patrols (self, game);
  lab_perception_believe (&self->perception, &known, LAB_REACTION_TICKS, &self->belief);
  add_unlit_enemies (self, game);
}
