/* The kinds of guard, and how they move. None of them draws a random number. */
#pragma once

#include "games/thief/rules/state.h"

/* How long a new guard is announced for, at the least. */
#define THIEF_ANNOUNCE_TICKS 75
/* It then waits until the thief is this far off. */
#define THIEF_ARRIVAL_BERTH THIEF_PX (150)

typedef struct
{
  GkEntry entry;
  int radius; /* of its touch; the sprite is a quarter larger */
  int speed_percent;
  int cycle_ticks;
  /* For a kind that does something special at the end of each cycle: how long it warns of that,
   * and how long it then does it. */
  int warning_ticks;
  int acting_ticks;
  int swollen_radius;
  ThiefPoint (*stride) (ThiefGuard *guard, const Thief *game); /* how far it goes in this tick */
} ThiefGuardKind;

extern const GkContentTable thief_guards;

const ThiefGuardKind *thief_guard_kind (int kind);

void thief_guard_step (ThiefGuard *guard, const Thief *game, GArray *events);
int thief_guard_get_radius (const ThiefGuard *guard);
gboolean thief_guard_is_warning (const ThiefGuard *guard);
