/* The host lets in whoever has the code, puts the inputs in order, and keeps the save. */
#pragma once

#include "net/gk-connection.h"
#include "net/gk-rate-limit.h"

/* The side that listens. */
typedef struct
{
  GkConnection connection;
  GkRateLimit guesses;
  GkRateLimit resyncs;
  GkPeer *newcomer; /* has given the code while another guest is connected */
  GkRemotePlayer newcomer_player;
  guint newcomer_source;
} GkNetHost;

void gk_net_host_init (GkNetHost *self, GObject *owner, GkModel *model);

/* Listens on @port with a new code. A failure becomes the connection's problem. */
void gk_net_host_start (GkNetHost *self, int port);
void gk_net_host_stop (GkNetHost *self);

/* Starts a run if both players have picked. */
void gk_net_host_begin_if_ready (GkNetHost *self);

/* Continues the saved run before the guest is back. */
void gk_net_host_play_alone (GkNetHost *self);
