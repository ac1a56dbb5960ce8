/* Writes a replay in the format that docs/replays.md describes. */
#pragma once

#include "core/replay/gk-replay.h"

#include <gio/gio.h>

/* The first line of a file is these two, with a space between. */
#define GK_REPLAY_SIGNATURE "gemkeep-replay"
#define GK_REPLAY_FORMAT 1

/* How much of a replay has been written. */
typedef struct
{
  int step;
  guint n_snapshots;
  guint n_marks;
} GkReplayPosition;

/* The members of GkInput. The name of each is its letter in a file. */
extern const GkField gk_input_fields[];

/* Appends to @text the snapshots, inputs and marks after @position, and moves that to the end. */
void gk_replay_write_lines (const GkReplay *replay, GkReplayPosition *position, GString *text);

/* The whole of a file, before it is compressed. The caller frees it. */
char *gk_replay_to_text (const GkReplay *replay);

/* Writes a file atomically, and blocks until it is on the disk. */
gboolean gk_replay_save (const GkReplay *replay, GFile *file, GError **error);

/* The same for a file's whole @text. */
gboolean gk_replay_save_text (const char *text, GFile *file, GError **error);
