/* The shortest path from the start through every key to the exit, ignoring enemies. */
#pragma once

#include "games/labyrinth/rules/world.h"

#define LAB_MAX_PATH_LENGTH 1024

/* The cells of the shortest path, and the distance to the exit from everywhere else. */
typedef struct
{
  /* For each set of keys held, the steps left from each cell. */
  gint16 steps[1 << LAB_MAX_KEYS][LAB_N_CELLS];
  int length;
  int cells[LAB_MAX_PATH_LENGTH]; /* from the start to the exit */
} LabPath;

/* Free the result with g_free(). */
LabPath *lab_path_new (const LabMaze *maze);

/* The input that moves the hero along the shortest path from their current cell. */
GkInput lab_path_follow (const LabPath *path, const LabMaze *maze, const LabWorld *world);

/* Whether an enemy hunts or comes close to a hero who just follows the shortest path. */
gboolean lab_path_is_threatened (const LabPath *path, const LabMaze *maze);
