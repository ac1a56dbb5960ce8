/* The widget that holds all of Dungeon below the HUD: the map, card, panel and log. */
#pragma once

#include "model/run/gk-run.h"
#include "model/settings/gk-settings.h"

#include <gtk/gtk.h>

#define DUN_TYPE_SCREEN (dun_screen_get_type ())
G_DECLARE_FINAL_TYPE (DunScreen, dun_screen, DUN, SCREEN, GtkBox)

/* @player is the local player's name. */
GtkWidget *dun_screen_new (GkRun *run, GkSettings *settings, const char *player);

/* Stops travel, closes the card and leaves the pack. Returns whether there was anything to do. */
gboolean dun_screen_dismiss (GtkWidget *screen);
