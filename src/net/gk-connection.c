#include "net/gk-connection.h"

#include "model/storage/gk-characters.h"
#include "model/storage/gk-name.h"

void
gk_connection_init (GkConnection *self, GObject *owner, GkModel *model, int player)
{
  g_return_if_fail (G_IS_OBJECT (owner));
  g_return_if_fail (GK_IS_MODEL (model));
  g_return_if_fail (player == GK_HOST || player == GK_FRIEND);

  *self = (GkConnection) { owner, model, player, .invitation.port = GK_DEFAULT_PORT,
                           .run_signals = g_signal_group_new (GK_TYPE_RUN) };
  g_signal_group_connect_swapped (self->run_signals, "notify::paused",
                                  G_CALLBACK (gk_connection_send_pause), self);
}

void
gk_connection_clear (GkConnection *self)
{
  g_clear_object (&self->run_signals);
  gk_remote_player_clear (&self->friend);
  g_clear_pointer (&self->problem, g_free);
}

void
gk_connection_notify (GkConnection *self)
{
  g_signal_emit_by_name (self->owner, "changed");
}

static void
key_made (GObject *source, GAsyncResult *result, gpointer data)
{
  GkConnection *self = data;
  g_autoptr (GError) error = NULL;
  GkTlsKey *key = gk_tls_key_new_finish (result, &error);

  if (key != NULL)
    gk_link_set_key (self->link, key);
  /* If it is cancelled, the connection has been closed and may have been freed. */
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      gk_connection_close (self);
      gk_connection_set_problem (self, error->message);
      gk_connection_notify (self);
    }
}

void
gk_connection_open (GkConnection *self, GkLink *link)
{
  g_return_if_fail (self->link == NULL && link != NULL);

  self->link = link;
  self->stretching = g_cancellable_new ();
  gk_tls_key_new_async (self->invitation.code, self->stretching, key_made, self);
}

void
gk_connection_close (GkConnection *self)
{
  g_cancellable_cancel (self->stretching);
  g_clear_object (&self->stretching);
  if (self->link != NULL)
    gk_link_close (g_steal_pointer (&self->link), GK_DISCONNECT_LEFT);
  self->peer = NULL;
  gk_connection_set_run (self, NULL);
}

void
gk_connection_set_problem (GkConnection *self, const char *problem)
{
  g_free (self->problem);
  self->problem = g_strdup (problem);
}

void
gk_connection_set_run (GkConnection *self, GkRun *run)
{
  g_signal_group_set_target (self->run_signals, run);
  g_set_object (&self->run, run);
  self->picks[GK_HOST] = self->picks[GK_FRIEND] = NULL;
  self->tier = run != NULL ? gk_setup_get_tier (gk_run_get_setup (run)) : 0;
}

gboolean
gk_connection_has_run (const GkConnection *self)
{
  return self->run != NULL && gk_run_get_status (self->run)->outcome == GK_PLAYING;
}

void
gk_connection_send_with_user (GkConnection *self, GkPeer *peer, GkMessage message)
{
  const GkUser *user = gk_users_get_current (self->model->users);

  message.name = user->id != GK_GUEST ? user->name : NULL;
  message.character = user->character->id;
  gk_peer_send (peer, &message);
}

gboolean
gk_connection_receive_pick (GkConnection *self, const GkMessage *message)
{
  int other = self->player == GK_HOST ? GK_FRIEND : GK_HOST;
  const GkOption *option = gk_rules_find_option (self->rules, gk_get_pick_role (other));
  int value = gk_content_find (option->choices, message->pick);

  /* Ignore a pick that was sent before the run started but arrived after it. */
  if (value >= 0 && !gk_connection_has_run (self))
    {
      self->picks[other] = gk_content_get (option->choices, value);
      gk_connection_notify (self);
    }
  return value >= 0;
}

void
gk_connection_send_pause (GkConnection *self)
{
  if (self->peer != NULL)
    gk_peer_send (self->peer,
                  &(GkMessage) { GK_MESSAGE_PAUSE, .paused = gk_run_get_paused (self->run) });
}

void
gk_connection_set_friend_paused (GkConnection *self, gboolean paused)
{
  if (self->run != NULL)
    gk_run_set_friend_paused (self->run, paused);
}

gboolean
gk_connection_read_player (const GkMessage *message, GkRemotePlayer *player)
{
  g_autofree char *name =
    message->name[0] != '\0' ? gk_name_clean (message->name, NULL) : g_strdup ("");

  if (name == NULL)
    return FALSE;
  gk_remote_player_set (player, name, gk_character_find (message->character));
  return TRUE;
}
