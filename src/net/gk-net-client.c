#include "net/gk-net-client.h"

#include "model/run/gk-run-prediction.h"
#include "model/storage/gk-database-unsent.h"
#include "net/gk-net-results.h"

#include <glib/gi18n.h>

static const char *
describe_disconnect (GkNetClient *self, GkDisconnectReason why)
{
  static const char *const reasons[] = {
    [GK_DISCONNECT_TIMEOUT] =
      N_ ("There is no answer. Check the address and the port, and that the "
          "host has chosen Host Game. A firewall may be in the way."),
    [GK_DISCONNECT_LEFT] = N_ ("The host has left the game."),
    [GK_DISCONNECT_WRONG_CODE] =
      N_ ("That is the wrong join code. Ask the host for the one that they "
          "see now."),
    [GK_DISCONNECT_TOO_MANY_GUESSES] =
      N_ ("Too many wrong codes have been tried. Wait a few seconds, and try "
          "again."),
    [GK_DISCONNECT_VERSION] = N_ ("The host has a different version of Gemkeep. You both need the "
                                  "same one."),
    [GK_DISCONNECT_FULL] = N_ ("That game is full: it has two players already."),
    [GK_DISCONNECT_INVALID] = N_ ("The connection was closed, as what came over it made no sense."),
  };

  if (why == GK_DISCONNECT_LEFT && gk_connection_has_run (&self->connection))
    return _ ("The host has left the game. They have the run saved, and can host it again with a "
              "new code.");
  return why == GK_DISCONNECT_TIMEOUT && self->connection.peer != NULL
           ? _ ("The connection was lost. The host has the run, so you can join it again.")
           : _ (reasons[why]);
}

void
gk_net_client_stop (GkNetClient *self)
{
  g_cancellable_cancel (self->lookup);
  g_clear_object (&self->lookup);
  g_clear_pointer (&self->hosts_run_id, g_free);
  self->awaits_run = FALSE;
  self->n_results = 0;
  gk_connection_close (&self->connection);
}

static void
fail (GkNetClient *self, const char *problem)
{
  gk_net_client_stop (self);
  gk_connection_set_problem (&self->connection, problem);
  gk_connection_notify (&self->connection);
}

static void
disconnected (gpointer self, GkPeer *peer, GkDisconnectReason why)
{
  fail (self, describe_disconnect (self, why));
}

static void
request_turn (GkNetClient *self, const GkInput *input)
{
  gk_peer_send (self->connection.peer, &(GkMessage) { GK_MESSAGE_INPUT, .input = *input });
  gk_run_predict (self->connection.run, *input);
}

static void
confirm_result (GkNetClient *self)
{
  gk_peer_send (self->connection.peer,
                &(GkMessage) { GK_MESSAGE_GOT_RESULT, .run = self->hosts_run_id });
}

static gboolean
receive_run (GkNetClient *self, const GkMessage *message)
{
  GkConnection *connection = &self->connection;
  g_autoptr (GkRun) run = gk_net_load_friends_run (connection, message);

  if (run == NULL || gk_run_get_status (run)->outcome != GK_PLAYING)
    return FALSE;
  self->awaits_run = FALSE;
  g_free (self->hosts_run_id);
  self->hosts_run_id = g_strdup (message->run);
  gk_connection_set_run (connection, run);
  gk_run_manager_adopt (connection->model->runs, run);
  gk_connection_notify (connection);
  return TRUE;
}

/* Plays the host's step on a copy of the state, and compares the hashes. So a wrong step is never
 * shown or stored. */
static gboolean
agrees_with_host (GkRun *run, const GkMessage *step)
{
  const GkRules *rules = gk_run_get_rules (run);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  GkState *copy = gk_save_copy_state (rules, gk_run_get_confirmed_state (run));
  g_autofree char *hash = NULL;

  if (copy == NULL)
    return FALSE;
  rules->step (copy, &step->input, events);
  hash = gk_save_hash (rules, copy);
  rules->free (copy);
  return g_str_equal (hash, step->hash);
}

/* While desynced, steps are ignored: the snapshot that was requested will include them. */
static void
receive_step (GkNetClient *self, const GkMessage *message)
{
  GkRun *run = self->connection.run;

  if (gk_run_is_awaiting_snapshot (run))
    return;
  if (agrees_with_host (run, message))
    {
      gk_run_confirm (run, message->input);
      return;
    }
  gk_run_await_snapshot (run);
  gk_peer_send (self->connection.peer, &(GkMessage) { GK_MESSAGE_DESYNCED });
}

