#include "devices/gk-library.h"

#include <gmodule.h>

gboolean
gk_library_load (const char *file,
                 const GkSymbol *symbols,
                 gsize n_symbols,
                 gpointer table,
                 const char *consequence)
{
  g_return_val_if_fail (file != NULL && symbols != NULL && table != NULL, FALSE);

  GModule *library = g_module_open (file, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  for (gsize i = 0; i < n_symbols; i++)
    if (library == NULL ||
        !g_module_symbol (library, symbols[i].name, G_STRUCT_MEMBER_P (table, symbols[i].offset)))
      {
        g_message ("%s: %s", consequence, g_module_error ());
        return FALSE;
      }
  return TRUE;
}
