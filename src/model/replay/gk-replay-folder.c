#include "model/replay/gk-replay-folder.h"

#include "core/gk-error.h"
#include "core/replay/gk-replay-writer.h"
#include "model/replay/gk-replay-journal.h"
#include "model/replay/gk-replay-reader.h"
#include "model/storage/gk-staged-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct GkReplayFolder
{
  char *path;
  const GkRules *const *games;
  GMutex lock;          /* for @appended */
  GHashTable *appended; /* the ids of the runs whose journals packing must not remove */
};

static const char *const suffixes[GK_N_REPLAY_FILES] = {
  [GK_REPLAY_JOURNAL] = ".journal",
  [GK_REPLAY_PACKED] = GK_REPLAY_SUFFIX,
  [GK_REPLAY_STAR] = ".star",
};

GkReplayFolder *
gk_replay_folder_new (const char *database_path, const GkRules *const *games)
{
  g_return_val_if_fail (database_path != NULL, NULL);

  g_autofree char *parent = g_path_get_dirname (database_path);
  GkReplayFolder *self = g_atomic_rc_box_new (GkReplayFolder);

  *self = (GkReplayFolder) { g_build_filename (parent, "replays", NULL), games };
  g_mutex_init (&self->lock);
  self->appended = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

GkReplayFolder *
gk_replay_folder_ref (GkReplayFolder *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_folder (gpointer data)
{
  GkReplayFolder *self = data;

  g_free (self->path);
  g_mutex_clear (&self->lock);
  g_hash_table_unref (self->appended);
}

void
gk_replay_folder_unref (GkReplayFolder *self)
{
  g_atomic_rc_box_release_full (self, clear_folder);
}

/* An id comes from the database, where it may be anything. Returns NULL if it is not a UUID. */
static char *
get_path (GkReplayFolder *self, const char *run, GkReplayFile file)
{
  return g_uuid_string_is_valid (run) ? g_strconcat (self->path, "/", run, suffixes[file], NULL)
                                      : NULL;
}

gboolean
gk_replay_folder_has (GkReplayFolder *self, const char *run, GkReplayFile file)
{
  g_return_val_if_fail (self != NULL && run != NULL, FALSE);

  g_autofree char *path = get_path (self, run, file);

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS);
}

GHashTable *
gk_replay_folder_list (GkReplayFolder *self, GkReplayFile file)
{
  g_return_val_if_fail (self != NULL, NULL);

  GHashTable *runs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GDir) dir = g_dir_open (self->path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *run = g_strndup (name, strcspn (name, "."));

      if (g_str_equal (name + strlen (run), suffixes[file]) && g_uuid_string_is_valid (run))
        g_hash_table_add (runs, g_steal_pointer (&run));
    }
  return runs;
}

static GkReplay *
load_packed (GkReplayFolder *self, const char *run, GError **error)
{
  g_autofree char *path = get_path (self, run, GK_REPLAY_PACKED);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return gk_replay_load (file, self->games, error);
}

/* A run that goes on from a checkpoint, or is given a name, may have been packed already. */
static gboolean
begin_journal (GkReplayFolder *self,
               const char *run,
               const GkRules *rules,
               int player,
               GError **error)
{
  g_autofree char *path = get_path (self, run, GK_REPLAY_JOURNAL);
  g_autoptr (GkReplay) replay = NULL;

  if (gk_replay_folder_has (self, run, GK_REPLAY_PACKED))
    {
      g_autoptr (GError) load_error = NULL;

      replay = load_packed (self, run, &load_error);
      if (replay == NULL && !gk_error_is_damage (load_error))
        {
          g_propagate_error (error, g_steal_pointer (&load_error));
          return FALSE;
        }
    }
  if (replay == NULL)
    replay = gk_replay_new (rules);
  replay->player = player;
  return gk_replay_journal_create (path, replay, error);
}

