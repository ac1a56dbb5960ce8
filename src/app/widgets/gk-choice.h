/* A drop-down list of the values of an option, such as a difficulty.
 *
 * Signal: "chosen", when the user has picked one. */
#pragma once

#include "model/settings/gk-settings.h"

#include <adwaita.h>

#define GK_TYPE_CHOICE (gk_choice_get_type ())
G_DECLARE_FINAL_TYPE (GkChoice, gk_choice, GK, CHOICE, AdwBin)

/* It hides itself if @option is NULL, or if the game of @setup has no option with @role. */
void gk_choice_show (GkChoice *self, const GkOption *option, int value);
void gk_choice_show_setup (GkChoice *self, const GkSetup *setup, GkOptionRole role);

/* The value that is chosen, or -1 while it is hidden. */
int gk_choice_get (GkChoice *self);

/* Puts that value into @setup, unless it is hidden. */
void gk_choice_apply (GkChoice *self, GkSetup *setup);

/* Puts it into @settings. The option must be one that is kept there. */
void gk_choice_store (GkChoice *self, GkSettings *settings);
