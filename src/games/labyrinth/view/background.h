/* The background of a maze: its floor, walls, props and fixed light, rendered into cached tiles. */
#pragma once

#include "games/labyrinth/rules/maze.h"
#include "view/gk-background-cache.h"

/* The centre of @cell in painter coordinates, whose unit is one cell. */
static inline GkPoint
lab_spot (int cell)
{
  return (GkPoint) { lab_x (cell), lab_y (cell) };
}

/* Chooses the scale and the tiles for a canvas of the given size in device pixels. */
GkBackgroundPlan
lab_background_plan (const LabMaze *maze, int width, int height, gboolean high_contrast);

/* The area that such a canvas shows, with @focus as near its centre as the maze allows. */
cairo_rectangle_int_t
lab_background_get_view (const GkBackgroundPlan *plan, GkPoint focus, int width, int height);

/* Asks @cache to render the background: first the tiles in @view, then those round it and between
 * it and @next_view. @ghost is the character of a ghost, or NULL. */
void lab_background_request (GkBackgroundCache *cache,
                             const GkBackgroundPlan *plan,
                             const LabMaze *maze,
                             const GkEntry *character,
                             const GkEntry *ghost,
                             cairo_rectangle_int_t view,
                             cairo_rectangle_int_t next_view);
