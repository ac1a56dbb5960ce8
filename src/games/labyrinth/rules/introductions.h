/* The hints that explain what a level asks for, and what is new on it. */
#pragma once

#include "games/labyrinth/rules/state.h"

/* The entry to show as a hint now, or NULL. A level begins with its goal or its main novelty, and
 * other new things are explained when the hero is near them. */
const GkEntry *labyrinth_get_hint (const Labyrinth *game);
