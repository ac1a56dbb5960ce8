#include "model/replay/gk-replay-queue.h"

/* The lines of one run. */
typedef struct
{
  const GkRules *rules;
  int player;
  GString *text;
} Lines;

/* Both tables are by the run's id. */
struct GkReplayQueue
{
  GkReplayFolder *folder;
  GHashTable *lines; /* of Lines */
  GHashTable *stars; /* of gboolean */
};

static void
free_lines (gpointer lines)
{
  g_string_free (((Lines *) lines)->text, TRUE);
  g_free (lines);
}

GkReplayQueue *
gk_replay_queue_new (GkReplayFolder *folder)
{
  g_return_val_if_fail (folder != NULL, NULL);

  GkReplayQueue *self = g_new (GkReplayQueue, 1);

  *self = (GkReplayQueue) { gk_replay_folder_ref (folder),
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_lines),
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  return self;
}

void
gk_replay_queue_free (GkReplayQueue *self)
{
  gk_replay_folder_unref (self->folder);
  g_hash_table_unref (self->lines);
  g_hash_table_unref (self->stars);
  g_free (self);
}

void
gk_replay_queue_add_record (GkReplayQueue *self, const GkRecord *record)
{
  g_return_if_fail (self != NULL && record != NULL);

  Lines *lines = g_hash_table_lookup (self->lines, record->run);

  if (record->replay.lines == NULL)
    return;
  /* One that has gone on from a checkpoint has the score of an earlier ending. */
  if (record->ended_at != 0 && !gk_record_earns_score (record) && record->restarts == 0)
    {
      g_hash_table_remove (self->lines, record->run);
      gk_replay_folder_remove (self->folder, record->run);
      return;
    }
  if (lines == NULL)
    {
      lines = g_new (Lines, 1);
      *lines = (Lines) { record->replay.rules, record->replay.player, g_string_new (NULL) };
      g_hash_table_insert (self->lines, g_strdup (record->run), lines);
    }
  g_string_append (lines->text, record->replay.lines);
}

void
gk_replay_queue_set_star (GkReplayQueue *self, const char *run, gboolean star)
{
  g_return_if_fail (self != NULL && run != NULL);

  g_hash_table_insert (self->stars, g_strdup (run), g_memdup2 (&star, sizeof star));
}

gboolean
gk_replay_queue_write (GkReplayQueue *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  GHashTableIter iter;
  const char *run;
  const Lines *lines;
  const gboolean *star;
  gboolean ok = TRUE;

  g_hash_table_iter_init (&iter, self->lines);
  while (g_hash_table_iter_next (&iter, (gpointer *) &run, (gpointer *) &lines))
    if (gk_replay_folder_append (self->folder, run, lines->rules, lines->player, lines->text->str,
                                 ok ? error : NULL))
      g_hash_table_iter_remove (&iter);
    else
      ok = FALSE;

  g_hash_table_iter_init (&iter, self->stars);
  while (g_hash_table_iter_next (&iter, (gpointer *) &run, (gpointer *) &star))
    if (gk_replay_folder_set_star (self->folder, run, *star, ok ? error : NULL))
      g_hash_table_iter_remove (&iter);
    else
      ok = FALSE;
  return ok;
}

void
gk_replay_queue_mark_scores (GkReplayQueue *self, GListModel *scores)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (G_IS_LIST_MODEL (scores));

  for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (GkScore) score = g_list_model_get_item (scores, i);
      const gboolean *star = g_hash_table_lookup (self->stars, score->run);

      /* The journal comes first, since packing removes it last. */
      score->has_replay = !g_hash_table_contains (self->lines, score->run) &&
                          (gk_replay_folder_has (self->folder, score->run, GK_REPLAY_JOURNAL) ||
                           gk_replay_folder_has (self->folder, score->run, GK_REPLAY_PACKED));
      score->is_starred =
        score->has_replay &&
        (star != NULL ? *star : gk_replay_folder_has (self->folder, score->run, GK_REPLAY_STAR));
    }
}
