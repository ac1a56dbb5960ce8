/* GkScoreBanner: a hanging banner with the best few scores of a board, and a run's own among them.
 * Its size does not depend on them. */
#pragma once

#include "model/run/gk-run.h"
#include "model/storage/gk-heist.h"

#include <gtk/gtk.h>

#define GK_TYPE_SCORE_BANNER (gk_score_banner_get_type ())
G_DECLARE_FINAL_TYPE (GkScoreBanner, gk_score_banner, GK, SCORE_BANNER, GtkBox)

/* Shows the title for @run's board, and empty rows. */
void gk_score_banner_reset (GkScoreBanner *self, GkRun *run);

/* Fills in the rows, or says why there are none. @error may be NULL. */
void gk_score_banner_show (GkScoreBanner *self,
                           GkRun *run,
                           const GkStanding *standing,
                           const GError *error);

/* The same for a leg, with its day's table. If that could not be read, @heist is NULL. */
void gk_score_banner_show_heist (GkScoreBanner *self, const GkHeist *heist, const GError *error);
