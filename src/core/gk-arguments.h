/* What the command lines of gemkeep and gemkeep-sim share. */
#pragma once

#include "core/gk-rules.h"

/* Reads the value of a command-line @option into @number. A NULL @text leaves it as it is. */
gboolean gk_argument_parse_number (const char *option,
                                   const char *text,
                                   guint64 min,
                                   guint64 max,
                                   guint64 *number,
                                   GError **error);

/* Adds to @entries, an array of GOptionEntry, an --ID for each option with @role in @games. */
void gk_arguments_add_choices (GArray *entries, const GkRules *const *games, GkOptionRole role);

/* Reads the value of such an option called @name into @setup. A NULL @text leaves it as it is. */
gboolean
gk_argument_parse_choice (const char *name, const char *text, GkSetup *setup, GError **error);

/* GOption ignores a value that is given to a flag, as in --demo=no. This refuses one. */
gboolean gk_arguments_check_flags (const GOptionEntry *entries, char **arguments, GError **error);

/* Fails if any of what has been printed could not be written, as on a full disk. */
gboolean gk_flush_output (GError **error);

/* Reads a seed from a text field, where it may have been pasted with spaces or commas. */
gboolean gk_parse_typed_seed (const char *text, guint64 *seed, GError **error);
