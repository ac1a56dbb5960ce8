/* Chooses where each enemy starts and patrols. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/generate/shortest-path.h"

/* Where to place an enemy, relative to the shortest path. */
typedef enum
{
  LAB_PLACE_ON_PATH,
  LAB_PLACE_OFF_PATH,
  LAB_PLACE_ANYWHERE,
} LabPlacementRule;

/* Chooses a new home cell and patrol for enemy @index, whose kind is already set. A keeper stays
 * where it is. */
void lab_place_enemy (LabMaze *maze,
                      const LabPath *path,
                      int index,
                      LabPlacementRule rule,
                      GkRandom *random);

/* Whether the patrol of enemy @index stays out of range of the start and the tutorial cell. */
gboolean lab_placement_is_fair (const LabMaze *maze, int index);

/* Whether there is a way from the start to the exit that wakes no sleeper. */
gboolean lab_has_quiet_way (const LabMaze *maze);
