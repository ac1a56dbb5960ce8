/* Renders shots of one level, one after another, so that they share its background and sprites. */
#pragma once

#include "view/ending/gk-ending-view.h"

typedef struct GkShotQueue GkShotQueue;

/* Receives an opaque image, and owns it. */
typedef void (*GkShotFunc) (gpointer owner, cairo_surface_t *image);

GkShotQueue *gk_shot_queue_new (const GkEndingView *view);
void gk_shot_queue_free (GkShotQueue *self);

/* Has @rendered called later, in place of any earlier shot of @owner that is still waiting. @owner
 * and the moment must outlive the queue. */
void gk_shot_queue_add (GkShotQueue *self, const GkShot *shot, GkShotFunc rendered, gpointer owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkShotQueue, gk_shot_queue_free)
