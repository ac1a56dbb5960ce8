/* The commands that need no display. */
#pragma once

#include <glib.h>

/* Checks the options, and carries out those that need no window. Returns the exit status, or -1
 * if a window is needed. */
int gk_local_commands_run (GVariantDict *options);
