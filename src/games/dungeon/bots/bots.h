/* The reckless and the careful bot. Both use only what the heroes see and remember. */
#pragma once

#include "core/gk-rules.h"

extern const GkBotRules dun_bots;

/* The careful bot's next input for @player. @memory comes from dun_bots.create. */
GkInput dun_bot_play_carefully (gpointer memory, const GkState *state, int player);
