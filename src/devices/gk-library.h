/* Loads a shared library at run time, into a table of function pointers. */
#pragma once

#include <glib.h>

/* A function, and the offset of its pointer in the table. */
typedef struct
{
  const char *name;
  glong offset;
} GkSymbol;

/* Fills in @table from the library called @file, which stays loaded. On failure, returns FALSE and
 * logs the cause after @consequence. */
gboolean gk_library_load (const char *file,
                          const GkSymbol *symbols,
                          gsize n_symbols,
                          gpointer table,
                          const char *consequence);
