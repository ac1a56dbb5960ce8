#include "net/gk-net-session.h"

#include "net/gk-net-client.h"
#include "net/gk-net-host.h"

struct _GkNetSession
{
  GObject parent_instance;

  GkModel *model;
  GkNetHost host;
  GkNetClient client;
  GkRouter *router;
  GkConnection *current; /* of the side that was started last */
};

G_DEFINE_FINAL_TYPE (GkNetSession, gk_net_session, G_TYPE_OBJECT)

static void
stop (GkNetSession *self)
{
  gk_router_close (self->router);
  gk_net_host_stop (&self->host);
  gk_net_client_stop (&self->client);
  gk_connection_set_problem (self->current, NULL);
}

static void
switch_to (GkNetSession *self, GkConnection *side, const GkRules *rules)
{
  stop (self);
  gk_run_manager_leave (self->model->runs);
  self->current = side;
  side->rules = rules;
}

void
gk_net_session_host (GkNetSession *self, const GkRules *rules, int port)
{
  g_return_if_fail (GK_IS_NET_SESSION (self));
  g_return_if_fail (rules != NULL);
  g_return_if_fail (rules->solo != NULL);

  switch_to (self, &self->host.connection, rules);
  gk_net_host_start (&self->host, port);
  gk_connection_notify (self->current);
}

void
gk_net_session_join (GkNetSession *self, const GkRules *rules, const GkInvitation *invitation)
{
  g_return_if_fail (GK_IS_NET_SESSION (self));
  g_return_if_fail (rules != NULL);
  g_return_if_fail (invitation != NULL);
  g_return_if_fail (rules->solo != NULL);

  switch_to (self, &self->client.connection, rules);
  gk_net_client_start (&self->client, invitation);
  gk_connection_notify (self->current);
}

void
gk_net_session_end (GkNetSession *self)
{
  g_return_if_fail (GK_IS_NET_SESSION (self));

  stop (self);
  gk_connection_notify (self->current);
}

/* Leaving the run for two, or starting another game, ends the session. */
static void
follow_run (GkNetSession *self)
{
  GkRun *run = gk_run_manager_get_run (self->model->runs);

  if (run != NULL ? gk_run_get_rules (run) != self->current->rules : self->current->run != NULL)
    gk_net_session_end (self);
}

void
gk_net_session_pick (GkNetSession *self, const GkEntry *pick)
{
  g_return_if_fail (GK_IS_NET_SESSION (self));
  g_return_if_fail (pick != NULL);
  g_return_if_fail (gk_net_session_get_state (self) == GK_NET_SESSION_CHOOSING);

  self->current->picks[self->current->player] = pick;
  gk_peer_send (self->current->peer, &(GkMessage) { GK_MESSAGE_PICK, .pick = pick->id });
  gk_net_host_begin_if_ready (&self->host);
  gk_connection_notify (self->current);
}

int
gk_net_session_get_tier (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), 0);

  return self->current->tier;
}

void
gk_net_session_choose_tier (GkNetSession *self, int tier)
{
  g_return_if_fail (GK_IS_NET_SESSION (self));
  g_return_if_fail (gk_net_session_is_host (self));
  g_return_if_fail (gk_net_session_get_state (self) == GK_NET_SESSION_CHOOSING);
  g_return_if_fail (tier >= 0 && tier <= gk_rules_get_last_tier (self->current->rules));

  if (self->current->tier == tier)
    return;
  self->current->tier = tier;
  gk_peer_send (self->current->peer, &(GkMessage) { GK_MESSAGE_TIER, .tier = tier });
}

void
gk_net_session_play_alone (GkNetSession *self)
{
  g_return_if_fail (GK_IS_NET_SESSION (self));
  g_return_if_fail (gk_net_session_get_state (self) == GK_NET_SESSION_LISTENING);

  gk_net_host_play_alone (&self->host);
}

static void
announce_router (gpointer self)
{
  g_signal_emit_by_name (self, "router-changed");
}

void
gk_net_session_open_port (GkNetSession *self)
{
  g_return_if_fail (gk_net_session_get_state (self) == GK_NET_SESSION_LISTENING);

  gk_router_open (self->router, self->current->invitation.port);
  announce_router (self);
}

const GkRouter *
gk_net_session_get_router (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), NULL);

  return self->router;
}

char *
gk_net_session_list_addresses (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), NULL);

  const char *public = gk_router_get_address (self->router);

  return public != NULL ? g_strdup (public) : gk_list_own_addresses ();
}

GkNetSessionState
gk_net_session_get_state (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), GK_NET_SESSION_IDLE);

  if (self->current->link == NULL && self->client.lookup == NULL)
    return GK_NET_SESSION_IDLE;
  if (self->current->peer == NULL || self->client.awaits_run)
    return gk_net_session_is_host (self) ? GK_NET_SESSION_LISTENING : GK_NET_SESSION_CONNECTING;
  return gk_connection_has_run (self->current) ? GK_NET_SESSION_PLAYING : GK_NET_SESSION_CHOOSING;
}

gboolean
gk_net_session_has_picked (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), FALSE);

  return self->current->picks[self->current->player] != NULL;
}

const GkEntry *
gk_net_session_get_friend_pick (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), NULL);

  return self->current->picks[gk_net_session_is_host (self) ? GK_FRIEND : GK_HOST];
}

gboolean
gk_net_session_is_host (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), FALSE);

  return self->current->player == GK_HOST;
}

const GkInvitation *
gk_net_session_get_invitation (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), NULL);

  return &self->current->invitation;
}

const GkRemotePlayer *
gk_net_session_get_friend (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), NULL);

  return &self->current->friend;
}

const char *
gk_net_session_get_problem (GkNetSession *self)
{
  g_return_val_if_fail (GK_IS_NET_SESSION (self), NULL);

  return self->current->problem;
}

GkNetSession *
gk_net_session_new (GkModel *model)
{
  g_return_val_if_fail (GK_IS_MODEL (model), NULL);

  GkNetSession *self = g_object_new (GK_TYPE_NET_SESSION, NULL);

  self->model = g_object_ref (model);
  self->router = gk_router_new (announce_router, self);
  gk_net_host_init (&self->host, G_OBJECT (self), model);
  gk_net_client_init (&self->client, G_OBJECT (self), model);
  self->current = &self->client.connection;
  g_signal_connect_object (model->runs, "notify::run", G_CALLBACK (follow_run), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
gk_net_session_finalize (GObject *object)
{
  GkNetSession *self = GK_NET_SESSION (object);

  stop (self);
  gk_router_free (self->router);
  gk_connection_clear (&self->host.connection);
  gk_connection_clear (&self->client.connection);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (gk_net_session_parent_class)->finalize (object);
}

static void
gk_net_session_class_init (GkNetSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_net_session_finalize;
  g_signal_new ("changed", GK_TYPE_NET_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("router-changed", GK_TYPE_NET_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("missed-result", GK_TYPE_NET_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
gk_net_session_init (GkNetSession *self)
{
}
