#include "net/gk-router.h"

#include "core/gk-error.h"
#include "net/gk-invitation.h"

#include <glib/gi18n.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <netinet/in.h>

#define DISCOVERY_MS 2000
#define DISCOVERY_HOPS 2
#define LEASE_SECONDS 3600
#define RENEW_SECONDS 1200

/* UPnP's own error codes. */
#define PORT_IS_TAKEN 718
#define ONLY_PERMANENT_LEASES 725

/* Where providers put customers who share one public address. */
#define SHARED_ADDRESSES "100.64.0.0/10"

/* A router that has been found, and the port that it forwards. */
typedef struct
{
  struct UPNPUrls urls;
  struct IGDdatas data;
  char own_address[INET6_ADDRSTRLEN];
  char port[sizeof "65535"];
} Gateway;

struct GkRouter
{
  GkRouterFunc answered;
  gpointer data;
  int port;
  GCancellable *request; /* from opening until closing */
  guint renew_source;
  char *address;
  char *problem;

  GThreadPool *worker; /* does its tasks one at a time, in order */
  Gateway *forwarding; /* only the worker uses it. NULL while no port is open */
};

static void
free_gateway (Gateway *self)
{
  FreeUPNPUrls (&self->urls);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Gateway, free_gateway)

static Gateway *
find_gateway (int port, GError **error)
{
  g_autoptr (Gateway) self = g_new0 (Gateway, 1);
  struct UPNPDev *devices = upnpDiscover (DISCOVERY_MS, gk_get_listen_address (), NULL,
                                          UPNP_LOCAL_PORT_ANY, FALSE, DISCOVERY_HOPS, NULL);

#if MINIUPNPC_API_VERSION >= 18
  UPNP_GetValidIGD (devices, &self->urls, &self->data, self->own_address, sizeof self->own_address,
                    NULL, 0);
#else
  UPNP_GetValidIGD (devices, &self->urls, &self->data, self->own_address, sizeof self->own_address);
#endif
  freeUPNPDevlist (devices);
  g_snprintf (self->port, sizeof self->port, "%d", port);
  if (self->urls.controlURL != NULL && self->data.first.servicetype[0] != '\0')
    return g_steal_pointer (&self);
  g_set_error (error, GK_ERROR, GK_ERROR_NETWORK,
               _ ("No router answered. In its settings, turn on UPnP, or forward UDP port %d to "
                  "this computer."),
               port);
  return NULL;
}

static gboolean
is_public (const char *text)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (text);
  g_autoptr (GInetAddressMask) shared =
    g_inet_address_mask_new_from_string (SHARED_ADDRESSES, NULL);

  return address != NULL && !g_inet_address_get_is_any (address) &&
         !g_inet_address_get_is_site_local (address) &&
         !g_inet_address_get_is_link_local (address) &&
         !g_inet_address_mask_matches (shared, address);
}

/* Some routers give no address at all in place of a private one. */
static char *
ask_for_address (const Gateway *gateway, GError **error)
{
  char address[INET6_ADDRSTRLEN] = "";

  UPNP_GetExternalIPAddress (gateway->urls.controlURL, gateway->data.first.servicetype, address);
  if (is_public (address))
    return g_strdup (address);
  g_set_error_literal (
    error, GK_ERROR, GK_ERROR_NETWORK,
    _ ("Your router has no public address: it is offline, or behind another router, which may be "
       "your provider’s. Let your friend host, or use a VPN together."));
  return NULL;
}

static int
add_mapping (const Gateway *gateway, const char *lease_seconds)
{
  return UPNP_AddPortMapping (gateway->urls.controlURL, gateway->data.first.servicetype,
                              gateway->port, gateway->port, gateway->own_address, "Gemkeep", "UDP",
                              NULL, lease_seconds);
}

