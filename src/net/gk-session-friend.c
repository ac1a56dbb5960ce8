/* The friend asks the host to play each input, and then plays the same steps in the same order. */
#include "net/gk-session-private.h"

#include <glib/gi18n.h>

static const char *
explain (GkSession *self, GkParting why)
{
  static const char *const reasons[] = {
    [GK_PARTING_SILENCE] = N_ ("There is no answer. Check the address and the port, and that the "
                               "host has chosen Host Game. A firewall may be in the way."),
    [GK_PARTING_LEFT] = N_ ("The host has left the game."),
    [GK_PARTING_WRONG_CODE] = N_ ("That is the wrong join code. Ask the host for the one that they "
                                  "see now."),
    [GK_PARTING_GUESSING] = N_ ("Too many wrong codes have been tried. Wait a few seconds, and try "
                                "again."),
    [GK_PARTING_VERSION] = N_ ("The host has a different version of Gemkeep. You both need the "
                               "same one."),
    [GK_PARTING_FULL] = N_ ("That game is full: it has two players already."),
    [GK_PARTING_NONSENSE] = N_ ("The connection was closed, as what came over it made no sense."),
  };

  if (why == GK_PARTING_LEFT && gk_session_has_run (self))
    return _ ("The host has left the game. They have the run saved, and can host it again with a "
              "new code.");
  return why == GK_PARTING_SILENCE && self->peer != NULL
           ? _ ("The connection was lost. The host has the run, so you can join it again.")
           : _ (reasons[why]);
}

static void
parted (gpointer self, GkPeer *peer, GkParting why)
{
  gk_session_fail (self, explain (self, why));
}

void
gk_session_request (GkSession *self, const GkInput *input)
{
  gk_peer_send (self->peer, &(GkMessage) { GK_MESSAGE_INPUT, .input = *input });
}

static gboolean
take_run (GkSession *self, const GkMessage *message)
{
  g_autoptr (GkGame) game =
    gk_game_new_for_friend (self->rules, message->snapshot, (gint64) message->played_s * 1000,
                            gk_keeper_get_user (self->keeper)->character, &self->friend);

  if (game == NULL || gk_game_get_status (game)->outcome != GK_PLAYING)
    return FALSE;
  gk_session_set_game (self, game);
  gk_keeper_adopt (self->keeper, game);
  gk_session_announce (self);
  return TRUE;
}

/* The steps that come between a mismatch and its snapshot are in the snapshot. */
static void
take_step (GkSession *self, const GkMessage *message)
{
  if (self->adrift || gk_game_follow (self->game, message->input, message->hash))
    return;
  self->adrift = TRUE;
  gk_peer_send (self->peer, &(GkMessage) { GK_MESSAGE_ADRIFT });
}

/* Returns FALSE for what no honest host would send. */
static gboolean
obey (GkSession *self, GkPeer *peer, const GkMessage *message)
{
  if (self->peer == NULL)
    {
      if (message->type != GK_MESSAGE_WELCOME || !gk_session_read_player (message, &self->friend))
        return FALSE;
      gk_peer_admit (peer);
      self->peer = peer;
      self->awaits_run = message->has_run;
      gk_session_announce (self);
      return TRUE;
    }
  if (message->type == GK_MESSAGE_KIT)
    return gk_session_note_kit (self, message);
  if (!gk_session_has_run (self))
    return message->type == GK_MESSAGE_RUN && (self->awaits_run || gk_session_has_chosen (self)) &&
           take_run (self, message);
  if (message->type == GK_MESSAGE_MEND && self->adrift)
    {
      self->adrift = FALSE;
      return gk_game_restore (self->game, message->snapshot);
    }
  if (message->type == GK_MESSAGE_STEP)
    take_step (self, message);
  return message->type == GK_MESSAGE_STEP;
}

static void
received (gpointer self, GkPeer *peer, const GkMessage *message)
{
  if (!obey (self, peer, message))
    parted (self, peer, GK_PARTING_NONSENSE);
}

static void
connected (gpointer data, GkPeer *peer)
{
  GkSession *self = data;

  gk_session_introduce (
    self, peer,
    (GkMessage) { GK_MESSAGE_HELLO, .code = self->invitation.code, .version = GK_WIRE_VERSION });
}

static void
call (GObject *resolver, GAsyncResult *result, gpointer data)
{
  static const GkLinkHandlers handlers = { connected, received, parted };
  g_autoptr (GError) error = NULL;
  g_autolist (GInetAddress) addresses =
    g_resolver_lookup_by_name_with_flags_finish (G_RESOLVER (resolver), result, &error);
  g_autoptr (GCancellable) lookup = data;
  g_autofree char *unknown = NULL;
  GkSession *self = g_object_get_data (data, "session");

  if (g_cancellable_is_cancelled (lookup))
    return;
  if (addresses == NULL)
    {
      unknown = g_strdup_printf (_ ("No computer called “%s” was found. Check the address."),
                                 self->invitation.host);
      gk_session_fail (self, unknown);
      return;
    }
  self->link = gk_link_call (addresses->data, self->invitation.port, &handlers, self, &error);
  if (self->link == NULL)
    gk_session_fail (self, error->message);
}

void
gk_session_join (GkSession *self, const GkRules *rules, const GkInvitation *invitation)
{
  g_autoptr (GResolver) resolver = g_resolver_get_default ();

  gk_session_begin (self, rules, FALSE);
  self->invitation = *invitation;
  self->lookup = g_cancellable_new ();
  g_object_set_data (G_OBJECT (self->lookup), "session", self);
  /* ENet knows nothing of IPv6. */
  g_resolver_lookup_by_name_with_flags_async (resolver, invitation->host,
                                              G_RESOLVER_NAME_LOOKUP_FLAGS_IPV4_ONLY, self->lookup,
                                              call, g_object_ref (self->lookup));
  gk_session_announce (self);
}
