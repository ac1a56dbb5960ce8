/* What the host tells a friend: an address, a port and a join code. */
#pragma once

#include <gio/gio.h>

#define GK_DEFAULT_PORT 24816
#define GK_CODE_LENGTH 6

typedef struct
{
  char host[256];
  int port;
  char code[GK_CODE_LENGTH + 1];
} GkInvitation;

/* Gives @self a code that nobody can foresee. */
void gk_invitation_draw_code (GkInvitation *self);

/* These take what a person has typed. An @address may end in a port, which replaces self's. */
gboolean gk_invitation_set_address (GkInvitation *self, const char *address, GError **error);
gboolean gk_invitation_set_port (GkInvitation *self, const char *port, GError **error);
gboolean gk_invitation_set_code (GkInvitation *self, const char *code, GError **error);

/* The one address to listen on, if $GEMKEEP_LISTEN_ADDRESS names one. */
const char *gk_get_listen_address (void);

/* The addresses that a host on this computer has, with a line for each. */
char *gk_list_own_addresses (void);
