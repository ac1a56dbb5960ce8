/* Paints the red line that marks the border. What lies beyond it is part of each backdrop. */
#pragma once

#include "games/thief/view/scene.h"

/* The border sparks and crackles when the thief is within this many units of it. */
#define THIEF_BORDER_REACH 2.1

/* Paints the part that never changes, for the background. */
void thief_border_paint_background (GkPainter *painter);

/* Paints a warning glow and sparks where the thief is near. */
void thief_border_paint (const ThiefScene *scene);
