/* TLS 1.3 between two sides that share a join code. It works on bytes, and the caller carries them.
 *
 * GnuTLS is loaded only when it is needed, as its libraries would slow every start. */
#pragma once

#include <gio/gio.h>

/* The pre-shared key that a join code stands for. */
typedef struct GkTlsKey GkTlsKey;

/* Stretches @code on a worker thread, which takes a tenth of a second or so. */
void gk_tls_key_new_async (const char *code,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data);
GkTlsKey *gk_tls_key_new_finish (GAsyncResult *result, GError **error);
void gk_tls_key_free (GkTlsKey *self);

/* One end of a connection. */
typedef struct GkTls GkTls;

/* @key must outlive it. A client has output at once. */
GkTls *gk_tls_new (const GkTlsKey *key, gboolean is_client);
void gk_tls_free (GkTls *self);

/* Whether the handshake is over, which proves that the other end has the key. */
gboolean gk_tls_is_established (const GkTls *self);

/* Takes bytes from the other end, and appends what they decrypt to to @plain. Returns FALSE if they
 * are not from an end with the key, or are changed or out of order. It is of no use after that. */
gboolean gk_tls_receive (GkTls *self, const guint8 *data, gsize size, GByteArray *plain);

/* Encrypts @plain into the output. The handshake must be over. */
void gk_tls_send (GkTls *self, const GByteArray *plain);

/* The bytes that are to go to the other end, which may be none. The caller owns them. */
GBytes *gk_tls_take_output (GkTls *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkTlsKey, gk_tls_key_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkTls, gk_tls_free)
