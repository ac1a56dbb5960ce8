#pragma once

#include "games/labyrinth/view/scene.h"

/* Paints what shows the player where to go: the keys to press before the first step, and a badge
 * at the edge of the view for each key or door beyond it. */
void lab_guides_paint (const LabScene *scene);
