#include "net/gk-link.h"

#include "core/gk-error.h"
#include "net/gk-guess-limit.h"
#include "net/gk-invitation.h"
#include "net/gk-rate-limit.h"

#include <enet/enet.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <netinet/in.h>

/* A caller sends this as it connects, where a Gemkeep without encryption sends 0. */
#define PROTOCOL 1

#define MAX_PEERS 64
#define MAX_PEERS_PER_ADDRESS 4
#define ADMISSION_TIMEOUT_MS 10000
#define TIMEOUT_MS 8000
/* ENet resends packets and pings only while it is being serviced, so do that regularly. */
#define SERVICE_MS 20
/* A limit per dispatch, so that a flood of packets can't freeze the window. */
#define MAX_EVENTS_AT_ONCE 16

/* Far more than two players can send by pressing keys. A long message counts as several. */
#define MESSAGES_PER_SECOND 300
#define MESSAGE_BURST 1500
#define BYTES_PER_MESSAGE 512

/* A message is sent as its length and then its bytes. TLS adds to that, by the record. */
typedef guint32 Length;
#define MAX_OVERHEAD_BYTES 1024

struct GkPeer
{
  ENetPeer *enet; /* NULL while this slot is free */
  GkRateLimit budget;
  gint64 admit_by_us; /* 0 once admitted */
  GkTls *tls;
  GByteArray *plain; /* what has been decrypted, but is not yet a whole message */
};

struct GkLink
{
  GSource source;

  ENetHost *host;
  GkTlsKey *key;
  GkGuessLimit *guesses;
  gsize max_message_bytes; /* of those that come in */
  gboolean is_client;
  gboolean refused; /* the other computer reported that the port is closed */
  const GkLinkHandlers *handlers;
  gpointer data;
  GkPeer peers[MAX_PEERS];
};

static GkPeer *
get_peer (GkLink *link, const ENetPeer *enet)
{
  return &link->peers[enet - link->host->peers];
}

static GkPeer *
add_peer (GkLink *link, ENetPeer *enet)
{
  GkPeer *peer = get_peer (link, enet);

  *peer = (GkPeer) { enet,
                     { G_USEC_PER_SEC / MESSAGES_PER_SECOND, MESSAGE_BURST },
                     g_get_monotonic_time () + ADMISSION_TIMEOUT_MS * G_TIME_SPAN_MILLISECOND,
                     gk_tls_new (link->key, link->is_client),
                     g_byte_array_new () };
  enet_peer_timeout (enet, 0, TIMEOUT_MS, TIMEOUT_MS);
  return peer;
}

/* Frees the slot, and returns what was its ENet peer. */
static ENetPeer *
remove_peer (GkPeer *peer)
{
  g_clear_pointer (&peer->tls, gk_tls_free);
  g_clear_pointer (&peer->plain, g_byte_array_unref);
  return g_steal_pointer (&peer->enet);
}

void
gk_peer_drop (GkPeer *peer, GkDisconnectReason why)
{
  g_return_if_fail (peer != NULL);

  if (peer->enet != NULL)
    enet_peer_disconnect (remove_peer (peer), why);
}

static void
drop_and_notify (GkLink *link, GkPeer *peer, GkDisconnectReason why)
{
  if (!gk_tls_is_established (peer->tls))
    gk_guess_limit_note_failure (link->guesses, peer->enet->address.host, g_get_monotonic_time ());
  gk_peer_drop (peer, why);
  link->handlers->disconnected (link->data, peer, why);
}

static void
send_output (GkPeer *peer)
{
  g_autoptr (GBytes) bytes = gk_tls_take_output (peer->tls);
  ENetHost *host = peer->enet->host;
  gsize incoming_limit = host->maximumPacketSize;
  ENetPacket *packet;

  if (g_bytes_get_size (bytes) == 0)
    return;
  packet = enet_packet_create (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                               ENET_PACKET_FLAG_RELIABLE);
  /* ENet has one size limit for both directions. Ours is meant for incoming packets, so raise it
   * while sending. */
  host->maximumPacketSize = GK_MAX_HOST_MESSAGE_BYTES + MAX_OVERHEAD_BYTES;
  if (enet_peer_send (peer->enet, 0, packet) < 0)
    enet_packet_destroy (packet);
  host->maximumPacketSize = incoming_limit;
  enet_host_flush (host);
}

/* Passes on the first message, if it has come whole. Returns whether it did. */
static gboolean
take_message (GkLink *link, GkPeer *peer)
{
  g_auto (GkMessage) message = { 0 };
  Length length;

  if (peer->plain->len < sizeof length)
    return FALSE;
  memcpy (&length, peer->plain->data, sizeof length);
  length = GUINT32_FROM_BE (length);
  if (length <= link->max_message_bytes && length > peer->plain->len - sizeof length)
    return FALSE;
  if (length > link->max_message_bytes ||
      !gk_message_read (&message, peer->plain->data + sizeof length, length))
    {
      drop_and_notify (link, peer, GK_DISCONNECT_INVALID);
      return FALSE;
    }
  g_byte_array_remove_range (peer->plain, 0, sizeof length + length);
  link->handlers->received (link->data, peer, &message);
  return TRUE;
}

