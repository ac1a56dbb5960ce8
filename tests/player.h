/* Plays through a keeper, on files of the running test's own. */
#pragma once

#include "model/gk-keeper.h"

GkKeeper *open_keeper (void);

/* Lets go of @keeper, and waits for its workers. */
void drop_keeper (GkKeeper *keeper);

/* The same, after doing what the application does when it quits. */
void close_keeper (GkKeeper *keeper);

/* Has the reckless bot play the run on screen. A turn counts as a twentieth of a second. */
const GkStatus *play (GkKeeper *keeper, int seconds);
const GkStatus *play_until_lost (GkKeeper *keeper);

/* One frame or turn of that, with the bot's @memory. */
void play_frame (GkGame *game, gpointer memory);
