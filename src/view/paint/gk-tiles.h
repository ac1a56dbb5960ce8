/* A large opaque picture that is split into tiles, of which only some are in memory.
 *
 * To change a tile, replace it. Never draw on it again, because Cairo would copy a surface that
 * changes after a frame has used it. Areas are in device pixels, measured from the scene's
 * origin. */
#pragma once

#include "view/paint/gk-painter.h"
#include "view/paint/gk-tile-memory.h"

/* The area of a picture, and the size of its tiles. */
typedef struct
{
  cairo_rectangle_int_t bounds;
  int tile_width, tile_height;
} GkTiling;

/* The tiles of one picture, numbered from 0, row by row. */
typedef struct
{
  GkTiling tiling;
  int columns, count;
  cairo_surface_t **surfaces; /* by row; NULL for a tile that does not exist */
} GkTiles;

GkTiles *gk_tiles_new (GkTiling tiling);
void gk_tiles_free (GkTiles *self);

cairo_rectangle_int_t gk_tiles_get_area (const GkTiles *self, int tile);
gboolean gk_tiles_overlap (const GkTiles *self, int tile, cairo_rectangle_int_t area);

/* Replaces a tile. Takes ownership of @surface, which may be NULL. */
void gk_tiles_set (GkTiles *self, int tile, cairo_surface_t *surface);

/* Frees the tiles that don't overlap @area. */
void gk_tiles_drop_outside (GkTiles *self, cairo_rectangle_int_t area);

/* Covers @painter's view: with the tiles that exist, and with GK_VOID elsewhere. */
void gk_tiles_paint (const GkTiles *self, GkPainter *painter);

/* The same, but with @texture elsewhere, unless it is NULL. It repeats from the picture's corner.
 */
void gk_tiles_paint_on (const GkTiles *self, GkPainter *painter, cairo_surface_t *texture);

/* Paints only what those two put where there is no tile. */
void gk_tiles_fill_gaps (const GkTiles *self, GkPainter *painter, cairo_surface_t *texture);

/* Creates a tile as gk_tile_new() does, and makes @painter draw on it. Returns its context, which
 * the caller destroys. */
cairo_t *gk_tile_start (cairo_rectangle_int_t area, GkPainter *painter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkTiles, gk_tiles_free)
