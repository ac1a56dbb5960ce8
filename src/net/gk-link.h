/* Reliable, ordered and encrypted messages over ENet, with limits on size and rate. It runs in the
 * main loop and never blocks. */
#pragma once

#include "net/gk-message.h"
#include "net/gk-tls.h"

#include <gio/gio.h>

/* The main loop priority of a link, which is that of GTK's drawing. Sources of one priority take
 * turns, so a flood of packets can't block drawing, and slow frames can't time a friend out. */
#define GK_LINK_PRIORITY (G_PRIORITY_HIGH_IDLE + 20)

/* A socket that listens for peers, or connects to one. */
typedef struct GkLink GkLink;

/* The other end of one connection. It belongs to its link. */
typedef struct GkPeer GkPeer;

/* The callbacks of a link. They may close the link. A peer is invalid after `disconnected`, which
 * is not called for a peer that was passed to gk_peer_drop(). */
typedef struct
{
  void (*connected) (gpointer data, GkPeer *peer); /* once it has shown the key. May be NULL */
  void (*received) (gpointer data, GkPeer *peer, const GkMessage *message);
  void (*disconnected) (gpointer data, GkPeer *peer, GkDisconnectReason why);
} GkLinkHandlers;

/* Binds @port, and listens once it has a key. @handlers must outlive the link. */
GkLink *gk_link_listen (int port, const GkLinkHandlers *handlers, gpointer data, GError **error);

/* Connects to @address, which must be IPv4, once it has a key. The socket accepts packets only from
 * there. @handlers must outlive the link. */
GkLink *gk_link_connect (GInetAddress *address,
                         int port,
                         const GkLinkHandlers *handlers,
                         gpointer data,
                         GError **error);

/* Sets the link going, and takes ownership of @key. */
void gk_link_set_key (GkLink *link, GkTlsKey *key);

/* Disconnects every peer with the reason @why, and frees the link. */
void gk_link_close (GkLink *link, GkDisconnectReason why);

void gk_peer_send (GkPeer *peer, const GkMessage *message);

/* Disconnects @peer, which is invalid afterwards. */
void gk_peer_drop (GkPeer *peer, GkDisconnectReason why);

/* Marks @peer as accepted. A peer that is not admitted within a few seconds is disconnected. */
void gk_peer_admit (GkPeer *peer);

/* The time since the last packet from @peer. A working peer sends at least two per second. */
int gk_peer_get_silence_ms (const GkPeer *peer);
