#include "games/labyrinth/view/guides.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/ghost.h"
#include "games/labyrinth/view/minimap.h"
#include "view/input/gk-controls.h"
#include "view/paint/gk-ornaments.h"

#include <glib/gi18n.h>
#include <math.h>

#define BADGE_MARGIN 0.8
#define GOAL_ICON_SIZE 0.62
#define THREAT_CELLS 7
#define N_BADGE_HEADINGS 64
/* Room for the hint that may be shown at the bottom of the canvas. */
#define HINT_HEIGHT 0.8
#define KEYS_FADE_TICKS 30.0
#define HELP_TICKS (2 * LAB_TICK_HZ)
#define HELP_EXIT_DISTANCE 5.6

void
lab_guides_prepare (GkBackground *background, const LabMaze *maze)
{
  gk_background_preload (background, "items/door", GOAL_ICON_SIZE);
  for (int i = 0; i < maze->n_keys; i++)
    gk_background_preload (
      background, gk_content_get (&lab_items, maze->pickups[i].item)->sprite.sheet, GOAL_ICON_SIZE);
  if (maze->level >= LAB_LEVELS_PER_CHECKPOINT)
    gk_background_preload (background, lab_perk_kind (0)->entry.sprite.sheet, LAB_PERK_ICON_SIZE);
}

static void
paint_arrow_key (const LabScene *scene, GkPoint centre, GkDirection direction, double alpha)
{
  cairo_t *cr = gk_painter_begin_paths (scene->painter, centre);

  gk_shape_rounded_box (cr, (GkPoint) { 0, 0.03 }, 0.56, 0.62, 0.12);
  gk_shape_fill_and_stroke (cr, GK_QUIET_TEXT, alpha, GK_INK, alpha, 0.05);
  gk_shape_rounded_box (cr, (GkPoint) { 0, -0.01 }, 0.5, 0.48, 0.1);
  gk_set_colour (cr, GK_TEXT, alpha);
  cairo_fill (cr);

  cairo_rotate (cr, ((int) direction - GK_RIGHT) * G_PI_2);
  gk_shape_chevron (cr, 0.13, 0.11);
  cairo_move_to (cr, -0.13, 0);
  cairo_line_to (cr, 0.12, 0);
  gk_set_colour (cr, GK_INK, alpha);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
  gk_painter_end_paths (scene->painter);
}

/* Paints an arrow key in each open direction from the hero, while the level waits. These also help
 * the player find the hero. */
static void
paint_first_steps (const LabScene *scene, double alpha)
{
  const LabMaze *maze = scene->game->maze;
  int cell = lab_mover_get_nearest_cell (&scene->game->world.hero);
  double reach = 1.12 + 0.06 * sin (scene->frame->time * 5);

  for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
    if (lab_maze_lets_pass (maze, cell, direction, FALSE))
      paint_arrow_key (scene,
                       gk_point_add (lab_spot (cell), gk_direction_dx (direction) * reach,
                                     gk_direction_dy (direction) * reach - 0.26),
                       direction, alpha);
}

