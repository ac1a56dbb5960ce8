#pragma once

#include "core/gk-rules.h"
#include "games/thief/rules/geometry.h"

/* The limits of the hand that both bots play with. */
#define THIEF_HAND_SPEED THIEF_PX_PER_SECOND (600)
#define THIEF_REACTION_TICKS (THIEF_TICK_HZ / 5)

extern const GkBotRules thief_bots;
