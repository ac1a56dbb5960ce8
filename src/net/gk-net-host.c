#include "net/gk-net-host.h"

#include "net/gk-net-results.h"

#define RESYNC_PERIOD_US G_TIME_SPAN_SECOND
#define RESYNC_BURST 5

/* After a crash, a friend can reconnect before their old connection has timed out. So a new peer
 * replaces the connected one if that has been silent for this long. */
#define REPLACE_AFTER_SILENCE_MS 2000

static void
send_snapshot (GkNetHost *self, GkMessageType type)
{
  g_autofree char *snapshot = gk_run_save_for_friend (self->connection.run);

  gk_peer_send (
    self->connection.peer,
    &(GkMessage) { type, .run = gk_run_get_id (self->connection.run), .snapshot = snapshot,
                   .played_s = (int) (gk_run_get_played_ms (self->connection.run) / 1000) });
}

static void
relay_turn (GkNetHost *self, const GkInput *input)
{
  g_autofree char *hash = NULL;

  if (self->connection.peer == NULL)
    return;
  hash = gk_save_hash (self->connection.rules, gk_run_get_state (self->connection.run));
  gk_peer_send (self->connection.peer,
                &(GkMessage) { GK_MESSAGE_STEP, .hash = hash, .input = *input });
}

static void
add_friend (GkRun *run, const GkRemotePlayer *friend)
{
  gk_run_set_friend (run, friend);
  gk_run_set_friend_paused (run, FALSE);
  gk_run_command (run, GK_COMMAND_FRIEND_JOINS);
}

void
gk_net_host_begin_if_ready (GkNetHost *self)
{
  GkConnection *connection = &self->connection;
  g_autoptr (GkRun) run = NULL;
  GkSetup setup;

  if (connection->picks[GK_HOST] == NULL || connection->picks[GK_FRIEND] == NULL)
    return;
  setup = gk_model_new_setup (connection->model, connection->rules);
  for (int player = GK_HOST; player <= GK_FRIEND; player++)
    gk_setup_choose (&setup, gk_get_pick_role (player), connection->picks[player]->id);
  /* A guest may have become another user since choosing, by naming the last run. */
  gk_setup_set_tier (&setup, MIN (connection->tier, gk_run_manager_get_open_tier (
                                                      connection->model->runs, connection->rules)));
  run = gk_run_new (&setup, GK_RANKED, gk_users_get_current (connection->model->users)->character);
  add_friend (run, &connection->friend);
  gk_connection_set_run (connection, run);
  send_snapshot (self, GK_MESSAGE_RUN);
  gk_run_manager_adopt (connection->model->runs, run);
  gk_connection_notify (connection);
}

static gboolean
continue_saved (GkNetHost *self)
{
  g_autoptr (GError) error = NULL;

  if (gk_run_manager_get_saved_level (self->connection.model->runs, self->connection.rules) == 0)
    return FALSE;
  if (gk_run_manager_continue (self->connection.model->runs, self->connection.rules, &error))
    gk_connection_set_run (&self->connection,
                           gk_run_manager_get_run (self->connection.model->runs));
  gk_connection_set_problem (&self->connection, error != NULL ? error->message : NULL);
  return error == NULL;
}

void
gk_net_host_play_alone (GkNetHost *self)
{
  if (continue_saved (self))
    gk_run_command (self->connection.run, GK_COMMAND_FRIEND_LEAVES);
  gk_connection_notify (&self->connection);
}

/* Admits @peer as the pending player. */
static void
admit (GkNetHost *self, GkPeer *peer)
{
  gboolean has_run;

  gk_remote_player_set (&self->connection.friend, self->pending_player.name,
                        self->pending_player.character);
  has_run = gk_connection_has_run (&self->connection) || continue_saved (self);
  gk_peer_admit (peer);
  self->connection.peer = peer;
  self->connection.picks[GK_FRIEND] = NULL;
  gk_connection_send_with_user (
    &self->connection, peer,
    (GkMessage) { GK_MESSAGE_WELCOME, .has_run = has_run, .tier = self->connection.tier });
  gk_net_results_send (&self->connection);
  if (has_run)
    {
      add_friend (self->connection.run, &self->connection.friend);
      send_snapshot (self, GK_MESSAGE_RUN);
      if (gk_run_get_paused (self->connection.run))
        gk_connection_send_pause (&self->connection);
    }
  gk_connection_notify (&self->connection);
}

static void
admit_or_drop_pending_peer (gpointer data)
{
  GkNetHost *self = data;
  GkPeer *pending_peer = g_steal_pointer (&self->pending_peer);

  self->pending_source = 0;
  if (self->connection.peer != NULL &&
      gk_peer_get_silence_ms (self->connection.peer) < REPLACE_AFTER_SILENCE_MS)
    {
      gk_peer_drop (pending_peer, GK_DISCONNECT_FULL);
      return;
    }
  if (self->connection.peer != NULL)
    gk_peer_drop (g_steal_pointer (&self->connection.peer), GK_DISCONNECT_TIMEOUT);
  admit (self, pending_peer);
}

