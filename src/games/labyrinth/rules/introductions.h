/* Finds the mechanic or enemy that a level introduces. */
#pragma once

#include "games/labyrinth/content/levels.h"

/* The mechanic or enemy that first appears on @level, or NULL. No level introduces two. */
const GkEntry *lab_level_get_introduction (int level);
