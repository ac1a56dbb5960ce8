/* The arena, and vectors in whole numbers. */
#pragma once

#include "core/gk-random.h"

#define THIEF_TICK_HZ 60

/* Lengths are in 64ths of a pixel of the default window, and speeds in those per tick. */
#define THIEF_PX(pixels) ((int) ((pixels) * 64))
#define THIEF_PX_PER_SECOND(pixels) (THIEF_PX (pixels) / THIEF_TICK_HZ)

/* From beam to beam. */
#define THIEF_WIDTH THIEF_PX (1160)
#define THIEF_HEIGHT THIEF_PX (520)

typedef struct
{
  int x, y;
} ThiefPoint;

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
thief_square (ThiefPoint vector)
{
  return (gint64) vector.x * vector.x + (gint64) vector.y * vector.y;
}

static inline gboolean
thief_is_within (ThiefPoint a, ThiefPoint b, int reach)
{
  return thief_square (thief_subtract (a, b)) < (gint64) reach * reach;
}

int thief_length (ThiefPoint vector);
int thief_distance (ThiefPoint a, ThiefPoint b);

/* A vector of @length that points as @vector does, unless that is zero. */
ThiefPoint thief_resize (ThiefPoint vector, int length);

/* A vector of @length that has turned @part of @whole times round. */
ThiefPoint thief_rotor (int part, int whole, int length);

/* How far @point is from the nearest beam. It is negative outside the arena. */
int thief_get_clearance (ThiefPoint point);

/* The nearest point that is at least @margin inside the arena, and a random one. */
ThiefPoint thief_confine (ThiefPoint point, int margin);
ThiefPoint thief_draw_point (GkRandom *random, int margin);
