/* What makes a username. */
#pragma once

#include <glib.h>

/* Returns @typed as it is stored, with its spaces tidied, or says why it can't be a name. */
char *gk_name_clean (const char *typed, GError **error);

/* Two clean names are the same name if their keys are equal. */
char *gk_name_to_key (const char *name);
