/* Rendered images with their transparent edges cropped, ready to be copied to the screen. */
#pragma once

#include "view/paint/gk-art.h"

/* An image, of which only the part that is not transparent is stored. */
typedef struct
{
  cairo_surface_t *pixels;   /* NULL if the image is fully transparent */
  cairo_rectangle_int_t ink; /* where @pixels lies in the uncropped image */
  int width, height;         /* of the uncropped image */
} GkBitmap;

/* Copies from @surface, which is ARGB32 or A8. NULL gives an empty bitmap. */
GkBitmap *gk_bitmap_new (cairo_surface_t *surface);
void gk_bitmap_free (GkBitmap *self);

/* These put a picture at a whole-pixel position, and never resample it. */
void gk_pattern_place_exact (cairo_pattern_t *pattern, int x, int y);
cairo_pattern_t *gk_pattern_new_exact (cairo_surface_t *pixels, int x, int y);
void gk_set_source_exact (cairo_t *cr, cairo_surface_t *pixels, int x, int y);

/* Fills a path of whole-pixel rectangles. GTK records paths in logical pixels, which moves their
 * edges by a hair at a fractional scale, and smoothing those would be slow and leave seams. */
void gk_fill_exact (cairo_t *cr);
