#include "net/gk-guess-limit.h"

#include "net/gk-rate-limit.h"

#define GUESS_PERIOD_US (3 * G_TIME_SPAN_SECOND)
#define GUESS_BURST 5

struct GkGuessLimit
{
  GHashTable *callers; /* a GkRateLimit for each address that has failed lately */
};

GkGuessLimit *
gk_guess_limit_new (void)
{
  GkGuessLimit *self = g_new (GkGuessLimit, 1);

  self->callers = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, g_free);
  return self;
}

void
gk_guess_limit_free (GkGuessLimit *self)
{
  g_hash_table_unref (self->callers);
  g_free (self);
}

gboolean
gk_guess_limit_allows (GkGuessLimit *self, guint32 address, gint64 now_us)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const GkRateLimit *budget = g_hash_table_lookup (self->callers, &address);

  return budget == NULL || gk_rate_limit_allows (budget, 1, now_us);
}

static gboolean
is_forgiven (gpointer address, gpointer budget, gpointer now_us)
{
  return gk_rate_limit_allows (budget, GUESS_BURST, *(gint64 *) now_us);
}

void
gk_guess_limit_note_failure (GkGuessLimit *self, guint32 address, gint64 now_us)
{
  g_return_if_fail (self != NULL);

  g_hash_table_foreach_remove (self->callers, is_forgiven, &now_us);
  if (!g_hash_table_contains (self->callers, &address))
    g_hash_table_insert (
      self->callers, g_memdup2 (&address, sizeof address),
      g_memdup2 (&(GkRateLimit) { GUESS_PERIOD_US, GUESS_BURST }, sizeof (GkRateLimit)));
  gk_rate_limit_spend (g_hash_table_lookup (self->callers, &address), 1, now_us);
}
