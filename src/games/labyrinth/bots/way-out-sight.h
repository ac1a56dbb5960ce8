/* What the bot that looks for a way out knows: a LabPerception, and the eyes in the dark. */
#pragma once

#include "games/labyrinth/bots/perception.h"

#define LAB_REACTION_TICKS (LAB_TICK_HZ / 4)

/* Start it zeroed. */
typedef struct
{
  LabPerception perception;
  LabMaze *maze; /* with only what is known */
  LabBelief belief;
} LabSight;

void lab_sight_clear (LabSight *self);

/* Call it before each tick. */
void lab_sight_look (LabSight *self, const Labyrinth *game);

/* Sets the belief. In its maze, unknown cells are walls, and unseen things are not there. */
void lab_sight_believe (LabSight *self, const Labyrinth *game);

/* Whether the enemy at @index is on screen, if only as a pair of eyes. */
gboolean lab_is_enemy_shown (const LabWorld *world, const LabMaze *maze, int index);
