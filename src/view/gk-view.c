#include "view/gk-view.h"

#include "view/input/gk-controls.h"

#include <glib/gi18n.h>

char *
gk_view_describe (const GkView *view, const GkContentTable *table, int index)
{
  g_return_val_if_fail (view != NULL, NULL);
  g_return_val_if_fail (table != NULL && index >= 0 && index < table->length, NULL);

  const char *description = gk_content_get (table, index)->description;

  if (view->describe != NULL)
    return view->describe (table, index);
  return description != NULL
           ? gk_controls_expand (gk_controls_get_default (), view->rules, _ (description))
           : NULL;
}
