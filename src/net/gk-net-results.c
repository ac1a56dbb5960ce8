#include "net/gk-net-results.h"

#include "model/gk-clock.h"
#include "model/storage/gk-database-unsent.h"
#include "model/storage/gk-name.h"

/* On the connection's owner, which is what the store answers to. */
#define HOST_KEY "gk-host-connection"

/* Another friend may have joined since the store was asked, so the name is compared only now. */
static void
send_records (gpointer owner, gpointer answer, const GError *error)
{
  GkConnection *connection = g_object_get_data (owner, HOST_KEY);
  const GPtrArray *records = answer;
  g_autofree char *friend = gk_name_to_key (connection->friend.name);

  for (guint i = 0; records != NULL && connection->peer != NULL && i < records->len; i++)
    {
      const GkRecord *record = records->pdata[i];
      g_autofree char *owed_to = gk_name_to_key (record->friend.name);

      if (g_str_equal (owed_to, friend))
        gk_peer_send (connection->peer,
                      &(GkMessage) { GK_MESSAGE_RESULT, .run = record->run,
                                     .snapshot = record->snapshot,
                                     .played_s = (int) (record->played_ms / 1000),
                                     .age_s = (int) (gk_get_unix_time () - record->ended_at) });
    }
}

void
gk_net_results_send (GkConnection *connection)
{
  g_return_if_fail (connection != NULL && connection->peer != NULL);

  g_object_set_data (connection->owner, HOST_KEY, connection);
  gk_store_query (connection->model->store, &gk_query_unsent_results,
                  (GkQuery) { gk_users_get_current (connection->model->users)->id,
                              .board = connection->rules->id },
                  send_records, connection->owner);
}

void
gk_net_results_mark_sent (GkConnection *connection, const GkMessage *message)
{
  g_return_if_fail (connection != NULL && message != NULL);

  gk_store_change (connection->model->store,
                   (GkChange) { GK_CHANGE_RESULT_SENT, .run = g_strdup (message->run) });
}

/* One that can't be read is confirmed too, or it would come every time. */
void
gk_net_results_receive (GkConnection *connection, const GkMessage *message)
{
  g_return_if_fail (connection != NULL && message != NULL);

  g_autoptr (GkRun) run = gk_net_load_friends_run (connection, message);

  gk_peer_send (connection->peer, &(GkMessage) { GK_MESSAGE_GOT_RESULT, .run = message->run });
  if (run == NULL)
    return;
  gk_run_manager_store_missed_run (connection->model->runs, run,
                                   gk_get_unix_time () - message->age_s);
  g_signal_emit_by_name (connection->owner, "missed-result", gk_run_get_status (run)->score);
}

/* A UUID made of a hash, so that the host can't choose which row of our store gets the score. */
static char *
derive_id (const char *hosts_id)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, hosts_id, -1);

  return g_strdup_printf ("%.8s-%.4s-8%.3s-8%.3s-%.12s", hash, hash + 8, hash + 12, hash + 16,
                          hash + 20);
}

GkRun *
gk_net_load_friends_run (const GkConnection *connection, const GkMessage *message)
{
  g_return_val_if_fail (connection != NULL && message != NULL, NULL);

  g_autofree char *id = derive_id (message->run);
  GkRecord record = { id, .friend = connection->friend, .speed = 100,
                      .played_ms = (gint64) message->played_s * 1000,
                      .snapshot = (char *) message->snapshot };

  return gk_run_new_from_record (connection->rules, &record,
                                 gk_users_get_current (connection->model->users)->character,
                                 GK_FRIEND, NULL);
}
