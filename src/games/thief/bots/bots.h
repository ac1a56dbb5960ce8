/* Jewel Thief's bots, which imitate a person with a mouse. The reckless one goes straight for the
 * gems, and the careful one plays only to be safe. */
#pragma once

#include "core/gk-rules.h"
#include "games/thief/bots/perception.h"

/* The top speed of every bot. */
#define THIEF_HAND_SPEED THIEF_PX_PER_SECOND (600)

extern const GkBotRules thief_bots;

/* The careful bot, but playing for chains and Daring. It measures what they are worth. */
GkInput thief_play_boldly (gpointer data, const GkState *state);