/* Returns FALSE if the game has no such tier. */
static gboolean
receive_tier (GkNetClient *self, const GkMessage *message)
{
  if (message->tier > gk_rules_get_last_tier (self->connection.rules))
    return FALSE;
  self->connection.tier = message->tier;
  gk_connection_notify (&self->connection);
  return TRUE;
}

/* Returns FALSE if there have been more than a host keeps. */
static gboolean
receive_result (GkNetClient *self, const GkMessage *message)
{
  if (++self->n_results > GK_MAX_UNSENT_RESULTS)
    return FALSE;
  gk_net_results_receive (&self->connection, message);
  return TRUE;
}

/* Returns FALSE if the message breaks the protocol. */
static gboolean
handle_message (GkNetClient *self, GkPeer *peer, const GkMessage *message)
{
  if (self->connection.peer == NULL)
    {
      if (message->type != GK_MESSAGE_WELCOME ||
          !gk_connection_read_player (message, &self->connection.friend))
        return FALSE;
      gk_peer_admit (peer);
      self->connection.peer = peer;
      self->awaits_run = message->has_run;
      return receive_tier (self, message);
    }
  if (message->type == GK_MESSAGE_PAUSE)
    {
      gk_connection_set_friend_paused (&self->connection, message->paused);
      return TRUE;
    }
  if (message->type == GK_MESSAGE_RESULT)
    return receive_result (self, message);
  if (message->type == GK_MESSAGE_TIER)
    return receive_tier (self, message);
  if (message->type == GK_MESSAGE_PICK)
    return gk_connection_receive_pick (&self->connection, message);
  if (!gk_connection_has_run (&self->connection))
    return message->type == GK_MESSAGE_RUN &&
           (self->awaits_run || self->connection.picks[GK_FRIEND] != NULL) &&
           receive_run (self, message);
  if (message->type == GK_MESSAGE_RESYNC && gk_run_is_awaiting_snapshot (self->connection.run))
    return gk_run_resync (self->connection.run, message->snapshot);
  if (message->type == GK_MESSAGE_STEP)
    receive_step (self, message);
  return message->type == GK_MESSAGE_STEP;
}

static void
received (gpointer self, GkPeer *peer, const GkMessage *message)
{
  if (!handle_message (self, peer, message))
    disconnected (self, peer, GK_DISCONNECT_INVALID);
}

static void
connected (gpointer data, GkPeer *peer)
{
  GkNetClient *self = data;

  gk_connection_send_with_user (&self->connection, peer,
                                (GkMessage) { GK_MESSAGE_HELLO, .version = GK_WIRE_VERSION });
}

static void
connect_after_lookup (GObject *resolver, GAsyncResult *result, gpointer data)
{
  static const GkLinkHandlers handlers = { connected, received, disconnected };
  g_autoptr (GError) error = NULL;
  g_autolist (GInetAddress) addresses =
    g_resolver_lookup_by_name_with_flags_finish (G_RESOLVER (resolver), result, &error);
  GkNetClient *self = data;
  GkLink *link;

  /* The client has been stopped, and may have been freed. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->lookup);
  if (addresses == NULL)
    {
      g_autofree char *problem =
        g_strdup_printf (_ ("No computer called “%s” was found. Check the address."),
                         self->connection.invitation.host);

      fail (self, problem);
      return;
    }
  link =
    gk_link_connect (addresses->data, self->connection.invitation.port, &handlers, self, &error);
  if (link != NULL)
    gk_connection_open (&self->connection, link);
  else
    fail (self, error->message);
}

void
gk_net_client_start (GkNetClient *self, const GkInvitation *invitation)
{
  g_autoptr (GResolver) resolver = g_resolver_get_default ();

  g_return_if_fail (invitation != NULL);
  g_return_if_fail (self->lookup == NULL);

  self->connection.invitation = *invitation;
  self->lookup = g_cancellable_new ();
  /* ENet does not support IPv6. */
  g_resolver_lookup_by_name_with_flags_async (resolver, invitation->host,
                                              G_RESOLVER_NAME_LOOKUP_FLAGS_IPV4_ONLY, self->lookup,
                                              connect_after_lookup, self);
}

void
gk_net_client_init (GkNetClient *self, GObject *owner, GkModel *model)
{
  *self = (GkNetClient) { 0 };
  gk_connection_init (&self->connection, owner, model, GK_FRIEND);
  g_signal_group_connect_swapped (self->connection.run_signals, "requested",
                                  G_CALLBACK (request_turn), self);
  g_signal_group_connect_swapped (self->connection.run_signals, "finished",
                                  G_CALLBACK (confirm_result), self);
}
