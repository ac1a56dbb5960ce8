/* The hero's side of the screen: health, gear and pack. Its buttons activate DunScreen's actions.
 */
#pragma once

#include "games/dungeon/rules/world.h"

#include <gtk/gtk.h>

#define DUN_TYPE_PANEL (dun_panel_get_type ())
G_DECLARE_FINAL_TYPE (DunPanel, dun_panel, DUN, PANEL, GtkBox)

void dun_panel_set_player (DunPanel *self, const char *name, const GkEntry *character);

/* @at_stake is how many hit points to show as about to be lost. */
void dun_panel_show (DunPanel *self,
                     const Dungeon *game,
                     const DunHero *hero,
                     int at_stake,
                     int aimed_slot);
