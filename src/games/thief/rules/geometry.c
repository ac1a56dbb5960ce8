#include "games/thief/rules/geometry.h"

#define HALF_TURN 1024

int
thief_length (ThiefPoint vector)
{
  gint64 square = thief_length_squared (vector);
  /* An integer square root by Newton's method, starting from an overestimate. */
  gint64 root = ABS (vector.x) + ABS (vector.y);

  while (root * root > square)
    root = (root + square / root) / 2;
  return (int) root;
}

int
thief_distance (ThiefPoint a, ThiefPoint b)
{
  return thief_length (thief_subtract (a, b));
}

ThiefPoint
thief_resize (ThiefPoint vector, int length)
{
  int old_length = thief_length (vector);

  return old_length > 0 ? thief_scale (vector, length, old_length) : vector;
}

/* @length times the sine of @angle, by Bhaskara's approximation, which is within 0.2%. */
static int
scale_by_sine (int length, int angle)
{
  gint64 arch = (gint64) (angle % HALF_TURN) * (HALF_TURN - angle % HALF_TURN);
  int size = (int) (16 * arch * length / ((gint64) 5 * HALF_TURN * HALF_TURN - 4 * arch));

  return angle / HALF_TURN % 2 == 0 ? size : -size;
}

ThiefPoint
thief_polar (int part, int whole, int length)
{
  int angle = part % whole * 2 * HALF_TURN / whole;

  return (ThiefPoint) { scale_by_sine (length, angle + HALF_TURN / 2),
                        scale_by_sine (length, angle) };
}

ThiefPoint
thief_rotate (ThiefPoint vector, int degrees)
{
  int angle = degrees % 360 + 360;
  ThiefPoint x = thief_polar (angle, 360, vector.x), y = thief_polar (angle, 360, vector.y);

  return (ThiefPoint) { x.x - y.y, x.y + y.x };
}

ThiefPoint
thief_find_nearest_on_line (ThiefPoint from, ThiefPoint to, ThiefPoint point)
{
  ThiefPoint line = thief_subtract (to, from), offset = thief_subtract (point, from);
  gint64 along = (gint64) line.x * offset.x + (gint64) line.y * offset.y;
  gint64 whole = thief_length_squared (line);

  if (along <= 0)
    return from;
  if (along >= whole)
    return to;
  return thief_add (
    from, (ThiefPoint) { (int) (line.x * along / whole), (int) (line.y * along / whole) });
}

ThiefPoint
thief_reflect (ThiefPoint point, int margin)
{
  return thief_mix (point, thief_confine (point, margin), 2, 1);
}

int
thief_get_clearance (ThiefPoint point)
{
  return MIN (MIN (point.x, THIEF_WIDTH - point.x), MIN (point.y, THIEF_HEIGHT - point.y));
}

ThiefPoint
thief_confine (ThiefPoint point, int margin)
{
  return (ThiefPoint) { CLAMP (point.x, margin, THIEF_WIDTH - margin),
                        CLAMP (point.y, margin, THIEF_HEIGHT - margin) };
}

ThiefPoint
thief_random_point (GkRandom *random, int margin)
{
  int x = gk_random_between (random, margin, THIEF_WIDTH - margin);

  return (ThiefPoint) { x, gk_random_between (random, margin, THIEF_HEIGHT - margin) };
}

static int
round_to (int value, int step)
{
  return (value + (value < 0 ? -step : step) / 2) / step * step;
}

ThiefPoint
thief_round_pointer (ThiefPoint point)
{
  return (ThiefPoint) { round_to (point.x, THIEF_PX (0.5)), round_to (point.y, THIEF_PX (0.5)) };
}
