/* Tests of directions and shortest paths on a grid. */
#include "core/gk-grid.h"

#define WIDTH 5

/* A cell marked > can only be left to the right. */
static const char cells[] = "#####"
                            "#.>.#"
                            "#.#.#"
                            "#...#"
                            "#####";

static int
at (int x, int y)
{
  return y * WIDTH + x;
}

static int
step (gconstpointer data, int cell, GkDirection way)
{
  int next = cell + at (gk_direction_dx (way), gk_direction_dy (way));

  if (cells[cell] == '#' || cells[next] == '#' || (cells[cell] == '>' && way != GK_RIGHT))
    return GK_NO_CELL;
  return next;
}

static const GkGrid grid = { sizeof cells - 1, step };

static void
test_ways_there_and_back_may_differ (void)
{
  gint16 from[sizeof cells], to[sizeof cells];

  gk_grid_measure_from (&grid, at (1, 1), from);
  gk_grid_measure_to (&grid, at (1, 1), to);
  g_assert_cmpint (from[at (3, 1)], ==, 2);
  g_assert_cmpint (to[at (3, 1)], ==, 6);
  g_assert_cmpint (from[at (2, 2)], ==, GK_UNREACHABLE);
}

static void
test_descent_breaks_ties_as_asked (void)
{
  gint16 steps[sizeof cells];

  gk_grid_measure_to (&grid, at (3, 3), steps);
  g_assert_cmpint (gk_grid_step_toward_goal (&grid, steps, at (1, 1), GK_DOWN), ==, GK_DOWN);
  g_assert_cmpint (gk_grid_step_toward_goal (&grid, steps, at (1, 1), GK_RIGHT), ==, GK_RIGHT);
  g_assert_cmpint (gk_grid_step_toward_goal (&grid, steps, at (3, 3), GK_UP), ==, GK_NOWHERE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/ways-there-and-back-may-differ", test_ways_there_and_back_may_differ);
  g_test_add_func ("/grid/descent-breaks-ties-as-asked", test_descent_breaks_ties_as_asked);
  return g_test_run ();
}
