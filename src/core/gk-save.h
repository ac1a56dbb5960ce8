#pragma once

#include "core/gk-rules.h"

/* Many times the largest that any game writes. */
#define GK_MAX_SAVE_BYTES 262144

/* Writes @state as JSON text with a version and a checksum. */
char *gk_save_write (const GkRules *rules, const GkState *state);

/* Reads what gk_save_write() wrote, and refuses anything else. */
GkState *gk_save_read (const GkRules *rules, const char *text, GError **error);

/* A digest of the whole of @state. */
char *gk_save_hash (const GkRules *rules, const GkState *state);
