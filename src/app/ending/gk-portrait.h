/* GkPortrait: shows, large and lit, what has ended a run, or its cheering heroes and their prize.
 */
#pragma once

#include "model/run/gk-run.h"

#include <gtk/gtk.h>

#define GK_TYPE_PORTRAIT (gk_portrait_get_type ())
G_DECLARE_FINAL_TYPE (GkPortrait, gk_portrait, GK, PORTRAIT, GtkWidget)

/* @run must have ended. */
void gk_portrait_show (GkPortrait *self, GkRun *run);
