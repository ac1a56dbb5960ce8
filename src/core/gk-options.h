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

/* The same for a seed in a text field, where it may have been pasted with spaces or commas. */
gboolean gk_parse_typed_seed (const char *text, guint64 *seed, GError **error);
