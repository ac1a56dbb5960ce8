#pragma once

#include "core/gk-rules.h"

/* Reads the value of a command-line @option into @number. A NULL @text leaves it as it is. */
gboolean gk_option_parse_number (const char *option,
                                 const char *text,
                                 guint64 min,
                                 guint64 max,
                                 guint64 *number,
                                 GError **error);

/* Checks the value of --difficulty, which may be NULL. */
gboolean gk_option_check_difficulty (const GkRules *rules, const char *id, GError **error);
