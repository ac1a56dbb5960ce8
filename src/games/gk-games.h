#pragma once

#include "core/gk-rules.h"

/* Every game, in the order of the menu. Ends with NULL. */
extern const GkRules *const gk_games[];

/* The game called @id. The error names those that there are. */
const GkRules *gk_games_find (const char *id, GError **error);
