/* The victory scene: the hero carries the crown out of the maze, and the Warden is shut in. */
#pragma once

#include "view/victory/gk-victory.h"

extern const GkVictory lab_victory;
