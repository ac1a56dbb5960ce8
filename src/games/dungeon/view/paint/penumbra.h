/* Softens the edge of sight in the pictures look. Cell by cell, sight is a patchwork of rays and
 * shadows. */
#pragma once

#include "games/dungeon/view/paint/look.h"

/* Sets the sight and the light of those of a floor's @cells that are at the edge of sight. */
void dun_soften_sight (DunCell *cells);
