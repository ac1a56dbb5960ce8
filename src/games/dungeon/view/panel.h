/* The side panel with the hero's health, gear and pack. Its buttons activate DunScreen's
 * actions. */
#pragma once

#include "games/dungeon/rules/world.h"

#include <gtk/gtk.h>

#define DUN_TYPE_PANEL (dun_panel_get_type ())
G_DECLARE_FINAL_TYPE (DunPanel, dun_panel, DUN, PANEL, GtkBox)

void dun_panel_set_player (DunPanel *self, const char *name, const GkEntry *character);

/* @hp_at_risk is how many hit points to show as about to be lost. @aimed_slot is the slot to
 * highlight, or -1. */
void dun_panel_show (DunPanel *self,
                     const Dungeon *game,
                     const DunHero *hero,
                     int hp_at_risk,
                     int aimed_slot);
