/* Jewel Thief's bots: the reckless one goes straight for the gems, and the careful one avoids
 * guards. */
#pragma once

#include "core/gk-rules.h"
#include "games/thief/rules/geometry.h"

/* The top speed and the reaction time of both bots. */
#define THIEF_HAND_SPEED THIEF_PX_PER_SECOND (600)
#define THIEF_REACTION_TICKS (THIEF_TICK_HZ / 5)

extern const GkBotRules thief_bots;
