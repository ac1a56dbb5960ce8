/* Where the enemies stand. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/generate/way.h"

typedef enum
{
  LAB_ON_THE_WAY,
  LAB_OFF_THE_WAY,
  LAB_ANYWHERE,
} LabPosting;

/* Gives enemy @index a new post and beat. */
void
lab_post_enemy (LabMaze *maze, const LabWay *way, int index, LabPosting posting, GkRandom *random);

/* Whether enemy @index stays out of range of the start and the lesson until it is disturbed. */
gboolean lab_post_is_fair (const LabMaze *maze, int index);
