#include "view/paint/gk-tiles.h"

#include "view/paint/gk-bitmap.h"

#include <gdk/gdk.h>

GkTiles *
gk_tiles_new (GkTiling tiling)
{
  g_return_val_if_fail (tiling.tile_width > 0 && tiling.tile_height > 0, NULL);

  GkTiles *self = g_new (GkTiles, 1);
  int columns = (tiling.bounds.width + tiling.tile_width - 1) / tiling.tile_width;
  int rows = (tiling.bounds.height + tiling.tile_height - 1) / tiling.tile_height;

  *self = (GkTiles) { tiling, columns, columns * rows };
  self->surfaces = g_new0 (cairo_surface_t *, self->count);
  return self;
}

void
gk_tiles_free (GkTiles *self)
{
  for (int tile = 0; tile < self->count; tile++)
    gk_tiles_set (self, tile, NULL);
  g_free (self->surfaces);
  g_free (self);
}

cairo_rectangle_int_t
gk_tiles_get_area (const GkTiles *self, int tile)
{
  const GkTiling *tiling = &self->tiling;
  GdkRectangle area = { tiling->bounds.x + tile % self->columns * tiling->tile_width,
                        tiling->bounds.y + tile / self->columns * tiling->tile_height,
                        tiling->tile_width, tiling->tile_height };

  gdk_rectangle_intersect (&area, &tiling->bounds, &area);
  return area;
}

gboolean
gk_tiles_overlap (const GkTiles *self, int tile, cairo_rectangle_int_t area)
{
  GdkRectangle own = gk_tiles_get_area (self, tile);

  return gdk_rectangle_intersect (&own, &area, NULL);
}

static gboolean
do_nothing (gpointer surface)
{
  return G_SOURCE_REMOVE;
}

/* GTK keeps the last frame's recording until the next frame is drawn, and Cairo copies a tile that
 * is destroyed while a recording uses it. So a tile is destroyed only after the current frame. */
static void
release (cairo_surface_t *surface)
{
  if (surface != NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT, do_nothing, surface,
                     (GDestroyNotify) cairo_surface_destroy);
}

void
gk_tiles_set (GkTiles *self, int tile, cairo_surface_t *surface)
{
  g_return_if_fail (tile >= 0 && tile < self->count);

  release (self->surfaces[tile]);
  self->surfaces[tile] = surface;
}

void
gk_tiles_drop_outside (GkTiles *self, cairo_rectangle_int_t area)
{
  for (int tile = 0; tile < self->count; tile++)
    if (self->surfaces[tile] != NULL && !gk_tiles_overlap (self, tile, area))
      gk_tiles_set (self, tile, NULL);
}

static void
set_source (const GkTiles *self, GkPainter *painter, int tile)
{
  cairo_rectangle_int_t area = gk_tiles_get_area (self, tile);

  gk_set_source_exact (painter->cr, self->surfaces[tile], area.x - painter->view.x,
                       area.y - painter->view.y);
}

/* Fills only what is in view, so that the canvas's edge has nothing to clip. */
static void
paint_tile (const GkTiles *self, GkPainter *painter, int tile)
{
  GdkRectangle area = gk_tiles_get_area (self, tile);

  if (!gdk_rectangle_intersect (&area, &painter->view, &area))
    return;
  set_source (self, painter, tile);
  cairo_rectangle (painter->cr, area.x - painter->view.x, area.y - painter->view.y, area.width,
                   area.height);
  gk_fill_exact (painter->cr);
}

/* Where the first of a row of copies begins, at or before 0, if one of them begins at @offset. */
static int
find_first_copy (int offset, int size)
{
  return (offset % size - size) % size;
}

/* Copy by copy, as a repeating pattern takes Cairo more time and memory. */
static void
fill_with_texture (GkPainter *painter,
                   const cairo_region_t *region,
                   cairo_surface_t *texture,
                   cairo_rectangle_int_t bounds)
{
  cairo_rectangle_int_t view = painter->view;
  int width = cairo_image_surface_get_width (texture);
  int height = cairo_image_surface_get_height (texture);

  for (int y = find_first_copy (bounds.y - view.y, height); y < view.height; y += height)
    for (int x = find_first_copy (bounds.x - view.x, width); x < view.width; x += width)
      {
        cairo_region_t *part = cairo_region_copy (region);

        cairo_region_intersect_rectangle (part, &(cairo_rectangle_int_t) { x, y, width, height });
        gdk_cairo_region (painter->cr, part);
        gk_set_source_exact (painter->cr, texture, x, y);
        gk_fill_exact (painter->cr);
        cairo_region_destroy (part);
      }
}

void
gk_tiles_fill_gaps (const GkTiles *self, GkPainter *painter, cairo_surface_t *texture)
{
  cairo_region_t *gaps = cairo_region_create_rectangle (&painter->view);

  for (int tile = 0; tile < self->count; tile++)
    if (self->surfaces[tile] != NULL)
      {
        cairo_rectangle_int_t area = gk_tiles_get_area (self, tile);

        cairo_region_subtract_rectangle (gaps, &area);
      }
  cairo_region_translate (gaps, -painter->view.x, -painter->view.y);
  if (texture != NULL)
    fill_with_texture (painter, gaps, texture, self->tiling.bounds);
  else
    {
      gdk_cairo_region (painter->cr, gaps);
      gk_set_colour (painter->cr, GK_VOID, 1);
      gk_fill_exact (painter->cr);
    }
  cairo_region_destroy (gaps);
}

void
gk_tiles_paint (const GkTiles *self, GkPainter *painter)
{
  gk_tiles_paint_on (self, painter, NULL);
}

void
gk_tiles_paint_on (const GkTiles *self, GkPainter *painter, cairo_surface_t *texture)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (painter != NULL && painter->cr != NULL);

  gk_tiles_fill_gaps (self, painter, texture);
  for (int tile = 0; tile < self->count; tile++)
    if (self->surfaces[tile] != NULL)
      paint_tile (self, painter, tile);
}

cairo_t *
gk_tile_start (cairo_rectangle_int_t area, GkPainter *painter)
{
  g_autoptr (cairo_surface_t) surface = gk_tile_new (area);
  cairo_t *cr = cairo_create (surface);

  gk_painter_set_target (painter, cr, area);
  return cr;
}
