/* The host side of a game for two. It admits a client that has the join code, decides the order of
 * the inputs, and keeps the save. */
#pragma once

#include "net/gk-connection.h"
#include "net/gk-rate-limit.h"

/* The side that listens. */
typedef struct
{
  GkConnection connection;
  GkRateLimit resyncs;
  GkPeer *pending_peer;          /* sent the right code while another client was connected */
  GkRemotePlayer pending_player; /* from the latest HELLO that was accepted */
  guint pending_source;
} GkNetHost;

void gk_net_host_init (GkNetHost *self, GObject *owner, GkModel *model);

/* Listens on @port with a new join code. On failure it sets the connection's problem. */
void gk_net_host_start (GkNetHost *self, int port);
void gk_net_host_stop (GkNetHost *self);

/* Starts a run if both players have picked. */
void gk_net_host_begin_if_ready (GkNetHost *self);

/* Continues the saved run without waiting for the friend to join. */
void gk_net_host_play_alone (GkNetHost *self);
