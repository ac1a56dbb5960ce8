#include "games/labyrinth/view/objects.h"

#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/darkness.h"
#include "games/labyrinth/view/theme-style.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

#define DOOR_SIZE 1.45
#define TILE_SIZE 1.24
#define DECOY_SIZE 0.9
#define DARK_LAMP_ALPHA 0.5
#define GLINT_SIZE 0.5

/* The bars show their tips for this long before they rise. */
#define GATE_WARNING_TICKS 27
#define GATE_MOVING_TICKS 5

static const double item_sizes[] = {
  [LAB_ITEM_COIN] = 0.56,        [LAB_ITEM_TOPAZ] = 0.72,       [LAB_ITEM_EMERALD] = 0.72,
  [LAB_ITEM_SAPPHIRE] = 0.72,    [LAB_ITEM_AMETHYST] = 0.76,    [LAB_ITEM_RUBY] = 0.72,
  [LAB_ITEM_DIAMOND] = 0.78,     [LAB_ITEM_CHEST] = 1,          [LAB_ITEM_CROWN] = 1.1,
  [LAB_ITEM_KEY] = LAB_KEY_SIZE, [LAB_ITEM_DECOY] = DECOY_SIZE, [LAB_ITEM_MOONSTONE] = 1.05,
  [LAB_ITEM_INGOT] = 0.9,
};

/* Indexed by LabTile. NULL for walls, floor and the exit. */
static const char *const tile_sheets[128] = {
  [LAB_LOCK] = "labyrinth/lock",
  [LAB_GATE] = "labyrinth/gate",
  [LAB_TELEPORTER] = "labyrinth/teleporter",
  [LAB_ONLY_UP] = "labyrinth/one-way",
  [LAB_ONLY_RIGHT] = "labyrinth/one-way",
  [LAB_ONLY_DOWN] = "labyrinth/one-way",
  [LAB_ONLY_LEFT] = "labyrinth/one-way",
};

static const char *
get_tile_sheet (const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_NOISY ? lab_level_get_style (maze->level)->noisy
                                        : tile_sheets[maze->tiles[cell]];
}

/* NULL on a level without traps. */
static const char *
get_trap_sheet (const LabMaze *maze)
{
  return maze->goal == LAB_GOAL_KEEPER ? lab_enemy_kind (maze->placements[0].kind)->trap_sheet
                                       : NULL;
}

void
lab_objects_prepare (GkBackground *background, const LabMaze *maze)
{
  gk_background_preload (background, lab_level_get_style (maze->level)->props, LAB_LAMP_SIZE);
  gk_background_preload (background, "items/door", DOOR_SIZE);
  gk_background_preload (background, "items/decoy", DECOY_SIZE);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (get_tile_sheet (maze, cell) != NULL)
      gk_background_preload (background, get_tile_sheet (maze, cell), TILE_SIZE);
  if (get_trap_sheet (maze) != NULL)
    {
      gk_background_preload (background, get_trap_sheet (maze), TILE_SIZE);
      gk_background_preload (background, "items/key", LAB_KEY_SIZE);
    }
  for (int i = 0; i < maze->n_pickups; i++)
    gk_background_preload (background,
                           gk_content_get (&lab_items, maze->pickups[i].item)->sprite.sheet,
                           item_sizes[maze->pickups[i].item]);
}

/* From 0 (fully down) to 3 (fully up). */
static int
get_gate_height (const LabWorld *world, int cell)
{
  int phase = lab_world_get_gate_phase (world, cell);

  if (phase < LAB_GATE_OPEN_TICKS)
    return phase < GATE_MOVING_TICKS || phase >= LAB_GATE_OPEN_TICKS - GATE_WARNING_TICKS ? 1 : 0;
  return phase < LAB_GATE_OPEN_TICKS + GATE_MOVING_TICKS ||
             phase >= LAB_GATE_CYCLE_TICKS - 2 * GATE_MOVING_TICKS
           ? 2
           : 3;
}

