/* Paints the laser beam round the arena, whose centre line is the border. */
#pragma once

#include "games/thief/view/scene.h"

/* Paints the part that never changes, for the background. */
void thief_border_paint_background (GkPainter *painter);

/* Paints the animated sparks, and a warning glow where the thief is near. */
void thief_border_paint (const ThiefScene *scene);
