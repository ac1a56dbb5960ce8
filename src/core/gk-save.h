/* A saved run: its setup and its state. */
#pragma once

#include "core/gk-rules.h"

/* Many times larger than any save that a game writes. */
#define GK_MAX_SAVE_BYTES 262144

/* Writes a run as JSON text, with its format version and a checksum. The caller frees the text. */
char *gk_save_write (const GkSetup *setup, const GkState *state);

/* Reads what gk_save_write() wrote, in this release or an earlier one, and fails for anything else.
 * On success it also fills in @setup, unless that is NULL. Free the result with GkRules.free. */
GkState *gk_save_read (const GkRules *rules, const char *text, GkSetup *setup, GError **error);

/* A migration for the saves of format 1, which had their seed in the state and no setup. */
void gk_save_copy_seed (GkReader *reader, JsonObject *state, JsonObject *setup);

/* A SHA-256 hash of the whole of @state, in hexadecimal. The caller frees it. */
char *gk_save_hash (const GkRules *rules, const GkState *state);
