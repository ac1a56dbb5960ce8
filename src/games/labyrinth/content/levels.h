/* What each of the levels is to have in it. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/content/tables.h"
#include "games/labyrinth/rules/maze.h"

#define LAB_N_LEVELS 30
#define LAB_LEVELS_PER_THEME 5

typedef struct
{
  GkEntry entry;
  void (*carve) (LabMaze *maze, GkRandom *random);
} LabTheme;

typedef struct
{
  int width, height;   /* odd, so that corridors meet the outer wall */
  const char *enemies; /* a letter each */
  int guards;          /* how many of those, from the first, are posted on the shortest way */
  int keys;
  int gates;
  int noisy_patches;
  int one_ways;
  int decoys;
  gboolean teleporters;
  gboolean dark;
} LabPlan;

extern const GkContentTable lab_themes;

const LabPlan *lab_level_get_plan (int level);
int lab_level_get_theme_index (int level);
const LabTheme *lab_level_get_theme (int level);

/* Enemies move at this share of the speed in their table. */
int lab_level_get_pace_percent (int level);

/* Whether @level is the first with @mechanic. */
gboolean lab_level_introduces (int level, LabMechanic mechanic);
