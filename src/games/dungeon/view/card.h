/* Fills an empty box, the card, with details of a cell, an item or a choice. Its buttons activate
 * DunScreen's actions. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

/* Adds a picture, unless @sprite has no sheet, a name and a button that closes the card. Returns
 * the column that has the name. */
GtkWidget *dun_card_add_heading (GtkBox *card, GkSprite sprite, const char *name);

/* These show the outcome of what @outlook has as pointed at, if anything. */

/* What the heroes know to be on @cell. @more_key, which may be NULL, is shown on the button that
 * leads to a figure's details. */
void dun_card_show_cell (GtkBox *card,
                         const DunViewpoint *view,
                         const DunOutlook *outlook,
                         int cell,
                         const char *more_key);

/* Explains the traits and the conditions of @actor. */
void dun_card_show_details (GtkBox *card,
                            const DunViewpoint *view,
                            const DunActor *actor,
                            const char *more_key);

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

/* The boons that the hero is to choose from. */
void dun_card_show_offers (GtkBox *card, const DunHero *hero);
