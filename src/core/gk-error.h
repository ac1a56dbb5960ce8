/* Gemkeep's GError domain. */
#pragma once

#include <glib.h>

#define GK_ERROR (g_quark_from_static_string ("gk-error"))

/* The codes of GK_ERROR. */
typedef enum
{
  GK_ERROR_DAMAGED,
  GK_ERROR_TOO_NEW,
  GK_ERROR_STORE,
  GK_ERROR_NAME_TOO_SHORT,
  GK_ERROR_NAME_TOO_LONG,
  GK_ERROR_NAME_BAD_CHARACTER,
  GK_ERROR_NAME_TAKEN,
  GK_ERROR_NETWORK,
  GK_ERROR_OTHER_RULES, /* this and the next are why a replay's score is not confirmed */
  GK_ERROR_UNPROVEN,
} GkError;
