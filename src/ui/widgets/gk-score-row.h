#pragma once

#include "model/gk-store-scores.h"
#include "ui/views/gk-view.h"

#include <gtk/gtk.h>

#define GK_TYPE_SCORE_ROW (gk_score_row_get_type ())
G_DECLARE_FINAL_TYPE (GkScoreRow, gk_score_row, GK, SCORE_ROW, GtkBox)

/* @heading is the row's largest text: whose score it is, or with which character. */
void gk_score_row_show (GkScoreRow *self,
                        const GkScore *score,
                        const GkView *view,
                        const char *heading,
                        gboolean dated);
