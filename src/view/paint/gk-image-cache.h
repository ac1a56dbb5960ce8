/* Renders the art of widgets on a worker, so that no frame waits for an SVG. It keeps every sprite,
 * as those come in few sizes and are shown many times over. What the menu shows is also kept in a
 * cache file, which is what lets the next start draw it in the first frame. */
#pragma once

#include "view/paint/gk-picture-file.h"

#include <gdk/gdk.h>

#define GK_TYPE_IMAGE_CACHE (gk_image_cache_get_type ())
G_DECLARE_FINAL_TYPE (GkImageCache, gk_image_cache, GK, IMAGE_CACHE, GObject)

GkImageCache *gk_image_cache_for_display (GdkDisplay *display);

/* A new reference to the pixels if they can be had at once, or else NULL. */
cairo_surface_t *gk_image_cache_find (GkImageCache *self, const GkImageRequest *request);

void gk_image_cache_render_async (GkImageCache *self,
                                  const GkImageRequest *request,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer data);
/* NULL if it can't be drawn. */
cairo_surface_t *gk_image_cache_render_finish (GkImageCache *self, GAsyncResult *result);

/* Has the cache file hold just these, an array of GkImageRequest. It is written only if it differs.
 */
void gk_image_cache_keep_for_next_start (GkImageCache *self, GArray *requests);
