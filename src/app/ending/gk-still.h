/* GkStill: a widget that shows a moment of a run, as its game paints it. It is blank until that has
 * been rendered. */
#pragma once

#include "view/ending/gk-shot-queue.h"

#define GK_TYPE_STILL (gk_still_get_type ())
G_DECLARE_FINAL_TYPE (GkStill, gk_still, GK, STILL, GtkWidget)

/* These show what is round the hero, and the whole place with nobody in it, dimmed. @queue and
 * @moment must last until gk_still_clear(). */
void gk_still_show_close_up (GkStill *self, GkShotQueue *queue, const GkMoment *moment);
void gk_still_show_backdrop (GkStill *self, GkShotQueue *queue, const GkMoment *moment);

void gk_still_clear (GkStill *self);
