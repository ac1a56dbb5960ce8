/* What each level teaches. */
#pragma once

#include "games/labyrinth/content/levels.h"

/* The mechanic or enemy that @level brings in, or NULL. No level brings in two. */
const GkEntry *lab_level_get_novelty (int level);
