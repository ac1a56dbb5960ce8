/* A drop-down list of the values of an option, such as a difficulty.
 *
 * Signal: "chosen", when the user has picked one. */
#pragma once

#include "model/settings/gk-settings.h"

#include <adwaita.h>

#define GK_TYPE_CHOICE (gk_choice_get_type ())
G_DECLARE_FINAL_TYPE (GkChoice, gk_choice, GK, CHOICE, AdwBin)

/* These show an option's values. The widget hides itself if @option is NULL, or if the game of
 * @setup has no option with @role. */
void gk_choice_show (GkChoice *self, const GkOption *option, int value);
void gk_choice_show_setup (GkChoice *self, const GkSetup *setup, GkOptionRole role);

/* Like gk_choice_show(), but offers only the values up to @last. */
void gk_choice_show_up_to (GkChoice *self, const GkOption *option, int last, int value);

/* The index of the selected value, or -1 while the widget is hidden. */
int gk_choice_get (GkChoice *self);

/* Writes the selected value to @setup, unless the widget is hidden. */
void gk_choice_apply (GkChoice *self, GkSetup *setup);

/* Writes the selected value to @settings. The option must be one that the settings store. */
void gk_choice_store (GkChoice *self, GkSettings *settings);
