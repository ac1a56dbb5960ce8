/* All of Dungeon below the HUD. */
#pragma once

#include "model/run/gk-run.h"
#include "model/settings/gk-settings.h"

#include <gtk/gtk.h>

#define DUN_TYPE_SCREEN (dun_screen_get_type ())
G_DECLARE_FINAL_TYPE (DunScreen, dun_screen, DUN, SCREEN, GtkBox)

GtkWidget *dun_screen_new (GkRun *run, GkSettings *settings, const char *player);

/* Stops a journey, or closes the card. Returns whether there was either. */
gboolean dun_screen_dismiss (GtkWidget *screen);
