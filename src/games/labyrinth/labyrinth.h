/* Labyrinth's GkRules: the progress from level to level, with hearts, score and checkpoints. */
#pragma once

#include "games/labyrinth/rules/state.h"

extern const GkRules labyrinth_rules;

/* Starts a run in @maze, and takes ownership of it. */
Labyrinth *labyrinth_new (guint64 seed, LabMaze *maze);
