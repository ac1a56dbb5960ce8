/* Plays through a model, on files of the running test's own. */
#pragma once

#include "model/gk-model.h"

GkModel *open_model (void);
GkModel *open_model_on (const char *file);

/* Lets go of @model, and waits for its worker. */
void drop_model (GkModel *model);

/* The same, after doing what the application does when it quits. */
void close_model (GkModel *model);

/* The answer lasts until the test ends. */
gpointer read_database (GkDatabase *database, const GkQueryKind *kind, GkQuery query);

/* The same from the model's file, once its worker has done. */
gpointer read_stored (GkModel *model, const GkQueryKind *kind, GkQuery query);

/* Has the reckless bot play the run on screen. A turn counts as a twentieth of a second. */
const GkStatus *play (GkModel *model, int seconds);
const GkStatus *play_until_lost (GkModel *model);

/* One frame or turn of that, with the bot's @memory. */
void play_frame (GkRun *run, gpointer memory);
