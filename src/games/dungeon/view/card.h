/* Fills an empty box, the card, with details of a cell, an item or a choice. Its buttons activate
 * DunScreen's actions. */
#pragma once

#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

/* Shows what the heroes know to be on @cell. Returns the hit points that a duel there would
 * cost. */
int dun_card_show_cell (GtkBox *card, const DunViewpoint *view, int cell);

/* The item in a slot of the pack, or DUN_UNDERFOOT. */
void dun_card_show_slot (GtkBox *card, const DunViewpoint *view, int slot, gboolean with_buttons);

/* What the missile in @slot would do on @cell. */
void dun_card_show_throw (GtkBox *card, const DunViewpoint *view, int slot, int cell);

void dun_card_show_worn (GtkBox *card, const DunViewpoint *view, DunItemClass slot);

/* A button for each thing in view, which goes there. */
void dun_card_show_in_view (GtkBox *card, const DunViewpoint *view);

/* The boons that the hero is to choose from. */
void dun_card_show_offers (GtkBox *card, const DunHero *hero);
