/* Paints what stays in one place but can't be baked: lamps, doors, mechanisms and pickups. */
#pragma once

#include "games/labyrinth/view/scene.h"

void lab_fittings_prepare (GkBackground *background, const LabMaze *maze);
void lab_fittings_paint (const LabScene *scene);