static gboolean
ask_to_forward (const Gateway *gateway, GError **error)
{
  int result = add_mapping (gateway, G_STRINGIFY (LEASE_SECONDS));

  if (result == ONLY_PERMANENT_LEASES)
    result = add_mapping (gateway, "0");
  if (result == UPNPCOMMAND_SUCCESS)
    return TRUE;
  /* Some give the code for a taken port whenever their rules forbid it. */
  g_set_error (error, GK_ERROR, GK_ERROR_NETWORK,
               result == PORT_IS_TAKEN
                 ? _ ("The router refused: UDP port %s is taken or not allowed. Forward it to this "
                      "computer in the router’s settings, or let your friend host.")
                 : _ ("The router refused to open UDP port %s. Forward it to this computer in the "
                      "router’s settings, or let your friend host."),
               gateway->port);
  return FALSE;
}

/* Returns the public address. If the port is open already, this renews its lease. */
static char *
open_port (GkRouter *self, int port, GError **error)
{
  g_autoptr (Gateway) found = self->forwarding == NULL ? find_gateway (port, error) : NULL;
  const Gateway *gateway = found != NULL ? found : self->forwarding;
  g_autofree char *address = gateway != NULL ? ask_for_address (gateway, error) : NULL;

  if (address == NULL || !ask_to_forward (gateway, error))
    return NULL;
  if (found != NULL)
    self->forwarding = g_steal_pointer (&found);
  return g_steal_pointer (&address);
}

static void
close_port (GkRouter *self)
{
  g_autoptr (Gateway) gateway = g_steal_pointer (&self->forwarding);

  if (gateway != NULL)
    UPNP_DeletePortMapping (gateway->urls.controlURL, gateway->data.first.servicetype,
                            gateway->port, "UDP", NULL);
}

/* A task with a port opens it, and one without closes what is open. */
static void
work (gpointer data, gpointer self)
{
  g_autoptr (GTask) task = data;
  const int *port = g_task_get_task_data (task);
  GError *error = NULL;
  char *address = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;
  if (port != NULL)
    address = open_port (self, *port, &error);
  else
    close_port (self);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, address, g_free);
}

static void ask (gpointer data);

static void
take_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  GkRouter *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *address = g_task_propagate_pointer (G_TASK (result), &error);

  /* The port has been closed since, and the router may have been freed. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
    {
      gk_router_close (self);
      self->problem = g_strdup (error->message);
      self->answered (self->data);
      return;
    }
  self->renew_source = g_timeout_add_once (RENEW_SECONDS * 1000, ask, self);
  if (g_strcmp0 (address, self->address) == 0)
    return;
  g_free (self->address);
  self->address = g_steal_pointer (&address);
  self->answered (self->data);
}

static void
ask (gpointer data)
{
  GkRouter *self = data;
  GTask *task = g_task_new (NULL, self->request, take_answer, self);

  self->renew_source = 0;
  g_task_set_task_data (task, g_memdup2 (&self->port, sizeof self->port), g_free);
  g_thread_pool_push (self->worker, task, NULL);
}

void
gk_router_open (GkRouter *self, int port)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (port > 0 && port <= G_MAXUINT16);

  gk_router_close (self);
  self->port = port;
  self->request = g_cancellable_new ();
  ask (self);
}

void
gk_router_close (GkRouter *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->address, g_free);
  g_clear_pointer (&self->problem, g_free);
  if (self->request == NULL)
    return;
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_clear_handle_id (&self->renew_source, g_source_remove);
  g_thread_pool_push (self->worker, g_task_new (NULL, NULL, NULL, NULL), NULL);
}

GkRouterState
gk_router_get_state (const GkRouter *self)
{
  g_return_val_if_fail (self != NULL, GK_ROUTER_UNASKED);

  if (self->request == NULL)
    return self->problem != NULL ? GK_ROUTER_FAILED : GK_ROUTER_UNASKED;
  return self->address != NULL ? GK_ROUTER_OPEN : GK_ROUTER_ASKING;
}

const char *
gk_router_get_address (const GkRouter *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->address;
}

const char *
gk_router_get_problem (const GkRouter *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->problem;
}

GkRouter *
gk_router_new (GkRouterFunc answered, gpointer data)
{
  g_return_val_if_fail (answered != NULL, NULL);

  GkRouter *self = g_new (GkRouter, 1);

  *self = (GkRouter) { answered, data, .worker = g_thread_pool_new (work, self, 1, FALSE, NULL) };
  return self;
}

void
gk_router_free (GkRouter *self)
{
  gk_router_close (self);
  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_free (self);
}
