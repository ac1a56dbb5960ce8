/* A saved run: its setup and its state. */
#pragma once

#include "core/gk-rules.h"

/* Many times larger than any save that a game writes. */
#define GK_MAX_SAVE_BYTES 262144

/* Writes a run as JSON text, with its format version and a checksum. The caller frees the text. */
char *gk_save_write (const GkSetup *setup, const GkState *state);

/* The same, with the lines of the run's log, which ends with NULL. The lines must have no control
 * characters. They are outside the checksum, so that damage to them does not lose the run. */
char *gk_save_write_with_log (const GkSetup *setup, const GkState *state, const char *const *log);

/* The lines of the log in @text, which gk_save_read() has accepted. The caller frees them. */
GStrv gk_save_read_log (const char *text);

/* Reads what gk_save_write() wrote, in this release or an earlier one, and fails for anything else.
 * On success it also fills in @setup, unless that is NULL. Free the result with GkRules.free. */
GkState *gk_save_read (const GkRules *rules, const char *text, GkSetup *setup, GError **error);

/* A migration for the saves of format 1, which had their seed in the state and no setup. */
void gk_save_copy_seed (GkReader *reader, JsonObject *state, JsonObject *setup);

/* A SHA-256 hash of the whole of @state, in hexadecimal. The caller frees it. */
char *gk_save_hash (const GkRules *rules, const GkState *state);
