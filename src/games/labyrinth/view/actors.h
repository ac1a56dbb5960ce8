/* Paints the hero and the enemies. */
#pragma once

#include "games/labyrinth/view/scene.h"

/* How far below the middle of a cell someone on it stands. */
#define LAB_FEET_DROP 0.27

void lab_actors_prepare (GkBackground *background, const LabMaze *maze, const GkEntry *character);
void lab_actors_paint (const LabScene *scene);
