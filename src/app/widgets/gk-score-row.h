/* One row of a table of scores. */
#pragma once

#include "games/gk-views.h"
#include "model/storage/gk-database-scores.h"

#include <gtk/gtk.h>

#define GK_TYPE_SCORE_ROW (gk_score_row_get_type ())
G_DECLARE_FINAL_TYPE (GkScoreRow, gk_score_row, GK, SCORE_ROW, GtkBox)

void gk_score_row_show (GkScoreRow *self, GkScore *score, const GkView *view);

/* Whether the row has a column for its replay's buttons. All the rows of a table agree on that. */
void gk_score_row_set_replay_column (GkScoreRow *self, gboolean has_column);

/* Opens the menu of what can be done with the row's replay. */
void gk_score_row_open_menu (GkScoreRow *self);
