/* One row of a table of scores. */
#pragma once

#include "games/gk-views.h"
#include "model/storage/gk-database-scores.h"

#include <gtk/gtk.h>

#define GK_TYPE_SCORE_ROW (gk_score_row_get_type ())
G_DECLARE_FINAL_TYPE (GkScoreRow, gk_score_row, GK, SCORE_ROW, GtkBox)

/* A @detailed row names the character and gives the date too. */
void
gk_score_row_show (GkScoreRow *self, const GkScore *score, const GkView *view, gboolean detailed);
