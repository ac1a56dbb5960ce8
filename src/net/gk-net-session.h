/* Playing with a friend, as the host or as the one who joins. It hands their runs to the run
 * manager.
 *
 * Signal: "changed", for anything that the getters tell. */
#pragma once

#include "model/gk-model.h"
#include "net/gk-invitation.h"

/* How far two players have got. */
typedef enum
{
  GK_NET_SESSION_IDLE,
  GK_NET_SESSION_LISTENING,
  GK_NET_SESSION_CALLING,
  GK_NET_SESSION_CHOOSING, /* connected, with no run under way */
  GK_NET_SESSION_PLAYING,
} GkNetSessionState;

#define GK_TYPE_NET_SESSION (gk_net_session_get_type ())
G_DECLARE_FINAL_TYPE (GkNetSession, gk_net_session, GK, NET_SESSION, GObject)

GkNetSession *gk_net_session_new (GkModel *model);

/* @rules are those of a game for two. Each of these ends whatever went before. */
void gk_net_session_host (GkNetSession *self, const GkRules *rules, int port);
void gk_net_session_join (GkNetSession *self, const GkRules *rules, const GkInvitation *invitation);
void gk_net_session_end (GkNetSession *self);

/* A run begins when both have picked a value for their GK_OPTION_PICK. */
void gk_net_session_pick (GkNetSession *self, const GkEntry *pick);

/* Continues the host's saved run before the friend is back. */
void gk_net_session_play_alone (GkNetSession *self);

GkNetSessionState gk_net_session_get_state (GkNetSession *self);
gboolean gk_net_session_has_picked (GkNetSession *self);

/* What the other player has chosen for the next run, or NULL. */
const GkEntry *gk_net_session_get_friend_pick (GkNetSession *self);

/* These tell of the latest attempt, even after it has ended. The problem is NULL if it had none. */
gboolean gk_net_session_is_host (GkNetSession *self);
const GkInvitation *gk_net_session_get_invitation (GkNetSession *self);
const GkRemotePlayer *gk_net_session_get_friend (GkNetSession *self);
const char *gk_net_session_get_problem (GkNetSession *self);
