/* What stays the same all through a level: its background, and a painter stocked with its sprites.
 * Baking one takes many frames' time, so it is done on a worker. */
#pragma once

#include "ui/paint/gk-painter.h"

typedef struct GkScenery GkScenery;

/* Two scenes of one run with equal plans look the same. */
typedef struct
{
  int place;
  int unit;               /* in device pixels */
  gboolean high_contrast; /* the shop fills this in */
} GkSceneryPlan;

struct GkScenery
{
  GkSceneryPlan plan;
  GkPainter *painter;
  cairo_surface_t *background;
  int origin_x, origin_y; /* the background's pixel at (0, 0) */
  GArray *lamps;          /* a GkPoint for each thing that flickers */
};

/* All that a worker needs. @bake fills in the background, and must look at nothing but @subject. */
typedef struct
{
  GkSceneryPlan plan;
  void (*bake) (GkScenery *scenery, gconstpointer subject);
  gconstpointer subject;
  gsize subject_size; /* it is copied */
} GkSceneryOrder;

/* Makes the background, of the given size in units with (0, 0) at @origin, and aims the painter at
 * the context that it returns. */
cairo_t *gk_scenery_start_background (GkScenery *self, double width, double height, GkPoint origin);

/* Copies the background to wherever the painter is aimed. */
void gk_scenery_set_source (const GkScenery *self);

/* Keeps the scenery on show and the one that comes next. */
typedef struct GkSceneryShop GkSceneryShop;

/* @delivered is called whenever a scenery has been baked. */
GkSceneryShop *gk_scenery_shop_new (GFunc delivered, gpointer data);
void gk_scenery_shop_free (GkSceneryShop *self);

/* Has @order baked, unless it has been already or the worker is busy. */
void gk_scenery_shop_order (GkSceneryShop *self, const GkSceneryOrder *order);

/* The scenery to show for @place, perhaps still at an earlier scale; or NULL if there is none. */
GkScenery *gk_scenery_shop_get (GkSceneryShop *self, int place);
