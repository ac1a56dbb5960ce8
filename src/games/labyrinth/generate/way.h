/* The shortest way through a level, by way of its keys, for someone who ignores enemies. */
#pragma once

#include "games/labyrinth/rules/world.h"

#define LAB_MAX_WAY 1024

typedef struct
{
  /* For each set of keys held, the steps left from each cell. */
  gint16 steps[1 << LAB_MAX_KEYS][LAB_N_CELLS];
  int length;
  int cells[LAB_MAX_WAY]; /* from the start to the exit */
} LabWay;

LabWay *lab_way_new (const LabMaze *maze);

int lab_way_get_steps_left (const LabWay *way, const LabMaze *maze, const LabWorld *world);

/* The input that takes the hero along the shortest way from wherever they are. */
GkInput lab_way_follow (const LabWay *way, const LabMaze *maze, const LabWorld *world);

/* Whether an enemy hunts or comes close to a hero who simply runs the shortest way. */
gboolean lab_way_is_threatened (const LabWay *way, const LabMaze *maze);
