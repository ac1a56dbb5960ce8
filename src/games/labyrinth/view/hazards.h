/* Paints the hazards that are not figures: trails of embers, and the gloom. */
#pragma once

#include "games/labyrinth/view/scene.h"

void lab_hazards_prepare (GkBackground *background, const LabMaze *maze);
void lab_hazards_paint (const LabScene *scene);
