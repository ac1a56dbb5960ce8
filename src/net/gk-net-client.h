/* The client side of a game for two. It asks the host to play each input, and then plays the same
 * steps as the host, in the same order. Where it can, it shows its own steps before they come
 * back. */
#pragma once

#include "net/gk-connection.h"

/* The side that joins. Its player is GK_FRIEND. */
typedef struct
{
  GkConnection connection;
  GCancellable *lookup; /* cancels the DNS lookup. NULL when there is none */
  gboolean awaits_run;
  char *hosts_run_id;
  int n_results; /* that this host has sent */
} GkNetClient;

void gk_net_client_init (GkNetClient *self, GObject *owner, GkModel *model);

/* Connects to the host. On failure the client stops, and sets the connection's problem. */
void gk_net_client_start (GkNetClient *self, const GkInvitation *invitation);
void gk_net_client_stop (GkNetClient *self);