static int
frame_of_tile (const LabScene *scene, int cell)
{
  const Labyrinth *game = scene->game;
  LabTile tile = game->maze->tiles[cell];

  switch (tile)
    {
    case LAB_NOISY:
      return (lab_x (cell) + lab_y (cell)) % 2;
    case LAB_LOCK:
      return lab_world_is_unlocked (&game->world, game->maze) ||
             lab_world_has_perk (&game->world, LAB_PERK_LOCKPICKS);
    case LAB_GATE:
      return get_gate_height (&game->world, cell);
    case LAB_TELEPORTER:
      return (int) (scene->frame->time * 10) % 4;
    default:
      return (int) lab_tile_get_direction (tile) - GK_UP;
    }
}

static void
paint_tile (const LabScene *scene, int cell)
{
  LabTile tile = scene->game->maze->tiles[cell];
  GkPoint spot = gk_point_add (lab_spot (cell), 0, -0.1);
  double alpha = lab_darkness_get_visibility (scene, cell);

  if (tile == LAB_TELEPORTER)
    gk_paint_glow (scene->painter, 0xa07bff, 1.2, spot, 0.6 * alpha);
  gk_paint_sprite (
    scene->painter,
    (GkSprite) { get_tile_sheet (scene->game->maze, cell), frame_of_tile (scene, cell) }, TILE_SIZE,
    spot, tile == LAB_NOISY ? 0.85 * alpha : alpha);
}

/* A trap that is still set shows even in the dark. */
static void
paint_traps (const LabScene *scene)
{
  const LabMaze *maze = scene->game->maze;

  for (int i = 0; i < maze->n_keys && get_trap_sheet (maze) != NULL; i++)
    {
      gboolean is_sprung = lab_world_has_taken (&scene->game->world, i);
      GkPoint spot = gk_point_add (lab_spot (maze->pickups[i].cell), 0, -0.1);

      if (!is_sprung)
        gk_paint_glow (scene->painter, GK_GOLD, 1.2, spot,
                       0.5 + 0.15 * sin (scene->frame->time * 3));
      gk_paint_sprite (
        scene->painter, (GkSprite) { get_trap_sheet (maze), is_sprung }, TILE_SIZE, spot,
        fmax (lab_darkness_get_visibility (scene, maze->pickups[i].cell), is_sprung ? 0 : 0.8));
    }
}

/* A trap stands for the noisy floor under it, and for a gate once that is broken. */
static gboolean
is_tile_shown (const Labyrinth *game, int cell)
{
  return get_tile_sheet (game->maze, cell) != NULL &&
         !lab_world_is_gate_broken (&game->world, game->maze, cell) &&
         !(game->maze->tiles[cell] == LAB_NOISY &&
           lab_world_has_trap (&game->world, game->maze, cell));
}

static void
paint_lamps (const LabScene *scene)
{
  const GArray *lamps = scene->frame->background->lamps;
  const char *sheet = lab_level_get_style (scene->game->maze->level)->props;

  for (guint i = 0; i < lamps->len; i++)
    {
      GkPoint spot = g_array_index (lamps, GkPoint, i);
      int flicker = (int) (scene->frame->time * 7 + i * 1.37) % LAB_PROP_WALL;

      gk_paint_sprite (
        scene->painter, (GkSprite) { sheet, LAB_PROP_LAMP + flicker }, LAB_LAMP_SIZE, spot,
        fmax (lab_darkness_get_visibility (scene, lab_cell ((int) spot.x, (int) lround (spot.y))),
              DARK_LAMP_ALPHA));
    }
}