/* Paints the panel that explains the controls, away from both the start and the exit. */
static void
paint_controls_help (const LabScene *scene, double alpha)
{
  const GkPainter *painter = scene->painter;
  const LabMaze *maze = scene->game->maze;
  double height = (double) scene->frame->height / painter->unit;
  double top = (double) painter->view.y / painter->unit;
  double middle = (scene->frame->width / 2.0 + painter->view.x) / painter->unit;
  double door = lab_x (maze->exit);
  GkPoint centre = { door > middle ? fmin (middle, door - HELP_EXIT_DISTANCE)
                                   : fmax (middle, door + HELP_EXIT_DISTANCE),
                     lab_y (maze->start) > top + height / 2 ? top + 1.6 : top + height - 2.9 };
  const char *text = _ ("Hold to run, tap to step");
  g_autofree char *others = gk_controls_expand (gk_controls_get_default (), &labyrinth_rules,
                                                _ ("Or {moves}, or a click. {pause} pauses."));
  double width = 3.2 + fmax (gk_painter_measure_text (scene->painter, text, 0.44),
                             gk_painter_measure_text (scene->painter, others, 0.3));
  GkPoint keys = gk_point_add (centre, 1.4 - width / 2, 0.3);

  gk_paint_panel (scene->painter, centre, width, 1.9, alpha);
  paint_arrow_key (scene, gk_point_add (keys, 0, -0.68), GK_UP, alpha);
  paint_arrow_key (scene, gk_point_add (keys, -0.64, 0), GK_LEFT, alpha);
  paint_arrow_key (scene, keys, GK_DOWN, alpha);
  paint_arrow_key (scene, gk_point_add (keys, 0.64, 0), GK_RIGHT, alpha);
  gk_paint_text (scene->painter, text, 0.44, GK_TEXT, gk_point_add (keys, 1.3, -0.6), 0, alpha);
  gk_paint_text (scene->painter, others, 0.3, GK_QUIET_TEXT, gk_point_add (keys, 1.3, 0.05), 0,
                 alpha);
}

static void
draw_pin (cairo_t *cr, int heading, GkColour fill, GkColour edge)
{
  cairo_rotate (cr, heading * 2 * G_PI / N_BADGE_HEADINGS);
  cairo_arc (cr, 0, 0, 0.42, G_PI_4, -G_PI_4);
  cairo_line_to (cr, 0.66, 0);
  cairo_close_path (cr);
  gk_set_colour (cr, fill, 1);
  cairo_fill_preserve (cr);
  gk_shape_stroke_inked (cr, edge, 0.05, 1);
}

static void
draw_goal_badge (cairo_t *cr, int heading)
{
  draw_pin (cr, heading, GK_PANEL, GK_GOLD);
}

static void
draw_threat_badge (cairo_t *cr, int heading)
{
  cairo_scale (cr, 1.15, 1.15);
  draw_pin (cr, heading, 0x8a1c34, GK_DANGER);
}

static void
draw_ghost_badge (cairo_t *cr, int heading)
{
  draw_pin (cr, heading, GK_PANEL_EDGE, GK_GHOST_COLOUR);
}

/* The nearest place to @goal that is at the edge of the view and clear of the small map. */
static GkPoint
place_badge (const LabScene *scene, GkPoint goal)
{
  GkPoint first = lab_scene_get_bounds (scene).first, last = lab_scene_get_bounds (scene).last;
  GkPoint clear = gk_point_add (lab_minimap_get_end (scene), BADGE_MARGIN, BADGE_MARGIN);
  GkPoint badge = { CLAMP (goal.x, first.x + BADGE_MARGIN, last.x - BADGE_MARGIN),
                    CLAMP (goal.y, first.y + BADGE_MARGIN, last.y - BADGE_MARGIN - HINT_HEIGHT) };

  if (badge.x >= clear.x || badge.y >= clear.y)
    return badge;
  return goal.x < first.x ? (GkPoint) { badge.x, clear.y } : (GkPoint) { clear.x, badge.y };
}

/* Points from the edge of the view to @goal, if that is beyond it. */
static void
paint_badge (const LabScene *scene, GkPoint goal, GkDrawFunc draw, GkSprite icon, double size)
{
  GkPoint badge = place_badge (scene, goal);
  double alpha = CLAMP (lab_scene_measure_beyond (scene, goal) * 2, 0, 0.92);
  double heading = atan2 (goal.y - badge.y, goal.x - badge.x) / (2 * G_PI);

  /* Fade the badge when an enemy is under it. */
  for (int i = 0; i < scene->game->maze->n_enemies; i++)
    alpha *= CLAMP (
      hypot (scene->enemies[i].spot.x - badge.x, scene->enemies[i].spot.y - 0.3 - badge.y) - 0.5,
      0.25, 1);
  if (alpha == 0)
    return;

  gk_paint_drawing (scene->painter, draw, (int) lround (heading * N_BADGE_HEADINGS), 1.7, badge,
                    alpha);
  gk_paint_sprite (scene->painter, icon, size, badge, alpha);
}

