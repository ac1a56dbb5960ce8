#pragma once

#include "core/gk-rules.h"

extern const GkBotRules dun_bots;

/* The careful bot for one hero of two. */
GkInput dun_bot_play_carefully (gpointer memory, const GkState *state, int player);
