/* ENet in the main loop: reliable, ordered messages, capped in size and rate. It never blocks. */
#pragma once

#include "net/gk-message.h"

#include <gio/gio.h>

typedef struct GkLink GkLink;
typedef struct GkPeer GkPeer;

/* A handler may close the link. A peer is gone after `disconnected`, which is not called for one
 * that this side has dropped. */
typedef struct
{
  void (*connected) (gpointer data, GkPeer *peer); /* may be NULL */
  void (*received) (gpointer data, GkPeer *peer, const GkMessage *message);
  void (*disconnected) (gpointer data, GkPeer *peer, GkDisconnectReason why);
} GkLinkHandlers;

GkLink *gk_link_listen (int port, const GkLinkHandlers *handlers, gpointer data, GError **error);

/* Its socket takes nothing but what comes from @address, which is IPv4. */
GkLink *gk_link_call (GInetAddress *address,
                      int port,
                      const GkLinkHandlers *handlers,
                      gpointer data,
                      GError **error);

/* Tells every peer, and frees the link. */
void gk_link_close (GkLink *link, GkDisconnectReason why);

void gk_peer_send (GkPeer *peer, const GkMessage *message);
void gk_peer_drop (GkPeer *peer, GkDisconnectReason why);

/* One that has not been admitted within a few seconds is parted with. */
void gk_peer_admit (GkPeer *peer);

/* A live one is heard from at least twice a second. */
int gk_peer_get_silence_ms (const GkPeer *peer);
