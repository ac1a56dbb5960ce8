#include "net/gk-invitation.h"

#include "core/gk-error.h"

#include <arpa/inet.h>
#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

/* 32 characters. O, I, 0 and 1 are left out because they are easy to confuse. */
#define CODE_ALPHABET "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
#define CODE_GROUP_LENGTH 4
/* A code from an older Gemkeep is taken, so that its host can answer that the versions differ. */
#define OLD_CODE_LENGTH 6
#define MAX_ADDRESSES_SHOWN 3

void
gk_invitation_generate_code (GkInvitation *self)
{
  guint8 random_bytes[GK_CODE_LENGTH];

  if (getentropy (random_bytes, sizeof random_bytes) != 0)
    g_error ("The system has no randomness to give: %s", g_strerror (errno));
  for (int i = 0; i < GK_CODE_LENGTH; i++)
    self->code[i] = CODE_ALPHABET[random_bytes[i] % strlen (CODE_ALPHABET)];
  self->code[GK_CODE_LENGTH] = '\0';
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, GK_ERROR, GK_ERROR_NETWORK, message);
  return FALSE;
}

/* Converts full-width characters to ASCII, and strips spaces from both ends. */
static char *
normalize_input (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);

  return g_strstrip (g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC));
}

gboolean
gk_invitation_set_port (GkInvitation *self, const char *port, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (port != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *text = normalize_input (port);
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT16, &number, NULL))
    return refuse (error, _ ("A port is a whole number from 1 to 65535."));
  self->port = (int) number;
  return TRUE;
}

gboolean
gk_invitation_set_address (GkInvitation *self, const char *address, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (address != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *text = normalize_input (address);
  g_auto (GStrv) parts = g_strsplit (text, ":", -1);

  if (g_strv_length (parts) > 2)
    return refuse (error, _ ("That looks like an IPv6 address or a link. Give a name, or an IPv4 "
                             "address such as 192.168.1.20."));
  if (parts[0] == NULL || parts[0][0] == '\0' || strlen (parts[0]) >= sizeof self->host ||
      strpbrk (parts[0], " /,\t\n") != NULL)
    return refuse (error, _ ("Give the address that the host sees, such as 192.168.1.20."));
  g_strlcpy (self->host, parts[0], sizeof self->host);
  return parts[1] == NULL || gk_invitation_set_port (self, parts[1], error);
}

gboolean
gk_invitation_set_code (GkInvitation *self, const char *code, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (code != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *text = normalize_input (code);
  g_autoptr (GString) letters = g_string_ascii_up (g_string_new (text));

  g_string_replace (letters, " ", "", 0);
  g_string_replace (letters, "-", "", 0);
  if ((letters->len != GK_CODE_LENGTH && letters->len != OLD_CODE_LENGTH) ||
      !g_str_is_ascii (letters->str))
    return refuse (error, _ ("A join code has twelve letters and digits."));
  g_strlcpy (self->code, letters->str, sizeof self->code);
  return TRUE;
}

char *
gk_invitation_format_code (const GkInvitation *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GString *text = g_string_new (self->code);

  for (gsize at = CODE_GROUP_LENGTH; at < text->len; at += CODE_GROUP_LENGTH + 1)
    g_string_insert_c (text, (gssize) at, '-');
  return g_string_free (text, FALSE);
}

const char *
gk_get_listen_address (void)
{
  return g_getenv ("GEMKEEP_LISTEN_ADDRESS");
}

char *
gk_list_own_addresses (void)
{
  g_autoptr (GString) lines = g_string_new (gk_get_listen_address ());
  struct ifaddrs *all = NULL;
  int slots_left = lines->len == 0 && getifaddrs (&all) == 0 ? MAX_ADDRESSES_SHOWN : 0;

  for (const struct ifaddrs *entry = all; entry != NULL && slots_left > 0; entry = entry->ifa_next)
    {
      char text[INET_ADDRSTRLEN];

      if (entry->ifa_addr == NULL || entry->ifa_addr->sa_family != AF_INET ||
          (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
        continue;
      inet_ntop (AF_INET, &((const struct sockaddr_in *) entry->ifa_addr)->sin_addr, text,
                 sizeof text);
      g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", text);
      slots_left--;
    }
  g_clear_pointer (&all, freeifaddrs);
  return g_strdup (lines->len > 0 ? lines->str : "127.0.0.1");
}
