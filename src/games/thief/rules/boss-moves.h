/* The moves that the bosses' patterns are made of. */
#pragma once

#include "games/thief/rules/hazards.h"

/* A pattern ends with THIEF_MOVE_REST, in which the boss drops its jewel. */
typedef enum
{
  THIEF_MOVE_REST,
  THIEF_MOVE_STROLL,
  THIEF_MOVE_CHARGE,
  THIEF_MOVE_LEAP,
  THIEF_MOVE_FAN,
  THIEF_MOVE_BEAM,
  THIEF_MOVE_RING,
  THIEF_MOVE_BROADSIDE,
  THIEF_MOVE_CHASE,
  THIEF_MOVE_SPIRAL,
} ThiefMoveId;

/* One move: a wind-up, and then its action. Any of the functions may be NULL. */
typedef struct
{
  int wind_up_ticks;
  int ticks;        /* in all */
  int flying_ticks; /* at the start of its action, in which the boss can't be touched */
  /* Returns the ThiefBoss.target, at the start of the wind-up. */
  ThiefPoint (*aim) (const Thief *game, GkRandom *random);
  /* Runs one tick of the action, which began @tick ticks ago. */
  void (*act) (Thief *game, int tick);
  /* Adds its hazards. @tick is negative in the wind-up. */
  void (*list_hazards) (const ThiefBoss *boss, int tick, ThiefHazards *hazards);
} ThiefMove;

const ThiefMove *thief_move_get (ThiefMoveId id);
