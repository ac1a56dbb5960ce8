/* The side panel with the hero's health, abilities, gear and pack. Its buttons activate DunScreen's
 * actions. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"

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

/* Stripes what the next turn would cost on the health bar, says so below it, and lists what each
 * monster does in it. With @with_letters, the list has their letters too. */
void dun_panel_show_outlook (DunPanel *self,
                             const DunViewpoint *view,
                             const DunOutlook *outlook,
                             gboolean with_letters);

/* The y and the height for a card of @height over the panel. It covers whole parts only, and those
 * that matter least first. */
GdkRectangle dun_panel_find_room (DunPanel *self, int height);
