/* Labyrinth as a game: from level to level, with hearts and checkpoints. */
#pragma once

#include "games/labyrinth/rules/state.h"

extern const GkRules labyrinth_rules;

/* Starts a run in @maze, and takes it over. */
Labyrinth *labyrinth_new (guint64 seed, LabMaze *maze);