static void
paint_door (const LabScene *scene)
{
  const Labyrinth *game = scene->game;
  int exit = game->maze->exit;
  GkPoint spot = gk_point_add (lab_spot (exit), 0, -0.27);
  double alpha = lab_darkness_get_visibility (scene, exit);
  int frame = 0;

  if (lab_world_is_unlocked (&game->world, game->maze))
    {
      frame = lab_cell_distance (exit, lab_mover_get_nearest_cell (&game->world.hero)) <= 2 ? 2 : 1;
      gk_paint_glow (scene->painter, GK_GOLD, 1.6, gk_point_add (spot, 0, 0.3),
                     alpha * (0.5 + 0.15 * sin (scene->frame->time * 3)));
    }
  gk_paint_sprite (scene->painter, (GkSprite) { "items/door", frame }, DOOR_SIZE, spot, alpha);
}

static void
draw_glint (cairo_t *cr, int colour)
{
  gk_shape_star (cr, (GkPoint) { 0, 0 }, GLINT_SIZE / 2);
  gk_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

/* What lies in the dark catches the light now and then, and a key all the time. */
static void
paint_glint (const LabScene *scene, int index, GkPoint spot, double darkness)
{
  const LabPickup *pickup = &scene->game->maze->pickups[index];
  GkColour colour = gk_colour_of_item (gk_content_get (&lab_items, pickup->item)->id);
  double least = index < scene->game->maze->n_keys ? 0.55 : 0.2;
  double alpha =
    darkness * (least + (1 - least) * pow (sin (scene->frame->time + pickup->cell), 8));

  if (pickup->item == LAB_ITEM_COIN)
    gk_paint_glow (scene->painter, colour, 0.14, spot, alpha);
  else
    {
      gk_paint_glow (scene->painter, colour, 0.5, spot, 0.6 * alpha);
      gk_paint_drawing (scene->painter, draw_glint, (int) colour, GLINT_SIZE, spot, alpha);
    }
}

static void
paint_pickups (const LabScene *scene)
{
  const Labyrinth *game = scene->game;

  for (int i = 0; i < game->maze->n_pickups; i++)
    {
      const LabPickup *pickup = &game->maze->pickups[i];
      GkPoint spot = gk_point_add (lab_spot (pickup->cell), 0, -0.16);
      double alpha;

      if (lab_scene_measure_beyond (scene, spot) > 1 ||
          !lab_world_has_lying (&game->world, game->maze, i))
        continue;
      alpha = lab_darkness_get_visibility (scene, pickup->cell);
      if (alpha < 0.5)
        paint_glint (scene, i, spot, 1 - 2 * alpha);
      /* There are too many coins to give each a glow and a shadow. */
      if (pickup->item == LAB_ITEM_COIN)
        gk_paint_sprite (
          scene->painter, gk_content_get (&lab_items, pickup->item)->sprite,
          item_sizes[pickup->item],
          gk_point_add (spot, 0, 0.035 * sin (scene->frame->time * 3 + pickup->cell)), alpha);
      else if (alpha > 0)
        gk_paint_pickup (scene->painter, gk_content_get (&lab_items, pickup->item),
                         item_sizes[pickup->item], spot, scene->frame->time + pickup->cell * 0.61,
                         alpha);
    }
}

static void
paint_decoy (const LabScene *scene)
{
  const LabSound *decoy = &scene->game->world.decoy;
  double ripple = fmod (scene->frame->time * 1.6, 1);
  double alpha = fmin (decoy->ticks_left / 30.0, 1);

  gk_paint_floor_ring (scene->painter, GK_ACCENT, 0.3 + ripple,
                       gk_point_add (lab_spot (decoy->cell), 0, 0.2), (1 - ripple) * alpha);
  gk_paint_sprite (scene->painter,
                   (GkSprite) { "items/decoy", 1 + (int) (scene->frame->time * 10) % 2 },
                   DECOY_SIZE, gk_point_add (lab_spot (decoy->cell), 0, -0.1), alpha);
}

void
lab_objects_paint (const LabScene *scene)
{
  paint_lamps (scene);
  paint_traps (scene);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_tile_shown (scene->game, cell))
      paint_tile (scene, cell);
  paint_door (scene);
  paint_pickups (scene);
  if (scene->game->world.decoy.ticks_left > 0)
    paint_decoy (scene);
}
