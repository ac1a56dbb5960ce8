/* Reads replays, which may come from anyone. docs/replays.md has the format and its limits. */
#pragma once

#include "core/replay/gk-replay.h"

#include <gio/gio.h>

#define GK_MAX_REPLAY_FILE_BYTES ((gsize) 8 * 1024 * 1024)
#define GK_MAX_REPLAY_TEXT_BYTES ((gsize) 64 * 1024 * 1024)

/* Reads a file of one of @games, which ends with NULL. It blocks on the disk. The replay has a
 * result, and its names follow the rules for usernames. Its snapshots are checked only when they
 * are loaded. */
GkReplay *gk_replay_load (GFile *file, const GkRules *const *games, GError **error);

/* The two halves of that: unpacking a file's text, which the caller frees, and reading it. */
char *gk_replay_load_text (GFile *file, GError **error);
GkReplay *gk_replay_from_text (const char *text, const GkRules *const *games, GError **error);

/* Adds the lines in @text, such as those from gk_recorder_take_lines(), to @replay. If one is
 * wrong, it fails and keeps those before it. */
gboolean gk_replay_read_lines (GkReplay *replay, const char *text, GError **error);
