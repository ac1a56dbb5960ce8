/* GkTrophyPanel: the trophies that a run has earned. It is hidden if there are none. */
#pragma once

#include <gtk/gtk.h>

#define GK_TYPE_TROPHY_PANEL (gk_trophy_panel_get_type ())
G_DECLARE_FINAL_TYPE (GkTrophyPanel, gk_trophy_panel, GK, TROPHY_PANEL, GtkBox)

/* @trophies is an array of const GkTrophy. */
void gk_trophy_panel_show (GkTrophyPanel *self, const GPtrArray *trophies);
