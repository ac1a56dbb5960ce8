/* Plays through a keeper, on files of the running test's own. */
#pragma once

#include "model/gk-keeper.h"

GkKeeper *open_keeper (void);
GkKeeper *open_keeper_on (const char *file);

/* Lets go of @keeper, and waits for its worker. */
void drop_keeper (GkKeeper *keeper);

/* The same, after doing what the application does when it quits. */
void close_keeper (GkKeeper *keeper);

/* The answer lasts until the test ends. */
gpointer read_database (GkDatabase *database, const GkQueryKind *kind, GkQuery query);

/* The same from the keeper's file, once its worker has done. */
gpointer read_stored (GkKeeper *keeper, const GkQueryKind *kind, GkQuery query);

/* Has the reckless bot play the run on screen. A turn counts as a twentieth of a second. */
const GkStatus *play (GkKeeper *keeper, int seconds);
const GkStatus *play_until_lost (GkKeeper *keeper);

/* One frame or turn of that, with the bot's @memory. */
void play_frame (GkGame *game, gpointer memory);
