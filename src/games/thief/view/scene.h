/* The data that all the painting code needs for one frame. */
#pragma once

#include "games/thief/thief.h"
#include "view/gk-canvas.h"

/* One painter unit in game units. In both, (0, 0) is the arena's top left corner. */
#define THIEF_UNIT THIEF_PX (40)

#define THIEF_ARENA_WIDTH ((double) THIEF_WIDTH / THIEF_UNIT)
#define THIEF_ARENA_HEIGHT ((double) THIEF_HEIGHT / THIEF_UNIT)

#define THIEF_SIZE 1.55
#define THIEF_TRAIL_LENGTH 8

/* Safety and Daring show that they are running out for this long. */
#define THIEF_ENDING_TICKS 36

/* One frame of a run. */
typedef struct
{
  const GkFrame *frame;
  GkPainter *painter;
  const Thief *game;
  const GkEntry *character;
  const ThiefPoint *guards_before; /* positions before the latest step; NULL in a pause */
  const GkPoint *trail;            /* the thief's position now, and then on the latest steps */
  gboolean faces_left;
} ThiefScene;

static inline GkPoint
thief_spot (ThiefPoint point)
{
  return (GkPoint) { (double) point.x / THIEF_UNIT, (double) point.y / THIEF_UNIT };
}
