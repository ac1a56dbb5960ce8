/* Renders the art of widgets on a worker, so that no frame waits for an SVG. It keeps every sprite,
 * as those come in few sizes and are shown many times over. What the menu shows is also kept in a
 * cache file, which is what lets the next start draw it in the first frame. */
#pragma once

#include "ui/paint/gk-picture-file.h"

#include <gdk/gdk.h>

#define GK_TYPE_STUDIO (gk_studio_get_type ())
G_DECLARE_FINAL_TYPE (GkStudio, gk_studio, GK, STUDIO, GObject)

GkStudio *gk_studio_for_display (GdkDisplay *display);

/* A new reference to the pixels if they can be had at once, or else NULL. */
cairo_surface_t *gk_studio_find (GkStudio *self, const GkCommission *commission);

void gk_studio_render_async (GkStudio *self,
                             const GkCommission *commission,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data);
/* NULL if it can't be drawn. */
cairo_surface_t *gk_studio_render_finish (GkStudio *self, GAsyncResult *result);

/* Has the cache file hold just these, an array of GkCommission. It is written only if it differs.
 */
void gk_studio_keep_for_next_start (GkStudio *self, GArray *commissions);
