/* Aligns drawing with the device's pixels. At a scale such as 125% a widget's corner may lie
 * between two device pixels, and a bitmap is sharp and fast to copy only if it is aligned with
 * them. */
#pragma once

#include "view/paint/gk-painter.h"

#include <gtk/gtk.h>

/* The device pixels that lie wholly within a widget. Those that its edge cuts through are left out,
 * because Cairo takes a slow path for the whole of any picture that is clipped within a pixel. */
typedef struct
{
  double scale;      /* device pixels per logical pixel */
  GkPoint corner;    /* the widget's corner, relative to the first of those pixels */
  int width, height; /* in device pixels */
} GkPixelGrid;

/* The grid of an area that lies at @bounds on its surface, in logical pixels. */
GkPixelGrid gk_pixel_grid_for_area (const graphene_rect_t *bounds, double scale);
GkPixelGrid gk_pixel_grid_for_widget (GtkWidget *widget);

/* Transforms the context of a draw function so that it measures in device pixels. */
void gk_pixel_grid_apply (const GkPixelGrid *self, cairo_t *cr);

/* Converts a point in the widget, such as the pointer's position, to device pixels. */
GkPoint gk_pixel_grid_locate (const GkPixelGrid *self, double x, double y);

/* Converts an area in device pixels to the widget's coordinates. */
graphene_rect_t gk_pixel_grid_get_bounds (const GkPixelGrid *self, cairo_rectangle_int_t pixels);

/* A snapshot function for a large GtkDrawingArea. Cairo replays what a draw function has recorded
 * onto a temporary image, and then copies that. This function makes it work in horizontal strips,
 * so that the temporary image fits in the processor's cache instead of being as large as the
 * screen. */
void gk_pixel_grid_snapshot_in_strips (GtkWidget *area, GtkSnapshot *snapshot);
