/* Chooses the difficulty that new runs have and that the leaderboard shows. */
#pragma once

#include "model/gk-keeper.h"

#include <adwaita.h>

#define GK_TYPE_DIFFICULTY_CHOOSER (gk_difficulty_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GkDifficultyChooser, gk_difficulty_chooser, GK, DIFFICULTY_CHOOSER, AdwBin)

/* It hides itself for a game that has no difficulties. */
void gk_difficulty_chooser_show (GkDifficultyChooser *self, GkKeeper *keeper, const GkRules *rules);
