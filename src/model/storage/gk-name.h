/* Validating and comparing usernames. */
#pragma once

#include <glib.h>

/* Returns a new string with @typed in its stored form: normalised, and without extra spaces.
 * Returns NULL with @error set if it is not a valid name. */
char *gk_name_clean (const char *typed, GError **error);

/* Returns a new string for comparing names. Two cleaned names are the same if their keys are
 * equal. */
char *gk_name_to_key (const char *name);
