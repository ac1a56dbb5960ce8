/* Parses the command line of gemkeep, and runs the options that need no window. */
#pragma once

#include "model/gk-model.h"
#include "net/gk-invitation.h"

/* What --play, --daily, --host or --join and their options ask for. */
typedef struct
{
  const GkRules *rules;    /* NULL without --play, --host or --join */
  GkInvitation invitation; /* for --host, its host is empty */
  GkSetup setup;
  gboolean has_tier; /* the tier in the setup was given */
  GkMode mode;
  int day; /* of --daily or --scores daily, or else GK_NO_DAY */
} GkCommandLine;

void gk_command_line_add_options (GApplication *application);

/* The replay that @line names, or NULL. The caller owns it. Its options must have been checked. */
GFile *gk_command_line_get_replay (GApplicationCommandLine *line);

/* Rewrites @arguments for GApplication, which does not support options with an optional value.
 * Prints an error and returns FALSE if it finds a mistake that GApplication would ignore. */
gboolean gk_command_line_prepare_arguments (char ***arguments);

/* Prints @error to the standard error, and returns the exit status for it. */
int gk_command_line_print_error (const GError *error);

/* Fills in @command. Options that are not given come from the settings in @model, or have their
 * defaults if @model is NULL. With a model, a ranked run's tier must be open. */
gboolean gk_command_line_parse (GkCommandLine *command,
                                GkModel *model,
                                GVariantDict *options,
                                GError **error);
