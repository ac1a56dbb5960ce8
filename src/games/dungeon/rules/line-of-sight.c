#include "games/dungeon/rules/line-of-sight.h"

/* Bresenham's line, which may pass other cells when it is drawn from the other end. */
static gboolean
is_line_clear (const guint8 *tiles, int from, int to)
{
  int dx = ABS (dun_x (to) - dun_x (from)), dy = ABS (dun_y (to) - dun_y (from));
  int step_x = dun_x (to) > dun_x (from) ? 1 : -1;
  int step_y = dun_y (to) > dun_y (from) ? DUN_WIDTH : -DUN_WIDTH;
  int error = dx - dy;

  for (int cell = from; cell != to;)
    {
      int doubled = 2 * error;

      if (cell != from && dun_tiles[tiles[cell]].opaque)
        return FALSE;
      if (doubled > -dy)
        {
          error -= dy;
          cell += step_x;
        }
      if (doubled < dx)
        {
          error += dx;
          cell += step_y;
        }
    }
  return TRUE;
}

gboolean
dun_in_sight (const guint8 *tiles, int a, int b)
{
  int dx = dun_x (a) - dun_x (b), dy = dun_y (a) - dun_y (b);

  return dx * dx + dy * dy <= DUN_SIGHT_RADIUS * (DUN_SIGHT_RADIUS + 1) &&
         (is_line_clear (tiles, a, b) || is_line_clear (tiles, b, a));
}
