/* The kinds of guard and their movement, which uses no random numbers. */
#pragma once

#include "games/thief/rules/state.h"

/* A new guard is announced for at least this long before it moves or hurts. */
#define THIEF_ANNOUNCE_TICKS 75
/* It then also waits until the thief is this far away. */
#define THIEF_ARRIVAL_CLEARANCE THIEF_PX (150)

/* A row of thief_guards: the numbers and movement of one kind of guard. */
typedef struct
{
  GkEntry entry;
  int radius; /* for collisions; the sprite is a quarter larger */
  int speed_percent;
  int cycle_ticks;
  /* For a kind that does something special at the end of each cycle: how long it warns of that,
   * and how long it then does it. */
  int warning_ticks;
  int acting_ticks;
  int swollen_radius;                                          /* 0 if it does not swell */
  ThiefPoint (*stride) (ThiefGuard *guard, const Thief *game); /* its movement in this tick */
} ThiefGuardKind;

extern const GkContentTable thief_guards;

const ThiefGuardKind *thief_guard_kind (int kind);

/* Runs one tick. @events may be NULL. */
void thief_guard_step (ThiefGuard *guard, const Thief *game, GArray *events);
int thief_guard_get_radius (const ThiefGuard *guard);
gboolean thief_guard_is_warning (const ThiefGuard *guard);
