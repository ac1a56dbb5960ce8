/* The messages about what has happened, the newest last. */
#pragma once

#include "games/dungeon/view/viewpoint.h"

#include <adwaita.h>

#define DUN_TYPE_LOG (dun_log_get_type ())
G_DECLARE_FINAL_TYPE (DunLog, dun_log, DUN, LOG, AdwBin)

/* What is said from now on is a new line, and what came before is dimmed. */
void dun_log_begin_turn (DunLog *self);
void dun_log_say (DunLog *self, const char *sentence);
void dun_log_tell (DunLog *self, const GkEvent *event, GkRun *run);

/* Begins a turn, but only once there is more to say. */
void dun_log_end_turn (DunLog *self);

gboolean dun_log_has_unspoken (DunLog *self);

/* All that has been said since this was last called, as plain text. */
char *dun_log_take_unspoken (DunLog *self);
