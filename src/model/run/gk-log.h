/* The latest messages of a run, which are saved with it. A game's view writes and shows them. */
#pragma once

#include <glib.h>

/* Older lines are dropped once there are more than this, or more bytes than GK_MAX_LOG_BYTES. */
#define GK_MAX_LOG_LINES 100
#define GK_MAX_LOG_BYTES 32768

/* Lines of Pango markup, the oldest first. */
typedef struct GkLog GkLog;

GkLog *gk_log_new (void);
void gk_log_free (GkLog *self);

/* Adds a line. Control characters become spaces. */
void gk_log_add (GkLog *self, const char *line);

/* Adds to the end of the last line, which must exist. */
void gk_log_extend (GkLog *self, const char *more);

int gk_log_get_length (const GkLog *self);

/* The lines, ending with NULL. They are valid until the log changes. */
const char *const *gk_log_get_lines (const GkLog *self);
