#include "model/replay/gk-replay-upkeep.h"

#include "model/storage/gk-database-legs.h"
#include "model/storage/gk-database-replays.h"

static void
pack_ended_runs (GkReplayFolder *folder, GkDatabase *database, const GkQueryKind *ended)
{
  g_autoptr (GHashTable) runs = gk_replay_folder_list (folder, GK_REPLAY_JOURNAL);
  g_autoptr (GListModel) scores =
    gk_database_read (database, ended, &(GkQuery) { .runs = runs }, NULL);

  for (guint i = 0; scores != NULL && i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (GkScore) score = g_list_model_get_item (scores, i);
      g_autoptr (GError) error = NULL;

      if (!gk_replay_folder_pack (folder, score, &error))
        g_debug ("The replay of %s is not packed: %s", score->run, error->message);
    }
}

static void
remove_expired_runs (GkReplayFolder *folder, GkDatabase *database)
{
  g_autoptr (GHashTable) runs = gk_replay_folder_list (folder, GK_REPLAY_PACKED);
  g_autoptr (GHashTable) expired =
    gk_database_read (database, &gk_query_expired_runs, &(GkQuery) { .runs = runs }, NULL);
  GHashTableIter iter;
  const char *run;

  if (expired == NULL)
    return;
  /* One with a journal has gone on from a checkpoint. */
  g_hash_table_iter_init (&iter, expired);
  while (g_hash_table_iter_next (&iter, (gpointer *) &run, NULL))
    if (!gk_replay_folder_has (folder, run, GK_REPLAY_STAR) &&
        !gk_replay_folder_has (folder, run, GK_REPLAY_JOURNAL))
      gk_replay_folder_remove (folder, run);
}

void
gk_replay_upkeep_run (GkReplayFolder *folder, GkDatabase *database)
{
  g_return_if_fail (folder != NULL);
  g_return_if_fail (database != NULL);

  pack_ended_runs (folder, database, &gk_query_ended_runs);
  pack_ended_runs (folder, database, &gk_query_ended_legs);
  remove_expired_runs (folder, database);
}

/* Goes by the files, as most of a user's runs may have none. */
void
gk_replay_upkeep_remove (GkReplayFolder *folder, GHashTable *runs)
{
  g_return_if_fail (folder != NULL);
  g_return_if_fail (runs != NULL);

  for (GkReplayFile file = 0; file < GK_N_REPLAY_FILES; file++)
    {
      g_autoptr (GHashTable) stored = gk_replay_folder_list (folder, file);
      GHashTableIter iter;
      const char *run;

      g_hash_table_iter_init (&iter, stored);
      while (g_hash_table_iter_next (&iter, (gpointer *) &run, NULL))
        if (g_hash_table_contains (runs, run))
          gk_replay_folder_remove (folder, run);
    }
}
