#include "view/paint/gk-bitmap.h"

static cairo_rectangle_int_t
measure_ink (cairo_surface_t *surface)
{
  int depth = cairo_image_surface_get_format (surface) == CAIRO_FORMAT_A8 ? 1 : 4;
  int row_bytes = cairo_image_surface_get_width (surface) * depth;
  int left = row_bytes, right = 0, top = G_MAXINT, bottom = 0;

  cairo_surface_flush (surface);
  for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
    {
      const guchar *row = cairo_image_surface_get_data (surface) +
                          (gsize) y * cairo_image_surface_get_stride (surface);
      int first = 0, end = row_bytes;

      while (first < end && row[first] == 0)
        first++;
      while (first < end && row[end - 1] == 0)
        end--;
      if (first == end)
        continue;
      left = MIN (left, first);
      right = MAX (right, end);
      top = MIN (top, y);
      bottom = y + 1;
    }
  if (bottom == 0)
    return (cairo_rectangle_int_t) { 0 };
  return (cairo_rectangle_int_t) { left / depth, top, (right - 1) / depth + 1 - left / depth,
                                   bottom - top };
}

GkBitmap *
gk_bitmap_new (cairo_surface_t *surface)
{
  GkBitmap *self = g_new0 (GkBitmap, 1);
  g_autoptr (cairo_t) cr = NULL;

  if (surface == NULL)
    return self;
  self->width = cairo_image_surface_get_width (surface);
  self->height = cairo_image_surface_get_height (surface);
  self->ink = measure_ink (surface);
  if (self->ink.width == 0)
    return self;
  self->pixels = cairo_image_surface_create (cairo_image_surface_get_format (surface),
                                             self->ink.width, self->ink.height);
  cr = cairo_create (self->pixels);
  gk_set_source_exact (cr, surface, -self->ink.x, -self->ink.y);
  cairo_paint (cr);
  return self;
}

void
gk_bitmap_free (GkBitmap *self)
{
  cairo_surface_destroy (self->pixels);
  g_free (self);
}

void
gk_pattern_place_exact (cairo_pattern_t *pattern, int x, int y)
{
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, -x, -y);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
}

cairo_pattern_t *
gk_pattern_new_exact (cairo_surface_t *pixels, int x, int y)
{
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (pixels);

  gk_pattern_place_exact (pattern, x, y);
  return pattern;
}

void
gk_set_source_exact (cairo_t *cr, cairo_surface_t *pixels, int x, int y)
{
  g_autoptr (cairo_pattern_t) pattern = gk_pattern_new_exact (pixels, x, y);

  cairo_set_source (cr, pattern);
}

void
gk_fill_exact (cairo_t *cr)
{
  cairo_antialias_t before = cairo_get_antialias (cr);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill (cr);
  cairo_set_antialias (cr, before);
}
