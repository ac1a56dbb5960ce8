/* Asks the home router, by UPnP, to forward a UDP port to this computer. The asking is done on a
 * worker thread. */
#pragma once

#include <glib.h>

/* What has come of asking. */
typedef enum
{
  GK_ROUTER_UNASKED,
  GK_ROUTER_ASKING,
  GK_ROUTER_OPEN,
  GK_ROUTER_FAILED,
} GkRouterState;

typedef struct GkRouter GkRouter;

typedef void (*GkRouterFunc) (gpointer data);

/* @answered is called when the router's answer has changed the state. */
GkRouter *gk_router_new (GkRouterFunc answered, gpointer data);

/* Closes the port, and waits until that is done. */
void gk_router_free (GkRouter *self);

/* The port stays open until it is closed. After a crash the router closes it within an hour, unless
 * it has only permanent forwards. */
void gk_router_open (GkRouter *self, int port);
void gk_router_close (GkRouter *self);

GkRouterState gk_router_get_state (const GkRouter *self);

/* The public address while the port is open, and otherwise NULL. */
const char *gk_router_get_address (const GkRouter *self);

/* After a failure, a message that says what to do. Otherwise NULL. */
const char *gk_router_get_problem (const GkRouter *self);
