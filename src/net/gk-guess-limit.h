/* Limits how often each caller may fail to show the join code. Callers are told apart by their
 * IPv4 address, so one who keeps guessing holds up nobody else. */
#pragma once

#include <glib.h>

typedef struct GkGuessLimit GkGuessLimit;

GkGuessLimit *gk_guess_limit_new (void);
void gk_guess_limit_free (GkGuessLimit *self);

gboolean gk_guess_limit_allows (GkGuessLimit *self, guint32 address, gint64 now_us);
void gk_guess_limit_note_failure (GkGuessLimit *self, guint32 address, gint64 now_us);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkGuessLimit, gk_guess_limit_free)
