#pragma once

#include <glib.h>

/* Reads the value of a command-line @option into @number. A NULL @text leaves it as it is. */
gboolean gk_option_parse_number (const char *option,
                                 const char *text,
                                 guint64 min,
                                 guint64 max,
                                 guint64 *number,
                                 GError **error);
