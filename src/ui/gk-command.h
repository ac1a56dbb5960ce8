/* The command line of gemkeep. */
#pragma once

#include "model/gk-game.h"

/* What --play and its options ask for. */
typedef struct
{
  const GkRules *rules; /* NULL without --play */
  GkSetup setup;
  GkMode mode;
} GkCommand;

void gk_command_add_options (GApplication *application);

/* Checks the options, and carries out those that need no window. Returns the exit status, or -1
 * if a window is needed. */
int gk_command_run_locally (GVariantDict *options);

gboolean gk_command_parse (GkCommand *command, GVariantDict *options, GError **error);