static void
receive (GkLink *link, GkPeer *peer, const ENetPacket *packet)
{
  gboolean was_established = gk_tls_is_established (peer->tls);

  if (!gk_rate_limit_spend (&peer->budget, 1 + (int) (packet->dataLength / BYTES_PER_MESSAGE),
                            g_get_monotonic_time ()) ||
      !gk_tls_receive (peer->tls, packet->data, packet->dataLength, peer->plain))
    {
      drop_and_notify (link, peer,
                       was_established ? GK_DISCONNECT_INVALID : GK_DISCONNECT_WRONG_CODE);
      return;
    }
  send_output (peer);
  if (!was_established && gk_tls_is_established (peer->tls) && link->handlers->connected != NULL)
    link->handlers->connected (link->data, peer);
  while (peer->enet != NULL && take_message (link, peer))
    ;
}

static void
answer_call (GkLink *link, const ENetEvent *event)
{
  if (event->data != PROTOCOL)
    enet_peer_disconnect (event->peer, GK_DISCONNECT_VERSION);
  else if (!gk_guess_limit_allows (link->guesses, event->peer->address.host,
                                   g_get_monotonic_time ()))
    enet_peer_disconnect (event->peer, GK_DISCONNECT_TOO_MANY_GUESSES);
  else
    add_peer (link, event->peer);
}

/* A host without encryption can make no sense of a handshake. */
static GkDisconnectReason
read_reason (const GkPeer *peer, const ENetEvent *event)
{
  GkDisconnectReason why = MIN (event->data, GK_DISCONNECT_INVALID);

  return why == GK_DISCONNECT_INVALID && !gk_tls_is_established (peer->tls) ? GK_DISCONNECT_VERSION
                                                                            : why;
}

static void
handle_event (GkLink *link, const ENetEvent *event)
{
  GkPeer *peer = get_peer (link, event->peer);

  if (event->type == ENET_EVENT_TYPE_CONNECT && !link->is_client)
    answer_call (link, event);
  else if (peer->enet != NULL && event->type == ENET_EVENT_TYPE_CONNECT)
    send_output (peer);
  else if (peer->enet != NULL && event->type == ENET_EVENT_TYPE_RECEIVE)
    receive (link, peer, event->packet);
  else if (peer->enet != NULL)
    drop_and_notify (link, peer, read_reason (peer, event));
  if (event->type == ENET_EVENT_TYPE_RECEIVE)
    enet_packet_destroy (event->packet);
}

/* Handles one ENet event. Returns whether to call this again immediately. */
static gboolean
service (GkLink *link)
{
  ENetEvent event;
  int status;

  errno = 0;
  status = enet_host_service (link->host, &event, 0);
  if (status > 0)
    handle_event (link, &event);
  /* This error is reported before packets that are still unread, such as the host's disconnect
   * message. So only remember it here, and disconnect after those have been read. */
  else if (status < 0 && errno == ECONNREFUSED && link->is_client)
    link->refused = TRUE;
  else if (link->refused && link->peers[0].enet != NULL)
    drop_and_notify (link, &link->peers[0], GK_DISCONNECT_TIMEOUT);
  return status > 0 || (link->refused && link->peers[0].enet != NULL);
}

static gboolean
dispatch (GSource *source, GSourceFunc unused, gpointer no_data)
{
  GkLink *link = (GkLink *) source;
  gint64 now = g_source_get_time (source), next = -1;
  gboolean busy = TRUE;

  for (int i = 0; i < MAX_EVENTS_AT_ONCE && busy && link->host != NULL; i++)
    busy = service (link);
  /* ENet leaves its socket alone while it has events to hand out, so a friend who is far behind the
   * host would seem to be gone. A host falls that far behind only in a flood. */
  if (busy && link->host != NULL && link->is_client)
    enet_host_service (link->host, NULL, 0);
  for (gsize i = 0; link->host != NULL && i < link->host->peerCount; i++)
    {
      GkPeer *peer = &link->peers[i];

      if (link->host->peers[i].state != ENET_PEER_STATE_DISCONNECTED)
        next = now + SERVICE_MS * G_TIME_SPAN_MILLISECOND;
      if (peer->enet != NULL && peer->admit_by_us != 0 && now > peer->admit_by_us)
        drop_and_notify (link, peer, GK_DISCONNECT_TIMEOUT);
    }
  if (link->host != NULL)
    g_source_set_ready_time (source, busy ? now : next);
  return G_SOURCE_CONTINUE;
}

