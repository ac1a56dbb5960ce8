/* GkHud: the bar above a game that shows its lives, level, score and gauges. It is also the
 * window's title bar. */
#pragma once

#include "model/run/gk-run.h"

#include <adwaita.h>

#define GK_TYPE_HUD (gk_hud_get_type ())
G_DECLARE_FINAL_TYPE (GkHud, gk_hud, GK, HUD, AdwBin)

/* @run may be NULL. */
void gk_hud_set_run (GkHud *self, GkRun *run);

/* Replaces the word beside the level, such as "Replay", until the next run is set. */
void gk_hud_set_badge (GkHud *self, const char *text);

/* Shows @trophy for a few seconds, in place of the level's name. */
void gk_hud_announce_trophy (GkHud *self, const GkTrophy *trophy);