gboolean
gk_replay_folder_append (GkReplayFolder *self,
                         const char *run,
                         const GkRules *rules,
                         int player,
                         const char *lines,
                         GError **error)
{
  g_return_val_if_fail (self != NULL && run != NULL, FALSE);
  g_return_val_if_fail (rules != NULL && lines != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *path = get_path (self, run, GK_REPLAY_JOURNAL);
  g_autoptr (GError) append_error = NULL;

  g_mutex_lock (&self->lock);
  g_hash_table_add (self->appended, g_strdup (run));
  g_mutex_unlock (&self->lock);
  if (path == NULL || gk_replay_journal_append (path, lines, &append_error))
    return TRUE;
  if (g_error_matches (append_error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return begin_journal (self, run, rules, player, error) &&
           gk_replay_journal_append (path, lines, error);
  g_propagate_error (error, g_steal_pointer (&append_error));
  return FALSE;
}

static void
set_players (GkReplay *replay, const GkScore *score)
{
  const GkEntry *friend_character = score->friend.character;

  gk_replay_set_player (replay, 0, score->user != GK_GUEST ? score->name : NULL,
                        score->character->id);
  gk_replay_set_player (replay, 1, score->friend.name,
                        friend_character != NULL ? friend_character->id : NULL);
}

static gboolean
save_packed (GkReplayFolder *self, const char *run, const GkReplay *replay, GError **error)
{
  g_autofree char *path = get_path (self, run, GK_REPLAY_PACKED);
  g_autoptr (GkStagedFile) staged = gk_staged_file_new (path, error);
  g_autoptr (GFile) draft =
    staged != NULL ? g_file_new_for_path (gk_staged_file_get_path (staged)) : NULL;

  return draft != NULL && gk_replay_save (replay, draft, error) &&
         gk_staged_file_commit (staged, NULL, error);
}

void
gk_replay_folder_begin_packing (GkReplayFolder *self)
{
  g_return_if_fail (self != NULL);

  g_mutex_lock (&self->lock);
  g_hash_table_remove_all (self->appended);
  g_mutex_unlock (&self->lock);
}

gboolean
gk_replay_folder_pack (GkReplayFolder *self, const GkScore *score, GError **error)
{
  g_return_val_if_fail (self != NULL && score != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *journal = get_path (self, score->run, GK_REPLAY_JOURNAL);
  gsize size = 0;
  g_autoptr (GkReplay) replay =
    journal != NULL ? gk_replay_journal_read (journal, self->games, &size, error) : NULL;

  if (replay == NULL || gk_replay_get_result (replay) == NULL)
    return replay != NULL || journal == NULL;
  set_players (replay, score);
  if (!save_packed (self, score->run, replay, error))
    return FALSE;
  g_mutex_lock (&self->lock);
  if (!g_hash_table_contains (self->appended, score->run))
    gk_replay_journal_remove (journal, size);
  g_mutex_unlock (&self->lock);
  return TRUE;
}

static GkReplay *
load_stored (GkReplayFolder *self, const char *run, GError **error)
{
  g_autofree char *journal = get_path (self, run, GK_REPLAY_JOURNAL);
  g_autoptr (GError) read_error = NULL;
  gsize size;
  GkReplay *replay =
    journal != NULL ? gk_replay_journal_read (journal, self->games, &size, &read_error) : NULL;

  if (replay != NULL)
    return replay;
  if (journal != NULL && !g_error_matches (read_error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_propagate_error (error, g_steal_pointer (&read_error));
  else if (gk_replay_folder_has (self, run, GK_REPLAY_PACKED))
    return load_packed (self, run, error);
  else
    g_set_error_literal (error, GK_ERROR, GK_ERROR_STORE, _ ("The replay is no longer kept."));
  return NULL;
}

/* Drops what a run has played since it went on from a checkpoint. Every ending has a snapshot. */
static void
cut_at_last_ending (GkReplay *replay)
{
  const GkMark *ending = &g_array_index (replay->marks, GkMark, replay->marks->len - 1);
  const GkSnapshot *snapshot;

  while (ending->kind < GK_MARK_WON)
    ending--;
  snapshot = gk_replay_find_snapshot (replay, ending->step);
  if (snapshot->step == ending->step)
    gk_replay_add_snapshot (replay, snapshot->step, snapshot->rules_version,
                            g_strdup (snapshot->text));
}

GkReplay *
gk_replay_folder_load (GkReplayFolder *self, const GkScore *score, GError **error)
{
  g_return_val_if_fail (self != NULL && score != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GkReplay) replay = load_stored (self, score->run, error);

  if (replay == NULL)
    return NULL;
  if (gk_replay_get_result (replay) == NULL)
    {
      g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED,
                           _ ("The replay is damaged: it has no ending."));
      return NULL;
    }
  cut_at_last_ending (replay);
  set_players (replay, score);
  return g_steal_pointer (&replay);
}

GkReplay *
gk_replay_folder_complete (GkReplayFolder *self, const char *run, GkReplay *recording)
{
  g_return_val_if_fail (self != NULL && run != NULL, NULL);
  g_return_val_if_fail (recording != NULL, NULL);

  GkReplayPosition first = { gk_replay_get_first_step (recording) };
  g_autoptr (GkReplay) whole = first.step > 0 ? load_stored (self, run, NULL) : NULL;
  g_autoptr (GString) lines = g_string_new (NULL);

  if (whole == NULL || whole->rules != recording->rules)
    return gk_replay_ref (recording);
  gk_replay_write_lines (recording, &first, lines);
  gk_replay_add_journal_lines (whole, lines->str, lines->len);
  for (int i = 0; i < (int) G_N_ELEMENTS (whole->players); i++)
    gk_replay_set_player (whole, i, recording->players[i].name, recording->players[i].character);
  return g_steal_pointer (&whole);
}

gboolean
gk_replay_folder_set_star (GkReplayFolder *self, const char *run, gboolean star, GError **error)
{
  g_return_val_if_fail (self != NULL && run != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *path = get_path (self, run, GK_REPLAY_STAR);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);

  if (star)
    return gk_replay_folder_write_file (self, run, GK_REPLAY_STAR, nothing, error);
  return path == NULL || gk_check_file_errno (g_unlink (path) == 0 || errno == ENOENT, path, error);
}

GBytes *
gk_replay_folder_read_file (GkReplayFolder *self,
                            const char *run,
                            GkReplayFile file,
                            GError **error)
{
  g_return_val_if_fail (self != NULL && g_uuid_string_is_valid (run), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autofree char *path = get_path (self, run, file);
  g_autoptr (GFile) source = g_file_new_for_path (path);

  return g_file_load_bytes (source, NULL, NULL, error);
}

gboolean
gk_replay_folder_write_file (GkReplayFolder *self,
                             const char *run,
                             GkReplayFile file,
                             GBytes *bytes,
                             GError **error)
{
  g_return_val_if_fail (self != NULL && run != NULL && bytes != NULL, FALSE);
  g_return_val_if_fail (file < GK_N_REPLAY_FILES, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *path = get_path (self, run, file);
  g_autoptr (GkStagedFile) staged = NULL;

  if (path == NULL)
    return TRUE;
  staged = gk_staged_file_new (path, error);
  return staged != NULL &&
         g_file_set_contents_full (gk_staged_file_get_path (staged), g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE,
                                   0600, error) &&
         gk_staged_file_commit (staged, NULL, error);
}

void
gk_replay_folder_remove (GkReplayFolder *self, const char *run)
{
  g_return_if_fail (self != NULL && run != NULL);

  for (GkReplayFile file = 0; file < GK_N_REPLAY_FILES; file++)
    {
      g_autofree char *path = get_path (self, run, file);

      if (path != NULL)
        g_unlink (path);
    }
}
