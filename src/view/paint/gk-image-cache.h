/* GkImageCache: renders the images of widgets on a worker thread, so that no frame waits for an
 * SVG.
 *
 * It keeps every sprite in memory, because sprites have few sizes and are shown many times. The
 * menu's images are also kept in a cache file, so that the next start can show them in its first
 * frame. */
#pragma once

#include "view/paint/gk-picture-file.h"

#include <gdk/gdk.h>

#define GK_TYPE_IMAGE_CACHE (gk_image_cache_get_type ())
G_DECLARE_FINAL_TYPE (GkImageCache, gk_image_cache, GK, IMAGE_CACHE, GObject)

/* Starts to read the cache file for @display, on a thread. */
void gk_image_cache_prepare (GdkDisplay *display);

/* The cache of @display, which owns it. The first call waits until the file has been read. */
GkImageCache *gk_image_cache_for_display (GdkDisplay *display);

/* Returns a new reference to the image if it is available at once, or else NULL. */
cairo_surface_t *gk_image_cache_find (GkImageCache *self, const GkImageRequest *request);

void gk_image_cache_render_async (GkImageCache *self,
                                  const GkImageRequest *request,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer data);
/* Returns a new reference to the image, or NULL if it can't be rendered. */
cairo_surface_t *gk_image_cache_render_finish (GkImageCache *self, GAsyncResult *result);

/* Replaces the contents of the cache file with @requests, an array of GkImageRequest, on a worker
 * thread. Does nothing if the file already has them all. */
void gk_image_cache_save_for_next_start (GkImageCache *self, GArray *requests);

/* Frees the copy of the cache file that is in memory. The worker reads it again when it is next
 * asked for a picture. */
void gk_image_cache_drop_file (GkImageCache *self);