static void
handle_hello (GkNetHost *self, GkPeer *peer, const GkMessage *hello)
{
  if (!g_str_equal (hello->version, GK_WIRE_VERSION))
    gk_peer_drop (peer, GK_DISCONNECT_VERSION);
  else if (self->pending_peer != NULL)
    gk_peer_drop (peer, GK_DISCONNECT_FULL);
  else if (!gk_connection_read_player (hello, &self->pending_player))
    gk_peer_drop (peer, GK_DISCONNECT_INVALID);
  else if (self->connection.peer == NULL)
    admit (self, peer);
  else
    {
      self->pending_peer = peer;
      self->pending_source =
        g_timeout_add_once (REPLACE_AFTER_SILENCE_MS, admit_or_drop_pending_peer, self);
    }
}

static void
disconnected (gpointer data, GkPeer *peer, GkDisconnectReason why)
{
  GkNetHost *self = data;

  if (peer == self->pending_peer)
    {
      self->pending_peer = NULL;
      g_clear_handle_id (&self->pending_source, g_source_remove);
    }
  if (peer != self->connection.peer)
    return;
  self->connection.peer = NULL;
  self->connection.picks[GK_HOST] = self->connection.picks[GK_FRIEND] = NULL;
  gk_connection_set_friend_paused (&self->connection, FALSE);
  if (gk_connection_has_run (&self->connection))
    gk_run_command (self->connection.run, GK_COMMAND_FRIEND_LEAVES);
  gk_connection_notify (&self->connection);
}

/* Returns FALSE if the message breaks the protocol. */
static gboolean
handle_message (GkNetHost *self, const GkMessage *message)
{
  GkRun *run = self->connection.run;
  GkInput input = message->input;

  input.player = GK_FRIEND;
  if (message->type == GK_MESSAGE_INPUT && run != NULL &&
      (input.command == GK_NO_COMMAND || input.command >= GK_FIRST_OWN_COMMAND))
    gk_run_take_turn (run, input);
  else if (message->type == GK_MESSAGE_DESYNCED && run != NULL &&
           gk_rate_limit_spend (&self->resyncs, 1, g_get_monotonic_time ()))
    send_snapshot (self, GK_MESSAGE_RESYNC);
  else if (message->type == GK_MESSAGE_PICK &&
           gk_connection_receive_pick (&self->connection, message))
    gk_net_host_begin_if_ready (self);
  else if (message->type == GK_MESSAGE_GOT_RESULT)
    gk_net_results_mark_sent (&self->connection, message);
  else if (message->type == GK_MESSAGE_PAUSE)
    gk_connection_set_friend_paused (&self->connection, message->paused);
  else
    return FALSE;
  return TRUE;
}

static void
received (gpointer data, GkPeer *peer, const GkMessage *message)
{
  GkNetHost *self = data;

  if (peer != self->connection.peer && peer != self->pending_peer &&
      message->type == GK_MESSAGE_HELLO)
    handle_hello (self, peer, message);
  else if (peer != self->connection.peer || !handle_message (self, message))
    {
      gk_peer_drop (peer, GK_DISCONNECT_INVALID);
      disconnected (self, peer, GK_DISCONNECT_INVALID);
    }
}

void
gk_net_host_start (GkNetHost *self, int port)
{
  static const GkLinkHandlers handlers = { NULL, received, disconnected };
  g_autoptr (GError) error = NULL;
  GkLink *link = gk_link_listen (port, &handlers, self, &error);

  self->connection.invitation = (GkInvitation) { .port = port };
  self->connection.tier =
    gk_run_manager_get_default_tier (self->connection.model->runs, self->connection.rules);
  gk_invitation_generate_code (&self->connection.invitation);
  if (link != NULL)
    gk_connection_open (&self->connection, link);
  else
    gk_connection_set_problem (&self->connection, error->message);
}

void
gk_net_host_stop (GkNetHost *self)
{
  g_clear_handle_id (&self->pending_source, g_source_remove);
  gk_remote_player_clear (&self->pending_player);
  self->pending_peer = NULL;
  gk_connection_close (&self->connection);
}

void
gk_net_host_init (GkNetHost *self, GObject *owner, GkModel *model)
{
  *self = (GkNetHost) { .resyncs = { RESYNC_PERIOD_US, RESYNC_BURST } };
  gk_connection_init (&self->connection, owner, model, GK_HOST);
  g_signal_group_connect_swapped (self->connection.run_signals, "acted", G_CALLBACK (relay_turn),
                                  self);
}
