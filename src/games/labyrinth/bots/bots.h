/* Labyrinth's bots: the reckless one follows the shortest path, and the careful one plays the
 * solver's solution. */
#pragma once

#include "core/gk-rules.h"

extern const GkBotRules lab_bots;

/* The human bot, going for treasure and catches. @memory is from lab_bots. */
GkInput lab_bot_play_greedily (gpointer memory, const GkState *state);
