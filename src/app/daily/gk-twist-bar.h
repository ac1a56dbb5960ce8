/* GkTwistBar: a line under the HUD that says what the day's twist does to a leg. */
#pragma once

#include "model/run/gk-run.h"

#include <adwaita.h>

#define GK_TYPE_TWIST_BAR (gk_twist_bar_get_type ())
G_DECLARE_FINAL_TYPE (GkTwistBar, gk_twist_bar, GK, TWIST_BAR, AdwBin)

/* The bar is hidden unless @run is a leg. @run may be NULL. */
void gk_twist_bar_set_run (GkTwistBar *self, GkRun *run);