static void
point_to_goal (const LabScene *scene, int cell, GkSprite icon)
{
  if (labyrinth_has_seen (scene->game, cell))
    paint_badge (scene, lab_spot (cell), draw_goal_badge, icon, GOAL_ICON_SIZE);
}

static void
point_to_threat (const LabScene *scene, int index)
{
  const Labyrinth *game = scene->game;
  const LabEnemyKind *kind = lab_enemy_kind (game->maze->placements[index].kind);
  LabEnemyState state = game->world.enemies[index].state;
  GkPoint spot = scene->enemies[index].spot;

  if (lab_enemy_is_harmful (&game->world, game->maze, index) &&
      (kind->stalks ? game->world.alarm
                    : (state == LAB_WARNING || state == LAB_HUNTING) &&
                        lab_scene_measure_beyond (scene, spot) < THREAT_CELLS))
    paint_badge (scene, spot, draw_threat_badge,
                 (GkSprite) { kind->entry.sprite.sheet, GK_POSE_WARN }, LAB_BADGE_FIGURE_SIZE);
}

static void
point_to_ghost (const LabScene *scene)
{
  if (gk_ghost_figure_get_alpha (scene->ghost) == 1)
    paint_badge (scene, lab_ghost_locate (scene), draw_ghost_badge,
                 gk_ghost_get_character (scene->ghost)->sprite, LAB_ICON_SIZE);
}

static void
paint_perks (const LabScene *scene)
{
  LabBounds bounds = lab_scene_get_bounds (scene);
  GkPoint spot = { bounds.last.x - 0.6, bounds.first.y + 0.6 };

  for (LabPerk perk = 0; perk < LAB_N_PERKS; perk++)
    if (lab_world_has_perk (&scene->game->world, perk))
      {
        gk_paint_sprite (scene->painter, lab_perk_kind (perk)->entry.sprite, LAB_PERK_ICON_SIZE,
                         spot, 1);
        spot.x -= 0.95;
      }
}

static void
point_to_keys (const LabScene *scene)
{
  const Labyrinth *game = scene->game;
  const LabMaze *maze = game->maze;

  /* A vault's gold bars lie together, so one badge does for them all. */
  for (int i = 0, shown = 0; i < maze->n_keys && !(shown > 0 && maze->goal == LAB_GOAL_VAULT); i++)
    if (!lab_world_has_taken (&game->world, i))
      {
        point_to_goal (scene, maze->pickups[i].cell,
                       gk_content_get (&lab_items, maze->pickups[i].item)->sprite);
        shown++;
      }
}

void
lab_guides_paint (const LabScene *scene)
{
  const Labyrinth *game = scene->game;
  const LabMaze *maze = game->maze;
  int tick = game->world.tick;

  if (game->phase > LAB_RUNNING || labyrinth_is_choosing (game))
    return;

  if (scene->ghost != NULL)
    point_to_ghost (scene);
  point_to_keys (scene);
  if (lab_world_is_unlocked (&game->world, maze))
    point_to_goal (scene, maze->exit, (GkSprite) { "items/door", 1 });
  for (int i = 0; i < maze->n_enemies; i++)
    point_to_threat (scene, i);

  if (game->is_held || tick < KEYS_FADE_TICKS / 2)
    paint_first_steps (scene, game->is_held ? 1 : 1 - 2 * tick / KEYS_FADE_TICKS);
  if (game->is_held || game->phase == LAB_READY)
    paint_perks (scene);
  if (maze->level == 1 && tick < HELP_TICKS && !scene->frame->is_replay)
    paint_controls_help (scene, fmin ((HELP_TICKS - tick) / KEYS_FADE_TICKS, 1));
}
