/* A saved run: its setup and its state. */
#pragma once

#include "core/gk-rules.h"

/* Many times the largest that any game writes. */
#define GK_MAX_SAVE_BYTES 262144

/* Writes a run as JSON text, with the number of its format and a checksum. */
char *gk_save_write (const GkSetup *setup, const GkState *state);

/* Reads what gk_save_write() wrote, now or in an earlier release, and refuses anything else. On
 * success it also fills in @setup, unless that is NULL. */
GkState *gk_save_read (const GkRules *rules, const char *text, GkSetup *setup, GError **error);

/* A migration for the saves of format 1, which had their seed in the state and no setup. */
void gk_save_copy_seed (GkReader *reader, JsonObject *state, JsonObject *setup);

/* A digest of the whole of @state. */
char *gk_save_hash (const GkRules *rules, const GkState *state);
