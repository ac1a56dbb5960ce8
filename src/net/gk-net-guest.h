/* The guest asks the host to play each input, and then plays the same steps in the same order. */
#pragma once

#include "net/gk-connection.h"

/* The side that joins. Its player is GK_FRIEND. */
typedef struct
{
  GkConnection connection;
  GCancellable *lookup; /* of the host's address. It is set from starting until stopping */
  gboolean awaits_run;
  gboolean desynced; /* has asked for a snapshot */
} GkNetGuest;

void gk_net_guest_init (GkNetGuest *self, GObject *owner, GkModel *model);

/* Calls the host. A failure stops the guest, and becomes the connection's problem. */
void gk_net_guest_start (GkNetGuest *self, const GkInvitation *invitation);
void gk_net_guest_stop (GkNetGuest *self);
