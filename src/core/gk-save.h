/* A saved run: its setup and its state. */
#pragma once

#include "core/gk-rules.h"

/* Many times larger than any save that a game writes. */
#define GK_MAX_SAVE_BYTES 262144

/* What a save has besides the run itself. It is outside the checksum, so that damage to it does not
 * lose the run. */
typedef struct
{
  int steps;          /* played so far, which is where the run's recording goes on */
  GStrv log;          /* lines without control characters, or NULL */
  JsonNode *trophies; /* from gk_trophy_tracker_save(), or NULL */
} GkSaveNotes;

/* Frees what @notes hold. */
void gk_save_notes_clear (GkSaveNotes *notes);

/* Writes a run as JSON text, with its format version and a checksum. The caller frees the text. */
char *gk_save_write (const GkSetup *setup, const GkState *state);

/* Reads what gk_save_write() wrote, in this release or an earlier one, and fails for anything else.
 * On success it also fills in @setup, unless that is NULL. Free the result with GkRules.free. */
GkState *gk_save_read (const GkRules *rules, const char *text, GkSetup *setup, GError **error);

/* The same two, with notes. The caller clears those that are read. */
char *
gk_save_write_with_notes (const GkSetup *setup, const GkState *state, const GkSaveNotes *notes);
GkState *gk_save_read_with_notes (const GkRules *rules,
                                  const char *text,
                                  GkSetup *setup,
                                  GkSaveNotes *notes,
                                  GError **error);

/* A migration for the saves of format 1, which had their seed in the state and no setup. */
void gk_save_copy_seed (GkReader *reader, JsonObject *state, JsonObject *setup);

/* A copy of @state, to be freed with GkRules.free. NULL if it is not one that could be loaded. */
GkState *gk_save_copy_state (const GkRules *rules, const GkState *state);

/* A SHA-256 hash of the whole of @state, in hexadecimal. The caller frees it. */
char *gk_save_hash (const GkRules *rules, const GkState *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GkSaveNotes, gk_save_notes_clear)
