/* Lays out each wave of gems, in lines, arcs and spirals. It depends only on the seed, the stage
 * and the wave. */
#pragma once

#include "games/thief/rules/state.h"

#define THIEF_MAX_WAVES 3
/* The distance from one gem of a figure to the next. */
#define THIEF_GEM_SPACING THIEF_PX (56)
/* The most gems on the first stage for which every later wave fits in THIEF_MAX_GEMS. */
#define THIEF_MAX_FIRST_GEMS 22

int thief_count_waves (const Thief *game);

/* Drops the wave after which @waves_left more will come. */
void thief_wave_drop (Thief *game, int waves_left);

/* The gems of all the stage's waves. Sets @taken to how many of them have been taken. */
int thief_count_stage_gems (const Thief *game, int *taken);
