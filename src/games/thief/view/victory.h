/* The victory scene: the getaway from the Clock Tower by balloon, with the eight great jewels. */
#pragma once

#include "view/victory/gk-victory.h"

extern const GkVictory thief_victory;
