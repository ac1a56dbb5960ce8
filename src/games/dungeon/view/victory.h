/* The victory scene: the Gem Dragon bursts, and the King's gems light the sky and the valley. */
#pragma once

#include "view/victory/gk-victory.h"

extern const GkVictory dun_victory;
