#include "games/dungeon/view/paint/scenery.h"

#include "games/dungeon/view/paint/furnishings.h"
#include "games/dungeon/view/paint/outline.h"
#include "games/dungeon/view/paint/pools.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/paint/gk-bitmap.h"

/* Measured from the middle of a wall's cell: where its front face begins, and how far its top rises
 * when nothing is known behind it. */
#define FACE_TOP (-0.25)
#define RAISED_TOP (-0.92)
#define INK_WIDTH 0.04

/* Paints something for the cell at (@x, @y). */
typedef void (*CellFunc) (const DunGround *ground, GkPainter *painter, int x, int y);

static void
paint_each (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area, CellFunc paint)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (dun_ground_get (ground, x, y)->tile != DUN_UNKNOWN)
        paint (ground, painter, x, y);
}

static DunSpan
get_wall (const DunGround *ground, int cell)
{
  return dun_is_wall (ground->cells[cell].tile) ? (DunSpan) { -0.5, 0.5 } : (DunSpan) { 0 };
}

static DunSpan
get_wall_top (const DunGround *ground, int cell)
{
  int x = dun_x (cell), y = dun_y (cell);

  if (!dun_is_wall (ground->cells[cell].tile))
    return (DunSpan) { 0 };
  return (DunSpan) { dun_ground_get (ground, x, y - 1)->tile == DUN_UNKNOWN ? RAISED_TOP : -0.5,
                     dun_ground_get (ground, x, y)->has_face ? FACE_TOP : 0.5 };
}

/* In whole pixels, so that no seam shows between two cells. */
static void
add_cell_to_path (const DunGround *ground, GkPainter *painter, int x, int y)
{
  int unit = painter->unit;

  cairo_rectangle (painter->cr, x * unit - (unit >> 1) - painter->view.x,
                   y * unit - (unit >> 1) - painter->view.y, unit, unit);
}

static void
add_open_cell_to_path (const DunGround *ground, GkPainter *painter, int x, int y)
{
  if (dun_is_open (dun_ground_get (ground, x, y)->tile))
    add_cell_to_path (ground, painter, x, y);
}

static void
fill_with_texture (GkPainter *painter, cairo_rectangle_int_t area, cairo_surface_t *texture)
{
  gk_set_source_exact (painter->cr, texture, -(area.x % DUN_TEXTURE_CELLS) * painter->unit,
                       -(area.y % DUN_TEXTURE_CELLS) * painter->unit);
  cairo_fill (painter->cr);
}

static void
paint_sprite (GkPainter *painter, GkSprite sprite, int x, int y)
{
  gk_paint_sprite (painter, sprite, DUN_CELL_SIZE, (GkPoint) { x, y }, 1);
}

/* For sprites that are drawn wider than their cell, so that they join up. */
static void
paint_within_cell (const DunGround *ground, GkPainter *painter, GkSprite sprite, int x, int y)
{
  cairo_save (painter->cr);
  add_cell_to_path (ground, painter, x, y);
  cairo_clip (painter->cr);
  paint_sprite (painter, sprite, x, y);
  cairo_restore (painter->cr);
}

static int
get_variant (const DunGround *ground, int x, int y)
{
  return dun_cell_get_variant (ground->floor, dun_cell (x, y));
}

/* An inlay shows on the known cells, even if its middle is not one of them. */
static void
paint_inlays (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area)
{
  cairo_rectangle_int_t middles = gk_area_grow (area, 1);

  cairo_save (painter->cr);
  paint_each (ground, painter, area, add_open_cell_to_path);
  cairo_clip (painter->cr);
  for (int y = middles.y; y < middles.y + middles.height; y++)
    for (int x = middles.x; x < middles.x + middles.width; x++)
      dun_paint_inlay (ground, painter, x, y);
  cairo_restore (painter->cr);
}

/* What lies flat on the floor or on a pool. */
static void
paint_surface (const DunGround *ground, GkPainter *painter, int x, int y)
{
  const int n_decals = DUN_PROP_CORNER_LIGHT - DUN_PROP_ON_FLOOR;
  DunTile tile = dun_ground_get (ground, x, y)->tile;
  int variant = get_variant (ground, x, y);

  if ((tile == DUN_FLOOR || tile == DUN_ASH) && variant % 5 == 0)
    paint_sprite (painter, dun_get_prop (ground->floor, DUN_PROP_ON_FLOOR + variant / 5 % n_decals),
                  x, y);
  else if (tile == DUN_TRAMPLED)
    paint_sprite (painter, dun_get_detail (DUN_DETAIL_TUFTS + variant % 2), x, y);
  else if (tile == DUN_WATER && variant % 9 == 0)
    paint_sprite (painter, dun_get_detail (DUN_DETAIL_LILY), x, y);
  else if (tile == DUN_WATER || tile == DUN_DEEP)
    paint_sprite (painter, dun_get_detail (DUN_DETAIL_RIPPLES + variant % 2), x, y);
  else if (tile == DUN_LAVA)
    paint_sprite (painter, dun_get_detail (DUN_DETAIL_CRUST + variant % 2), x, y);
  else if (tile == DUN_BRIDGE)
    paint_within_cell (
      ground, painter,
      dun_get_detail (DUN_DETAIL_BRIDGE + !dun_ground_get (ground, x, y)->is_sideways), x, y);
}

