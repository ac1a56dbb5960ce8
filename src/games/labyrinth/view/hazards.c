#include "games/labyrinth/view/hazards.h"

#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/view/background.h"

#define EMBERS_SIZE 1.0
#define N_EMBER_FRAMES 3
#define GLOOM_SIZE 1.35
#define GLOOM_EYES_FRAME 2
/* The gloom gathers on a cell for this long before it hurts there. */
#define GATHER_TICKS 60.0

void
lab_hazards_prepare (GkBackground *background, const LabMaze *maze)
{
  if (maze->goal == LAB_GOAL_GLOOM)
    gk_background_preload (background, "labyrinth/gloom", GLOOM_SIZE);
  for (int i = 0; i < maze->n_enemies; i++)
    if (lab_enemy_kind (maze->placements[i].kind)->leaves_trail)
      gk_background_preload (background, "labyrinth/embers", EMBERS_SIZE);
}

static void
paint_trail (const LabScene *scene, const LabEnemy *enemy)
{
  for (int i = 0; i < LAB_TRAIL_CELLS && enemy->trail[i] != 0; i++)
    {
      int cell = enemy->trail[i];
      GkSprite embers = { "labyrinth/embers",
                          ((int) (scene->frame->time * 8) + cell) % N_EMBER_FRAMES };

      gk_paint_sprite (scene->painter, embers, EMBERS_SIZE, gk_point_add (lab_spot (cell), 0, -0.1),
                       i < LAB_TRAIL_CELLS - 1 ? 1 : 0.25);
    }
}

static void
paint_gloom (const LabScene *scene)
{
  const Labyrinth *game = scene->game;

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      int ticks = lab_world_get_ticks_to_gloom (&game->world, game->maze, cell);
      int variant = (guint8) gk_random_new (cell, 0).state;

      /* Its source shows from the beginning. */
      if (cell == game->maze->start)
        ticks = MIN (ticks, (int) GATHER_TICKS / 3);
      if (ticks < GATHER_TICKS)
        gk_paint_sprite (
          scene->painter,
          (GkSprite) { "labyrinth/gloom", variant % 7 == 0 ? GLOOM_EYES_FRAME : variant % 2 },
          GLOOM_SIZE, gk_point_add (lab_spot (cell), 0, -0.15),
          ticks <= 0 ? 1 : 0.6 * (1 - ticks / GATHER_TICKS));
    }
}

void
lab_hazards_paint (const LabScene *scene)
{
  for (int i = 0; i < scene->game->maze->n_enemies; i++)
    paint_trail (scene, &scene->game->world.enemies[i]);
  if (scene->game->maze->goal == LAB_GOAL_GLOOM)
    paint_gloom (scene);
}
