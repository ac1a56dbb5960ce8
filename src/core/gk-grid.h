/* Directions, and shortest paths on a grid of cells. */
#pragma once

#include <glib.h>

#define GK_NO_CELL (-1)
#define GK_UNREACHABLE 9999

/* The four directions, clockwise. Zero is no direction, so that a zeroed input does nothing. */
typedef enum
{
  GK_NOWHERE,
  GK_UP,
  GK_RIGHT,
  GK_DOWN,
  GK_LEFT,
} GkDirection;

static inline int
gk_direction_dx (GkDirection direction)
{
  return (direction == GK_RIGHT) - (direction == GK_LEFT);
}

static inline int
gk_direction_dy (GkDirection direction)
{
  return (direction == GK_DOWN) - (direction == GK_UP);
}

static inline GkDirection
gk_direction_turn (GkDirection direction, int quarters_clockwise)
{
  return direction == GK_NOWHERE ? GK_NOWHERE : (direction - 1 + quarters_clockwise) % 4 + 1;
}

static inline GkDirection
gk_direction_opposite (GkDirection direction)
{
  return gk_direction_turn (direction, 2);
}

/* The direction that best matches an offset. */
GkDirection gk_direction_of (int dx, int dy);

/* A graph of cells, numbered from 0, each with up to four neighbours. */
typedef struct
{
  int n_cells;
  /* Where a step from @cell ends, or GK_NO_CELL. Steps need not be reversible. */
  int (*step) (gconstpointer data, int cell, GkDirection direction);
  gconstpointer data;
} GkGrid;

/* Fills @steps with the distance from @start to each cell, or GK_UNREACHABLE. */
void gk_grid_measure_from (const GkGrid *grid, int start, gint16 *steps);

/* Fills @steps with the distance from each cell to @goal, or GK_UNREACHABLE. */
void gk_grid_measure_to (const GkGrid *grid, int goal, gint16 *steps);

/* The first step of a shortest path from @cell to the goal, or GK_NOWHERE. @steps holds the
 * distances to the goal. If several steps are equally good, @preferred wins. */
GkDirection
gk_grid_step_toward_goal (const GkGrid *grid, const gint16 *steps, int cell, GkDirection preferred);
