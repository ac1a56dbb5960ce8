/* GkPickCard: shows one choice of a game's GK_OPTION_PICK, such as a kit, beside the user's hero.
 */
#pragma once

#include "view/gk-view.h"

#define GK_TYPE_PICK_CARD (gk_pick_card_get_type ())
G_DECLARE_FINAL_TYPE (GkPickCard, gk_pick_card, GK, PICK_CARD, GtkBox)

void gk_pick_card_show (GkPickCard *self, const GkView *view, int index, const GkEntry *character);
