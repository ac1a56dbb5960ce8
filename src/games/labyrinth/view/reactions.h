/* The visual effects for Labyrinth's events. */
#pragma once

#include "games/labyrinth/labyrinth.h"
#include "view/paint/gk-effects.h"

/* Adds the effects that show @event. */
void lab_react (GkEffects *effects, const Labyrinth *game, const GkEvent *event);
