/* Paints the stationary objects that animate or change, and so are not part of the background:
 * lamps, doors, mechanisms and pickups. */
#pragma once

#include "games/labyrinth/view/scene.h"

/* Preloads the sprites that lab_objects_paint() needs. */
void lab_objects_prepare (GkBackground *background, const LabMaze *maze);
void lab_objects_paint (const LabScene *scene);
