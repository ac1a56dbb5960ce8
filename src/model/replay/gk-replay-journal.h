/* The file in which a run's replay grows while it is played.
 *
 * Its first line is the game and the owner's side. The rest are a replay's lines, in the order that
 * they were recorded, so they may overlap after a crash. These functions block on the disk. */
#pragma once

#include "core/replay/gk-replay.h"

/* Creates the journal at @path with what @replay has, unless there is one already. */
gboolean gk_replay_journal_create (const char *path, const GkReplay *replay, GError **error);

/* Appends @lines, and syncs them. After a failure the journal is as it was. One that does not exist
 * gives G_FILE_ERROR_NOENT. */
gboolean gk_replay_journal_append (const char *path, const char *lines, GError **error);

/* Reads a journal of one of @games, which ends with NULL, and sets @size to its size. The replay
 * has no players, and may have no snapshot. A missing journal gives G_FILE_ERROR_NOENT. */
GkReplay *
gk_replay_journal_read (const char *path, const GkRules *const *games, gsize *size, GError **error);

/* Removes the journal, unless something has been appended since it had @size. */
void gk_replay_journal_remove (const char *path, gsize size);

/* Adds @length bytes of a journal's lines to @replay, and skips those that are damaged. */
void gk_replay_add_journal_lines (GkReplay *replay, const char *lines, gsize length);
