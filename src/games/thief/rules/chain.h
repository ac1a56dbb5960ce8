/* The chain of gems, its clock and its multiplier. @events may be NULL. */
#pragma once

#include "games/thief/rules/state.h"

#define THIEF_MAX_MULTIPLIER 8

int thief_get_multiplier (const Thief *game);

/* The ticks on a full clock, at the current multiplier. */
int thief_chain_get_full_ticks (const Thief *game);

/* Adds one link and fills the clock, unless play has been stopped on this stage. */
void thief_chain_extend (Thief *game, GArray *events);

/* Adds one link, awards @points times the multiplier, and emits @event with what that came to. */
void thief_chain_award (Thief *game,
                        ThiefScorePart part,
                        int points,
                        ThiefEventKind event,
                        ThiefPoint where,
                        GArray *events);

/* Fills the clock of a chain that has begun. */
void thief_chain_refill (Thief *game);

/* Runs the clock for one tick, if there are gems to take. */
void thief_chain_step (Thief *game, GArray *events);

void thief_chain_break (Thief *game, GArray *events);
