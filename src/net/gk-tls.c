#include "net/gk-tls.h"

#include "core/gk-error.h"
#include "devices/gk-library.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <gnutls/crypto.h>
#include <gnutls/gnutls.h>

/* With a key exchange as well as the key, a code that leaks later does not open a recording. */
#define PRIORITIES "SECURE128:-VERS-ALL:+VERS-TLS1.3:-KX-ALL:+ECDHE-PSK"
#define IDENTITY "gemkeep"

/* A guess can be checked against a recorded handshake, so each is made to cost this much. */
#define STRETCH_ROUNDS 262144
#define STRETCH_SALT "Gemkeep join code"
#define KEY_BYTES 32

#define MAX_RECORD_BYTES 16384

#define FUNCTIONS(F)                                                                               \
  F (credentials_set)                                                                              \
  F (deinit)                                                                                       \
  F (handshake)                                                                                    \
  F (init)                                                                                         \
  F (malloc)                                                                                       \
  F (pbkdf2)                                                                                       \
  F (priority_set_direct)                                                                          \
  F (psk_allocate_client_credentials)                                                              \
  F (psk_allocate_server_credentials)                                                              \
  F (psk_free_client_credentials)                                                                  \
  F (psk_free_server_credentials)                                                                  \
  F (psk_set_client_credentials)                                                                   \
  F (psk_set_server_credentials_function)                                                          \
  F (record_recv)                                                                                  \
  F (record_send)                                                                                  \
  F (transport_get_ptr)                                                                            \
  F (transport_set_errno)                                                                          \
  F (transport_set_ptr)                                                                            \
  F (transport_set_pull_function)                                                                  \
  F (transport_set_push_function)

typedef struct
{
#define MEMBER(name) typeof (gnutls_##name) *(name);
  FUNCTIONS (MEMBER)
} GnuTls;

struct GkTlsKey
{
  guint8 bytes[KEY_BYTES];
  gnutls_psk_client_credentials_t client;
  gnutls_psk_server_credentials_t server;
};

struct GkTls
{
  const GkTlsKey *key;
  gnutls_session_t session;
  gboolean is_established;
  const guint8 *input; /* what gk_tls_receive() has still to pass on */
  gsize input_size;
  GByteArray *output;
};

static gpointer
load (gpointer unused)
{
#define SYMBOL(name) { "gnutls_" #name, G_STRUCT_OFFSET (GnuTls, name) },
  static const GkSymbol symbols[] = { FUNCTIONS (SYMBOL) };
  g_autofree GnuTls *functions = g_new (GnuTls, 1);

  return gk_library_load ("libgnutls.so.30", symbols, G_N_ELEMENTS (symbols), functions,
                          "There will be no games for two")
           ? g_steal_pointer (&functions)
           : NULL;
}

/* NULL if GnuTLS is not installed, in which case there can be no key. */
static const GnuTls *
get_gnutls (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}

static int
give_key (gnutls_session_t session, const char *identity, gnutls_datum_t *key)
{
  const GkTls *self = get_gnutls ()->transport_get_ptr (session);

  *key = (gnutls_datum_t) { (*get_gnutls ()->malloc) (KEY_BYTES), KEY_BYTES };
  if (key->data == NULL)
    return -1;
  memcpy (key->data, self->key->bytes, KEY_BYTES);
  return 0;
}

static GkTlsKey *
stretch (const GnuTls *gnutls, char *code)
{
  g_autoptr (GkTlsKey) self = g_new0 (GkTlsKey, 1);
  guint8 salt[] = STRETCH_SALT;

  if (gnutls->pbkdf2 (GNUTLS_MAC_SHA256, &(gnutls_datum_t) { (guint8 *) code, strlen (code) },
                      &(gnutls_datum_t) { salt, sizeof salt }, STRETCH_ROUNDS, self->bytes,
                      KEY_BYTES) < 0 ||
      gnutls->psk_allocate_client_credentials (&self->client) < 0 ||
      gnutls->psk_allocate_server_credentials (&self->server) < 0 ||
      gnutls->psk_set_client_credentials (self->client, IDENTITY,
                                          &(gnutls_datum_t) { self->bytes, KEY_BYTES },
                                          GNUTLS_PSK_KEY_RAW) < 0)
    return NULL;
  gnutls->psk_set_server_credentials_function (self->server, give_key);
  return g_steal_pointer (&self);
}

