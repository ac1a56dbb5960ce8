#include "net/gk-session-private.h"

#include "model/gk-characters.h"
#include "model/gk-database-users.h"
#include "model/gk-name.h"

/* At that rate, half of all codes take fifty years to try. */
#define GUESS_PERIOD_US (3 * G_TIME_SPAN_SECOND)
#define GUESS_BURST 5
#define MEND_PERIOD_US G_TIME_SPAN_SECOND
#define MEND_BURST 5

G_DEFINE_FINAL_TYPE (GkSession, gk_session, G_TYPE_OBJECT)

void
gk_session_announce (GkSession *self)
{
  g_signal_emit_by_name (self, "changed");
}

void
gk_session_set_game (GkSession *self, GkGame *game)
{
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  self->kits[GK_HOST] = self->kits[GK_FRIEND] = NULL;
  self->awaits_run = self->adrift = FALSE;
}

gboolean
gk_session_has_run (GkSession *self)
{
  return self->game != NULL && gk_game_get_status (self->game)->outcome == GK_PLAYING;
}

static void
hang_up (GkSession *self)
{
  g_cancellable_cancel (self->lookup);
  g_clear_object (&self->lookup);
  g_clear_handle_id (&self->rival_source, g_source_remove);
  if (self->link != NULL)
    gk_link_close (g_steal_pointer (&self->link), GK_PARTING_LEFT);
  self->peer = self->rival = NULL;
  gk_session_set_game (self, NULL);
}

void
gk_session_set_problem (GkSession *self, const char *problem)
{
  g_free (self->problem);
  self->problem = g_strdup (problem);
}

void
gk_session_begin (GkSession *self, const GkRules *rules, gboolean is_host)
{
  hang_up (self);
  gk_keeper_leave (self->keeper);
  gk_session_set_problem (self, NULL);
  self->rules = rules;
  self->is_host = is_host;
}

void
gk_session_fail (GkSession *self, const char *problem)
{
  hang_up (self);
  gk_session_set_problem (self, problem);
  gk_session_announce (self);
}

void
gk_session_end (GkSession *self)
{
  gk_session_fail (self, NULL);
}

static void
follow_keeper (GkSession *self)
{
  GkGame *game = gk_keeper_get_game (self->keeper);

  if (game != NULL ? gk_game_get_rules (game) != self->rules : self->game != NULL)
    gk_session_end (self);
}

void
gk_session_introduce (GkSession *self, GkPeer *peer, GkMessage message)
{
  const GkUser *user = gk_keeper_get_user (self->keeper);

  message.name = user->id != GK_GUEST ? user->name : NULL;
  message.character = user->character->id;
  gk_peer_send (peer, &message);
}

gboolean
gk_session_read_player (const GkMessage *message, GkPlayer *player)
{
  g_autofree char *name =
    message->name[0] != '\0' ? gk_name_clean (message->name, NULL) : g_strdup ("");

  if (name == NULL)
    return FALSE;
  gk_player_set (player, name, gk_character_find (message->character));
  return TRUE;
}

void
gk_session_choose_kit (GkSession *self, const GkEntry *kit)
{
  g_return_if_fail (gk_session_get_state (self) == GK_SESSION_CHOOSING);

  self->kits[self->is_host ? GK_HOST : GK_FRIEND] = kit;
  gk_peer_send (self->peer, &(GkMessage) { GK_MESSAGE_KIT, .kit = kit->id });
  if (self->is_host)
    gk_session_start_if_chosen (self);
  gk_session_announce (self);
}

GkSessionState
gk_session_get_state (GkSession *self)
{
  if (self->link == NULL && self->lookup == NULL)
    return GK_SESSION_IDLE;
  if (self->peer == NULL || self->awaits_run)
    return self->is_host ? GK_SESSION_LISTENING : GK_SESSION_CALLING;
  return gk_session_has_run (self) ? GK_SESSION_PLAYING : GK_SESSION_CHOOSING;
}

gboolean
gk_session_has_chosen (GkSession *self)
{
  return self->kits[self->is_host ? GK_HOST : GK_FRIEND] != NULL;
}

const GkEntry *
gk_session_get_friend_kit (GkSession *self)
{
  return self->kits[self->is_host ? GK_FRIEND : GK_HOST];
}

gboolean
gk_session_note_kit (GkSession *self, const GkMessage *message)
{
  int kit = gk_chapter_find (self->rules->kits, message->kit);

  /* A second choice may have crossed the start of the run. */
  if (kit < 0 || gk_session_has_run (self))
    return kit >= 0;
  self->kits[self->is_host ? GK_FRIEND : GK_HOST] = gk_chapter_get (self->rules->kits, kit);
  if (self->is_host)
    gk_session_start_if_chosen (self);
  gk_session_announce (self);
  return TRUE;
}

gboolean
gk_session_is_host (GkSession *self)
{
  return self->is_host;
}

const GkInvitation *
gk_session_get_invitation (GkSession *self)
{
  return &self->invitation;
}

const GkPlayer *
gk_session_get_friend (GkSession *self)
{
  return &self->friend;
}

const char *
gk_session_get_problem (GkSession *self)
{
  return self->problem;
}

GkSession *
gk_session_of (GkKeeper *keeper)
{
  GkSession *self = g_object_get_data (G_OBJECT (keeper), "gk-session");

  if (self != NULL)
    return self;
  self = g_object_new (GK_TYPE_SESSION, NULL);
  self->keeper = keeper;
  g_object_set_data_full (G_OBJECT (keeper), "gk-session", self, g_object_unref);
  g_signal_connect_object (keeper, "notify::game", G_CALLBACK (follow_keeper), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
gk_session_finalize (GObject *object)
{
  GkSession *self = GK_SESSION (object);

  hang_up (self);
  g_clear_object (&self->game_signals);
  gk_player_clear (&self->friend);
  gk_player_clear (&self->rival_player);
  g_free (self->problem);

  G_OBJECT_CLASS (gk_session_parent_class)->finalize (object);
}

static void
gk_session_class_init (GkSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_session_finalize;
  g_signal_new ("changed", GK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_session_init (GkSession *self)
{
  self->invitation.port = GK_DEFAULT_PORT;
  self->guesses = (GkBudget) { GUESS_PERIOD_US, GUESS_BURST };
  self->mends = (GkBudget) { MEND_PERIOD_US, MEND_BURST };
  self->game_signals = g_signal_group_new (GK_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "acted", G_CALLBACK (gk_session_relay), self);
  g_signal_group_connect_swapped (self->game_signals, "requested", G_CALLBACK (gk_session_request),
                                  self);
}
