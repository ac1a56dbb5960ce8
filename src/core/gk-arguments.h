/* Command-line parsing that gemkeep and gemkeep-sim share. */
#pragma once

#include "core/gk-rules.h"

/* Parses @text, the value of a command-line @option, into @number. If @text is NULL, @number is
 * unchanged. */
gboolean gk_argument_parse_number (const char *option,
                                   const char *text,
                                   guint64 min,
                                   guint64 max,
                                   guint64 *number,
                                   GError **error);

/* Adds an --ID entry to @entries, an array of GOptionEntry, for each option with @role in
 * @games. */
void gk_arguments_add_choices (GArray *entries, const GkRules *const *games, GkOptionRole role);

/* Parses @text, the value of the game option called @name, into @setup. If @text is NULL, @setup is
 * unchanged. */
gboolean
gk_argument_parse_choice (const char *name, const char *text, GkSetup *setup, GError **error);

/* Fails if a flag is given a value, as in --demo=no. GOption itself would ignore the value. */
gboolean gk_arguments_check_flags (const GOptionEntry *entries, char **arguments, GError **error);

/* Flushes stdout. Fails if any output could not be written, for example on a full disk. */
gboolean gk_flush_output (GError **error);

/* Parses a seed from a text field, ignoring spaces and digit separators. If @text has nothing else,
 * @seed is unchanged. */
gboolean gk_parse_typed_seed (const char *text, guint64 *seed, GError **error);
