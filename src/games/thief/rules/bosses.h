/* The vaults' bosses: their patterns, their shots and their great jewels. */
#pragma once

#include "games/thief/rules/boss-moves.h"

/* How many times a great jewel must be snatched. The boss has another pattern after each. */
#define THIEF_FULL_GRIP 3
#define THIEF_MAX_MOVES 8
/* At the start of its vault, a boss stands still and harmless for this long. */
#define THIEF_BOSS_ENTRY_TICKS 130

extern const GkContentTable thief_bosses;

/* Sets up the boss if the stage is a vault, and otherwise removes any. */
void thief_boss_begin (Thief *game);

/* These do nothing without a boss. @events may be NULL. */
void thief_boss_step (Thief *game, GArray *events);
void thief_boss_list_hazards (const Thief *game, ThiefHazards *hazards);
/* Snatches the jewel, if the thief is touching it. */
void thief_boss_collect_jewel (Thief *game, GArray *events);

/* Whether a boss has dropped its jewel, which then lies at ThiefBoss.target. */
gboolean thief_boss_has_dropped_jewel (const Thief *game);

/* The current move. There must be a boss. */
ThiefMoveId thief_boss_get_move (const Thief *game);
