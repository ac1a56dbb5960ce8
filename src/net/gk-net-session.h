/* A network game with a friend, as the host or as the client. It passes the shared run to the run
 * manager.
 *
 * Signals:
 *   changed                  when the result of any getter may have changed
 *   router-changed           the same for the router, and the addresses
 *   missed-result (int)      with its score, when a run that ended in the friend's absence has gone
 *                            on their board */
#pragma once

#include "model/gk-model.h"
#include "net/gk-invitation.h"
#include "net/gk-router.h"

/* The state of a session. */
typedef enum
{
  GK_NET_SESSION_IDLE,
  GK_NET_SESSION_LISTENING,
  GK_NET_SESSION_CONNECTING,
  GK_NET_SESSION_CHOOSING, /* connected, with no run in progress */
  GK_NET_SESSION_PLAYING,
} GkNetSessionState;

#define GK_TYPE_NET_SESSION (gk_net_session_get_type ())
G_DECLARE_FINAL_TYPE (GkNetSession, gk_net_session, GK, NET_SESSION, GObject)

GkNetSession *gk_net_session_new (GkModel *model);

/* @rules must be those of a game for two. Each of these three first ends the previous session. */
void gk_net_session_host (GkNetSession *self, const GkRules *rules, int port);
void gk_net_session_join (GkNetSession *self, const GkRules *rules, const GkInvitation *invitation);
void gk_net_session_end (GkNetSession *self);

/* Sets this player's choice for the next run. The run begins when both players have picked. */
void gk_net_session_pick (GkNetSession *self, const GkEntry *pick);

/* The tier of the next run. Only the host chooses it, and choosing does not emit "changed" there.
 */
int gk_net_session_get_tier (GkNetSession *self);
void gk_net_session_choose_tier (GkNetSession *self, int tier);

/* Continues the host's saved run without waiting for the friend to join. */
void gk_net_session_play_alone (GkNetSession *self);

/* While listening: asks the router to forward the port, until the session ends. */
void gk_net_session_open_port (GkNetSession *self);
const GkRouter *gk_net_session_get_router (GkNetSession *self);

/* The addresses to give a friend, one per line: the public one if the port is open, and otherwise
 * this computer's own. The caller frees the text. */
char *gk_net_session_list_addresses (GkNetSession *self);

GkNetSessionState gk_net_session_get_state (GkNetSession *self);
gboolean gk_net_session_has_picked (GkNetSession *self);

/* What the other player has chosen for the next run, or NULL. */
const GkEntry *gk_net_session_get_friend_pick (GkNetSession *self);

/* These describe the latest session, even after it has ended. The problem is a message for the
 * user, or NULL. */
gboolean gk_net_session_is_host (GkNetSession *self);
const GkInvitation *gk_net_session_get_invitation (GkNetSession *self);
const GkRemotePlayer *gk_net_session_get_friend (GkNetSession *self);
const char *gk_net_session_get_problem (GkNetSession *self);
