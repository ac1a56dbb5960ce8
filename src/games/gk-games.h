/* The list of games. */
#pragma once

#include "core/gk-rules.h"

/* Every game, in the order of the menu. Ends with NULL. */
extern const GkRules *const gk_games[];

/* Returns the game called @id, which may be a co-op game. If there is none, it returns NULL and
 * sets an error that lists the known games. */
const GkRules *gk_games_find (const char *id, GError **error);

/* How many of the games have a leg in the Daily Heist. */
int gk_games_count_legs (void);

/* The game of the leg with that number, from 0. */
const GkRules *gk_games_get_leg (int index);
