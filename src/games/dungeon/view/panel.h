/* The side panel with the hero's health, abilities, gear and pack. Its buttons activate DunScreen's
 * actions. */
#pragma once

#include "games/dungeon/view/outlook.h"

#include <gtk/gtk.h>

/* The targets of the panel's buttons: the slots of the pack, and then those of the abilities. */
#define DUN_NO_SLOT (-1)
#define DUN_FIRST_ABILITY_SLOT (DUN_UNDERFOOT + 1)

#define DUN_TYPE_PANEL (dun_panel_get_type ())
G_DECLARE_FINAL_TYPE (DunPanel, dun_panel, DUN, PANEL, GtkBox)

void dun_panel_set_player (DunPanel *self, const char *name, const GkEntry *character);

/* @aimed is the ability or missile to highlight, if it has a command. */
void
dun_panel_show (DunPanel *self, const Dungeon *game, const DunHero *hero, const GkInput *aimed);

/* Stripes what the next turn would cost on the health bar, and says so below it. */
void dun_panel_show_risk (DunPanel *self, const Dungeon *game, const DunOutlook *outlook);
