/* The latest messages of the run's log, with one line for each turn and the newest last. */
#pragma once

#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

#define DUN_TYPE_LOG (dun_log_get_type ())
G_DECLARE_FINAL_TYPE (DunLog, dun_log, DUN, LOG, GtkWidget)

/* Shows @run's log, and adds its events to that. Call it once, before the others. */
void dun_log_start (DunLog *self, GkRun *run);

/* Dims the current line, so that the next message starts a new one. */
void dun_log_begin_turn (DunLog *self);

/* Adds plain text on a new line, unless the last line is already the same. */
void dun_log_add_text (DunLog *self, const char *sentence);

/* Like dun_log_begin_turn(), but delayed until the next message arrives. */
void dun_log_end_turn (DunLog *self);

gboolean dun_log_has_unspoken (DunLog *self);

/* The messages since the last call, as plain text for a screen reader. The caller frees it. */
char *dun_log_take_unspoken (DunLog *self);

/* A line of a log as valid markup. One from a damaged save becomes plain text. The caller frees
 * it. */
char *dun_log_check_line (const char *line);
