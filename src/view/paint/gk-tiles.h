/* A large opaque picture in tiles, of which only some exist. A tile is replaced and never drawn on
 * again: Cairo would copy one that changes after a frame has shown it.
 *
 * Areas are in a painter's pixels, from its (0, 0). */
#pragma once

#include "view/paint/gk-painter.h"

typedef struct
{
  cairo_rectangle_int_t bounds;
  int tile_width, tile_height;
} GkTiling;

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

/* Takes over @surface, which may be NULL. */
void gk_tiles_set (GkTiles *self, int tile, cairo_surface_t *surface);
void gk_tiles_drop_outside (GkTiles *self, cairo_rectangle_int_t area);

/* Copies those that exist to where @painter is aimed. */
void gk_tiles_paint (const GkTiles *self, GkPainter *painter);

/* The same through @mask, which lies over @area. */
void gk_tiles_paint_masked (const GkTiles *self,
                            GkPainter *painter,
                            cairo_surface_t *mask,
                            cairo_rectangle_int_t area);

/* Returns a context on a new surface for the tile that covers @area, with @painter aimed at it. */
cairo_t *gk_tile_start (cairo_rectangle_int_t area, GkPainter *painter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkTiles, gk_tiles_free)
