/* GkRaceBar: the line under the HUD that says how a race against a ghost stands. */
#pragma once

#include "model/run/gk-run.h"

#include <adwaita.h>

#define GK_TYPE_RACE_BAR (gk_race_bar_get_type ())
G_DECLARE_FINAL_TYPE (GkRaceBar, gk_race_bar, GK, RACE_BAR, AdwBin)

/* The bar is hidden if @run is NULL or has no ghost. */
void gk_race_bar_set_run (GkRaceBar *self, GkRun *run);
