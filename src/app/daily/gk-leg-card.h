/* GkLegCard: one game's leg of a Daily Heist: its levels, its twist, the user's result, and a
 * button to play it. */
#pragma once

#include "model/run/gk-heist-play.h"

#include <gtk/gtk.h>

#define GK_TYPE_LEG_CARD (gk_leg_card_get_type ())
G_DECLARE_FINAL_TYPE (GkLegCard, gk_leg_card, GK, LEG_CARD, GtkBox)

/* Shows what follows from @day alone. */
void gk_leg_card_show_plan (GkLegCard *self, const GkRules *rules, int day);

/* @own is NULL if the user has not begun the leg. */
void gk_leg_card_show_result (GkLegCard *self, const GkLegResult *own, GkLegOffer offer);
