/* Playing with a friend, as the host or as the one who joins. It puts their runs into the keeper.
 *
 * Signal: "changed", for anything that the getters tell. */
#pragma once

#include "model/gk-keeper.h"
#include "net/gk-invitation.h"

typedef enum
{
  GK_SESSION_IDLE,
  GK_SESSION_LISTENING,
  GK_SESSION_CALLING,
  GK_SESSION_CHOOSING, /* connected, with no run under way */
  GK_SESSION_PLAYING,
} GkSessionState;

#define GK_TYPE_SESSION (gk_session_get_type ())
G_DECLARE_FINAL_TYPE (GkSession, gk_session, GK, SESSION, GObject)

/* A keeper has one, which goes when it does. */
GkSession *gk_session_of (GkKeeper *keeper);

/* @rules are those of a game for two. Each of these ends whatever went before. */
void gk_session_host (GkSession *self, const GkRules *rules, int port);
void gk_session_join (GkSession *self, const GkRules *rules, const GkInvitation *invitation);
void gk_session_end (GkSession *self);

/* A run begins when both have chosen. */
void gk_session_choose_kit (GkSession *self, const GkEntry *kit);

/* Continues the host's saved run before the friend is back. */
void gk_session_play_alone (GkSession *self);

GkSessionState gk_session_get_state (GkSession *self);
gboolean gk_session_has_chosen (GkSession *self);

/* What the other player has chosen for the next run, or NULL. */
const GkEntry *gk_session_get_friend_kit (GkSession *self);

/* These tell of the latest attempt, even after it has ended. The problem is NULL if it had none. */
gboolean gk_session_is_host (GkSession *self);
const GkInvitation *gk_session_get_invitation (GkSession *self);
const GkPlayer *gk_session_get_friend (GkSession *self);
const char *gk_session_get_problem (GkSession *self);
