/* The kinds of guard and their movement, which uses no random numbers. */
#pragma once

#include "games/thief/rules/hazards.h"

/* How far from the border a guard of this radius bounces. */
#define THIEF_GUARD_MARGIN(radius) ((radius) * 5 / 4)

/* A row of thief_guards: the numbers and movement of one kind of guard. */
typedef struct
{
  GkEntry entry;
  int radius;        /* for collisions; the sprite is a quarter larger */
  int speed_percent; /* scales its stride */
  int cycle_ticks;
  /* For a kind that does something special at the end of each cycle: how long it warns of that,
   * and how long it then does it. */
  int warning_ticks;
  int acting_ticks;
  int swollen_radius;                                          /* 0 if it does not swell */
  ThiefPoint (*stride) (ThiefGuard *guard, const Thief *game); /* its movement in this tick */
  /* Adds what it carries or leaves behind. May be NULL. */
  void (*list_hazards) (const ThiefGuard *guard, ThiefHazards *hazards);
} ThiefGuardKind;

extern const GkContentTable thief_guards;

const ThiefGuardKind *thief_guard_kind (int kind);

int thief_guard_get_radius (const ThiefGuard *guard);
gboolean thief_guard_is_warning (const ThiefGuard *guard);
