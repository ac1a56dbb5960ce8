/* Test helpers that build a Labyrinth level from a text picture and play it. */
#pragma once

#include "games/labyrinth/labyrinth.h"
#include "support.h"

/* A running game on a late level, where enemies move at almost full speed. The picture uses the
 * tiles of maze.h, the enemies' letters, and: @ the hero, k a key, $ a ruby, * a decoy, o a coin,
 * C a chest, M a moonstone, and ! the end of the first enemy's patrol. These also set the goal:
 * i gold bars, W the crown, and a keeper's trap on floor (X), on noisy floor (N) or in a gate (G).
 */
Labyrinth *labyrinth_from_picture (const char *picture);
/* The same on any level, before the first press. */
Labyrinth *labyrinth_ready_from_picture (const char *picture, guint64 seed, int level);

/* Steps @ticks times. A press or action in @input is given only on the first tick. */
void give_input (Labyrinth *game, GkInput input, int ticks);
void wait_seconds (Labyrinth *game, double seconds);
/* Presses a direction and holds it for @ticks. */
void hold (Labyrinth *game, GkDirection direction, int ticks);
/* For each letter (u, r, d or l), taps that direction and waits for the step to finish. */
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
