#pragma once

#include "core/gk-rules.h"

/* Reads the value of a command-line @option into @number. A NULL @text leaves it as it is. */
gboolean gk_option_parse_number (const char *option,
                                 const char *text,
                                 guint64 min,
                                 guint64 max,
                                 guint64 *number,
                                 GError **error);

/* Checks the values of --difficulty and --kit, which may be NULL. */
gboolean gk_option_check_setup (const GkRules *rules, const GkSetup *setup, GError **error);

/* GOption ignores a value that is given to a flag, as in --demo=no. This refuses one. */
gboolean gk_option_check_flags (const GOptionEntry *entries, char **arguments, GError **error);

/* Fails if any of what has been printed could not be written, as on a full disk. */
gboolean gk_option_flush_output (GError **error);

/* Reads a seed from a text field, where it may have been pasted with spaces or commas. */
gboolean gk_parse_typed_seed (const char *text, guint64 *seed, GError **error);
