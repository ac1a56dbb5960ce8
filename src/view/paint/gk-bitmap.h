/* Pixels that are ready to be copied, with their blank edges cut off. */
#pragma once

#include "view/paint/gk-art.h"

typedef struct
{
  cairo_surface_t *pixels;   /* NULL if all is blank */
  cairo_rectangle_int_t ink; /* where those were in the whole */
  int width, height;         /* of the whole */
} GkBitmap;

/* @surface is ARGB32 or A8, or NULL for a blank. */
GkBitmap *gk_bitmap_new (cairo_surface_t *surface);
void gk_bitmap_free (GkBitmap *self);

/* A pattern that puts @pixels at a whole pixel, and never resamples them. */
cairo_pattern_t *gk_pattern_new_exact (cairo_surface_t *pixels, int x, int y);
void gk_set_source_exact (cairo_t *cr, cairo_surface_t *pixels, int x, int y);
