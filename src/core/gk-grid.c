#include "core/gk-grid.h"

#define N_DIRECTIONS 4

GkDirection
gk_direction_of (int dx, int dy)
{
  if (dx == 0 && dy == 0)
    return GK_NOWHERE;
  if (ABS (dx) >= ABS (dy))
    return dx > 0 ? GK_RIGHT : GK_LEFT;
  return dy > 0 ? GK_DOWN : GK_UP;
}

/* A breadth-first search in progress. */
typedef struct
{
  gint16 *steps;
  int *queue;
  int length;
} Flood;

static void
flood_reach (Flood *flood, int cell, int steps)
{
  if (cell == GK_NO_CELL || flood->steps[cell] != GK_UNREACHABLE)
    return;
  flood->steps[cell] = (gint16) steps;
  flood->queue[flood->length++] = cell;
}

static Flood
flood_begin (const GkGrid *grid, int origin, gint16 *steps)
{
  Flood flood = { .steps = steps, .queue = g_new (int, grid->n_cells) };

  for (int cell = 0; cell < grid->n_cells; cell++)
    steps[cell] = GK_UNREACHABLE;
  flood_reach (&flood, origin, 0);
  return flood;
}

void
gk_grid_measure_from (const GkGrid *grid, int start, gint16 *steps)
{
  Flood flood = flood_begin (grid, start, steps);

  for (int i = 0; i < flood.length; i++)
    {
      int cell = flood.queue[i];

      for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
        flood_reach (&flood, grid->step (grid->data, cell, direction), steps[cell] + 1);
    }
  g_free (flood.queue);
}

void
gk_grid_measure_to (const GkGrid *grid, int goal, gint16 *steps)
{
  /* Edges are numbered from 1, and those that end in one cell form a linked list. */
  int n_edges = grid->n_cells * N_DIRECTIONS;
  g_autofree int *first_edge = g_new0 (int, grid->n_cells);
  g_autofree int *next_edge = g_new0 (int, n_edges + 1);
  Flood flood = flood_begin (grid, goal, steps);

  for (int edge = 0; edge < n_edges; edge++)
    {
      int end = grid->step (grid->data, edge / N_DIRECTIONS, GK_UP + edge % N_DIRECTIONS);

      if (end == GK_NO_CELL)
        continue;
      next_edge[edge + 1] = first_edge[end];
      first_edge[end] = edge + 1;
    }

  for (int i = 0; i < flood.length; i++)
    {
      int cell = flood.queue[i];

      for (int edge = first_edge[cell]; edge != 0; edge = next_edge[edge])
        flood_reach (&flood, (edge - 1) / N_DIRECTIONS, steps[cell] + 1);
    }
  g_free (flood.queue);
}

GkDirection
gk_grid_step_toward_goal (const GkGrid *grid, const gint16 *steps, int cell, GkDirection preferred)
{
  GkDirection best = GK_NOWHERE;
  int fewest = steps[cell];

  for (int turn = 0; turn < N_DIRECTIONS; turn++)
    {
      GkDirection direction = gk_direction_turn (preferred == GK_NOWHERE ? GK_UP : preferred, turn);
      int next = grid->step (grid->data, cell, direction);

      if (next != GK_NO_CELL && steps[next] < fewest)
        {
          best = direction;
          fewest = steps[next];
        }
    }
  return best;
}
