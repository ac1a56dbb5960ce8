/* Paints the hero and the enemies. */
#pragma once

#include "games/labyrinth/view/scene.h"

/* For this long before a fright ends or a caught enemy comes back, it shows. */
#define LAB_ENDING_TICKS 90

/* How far a figure's feet are below the centre of its cell, in cells. */
#define LAB_FEET_DROP 0.27

/* Preloads the sprites that lab_actors_paint() needs. */
void lab_actors_prepare (GkBackground *background, const LabMaze *maze, const GkEntry *character);
void lab_actors_paint (const LabScene *scene);
