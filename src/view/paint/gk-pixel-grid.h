/* The device's own pixels under a widget. At a scale such as 125% the widget's corner may lie
 * between two of them. A bitmap is sharp, and quick to copy, only if it keeps to this grid. */
#pragma once

#include "view/paint/gk-painter.h"

#include <gtk/gtk.h>

typedef struct
{
  double scale;      /* device pixels to one of the widget's */
  GkPoint corner;    /* of the widget, from that of the nearest device pixel, which is (0, 0) */
  int width, height; /* in device pixels */
} GkPixelGrid;

/* For an area whose place on its surface is @bounds, in GTK's pixels. */
GkPixelGrid gk_pixel_grid_for_area (const graphene_rect_t *bounds, double scale);
GkPixelGrid gk_pixel_grid_for_widget (GtkWidget *widget);

/* Changes the context of a draw function to device pixels. */
void gk_pixel_grid_apply (const GkPixelGrid *self, cairo_t *cr);

/* Where a point of the widget, such as the pointer, is in device pixels. */
GkPoint gk_pixel_grid_locate (const GkPixelGrid *self, double x, double y);

/* The snapshot function for a large GtkDrawingArea. Cairo plays what a draw function has recorded
 * onto a scratch picture, and copies that. This has it do so strip by strip, so that the scratch
 * picture stays in the processor's cache and is not the size of the screen. */
void gk_pixel_grid_snapshot_in_strips (GtkWidget *area, GtkSnapshot *snapshot);
