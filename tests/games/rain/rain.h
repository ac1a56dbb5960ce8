/* Gem Rain, the example game of docs/adding-a-game.md: catch gems, and dodge skulls. */
#pragma once

#include "core/gk-random.h"
#include "core/gk-rules.h"

#define RAIN_LANES 7
#define RAIN_ROWS 8
#define RAIN_CELLS (RAIN_LANES * RAIN_ROWS)
#define RAIN_LIVES 3
#define RAIN_MAX_LEVEL 20

/* What a cell holds: a row of rain_things, or nothing. */
enum
{
  RAIN_GEM,
  RAIN_SKULL,
  RAIN_NOTHING,
};

/* The whole state of a run. The player is under the last row. */
typedef struct
{
  GkRandom random;
  int pace; /* a row of rain_paces */
  int first_level;
  int lane;
  int lives;
  int gems;
  int ticks; /* since things last fell */
  guint8 cells[RAIN_CELLS];
} Rain;

extern const GkContentTable rain_things;
extern const GkContentTable rain_paces;
extern const GkRules rain_rules;
