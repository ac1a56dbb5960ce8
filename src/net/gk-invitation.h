/* What the host tells a friend: an address, a port and a join code. */
#pragma once

#include <gio/gio.h>

#define GK_DEFAULT_PORT 24816
/* Each character is five bits. */
#define GK_CODE_LENGTH 12

/* The details that are needed to join a game. */
typedef struct
{
  char host[256];
  int port;
  char code[GK_CODE_LENGTH + 1];
} GkInvitation;

/* Sets a new, unpredictable join code. */
void gk_invitation_generate_code (GkInvitation *self);

/* These parse text that a person has typed. An @address may end in :PORT, which sets the port
 * too. */
gboolean gk_invitation_set_address (GkInvitation *self, const char *address, GError **error);
gboolean gk_invitation_set_port (GkInvitation *self, const char *port, GError **error);
gboolean gk_invitation_set_code (GkInvitation *self, const char *code, GError **error);

/* The code in groups, such as "K7M4-PX2B-9QRT". The caller frees it. */
char *gk_invitation_format_code (const GkInvitation *self);

/* The address to listen on, from $GEMKEEP_LISTEN_ADDRESS. NULL means all addresses. */
const char *gk_get_listen_address (void);

/* The addresses at which a friend can reach this computer, one per line. The caller frees the
 * text. */
char *gk_list_own_addresses (void);
