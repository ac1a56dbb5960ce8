/* The host lets in whoever has the code, puts the inputs in order, and keeps the save. */
#include "net/gk-session-private.h"

/* A friend whose program died is back before the old connection has timed out. So the place goes
 * to a newcomer if nothing is heard from its holder for this long. */
#define RIVAL_MS 2000

static void
send_snapshot (GkSession *self, GkMessageType type)
{
  g_autofree char *snapshot = gk_save_write (self->rules, gk_game_get_state (self->game));

  gk_peer_send (self->peer,
                &(GkMessage) { type, .snapshot = snapshot,
                               .played_s = (int) (gk_game_get_played_ms (self->game) / 1000) });
}

void
gk_session_relay (GkSession *self, const GkInput *input)
{
  g_autofree char *hash = NULL;

  if (!self->is_host || self->peer == NULL)
    return;
  hash = gk_save_hash (self->rules, gk_game_get_state (self->game));
  gk_peer_send (self->peer, &(GkMessage) { GK_MESSAGE_STEP, .hash = hash, .input = *input });
}

void
gk_session_start_if_chosen (GkSession *self)
{
  GkSetup setup = { gk_keeper_draw_seed (), 1 };
  g_autoptr (GkGame) game = NULL;

  if (self->kits[GK_HOST] == NULL || self->kits[GK_FRIEND] == NULL)
    return;
  setup.kit = self->kits[GK_HOST]->id;
  setup.friend_kit = self->kits[GK_FRIEND]->id;
  game = gk_game_new (self->rules, &setup, GK_RANKED, gk_keeper_get_user (self->keeper)->character);
  gk_game_set_friend (game, &self->friend);
  gk_session_set_game (self, game);
  send_snapshot (self, GK_MESSAGE_RUN);
  gk_keeper_adopt (self->keeper, game);
}

static gboolean
continue_saved (GkSession *self)
{
  g_autoptr (GError) error = NULL;

  if (gk_keeper_get_saved_level (self->keeper, self->rules) == 0)
    return FALSE;
  if (gk_keeper_continue (self->keeper, self->rules, &error))
    gk_session_set_game (self, gk_keeper_get_game (self->keeper));
  gk_session_set_problem (self, error != NULL ? error->message : NULL);
  return error == NULL;
}

void
gk_session_play_alone (GkSession *self)
{
  g_return_if_fail (gk_session_get_state (self) == GK_SESSION_LISTENING);

  if (continue_saved (self))
    gk_game_set_friend (self->game, NULL);
  gk_session_announce (self);
}

static void
admit (GkSession *self, GkPeer *peer)
{
  gboolean has_run = gk_session_has_run (self) || continue_saved (self);

  gk_peer_admit (peer);
  self->peer = peer;
  self->kits[GK_FRIEND] = NULL;
  gk_session_introduce (self, peer, (GkMessage) { GK_MESSAGE_WELCOME, .has_run = has_run });
  if (has_run)
    {
      gk_game_set_friend (self->game, &self->friend);
      send_snapshot (self, GK_MESSAGE_RUN);
    }
  gk_session_announce (self);
}

static void
judge_rival (gpointer data)
{
  GkSession *self = data;
  GkPeer *rival = g_steal_pointer (&self->rival);

  self->rival_source = 0;
  if (self->peer != NULL && gk_peer_get_silence_ms (self->peer) < RIVAL_MS)
    {
      gk_peer_drop (rival, GK_PARTING_FULL);
      return;
    }
  if (self->peer != NULL)
    gk_peer_drop (g_steal_pointer (&self->peer), GK_PARTING_SILENCE);
  gk_player_set (&self->friend, self->rival_player.name, self->rival_player.character);
  admit (self, rival);
}

/* As slow for a near miss as for a wild one. */
static gboolean
is_the_code (GkSession *self, const char *guess)
{
  int difference = 0;

  if (strlen (guess) != GK_CODE_LENGTH)
    return FALSE;
  for (int i = 0; i < GK_CODE_LENGTH; i++)
    difference |= guess[i] ^ self->invitation.code[i];
  return difference == 0;
}

/* The code comes first, so that a stranger learns nothing: not even whether the game is full. */
static void
greet (GkSession *self, GkPeer *peer, const GkMessage *hello)
{
  gint64 now = g_get_monotonic_time ();

  if (!gk_budget_allows (&self->guesses, 1, now))
    gk_peer_drop (peer, GK_PARTING_GUESSING);
  else if (!is_the_code (self, hello->code))
    {
      gk_budget_spend (&self->guesses, 1, now);
      gk_peer_drop (peer, GK_PARTING_WRONG_CODE);
    }
  else if (!g_str_equal (hello->version, GK_WIRE_VERSION))
    gk_peer_drop (peer, GK_PARTING_VERSION);
  else if (self->rival != NULL)
    gk_peer_drop (peer, GK_PARTING_FULL);
  else if (!gk_session_read_player (hello,
                                    self->peer == NULL ? &self->friend : &self->rival_player))
    gk_peer_drop (peer, GK_PARTING_NONSENSE);
  else if (self->peer == NULL)
    admit (self, peer);
  else
    {
      self->rival = peer;
      self->rival_source = g_timeout_add_once (RIVAL_MS, judge_rival, self);
    }
}

static void
parted (gpointer data, GkPeer *peer, GkParting why)
{
  GkSession *self = data;

  if (peer == self->rival)
    {
      self->rival = NULL;
      g_clear_handle_id (&self->rival_source, g_source_remove);
    }
  if (peer != self->peer)
    return;
  self->peer = NULL;
  self->kits[GK_HOST] = self->kits[GK_FRIEND] = NULL;
  if (gk_session_has_run (self))
    gk_game_set_friend (self->game, NULL);
  gk_session_announce (self);
}

/* Returns FALSE for what no honest friend would send. */
static gboolean
obey (GkSession *self, const GkMessage *message)
{
  GkInput input = message->input;

  if (message->type == GK_MESSAGE_INPUT && self->game != NULL)
    {
      input.player = GK_FRIEND;
      gk_game_apply (self->game, input);
    }
  else if (message->type == GK_MESSAGE_ADRIFT && self->game != NULL &&
           gk_budget_spend (&self->mends, 1, g_get_monotonic_time ()))
    send_snapshot (self, GK_MESSAGE_MEND);
  else
    return message->type == GK_MESSAGE_KIT && gk_session_note_kit (self, message);
  return TRUE;
}

static void
received (gpointer data, GkPeer *peer, const GkMessage *message)
{
  GkSession *self = data;

  if (peer != self->peer && peer != self->rival && message->type == GK_MESSAGE_HELLO)
    greet (self, peer, message);
  else if (peer != self->peer || !obey (self, message))
    {
      gk_peer_drop (peer, GK_PARTING_NONSENSE);
      parted (self, peer, GK_PARTING_NONSENSE);
    }
}

void
gk_session_host (GkSession *self, const GkRules *rules, int port)
{
  static const GkLinkHandlers handlers = { NULL, received, parted };
  g_autoptr (GError) error = NULL;

  gk_session_begin (self, rules, TRUE);
  self->invitation = (GkInvitation) { .port = port };
  gk_invitation_draw_code (&self->invitation);
  self->link = gk_link_listen (port, &handlers, self, &error);
  if (error != NULL)
    gk_session_set_problem (self, error->message);
  gk_session_announce (self);
}
