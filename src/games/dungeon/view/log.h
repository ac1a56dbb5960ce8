/* The message log, with one line for each turn and the newest last. */
#pragma once

#include "games/dungeon/view/viewpoint.h"

#include <adwaita.h>

#define DUN_TYPE_LOG (dun_log_get_type ())
G_DECLARE_FINAL_TYPE (DunLog, dun_log, DUN, LOG, AdwBin)

/* Dims the current line, so that the next message starts a new one. */
void dun_log_begin_turn (DunLog *self);

/* Adds plain text on a new line, unless the current line is already the same. */
void dun_log_add_text (DunLog *self, const char *sentence);
void dun_log_add_event (DunLog *self, const GkEvent *event, GkRun *run);

/* Like dun_log_begin_turn(), but delayed until the next message arrives. */
void dun_log_end_turn (DunLog *self);

gboolean dun_log_has_unspoken (DunLog *self);

/* The messages since the last call, as plain text for a screen reader. The caller frees it. */
char *dun_log_take_unspoken (DunLog *self);
