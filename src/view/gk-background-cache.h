/* Renders and caches what does not change during a level: its background and its sprites.
 *
 * Rendering them takes as long as many frames, so a worker thread does it. The background is
 * rendered tile by tile, and only near the visible area. */
#pragma once

#include "view/paint/gk-tiles.h"

#include <gio/gio.h>

/* Identifies a background. Within one run, equal plans must give the same picture. */
typedef struct
{
  int place; /* the game's own number for the scene, such as the level */
  int unit;  /* the painter's unit, in device pixels */
  gboolean high_contrast;
  GkTiling tiling;
} GkBackgroundPlan;

/* How urgently a tile is needed. */
typedef enum
{
  GK_TILE_REQUIRED, /* if it is visible, the game waits until it is rendered */
  GK_TILE_OPTIONAL, /* rendered if it is near, but the game does not wait for it */
  GK_TILE_UNUSED,   /* not rendered or kept, even inside the visible area */
} GkTileNeed;

/* A background, with the tiles rendered so far and a painter that holds the level's sprites. */
typedef struct
{
  GkBackgroundPlan plan;
  GkPainter *painter;
  GkTiles *tiles;
  GkTileNeed *needs;         /* one per tile; a game may change those that it hides */
  GArray *lamps;             /* a GkPoint for each light that flickers */
  GCancellable *cancellable; /* cancelled when rendering should stop */
} GkBackground;

/* The functions with which a game renders its background. They must use only their arguments,
 * because @start and @paint_tile run on the worker thread. */
typedef struct
{
  /* Fills in the lamps and preloads the sprites. Returns the state that @paint_tile needs, which
   * may keep pointers into @subject. */
  gpointer (*start) (GkBackground *background, gconstpointer subject);
  /* Paints one tile: the whole of @painter's view. */
  void (*paint_tile) (gpointer state, GkPainter *painter);
  /* Frees that state, on the main thread. */
  GDestroyNotify finish;
} GkBackgroundRenderer;

/* Which background is needed, how to render it, and which part of it is visible. */
typedef struct
{
  GkBackgroundPlan plan;
  const GkBackgroundRenderer *renderer;
  gconstpointer subject; /* what to draw, such as the level; passed to @start */
  gsize subject_size;    /* this many bytes are copied for the worker */

  /* In device pixels: the visible area, which the game waits for, and the area that may become
   * visible soon. */
  cairo_rectangle_int_t view, near;
} GkBackgroundRequest;

/* For use in GkBackgroundRenderer.start: renders a sprite sheet now, so that no frame has to wait
 * for it. @size is in units. Does nothing once rendering has been cancelled. */
void gk_background_preload (GkBackground *self, const char *sheet, double size);

/* Holds the background that is shown and the one that was last requested. Use it only on the main
 * thread. */
typedef struct GkBackgroundCache GkBackgroundCache;

typedef void (*GkReadyFunc) (gpointer data);

/* @on_ready is called with @data whenever a rendering job ends and the visible area is complete. */
GkBackgroundCache *gk_background_cache_new (GkReadyFunc on_ready, gpointer data);
void gk_background_cache_free (GkBackgroundCache *self);

/* Makes @request the current one. Tiles far from its area are freed, and rendering for any other
 * plan stops. It is cheap enough to call on every frame. */
void gk_background_cache_request (GkBackgroundCache *self, const GkBackgroundRequest *request);

/* Returns the background to show for @place, or NULL if there is none yet. After a resize this is
 * the one at the old size, until the new one is ready. The cache owns it. */
GkBackground *gk_background_cache_get (GkBackgroundCache *self, int place);

/* Whether the background for @place has all the tiles that the visible area needs. */
gboolean gk_background_cache_is_ready (GkBackgroundCache *self, int place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkBackgroundCache, gk_background_cache_free)