static GkLink *
new_link (ENetHost *host, gsize max_bytes, const GkLinkHandlers *handlers, gpointer data)
{
  static const GSourceFuncs functions = { .dispatch = dispatch };
  GkLink *link = (GkLink *) g_source_new ((GSourceFuncs *) &functions, sizeof (GkLink));

  host->maximumPacketSize = max_bytes + MAX_OVERHEAD_BYTES;
  host->maximumWaitingData = 4 * (gsize) GK_MAX_HOST_MESSAGE_BYTES;
  host->duplicatePeers = MAX_PEERS_PER_ADDRESS;
  link->host = host;
  link->guesses = gk_guess_limit_new ();
  link->max_message_bytes = max_bytes;
  link->handlers = handlers;
  link->data = data;
  g_source_add_unix_fd (&link->source, host->socket, G_IO_IN);
  g_source_set_ready_time (&link->source, 0);
  g_source_set_priority (&link->source, GK_LINK_PRIORITY);
  return link;
}

void
gk_link_set_key (GkLink *link, GkTlsKey *key)
{
  g_return_if_fail (link != NULL && link->key == NULL);
  g_return_if_fail (key != NULL);

  link->key = key;
  if (link->is_client)
    add_peer (link, &link->host->peers[0]);
  g_source_attach (&link->source, NULL);
}

GkLink *
gk_link_listen (int port, const GkLinkHandlers *handlers, gpointer data, GError **error)
{
  g_return_val_if_fail (handlers != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  ENetAddress address = { ENET_HOST_ANY, port };
  ENetHost *host = NULL;

  enet_initialize ();
  errno = EADDRNOTAVAIL;
  if (gk_get_listen_address () == NULL ||
      enet_address_set_host_ip (&address, gk_get_listen_address ()) == 0)
    host = enet_host_create (&address, MAX_PEERS, 1, 0, 0);
  if (host != NULL)
    return new_link (host, GK_MAX_FRIEND_MESSAGE_BYTES, handlers, data);

  if (errno == EADDRINUSE)
    g_set_error (error, GK_ERROR, GK_ERROR_NETWORK,
                 _ ("Port %d is in use by another program. Close that, or choose another port."),
                 port);
  else
    g_set_error (error, GK_ERROR, GK_ERROR_NETWORK, _ ("Can’t host on port %d: %s."), port,
                 g_strerror (errno));
  return NULL;
}

GkLink *
gk_link_connect (GInetAddress *address,
                 int port,
                 const GkLinkHandlers *handlers,
                 gpointer data,
                 GError **error)
{
  g_return_val_if_fail (G_IS_INET_ADDRESS (address), NULL);
  g_return_val_if_fail (handlers != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  ENetAddress target = { .port = port };
  ENetHost *host;
  GkLink *link;

  enet_initialize ();
  memcpy (&target.host, g_inet_address_to_bytes (address), sizeof target.host);
  host = enet_host_create (NULL, 1, 1, 0, 0);
  if (host == NULL || enet_socket_connect (host->socket, &target) < 0)
    {
      g_set_error (error, GK_ERROR, GK_ERROR_NETWORK, _ ("Can’t reach that address: %s."),
                   g_strerror (errno));
      enet_host_destroy (host);
      return NULL;
    }
  link = new_link (host, GK_MAX_HOST_MESSAGE_BYTES, handlers, data);
  link->is_client = TRUE;
  enet_host_connect (host, &target, 1, PROTOCOL);
  return link;
}

void
gk_link_close (GkLink *link, GkDisconnectReason why)
{
  g_return_if_fail (link != NULL);

  if (link->key != NULL)
    enet_host_flush (link->host);
  for (GkPeer *peer = link->peers; peer < link->peers + MAX_PEERS; peer++)
    if (peer->enet != NULL)
      enet_peer_disconnect_now (remove_peer (peer), why);
  g_source_destroy (&link->source);
  g_clear_pointer (&link->host, enet_host_destroy);
  g_clear_pointer (&link->key, gk_tls_key_free);
  g_clear_pointer (&link->guesses, gk_guess_limit_free);
  g_source_unref (&link->source);
}

void
gk_peer_send (GkPeer *peer, const GkMessage *message)
{
  g_return_if_fail (peer != NULL && peer->enet != NULL);
  g_return_if_fail (message != NULL);

  g_autoptr (GBytes) bytes = gk_message_write (message);
  g_autoptr (GByteArray) plain = g_byte_array_new ();
  Length length = GUINT32_TO_BE (g_bytes_get_size (bytes));

  g_byte_array_append (plain, (const guint8 *) &length, sizeof length);
  g_byte_array_append (plain, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  gk_tls_send (peer->tls, plain);
  send_output (peer);
}

void
gk_peer_admit (GkPeer *peer)
{
  g_return_if_fail (peer != NULL);

  peer->admit_by_us = 0;
}

int
gk_peer_get_silence_ms (const GkPeer *peer)
{
  g_return_val_if_fail (peer != NULL && peer->enet != NULL, 0);

  return (int) (enet_time_get () - peer->enet->lastReceiveTime);
}