static void
paint_face (const DunGround *ground, GkPainter *painter, int x, int y)
{
  int variant = get_variant (ground, x, y) % 8;
  int frame = variant < 2 ? DUN_PROP_FANCY_FACE + variant : DUN_PROP_FACE + (variant < 4);
  cairo_t *cr;

  if (!dun_ground_get (ground, x, y)->has_face)
    return;
  if (dun_ground_get (ground, x, y)->tile == DUN_TORCH ||
      dun_ground_get (ground, x, y)->furnishing == DUN_FURNITURE ||
      dun_ground_get (ground, x - 1, y)->furnishing == DUN_FURNITURE)
    frame = DUN_PROP_FACE;
  paint_within_cell (ground, painter, dun_get_prop (ground->floor, frame), x, y);

  cr = gk_painter_begin_paths (painter, (GkPoint) { x, y });
  cairo_rectangle (cr, -0.5, 0.5 - INK_WIDTH, 1, INK_WIDTH);
  for (int side = -1; side <= 1; side += 2)
    if (!dun_is_wall (dun_ground_get (ground, x + side, y)->tile))
      cairo_rectangle (cr, side * (0.5 - INK_WIDTH / 2) - INK_WIDTH / 2, FACE_TOP, INK_WIDTH,
                       0.5 - FACE_TOP);
  gk_set_colour (cr, GK_INK, 1);
  cairo_fill (cr);
  gk_painter_end_paths (painter);
}

static void
paint_walls (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area)
{
  dun_outline_fill (&(DunOutline) { get_wall, -0.04, 0.2, { 0.07, 0.12 } }, ground, painter, area,
                    GK_VOID, 0.35);
  paint_each (ground, painter, area, paint_face);
  dun_outline_fill (&(DunOutline) { get_wall_top, -INK_WIDTH / 2, 0.16 }, ground, painter, area,
                    GK_INK, 1);
  dun_outline_fill (&(DunOutline) { get_wall_top, INK_WIDTH / 2, 0.12 }, ground, painter, area,
                    0xd8d4ec, 1);
  dun_outline_trace (
    &(DunOutline) { get_wall_top, INK_WIDTH, 0.12, { INK_WIDTH / 2, INK_WIDTH / 2 } }, ground,
    painter, area);
  fill_with_texture (painter, area, ground->wall_texture);
}

/* An open one stands at the far side of the way through. */
static void
paint_side_door (const DunGround *ground, GkPainter *painter, int x, int y)
{
  gboolean is_open = dun_ground_get (ground, x, y)->tile == DUN_OPEN_DOOR;

  gk_paint_sprite (painter, dun_get_prop (ground->floor, DUN_PROP_SIDE_DOOR + is_open),
                   DUN_CELL_SIZE, (GkPoint) { x, y - 0.5 * is_open }, 1);
}

/* What stands up from the floor or from a wall. */
static void
paint_object (const DunGround *ground, GkPainter *painter, int x, int y)
{
  const int n_ornaments = DUN_PROP_ON_FLOOR - DUN_PROP_ON_WALL;
  DunTile tile = dun_ground_get (ground, x, y)->tile;
  int variant = get_variant (ground, x, y);

  if (tile == DUN_STATUE || tile == DUN_KEG || tile == DUN_BRAZIER)
    gk_paint_shadow (painter, 0.46, (GkPoint) { x, y + 0.38 }, 1);
  switch (tile)
    {
    case DUN_WALL:
      if (variant % 7 == 0 && !dun_ground_get (ground, x, y)->has_face)
        paint_sprite (painter,
                      dun_get_prop (ground->floor, DUN_PROP_ON_WALL + variant / 7 % n_ornaments), x,
                      y);
      break;
    case DUN_TORCH:
      paint_sprite (painter, dun_get_prop (ground->floor, DUN_PROP_LAMP), x, y);
      break;
    case DUN_GRASS:
      paint_sprite (painter, dun_get_detail (DUN_DETAIL_GRASS + variant % 3), x, y);
      break;
    case DUN_CRACKS:
      gk_paint_turned_sprite (painter, dun_tiles[tile].entry.sprite, DUN_CELL_SIZE,
                              (GkPoint) { x, y }, variant % 4 * G_PI_2, variant / 4 % 2, 0.8);
      break;
    case DUN_DEEP:
    case DUN_LAVA:
    case DUN_CHASM:
    case DUN_FLOOR:
    case DUN_ASH:
    case DUN_BRIDGE:
    case DUN_TRAMPLED:
    case DUN_WATER:
      break;
    default:
      if (dun_ground_get (ground, x, y)->is_sideways)
        paint_side_door (ground, painter, x, y);
      else
        paint_sprite (painter, dun_get_tile_sprite (ground->floor, dun_cell (x, y), tile), x, y);
      break;
    }
}

void
dun_scenery_paint (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area)
{
  paint_each (ground, painter, area, add_open_cell_to_path);
  fill_with_texture (painter, area, ground->floor_texture);
  paint_inlays (ground, painter, area);
  dun_pools_paint (ground, painter, area);
  paint_each (ground, painter, area, paint_surface);
  paint_walls (ground, painter, area);
  paint_each (ground, painter, gk_area_grow (area, 1), paint_object);
  paint_each (ground, painter, gk_area_grow (area, 1), dun_paint_furnishing);
}
