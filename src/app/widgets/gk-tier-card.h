/* A card that shows a tier's hardships and its bonus, with buttons for changing the tier.
 *
 * Signal: "step" (int), with 1 or -1, when the user asks for a higher or a lower tier. */
#pragma once

#include "core/gk-rules.h"

#include <gtk/gtk.h>

#define GK_TYPE_TIER_CARD (gk_tier_card_get_type ())
G_DECLARE_FINAL_TYPE (GkTierCard, gk_tier_card, GK, TIER_CARD, GtkBox)

/* Shows @tier to a player who can choose any tier up to @highest. @rules must have tiers. */
void gk_tier_card_show_choice (GkTierCard *self, const GkRules *rules, int tier, int highest);

/* Shows @tier without the buttons, as the choice of the player called @host. */
void
gk_tier_card_show_hosts_choice (GkTierCard *self, const GkRules *rules, int tier, const char *host);
