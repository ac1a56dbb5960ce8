/* GkDrafts: a small background for every place of a replay.
 *
 * A place's full background takes a few tenths of a second to render. After a seek, the canvas
 * paints the new moment on a draft until then. Drafts are rendered in advance, one at a time. */
#pragma once

#include "model/run/gk-run.h"
#include "view/gk-background-cache.h"

/* Requests the draft for where @run is now, and returns its GkBackgroundPlan.place. */
typedef int (*GkDraftFunc) (gpointer data, GkRun *run, GkBackgroundCache *cache);

typedef struct GkDrafts GkDrafts;

/* @run is a GK_REPLAY run, and is left as it is. @on_ready is called when a draft has gained tiles.
 */
GkDrafts *gk_drafts_new (GkRun *run, GkDraftFunc request, GkReadyFunc on_ready, gpointer data);
void gk_drafts_free (GkDrafts *self);

/* The draft of @place, where the run is now, or NULL if it has not been rendered yet. */
GkBackground *gk_drafts_get (GkDrafts *self, int place);

/* The size of a draft for a canvas of this size, in device pixels. */
cairo_rectangle_int_t gk_draft_measure (int width, int height);

/* Paints @image, a frame of a draft's size, over the whole of such a canvas. */
void gk_draft_enlarge (cairo_surface_t *image, cairo_t *cr, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkDrafts, gk_drafts_free)
