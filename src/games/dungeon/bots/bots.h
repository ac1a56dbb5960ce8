/* The reckless, the habit and the careful bot. They use only what the heroes see and remember. */
#pragma once

#include "core/gk-rules.h"

extern const GkBotRules dun_bots;

/* The careful bot's next input for @player. @memory comes from dun_bots.create. */
GkInput dun_bot_play_carefully (gpointer memory, const GkState *state, int player);

/* A GkBotFunc for the careful bot as it would play if its kit had no abilities. */
GkInput dun_bot_play_without_abilities (gpointer memory, const GkState *state);
