/* GkTrophyCabinet: shelves with all the trophies of a game, and a plaque that tells of the one that
 * has the pointer or the focus. It is hidden for a game without trophies. */
#pragma once

#include "model/storage/gk-database-trophies.h"

#include <gtk/gtk.h>

#define GK_TYPE_TROPHY_CABINET (gk_trophy_cabinet_get_type ())
G_DECLARE_FINAL_TYPE (GkTrophyCabinet, gk_trophy_cabinet, GK, TROPHY_CABINET, GtkBox)

/* Shows the game's trophies, with none earned. */
void gk_trophy_cabinet_set_game (GkTrophyCabinet *self, const GkRules *game);

void gk_trophy_cabinet_show (GkTrophyCabinet *self, const GkCabinet *cabinet);
