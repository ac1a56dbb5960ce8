/* Paints what stays in one place but can't be baked: lamps, doors, mechanisms and pickups. */
#pragma once

#include "ui/views/labyrinth/scene.h"

void lab_fittings_prepare (GkScenery *scenery, const LabMaze *maze);
void lab_fittings_paint (const LabScene *scene);
