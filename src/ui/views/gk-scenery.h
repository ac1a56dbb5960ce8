/* What stays the same all through a level: its background, and a painter stocked with its sprites.
 * Baking these takes many frames' time, so it is done on a worker. The background is baked tile by
 * tile, and only near the view. */
#pragma once

#include "ui/paint/gk-tiles.h"

#include <gio/gio.h>

/* Two scenes of one run with equal plans look the same. */
typedef struct
{
  int place;
  int unit; /* in device pixels */
  gboolean high_contrast;
  GkTiling tiling;
} GkSceneryPlan;

typedef enum
{
  GK_TILE_NEEDED, /* if it is in view, play waits for it */
  GK_TILE_WANTED, /* it is baked if it is near, but play goes on without it */
  GK_TILE_SPARE,  /* it is not kept, even in view */
} GkTileNeed;

typedef struct
{
  GkSceneryPlan plan;
  GkPainter *painter;
  GkTiles *background;
  GkTileNeed *needs;      /* by tile; a game that hides some of the background may lower these */
  GArray *lamps;          /* a GkPoint for each thing that flickers */
  GCancellable *unwanted; /* cancelled when no more of it is to be baked */
} GkScenery;

/* A game's part in the baking. These run on the worker, and look at nothing but their arguments. */
typedef struct
{
  /* Places the lamps and stocks the painter. Returns what @paint_tile needs, which may go on
   * pointing into @subject. */
  gpointer (*start) (GkScenery *scenery, gconstpointer subject);
  /* Paints all of the view that @painter is aimed at. */
  void (*paint_tile) (gpointer oven, GkPainter *painter);
  GDestroyNotify finish;
} GkBaker;

typedef struct
{
  GkSceneryPlan plan;
  const GkBaker *baker;
  gconstpointer subject;
  gsize subject_size; /* it is copied */

  /* In the plan's pixels: what play can't go on without, and what it may soon need. */
  cairo_rectangle_int_t view, near;
} GkSceneryOrder;

/* For GkBaker.start: renders a sheet for the painter, so that no frame has to wait for it. */
void gk_scenery_stock (GkScenery *self, const char *sheet, double size);

/* Keeps the scenery on show and the one that comes next. */
typedef struct GkSceneryShop GkSceneryShop;

/* @delivered is called whenever something in view has been baked. */
GkSceneryShop *gk_scenery_shop_new (GFunc delivered, gpointer data);
void gk_scenery_shop_free (GkSceneryShop *self);

/* Works on @order from now on. Tiles that are far from it are dropped, and work on any other plan
 * stops. */
void gk_scenery_shop_order (GkSceneryShop *self, const GkSceneryOrder *order);

/* The scenery to show for @place, perhaps still at an earlier scale; or NULL if there is none. */
GkScenery *gk_scenery_shop_get (GkSceneryShop *self, int place);

/* Whether that has all that is in view. */
gboolean gk_scenery_shop_is_ready (GkSceneryShop *self, int place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkSceneryShop, gk_scenery_shop_free)
