#include "games/labyrinth/view/telegraphs.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/darkness.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

#define LANTERN_CELLS 1.9
/* The frames in a quarter turn of the target mark, after which it looks the same again. */
#define N_TARGET_TURNS 24

/* Begins paths with the origin at @spot and the x axis along @heading. */
static cairo_t *
begin_facing (const LabScene *scene, GkPoint spot, GkDirection heading)
{
  cairo_t *cr = gk_painter_begin_paths (scene->painter, gk_point_add (spot, 0, -0.08));

  cairo_rotate (cr, ((int) heading - GK_RIGHT) * G_PI_2);
  return cr;
}

/* How far it is from an enemy to the next wall or door straight ahead. */
static double
measure_lane (const LabScene *scene, int index, GkDirection heading)
{
  GkPoint spot = scene->enemies[index].spot;
  int end = scene->game->world.enemies[index].mover.cell;

  while (lab_maze_is_ground (scene->game->maze, lab_neighbour (end, heading)))
    end = lab_neighbour (end, heading);
  return fabs (lab_x (end) - spot.x) + fabs (lab_y (end) - spot.y) + 0.55;
}

/* Draws along the x axis. */
static void
draw_beam (cairo_t *cr, double reach, double alpha)
{
  g_autoptr (cairo_pattern_t) beam = cairo_pattern_create_linear (0, 0, reach, 0);

  cairo_pattern_add_color_stop_rgba (beam, 0, GK_RGB (GK_EMBER), 0.8 * alpha);
  cairo_pattern_add_color_stop_rgba (beam, 1, GK_RGB (GK_DANGER), 0);
  cairo_move_to (cr, 0.1, 0);
  cairo_line_to (cr, reach, -0.26 * reach);
  cairo_line_to (cr, reach, 0.26 * reach);
  cairo_set_source (cr, beam);
  cairo_fill (cr);
}

static void
draw_full_beam (cairo_t *cr, int heading)
{
  cairo_rotate (cr, (heading - GK_RIGHT) * G_PI_2);
  draw_beam (cr, LANTERN_CELLS, 1);
}

static void
paint_lantern (const LabScene *scene, int index)
{
  const LabEnemy *enemy = &scene->game->world.enemies[index];
  GkPoint spot = scene->enemies[index].spot;
  /* The lantern turns round before the enemy does. */
  GkDirection heading = enemy->state == LAB_TURNING ? gk_direction_opposite (enemy->mover.heading)
                                                    : enemy->mover.heading;
  double lane = measure_lane (scene, index, heading);
  double alpha = lab_darkness_get_light (scene, spot);

  if (alpha == 0)
    return;
  /* Gradients are slow, so only a beam that a wall cuts short is drawn anew. */
  if (lane >= LANTERN_CELLS)
    {
      gk_paint_drawing (scene->painter, draw_full_beam, heading, 2 * LANTERN_CELLS,
                        gk_point_add (spot, 0, -0.08), alpha);
      return;
    }
  draw_beam (begin_facing (scene, spot, heading), lane, alpha);
  gk_painter_end_paths (scene->painter);
}

static void
draw_target (cairo_t *cr, int turn)
{
  cairo_rotate (cr, turn * G_PI_2 / N_TARGET_TURNS);
  cairo_arc (cr, 0, 0, 0.3, 0, 2 * G_PI);
  for (int i = 0; i < 4; i++)
    {
      cairo_rotate (cr, G_PI_2);
      cairo_move_to (cr, 0.16, 0);
      cairo_line_to (cr, 0.44, 0);
    }
  gk_shape_stroke_inked (cr, GK_DANGER, 0.07, 0.95);
}

static void
paint_target (const LabScene *scene, int index)
{
  GkPoint spot = lab_spot (scene->game->world.enemies[index].target);
  int turn = (int) (scene->frame->time * 2 / G_PI_2 * N_TARGET_TURNS) % N_TARGET_TURNS;

  gk_paint_drawing (scene->painter, draw_target, turn, 1.1, gk_point_add (spot, 0, -0.08), 1);
}

static void
paint_lane (const LabScene *scene, int index)
{
  const double spacing = 0.6;
  GkDirection aim = scene->game->world.enemies[index].aim;
  double length = aim != GK_NOWHERE ? measure_lane (scene, index, aim) : 0;
  double crawl = fmod (scene->frame->time * 1.6, spacing);
  cairo_t *cr = begin_facing (scene, scene->enemies[index].spot, aim);

  gk_shape_rounded_box (cr, (GkPoint) { length / 2, 0 }, length, 0.8, 0.2);
  gk_set_colour (cr, GK_DANGER, 0.26);
  cairo_fill (cr);
  for (int i = 1; i * spacing + crawl < length; i++)
    gk_shape_chevron (cr, i * spacing + crawl, 0.2);
  gk_set_colour (cr, GK_DANGER, 0.85);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);
  gk_painter_end_paths (scene->painter);
}

void
lab_telegraphs_paint (const LabScene *scene)
{
  for (int i = 0; i < scene->game->maze->n_enemies; i++)
    {
      LabTelegraph telegraph = lab_enemy_kind (scene->game->maze->placements[i].kind)->telegraph;
      LabEnemyState state = scene->game->world.enemies[i].state;
      gboolean alerted = state == LAB_WARNING || state == LAB_HUNTING;

      if (!lab_enemy_is_harmful (&scene->game->world, scene->game->maze, i))
        continue;
      if (telegraph == LAB_TELEGRAPH_LANTERN)
        paint_lantern (scene, i);
      else if (telegraph == LAB_TELEGRAPH_TARGET && alerted)
        paint_target (scene, i);
      else if (telegraph == LAB_TELEGRAPH_LANE && alerted)
        paint_lane (scene, i);
    }
}
