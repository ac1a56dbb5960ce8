/* GkGameCard: one game's card on the main menu. Focusing the card focuses its main button. */
#pragma once

#include "model/gk-model.h"

#include <gtk/gtk.h>

#define GK_TYPE_GAME_CARD (gk_game_card_get_type ())
G_DECLARE_FINAL_TYPE (GkGameCard, gk_game_card, GK, GAME_CARD, GtkBox)

/* Shows a game with the current user's best score, saved runs and chosen difficulty. */
void gk_game_card_show (GkGameCard *self, GkModel *model, const GkRules *rules);
