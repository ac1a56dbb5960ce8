#pragma once

#include "games/labyrinth/rules/maze.h"
#include "view/gk-background-cache.h"

/* A painter's unit is one cell, and cells have their centres at whole numbers. */
static inline GkPoint
lab_spot (int cell)
{
  return (GkPoint) { lab_x (cell), lab_y (cell) };
}

/* For a canvas of the given size in device pixels. */
GkBackgroundPlan
lab_background_plan (const LabMaze *maze, int width, int height, gboolean high_contrast);

/* What such a canvas shows with @focus as near its middle as the maze allows. */
cairo_rectangle_int_t
lab_background_get_view (const GkBackgroundPlan *plan, GkPoint focus, int width, int height);

/* Orders the floor, walls, props and fixed light of @maze: first what is in @view, and then what is
 * round it and on the way to the view that may come @soon. */
void lab_background_request (GkBackgroundCache *cache,
                             const GkBackgroundPlan *plan,
                             const LabMaze *maze,
                             const GkEntry *character,
                             cairo_rectangle_int_t view,
                             cairo_rectangle_int_t soon);
