/* GkRankPanel: where the user stands on a board, and what it would take to climb. */
#pragma once

#include "model/storage/gk-database-scores.h"

#include <gtk/gtk.h>

#define GK_TYPE_RANK_PANEL (gk_rank_panel_get_type ())
G_DECLARE_FINAL_TYPE (GkRankPanel, gk_rank_panel, GK, RANK_PANEL, GtkBox)

void gk_rank_panel_show (GkRankPanel *self, const GkLeaderboard *board, const GkUser *user);
