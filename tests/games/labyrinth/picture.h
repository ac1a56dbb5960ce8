/* Drawing a situation in Labyrinth, and acting in it. */
#pragma once

#include "games/labyrinth/labyrinth.h"
#include "support.h"

/* A running game at full pace. The picture has the tiles of maze.h and the enemies' letters, and:
 * @ the hero, k a key, $ a ruby, * a decoy, and ! the far end of the first enemy's beat. */
Labyrinth *labyrinth_from_picture (const char *picture);

void give_input (Labyrinth *game, GkInput input, int ticks);
void wait_seconds (Labyrinth *game, double seconds);
/* A key goes down now, and is still down after @ticks. */
void hold (Labyrinth *game, GkDirection direction, int ticks);
/* One tap and one cell's time for each of the letters u, r, d and l. */
void walk (Labyrinth *game, const char *steps);

/* Has @bot play to the end of the level that @game is on, and returns the hits taken. */
int play_level (Labyrinth *game, GkBotFunc bot);

#define assert_at(mover, x, y)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (lab_x (lab_mover_get_nearest_cell (&(mover))), ==, x);                        \
    g_assert_cmpint (lab_y (lab_mover_get_nearest_cell (&(mover))), ==, y);                        \
  }                                                                                                \
  G_STMT_END
