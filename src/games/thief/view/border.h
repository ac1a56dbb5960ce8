/* The beam round the arena. Its middle is the line that must not be touched. */
#pragma once

#include "games/thief/view/scene.h"

/* The part that never changes, and the part that crackles and warns. */
void thief_border_bake (GkPainter *painter);
void thief_border_paint (const ThiefScene *scene);
