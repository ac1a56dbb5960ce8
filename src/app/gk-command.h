/* The command line of gemkeep. */
#pragma once

#include "model/gk-model.h"
#include "net/gk-invitation.h"

/* What --play, --host or --join and their options ask for. */
typedef struct
{
  const GkRules *rules;    /* NULL without any of them */
  GkInvitation invitation; /* with no host for --host */
  GkSetup setup;
  GkMode mode;
} GkCommand;

void gk_command_add_options (GApplication *application);

/* Rewrites @arguments for GApplication, which has no options whose value may be left out. Returns
 * FALSE, and has said why, if one is wrong in a way that GApplication would overlook. */
gboolean gk_command_prepare_arguments (char ***arguments);

/* Checks the options, and carries out those that need no window. Returns the exit status, or -1
 * if a window is needed. */
int gk_command_run_locally (GVariantDict *options);

/* Options that are not given come from the settings in @model. They have their defaults if that is
 * NULL. */
gboolean
gk_command_parse (GkCommand *command, GkModel *model, GVariantDict *options, GError **error);
