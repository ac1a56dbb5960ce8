/* Fills an empty box, the card, with details of a cell, an item or a choice. Its buttons activate
 * DunScreen's actions. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

/* These show the outcome of what @outlook has as pointed at, if anything. */

/* What the heroes know to be on @cell. */
void
dun_card_show_cell (GtkBox *card, const DunViewpoint *view, const DunOutlook *outlook, int cell);

/* The item in a slot of the pack, or DUN_UNDERFOOT. */
void dun_card_show_slot (GtkBox *card,
                         const DunViewpoint *view,
                         const DunOutlook *outlook,
                         int slot,
                         gboolean with_buttons);

/* The ability or missile that is being aimed. */
void dun_card_show_aimed (GtkBox *card,
                          const DunViewpoint *view,
                          const DunOutlook *outlook,
                          const GkInput *aimed);

void dun_card_show_ability (GtkBox *card, const DunHero *hero, int slot);

/* The altar that the hero stands on. */
void dun_card_show_altar (GtkBox *card, const DunViewpoint *view);

void dun_card_show_worn (GtkBox *card, const DunViewpoint *view, DunItemClass slot);

/* A button for each thing in view, which goes there. */
void dun_card_show_in_view (GtkBox *card, const DunViewpoint *view);

/* The boons that the hero is to choose from. */
void dun_card_show_offers (GtkBox *card, const DunHero *hero);
