/* A game's looks side by side, as buttons with a sample of each. It follows and changes the
 * settings. */
#pragma once

#include "model/settings/gk-settings.h"

#include <gtk/gtk.h>

#define GK_TYPE_LOOK_CHOOSER (gk_look_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GkLookChooser, gk_look_chooser, GK, LOOK_CHOOSER, GtkBox)

/* The widget is empty if @look, a GK_OPTION_LOOK, is NULL. @settings must be the same each time. */
void gk_look_chooser_show (GkLookChooser *self, GkSettings *settings, const GkOption *look);
