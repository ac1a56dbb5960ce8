/* The plan and theme of each level. Levels are numbered from 1. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/content/tables.h"
#include "games/labyrinth/rules/maze.h"

#define LAB_N_LEVELS 30
#define LAB_LEVELS_PER_THEME 5
#define LAB_FIRST_MOONSTONE_LEVEL 3

/* The name and the maze layout that a group of consecutive levels share. */
typedef struct
{
  GkEntry entry;
  void (*carve) (LabMaze *maze, GkRandom *random);
} LabTheme;

/* The size of a level, and what the generator must put in it. */
typedef struct
{
  int width, height;   /* odd, so that corridors meet the outer wall */
  const char *enemies; /* a LabEnemyKind.letter for each enemy; a keeper comes first */
  int enemies_on_path; /* the first this many enemies are placed on the shortest path */
  LabGoal goal;
  int keys; /* or what stands for them: gold bars, traps or the crown */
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
gboolean lab_level_is_checkpoint (int level);

/* The speed of enemies on @level, in percent of the speed of their LabEnemyKind. */
int lab_level_get_pace_percent (int level);

/* Whether @level has @mechanic, and whether it is the first that does. */
gboolean lab_level_has (int level, LabMechanic mechanic);
gboolean lab_level_introduces (int level, LabMechanic mechanic);
