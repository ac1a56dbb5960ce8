#include "games/labyrinth/view/senses.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/darkness.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

/* The middle of the floor that the walls leave in view, from the middle of its cell. */
#define FLOOR_LIFT (-0.14)
#define DASH_CELLS 0.4

/* The edge tells it from the floor without its colour. */
static void
draw_watched (cairo_t *cr, int unused)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.62, 0.54, 0.14);
  gk_shape_fill_and_stroke (cr, GK_DANGER, 0.24, 0xff8a7a, 0.4, 0.025);
}

static void
draw_dash (cairo_t *cr, int is_upright)
{
  cairo_rotate (cr, is_upright * G_PI_2);
  cairo_move_to (cr, -0.13, 0);
  cairo_line_to (cr, 0.13, 0);
  gk_set_colour (cr, GK_EMBER, 0.55);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

static void
draw_turning_point (cairo_t *cr, int unused)
{
  cairo_arc (cr, 0, 0, 0.13, 0, 2 * G_PI);
  gk_set_colour (cr, GK_EMBER, 0.7);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

static void
paint_mark (const LabScene *scene, GkDrawFunc draw, int variant, double size, GkPoint spot)
{
  gk_paint_drawing (scene->painter, draw, variant, size, gk_point_add (spot, 0, FLOOR_LIFT),
                    lab_darkness_get_light (scene, spot));
}

static void
paint_beat (const LabScene *scene, const LabPlacement *placement)
{
  const LabMaze *maze = scene->game->maze;
  GkGrid grid = lab_maze_enemy_grid (maze);
  const gint16 *steps = lab_maze_enemy_steps (maze, placement->patrol_end);
  GkDirection heading = GK_LEFT;
  int cell = placement->home;

  if (cell == placement->patrol_end || steps[cell] == GK_UNREACHABLE)
    return;
  paint_mark (scene, draw_turning_point, 0, DASH_CELLS, lab_spot (cell));
  paint_mark (scene, draw_turning_point, 0, DASH_CELLS, lab_spot (placement->patrol_end));
  while ((heading = gk_grid_step_toward_goal (&grid, steps, cell, heading)) != GK_NOWHERE &&
         cell != placement->patrol_end)
    {
      int next = lab_neighbour (cell, heading);

      paint_mark (scene, draw_dash, gk_direction_dy (heading) != 0, DASH_CELLS,
                  gk_point_mix (lab_spot (cell), lab_spot (next), 0.5));
      cell = next;
    }
}

/* Whether @senses holds for any enemy and @cell. */
static gboolean
is_sensed (const Labyrinth *game,
           int cell,
           gboolean (*senses) (const LabWorld *, const LabMaze *, int, int))
{
  for (int i = 0; i < game->maze->n_enemies; i++)
    if (senses (&game->world, game->maze, i, cell))
      return TRUE;
  return FALSE;
}

static gboolean
is_shown (const LabScene *scene, int cell)
{
  return lab_maze_is_ground (scene->game->maze, cell) &&
         lab_scene_measure_beyond (scene, lab_spot (cell)) < 1 &&
         lab_darkness_get_light (scene, lab_spot (cell)) > 0;
}

void
lab_senses_paint_floor (const LabScene *scene)
{
  const Labyrinth *game = scene->game;

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_shown (scene, cell) && is_sensed (game, cell, lab_enemy_would_notice))
      paint_mark (scene, draw_watched, 0, 1, lab_spot (cell));
  for (int i = 0; i < game->maze->n_enemies; i++)
    if (lab_enemy_is_harmful (&game->world, game->maze, i))
      paint_beat (scene, &game->maze->placements[i]);
}

static gboolean
is_loud (const Labyrinth *game, int cell)
{
  int pickup = lab_maze_find_pickup (game->maze, cell);

  return lab_world_is_loud (&game->world, game->maze, cell) ||
         (pickup >= 0 && pickup < game->maze->n_keys &&
          lab_world_has_lying (&game->world, game->maze, pickup));
}

void
lab_senses_paint_ears (const LabScene *scene)
{
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_loud (scene->game, cell) && is_shown (scene, cell) &&
        is_sensed (scene->game, cell, lab_enemy_would_hear))
      gk_paint_sprite (scene->painter, (GkSprite) { "labyrinth/icons", LAB_ICON_EAR },
                       LAB_ICON_SIZE, gk_point_add (lab_spot (cell), 0.28, -0.42),
                       lab_darkness_get_light (scene, lab_spot (cell)));
}
