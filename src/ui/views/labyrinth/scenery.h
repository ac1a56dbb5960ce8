#pragma once

#include "games/labyrinth/maze.h"
#include "ui/views/gk-scenery.h"

/* A painter's unit is one cell, and cells have their centres at whole numbers. */
static inline GkPoint
lab_spot (int cell)
{
  return (GkPoint){ lab_x (cell), lab_y (cell) };
}

/* Orders the floor, walls, props and fixed light of @maze, for a canvas of the given size. */
void lab_scenery_order (GkSceneryShop *shop,
                        const LabMaze *maze,
                        const GkEntry *character,
                        int width,
                        int height);
