/* GkTimeline: a slider over the steps of a replay, with a tick for each level, a dot for
 * each hit and a picture for each win or loss.
 *
 * Signal: "seek" (int step), when the user clicks or drags. */
#pragma once

#include "core/replay/gk-replay.h"

#include <gtk/gtk.h>

#define GK_NO_STEP (-1)

/* The steps that a timeline covers. */
typedef struct
{
  int first, last;
  int flag; /* a step to mark with a flag, or GK_NO_STEP */
} GkSpan;

#define GK_TYPE_TIMELINE (gk_timeline_get_type ())
G_DECLARE_FINAL_TYPE (GkTimeline, gk_timeline, GK, TIMELINE, GtkWidget)

/* @first_level is the level at the first step of @span. */
void gk_timeline_show (GkTimeline *self, const GkReplay *replay, GkSpan span, int first_level);

/* Moves the slider. @text is what a screen reader says for it. */
void gk_timeline_set_step (GkTimeline *self, int step, const char *text);