static void
stretch_in_thread (GTask *task, gpointer source, gpointer code, GCancellable *cancellable)
{
  GkTlsKey *key = get_gnutls () != NULL ? stretch (get_gnutls (), code) : NULL;

  if (key != NULL)
    g_task_return_pointer (task, key, (GDestroyNotify) gk_tls_key_free);
  else
    g_task_return_new_error (
      task, GK_ERROR, GK_ERROR_NETWORK, "%s",
      _ ("A game for two needs the GnuTLS library. Install it, and start Gemkeep again."));
}

void
gk_tls_key_new_async (const char *code,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer data)
{
  g_return_if_fail (code != NULL);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_strdup (code), g_free);
  g_task_run_in_thread (task, stretch_in_thread);
}

GkTlsKey *
gk_tls_key_new_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
gk_tls_key_free (GkTlsKey *self)
{
  g_clear_pointer (&self->client, get_gnutls ()->psk_free_client_credentials);
  g_clear_pointer (&self->server, get_gnutls ()->psk_free_server_credentials);
  g_free (self);
}

static ssize_t
pull (gnutls_transport_ptr_t transport, void *data, size_t size)
{
  GkTls *self = transport;

  if (self->input_size == 0)
    {
      get_gnutls ()->transport_set_errno (self->session, EAGAIN);
      return -1;
    }
  size = MIN (size, self->input_size);
  memcpy (data, self->input, size);
  self->input += size;
  self->input_size -= size;
  return (ssize_t) size;
}

static ssize_t
push (gnutls_transport_ptr_t transport, const void *data, size_t size)
{
  g_byte_array_append (((GkTls *) transport)->output, data, size);
  return (ssize_t) size;
}

/* Returns the result of the one step that GnuTLS takes. */
static int
advance (GkTls *self, GByteArray *plain)
{
  guint8 record[MAX_RECORD_BYTES];
  int result;

  if (!self->is_established)
    {
      result = get_gnutls ()->handshake (self->session);
      self->is_established = result == GNUTLS_E_SUCCESS;
      return result;
    }
  result = (int) get_gnutls ()->record_recv (self->session, record, sizeof record);
  if (result > 0)
    g_byte_array_append (plain, record, result);
  return result != 0 ? result : GNUTLS_E_SESSION_EOF;
}

GkTls *
gk_tls_new (const GkTlsKey *key, gboolean is_client)
{
  g_return_val_if_fail (key != NULL, NULL);

  const GnuTls *gnutls = get_gnutls ();
  GkTls *self = g_new (GkTls, 1);
  unsigned flags =
    (is_client ? GNUTLS_CLIENT : GNUTLS_SERVER) | GNUTLS_NONBLOCK | GNUTLS_NO_TICKETS;

  *self = (GkTls) { key, .output = g_byte_array_new () };
  if (gnutls->init (&self->session, flags) < 0 ||
      gnutls->priority_set_direct (self->session, PRIORITIES, NULL) < 0 ||
      gnutls->credentials_set (self->session, GNUTLS_CRD_PSK,
                               is_client ? (gpointer) key->client : (gpointer) key->server) < 0)
    g_error ("GnuTLS can’t set up a session");
  gnutls->transport_set_ptr (self->session, self);
  gnutls->transport_set_pull_function (self->session, pull);
  gnutls->transport_set_push_function (self->session, push);
  if (is_client)
    gnutls->handshake (self->session);
  return self;
}

void
gk_tls_free (GkTls *self)
{
  get_gnutls ()->deinit (self->session);
  g_byte_array_unref (self->output);
  g_free (self);
}

gboolean
gk_tls_is_established (const GkTls *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->is_established;
}

gboolean
gk_tls_receive (GkTls *self, const guint8 *data, gsize size, GByteArray *plain)
{
  g_return_val_if_fail (self != NULL && plain != NULL, FALSE);

  int result;

  self->input = data;
  self->input_size = size;
  do
    result = advance (self, plain);
  while (result >= 0 || (result == GNUTLS_E_AGAIN && self->input_size > 0));
  self->input_size = 0;
  return result == GNUTLS_E_AGAIN;
}

/* A send fails only in a session that is broken, which the other end then notices. */
void
gk_tls_send (GkTls *self, const GByteArray *plain)
{
  g_return_if_fail (self != NULL && self->is_established);
  g_return_if_fail (plain != NULL);

  ssize_t count = 0;

  for (gsize sent = 0; sent < plain->len && count >= 0; sent += count)
    count = get_gnutls ()->record_send (self->session, plain->data + sent, plain->len - sent);
}

GBytes *
gk_tls_take_output (GkTls *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  gsize size;
  guint8 *data = g_byte_array_steal (self->output, &size);

  return g_bytes_new_take (data, size);
}
