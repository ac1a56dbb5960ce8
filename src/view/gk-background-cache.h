/* What stays the same all through a level: its background, and a painter stocked with its sprites.
 * Baking these takes many frames' time, so it is done on a worker. The background is baked tile by
 * tile, and only near the view. */
#pragma once

#include "view/paint/gk-tiles.h"

#include <gio/gio.h>

/* Two scenes of one run with equal plans look the same. */
typedef struct
{
  int place;
  int unit; /* in device pixels */
  gboolean high_contrast;
  GkTiling tiling;
} GkBackgroundPlan;

typedef enum
{
  GK_TILE_NEEDED, /* if it is in view, play waits for it */
  GK_TILE_WANTED, /* it is baked if it is near, but play goes on without it */
  GK_TILE_SPARE,  /* it is not kept, even in view */
} GkTileNeed;

typedef struct
{
  GkBackgroundPlan plan;
  GkPainter *painter;
  GkTiles *tiles;
  GkTileNeed *needs;      /* by tile; a game that hides some of the background may lower these */
  GArray *lamps;          /* a GkPoint for each thing that flickers */
  GCancellable *unwanted; /* cancelled when no more of it is to be baked */
} GkBackground;

/* A game's part in the baking. These run on the worker, and look at nothing but their arguments. */
typedef struct
{
  /* Places the lamps and stocks the painter. Returns what @paint_tile needs, which may go on
   * pointing into @subject. */
  gpointer (*start) (GkBackground *background, gconstpointer subject);
  /* Paints all of the view that @painter is aimed at. */
  void (*paint_tile) (gpointer oven, GkPainter *painter);
  GDestroyNotify finish;
} GkBaker;

typedef struct
{
  GkBackgroundPlan plan;
  const GkBaker *baker;
  gconstpointer subject;
  gsize subject_size; /* it is copied */

  /* In the plan's pixels: what play can't go on without, and what it may soon need. */
  cairo_rectangle_int_t view, near;
} GkBackgroundRequest;

/* For GkBaker.start: renders a sheet for the painter, so that no frame has to wait for it. */
void gk_background_preload (GkBackground *self, const char *sheet, double size);

/* Keeps the background on show and the one that comes next. */
typedef struct GkBackgroundCache GkBackgroundCache;

/* @delivered is called whenever something in view has been baked. */
GkBackgroundCache *gk_background_cache_new (GFunc delivered, gpointer data);
void gk_background_cache_free (GkBackgroundCache *self);

/* Works on @order from now on. Tiles that are far from it are dropped, and work on any other plan
 * stops. */
void gk_background_cache_request (GkBackgroundCache *self, const GkBackgroundRequest *order);

/* The background to show for @place, perhaps still at an earlier scale; or NULL if there is none.
 */
GkBackground *gk_background_cache_get (GkBackgroundCache *self, int place);

/* Whether that has all that is in view. */
gboolean gk_background_cache_is_ready (GkBackgroundCache *self, int place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkBackgroundCache, gk_background_cache_free)
