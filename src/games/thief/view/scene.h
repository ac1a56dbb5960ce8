/* What the painters of one frame of Jewel Thief share. */
#pragma once

#include "games/thief/thief.h"
#include "view/gk-canvas.h"

/* The painter's unit, in the game's. (0, 0) is the arena's top left corner in both. */
#define THIEF_UNIT THIEF_PX (40)

#define THIEF_ARENA_WIDTH ((double) THIEF_WIDTH / THIEF_UNIT)
#define THIEF_ARENA_HEIGHT ((double) THIEF_HEIGHT / THIEF_UNIT)

#define THIEF_WAKE_LENGTH 8

typedef struct
{
  const GkFrame *frame;
  GkPainter *painter;
  const Thief *game;
  const GkEntry *character;
  const ThiefPoint *guards_before; /* where they were before the latest step; NULL in a pause */
  const GkPoint *wake;             /* the thief, and then where they were on the latest steps */
  gboolean faces_left;
} ThiefScene;

static inline GkPoint
thief_spot (ThiefPoint point)
{
  return (GkPoint) { (double) point.x / THIEF_UNIT, (double) point.y / THIEF_UNIT };
}
