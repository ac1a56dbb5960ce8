/* The folder beside the database that holds the replays of ranked runs.
 *
 * A run has RUN.journal while it goes on, which is packed into RUN.gemkeep some time after it ends.
 * Where there are both, the journal is the newer. A starred run also has an empty RUN.star.
 *
 * These functions block on the disk, and any thread may call them. A run whose id is not a UUID has
 * no files. */
#pragma once

#include "core/replay/gk-replay.h"
#include "model/storage/gk-database-scores.h"

#define GK_REPLAY_SUFFIX ".gemkeep"

/* The files that a run can have. Exports hold these numbers, so they never change. */
typedef enum
{
  GK_REPLAY_JOURNAL,
  GK_REPLAY_PACKED,
  GK_REPLAY_STAR,
  GK_N_REPLAY_FILES,
} GkReplayFile;

/* A reference-counted box that any thread may use. */
typedef struct GkReplayFolder GkReplayFolder;

/* Touches no disk. @games ends with NULL, and is not copied. It may be NULL if no replay is to be
 * parsed. */
GkReplayFolder *gk_replay_folder_new (const char *database_path, const GkRules *const *games);
GkReplayFolder *gk_replay_folder_ref (GkReplayFolder *self);
void gk_replay_folder_unref (GkReplayFolder *self);

gboolean gk_replay_folder_has (GkReplayFolder *self, const char *run, GkReplayFile file);

/* A new set of the ids of the runs that have @file. */
GHashTable *gk_replay_folder_list (GkReplayFolder *self, GkReplayFile file);

/* Adds @lines to the journal of @run, which is begun or unpacked if there is none. @player is the
 * owner's side. */
gboolean gk_replay_folder_append (GkReplayFolder *self,
                                  const char *run,
                                  const GkRules *rules,
                                  int player,
                                  const char *lines,
                                  GError **error);

/* Call it when the scores to pack are copied from the database. A run that is appended to after
 * this may have a newer score, such as one with a name, so it keeps its journal for next time. */
void gk_replay_folder_begin_packing (GkReplayFolder *self);

/* Replaces the journal of @score's run with a replay file, if it has an ending. */
gboolean gk_replay_folder_pack (GkReplayFolder *self, const GkScore *score, GError **error);

/* The replay of @score as far as its last ending, with the players that the score has now. */
GkReplay *gk_replay_folder_load (GkReplayFolder *self, const GkScore *score, GError **error);

/* Returns a new replay: what is stored of @run before @recording begins, and then @recording, whose
 * players it has. If nothing can be read, that is just @recording. */
GkReplay *gk_replay_folder_complete (GkReplayFolder *self, const char *run, GkReplay *recording);

gboolean
gk_replay_folder_set_star (GkReplayFolder *self, const char *run, gboolean star, GError **error);

/* One of a run's files as it is, for an export and an import. */
GBytes *gk_replay_folder_read_file (GkReplayFolder *self,
                                    const char *run,
                                    GkReplayFile file,
                                    GError **error);
gboolean gk_replay_folder_write_file (GkReplayFolder *self,
                                      const char *run,
                                      GkReplayFile file,
                                      GBytes *bytes,
                                      GError **error);

/* Removes all the files of @run. */
void gk_replay_folder_remove (GkReplayFolder *self, const char *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkReplayFolder, gk_replay_folder_unref)
