/* The size of the arena, and integer vector arithmetic. */
#pragma once

#include "core/gk-random.h"

#define THIEF_TICK_HZ 60

/* Lengths are in 64ths of a pixel of the default window, and speeds in those per tick. */
#define THIEF_PX(pixels) ((int) ((pixels) * 64))
#define THIEF_PX_PER_SECOND(pixels) (THIEF_PX (pixels) / THIEF_TICK_HZ)

/* The size of the arena inside the border. */
#define THIEF_WIDTH THIEF_PX (1160)
#define THIEF_HEIGHT THIEF_PX (520)

/* A position or a vector, in the units of THIEF_PX(). */
typedef struct
{
  int x, y;
} ThiefPoint;

#define THIEF_CENTRE ((ThiefPoint) { THIEF_WIDTH / 2, THIEF_HEIGHT / 2 })

static inline ThiefPoint
thief_add (ThiefPoint a, ThiefPoint b)
{
  return (ThiefPoint) { a.x + b.x, a.y + b.y };
}

static inline ThiefPoint
thief_subtract (ThiefPoint a, ThiefPoint b)
{
  return (ThiefPoint) { a.x - b.x, a.y - b.y };
}

static inline ThiefPoint
thief_scale (ThiefPoint vector, int numerator, int denominator)
{
  return (ThiefPoint) { (int) ((gint64) vector.x * numerator / denominator),
                        (int) ((gint64) vector.y * numerator / denominator) };
}

static inline ThiefPoint
thief_mix (ThiefPoint from, ThiefPoint to, int numerator, int denominator)
{
  return thief_add (from, thief_scale (thief_subtract (to, from), numerator, denominator));
}

static inline gint64
thief_length_squared (ThiefPoint vector)
{
  return (gint64) vector.x * vector.x + (gint64) vector.y * vector.y;
}

static inline gboolean
thief_is_within (ThiefPoint a, ThiefPoint b, int reach)
{
  return thief_length_squared (thief_subtract (a, b)) < (gint64) reach * reach;
}

int thief_length (ThiefPoint vector);
int thief_distance (ThiefPoint a, ThiefPoint b);

/* @vector scaled to @length. A zero vector stays zero. */
ThiefPoint thief_resize (ThiefPoint vector, int length);

/* A vector of @length at an angle of @part / @whole of a full turn. */
ThiefPoint thief_polar (int part, int whole, int length);

/* @vector turned clockwise by @degrees, which may be negative. */
ThiefPoint thief_rotate (ThiefPoint vector, int degrees);

/* The point of the line from @from to @to that is nearest to @point. */
ThiefPoint thief_find_nearest_on_line (ThiefPoint from, ThiefPoint to, ThiefPoint point);

/* @point, mirrored at the lines that are @margin inside the border if it is beyond them. */
ThiefPoint thief_reflect (ThiefPoint point, int margin);

/* How far @point is from the border. It is negative outside the arena. */
int thief_get_clearance (ThiefPoint point);

/* The point nearest to @point that is at least @margin inside the arena. */
ThiefPoint thief_confine (ThiefPoint point, int margin);

/* A random point that is at least @margin inside the arena. */
ThiefPoint thief_random_point (GkRandom *random, int margin);

/* Rounds a pointer's position to half a pixel. Finer positions would be noise that makes a replay
 * half as large again. */
ThiefPoint thief_round_pointer (ThiefPoint point);
