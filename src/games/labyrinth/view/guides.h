/* Paints the guides that show the player where to go. */
#pragma once

#include "games/labyrinth/view/scene.h"

void lab_guides_prepare (GkBackground *background, const LabMaze *maze);

/* Paints the arrow keys to press before the first step, and a badge at the edge of the view for
 * each key or exit that is outside it. */
void lab_guides_paint (const LabScene *scene);
