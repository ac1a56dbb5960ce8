/* GkStaircase: shows how far a run got, against the user's best. The heroes stand on the step that
 * they reached, a skull marks each boss, and the prize is at the top. */
#pragma once

#include "model/run/gk-run.h"

#include <gtk/gtk.h>

#define GK_TYPE_STAIRCASE (gk_staircase_get_type ())
G_DECLARE_FINAL_TYPE (GkStaircase, gk_staircase, GK, STAIRCASE, GtkWidget)

/* Hides itself if the game has no GkEndingView. */
void gk_staircase_show (GkStaircase *self, GkRun *run);

/* Puts a flag on @level, or none if that is 0. Call it after gk_staircase_show(). */
void gk_staircase_set_best (GkStaircase *self, int level);
