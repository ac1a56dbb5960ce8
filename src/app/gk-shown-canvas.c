#include "app/gk-shown-canvas.h"

#include "view/gk-canvas.h"
#include "view/widgets/gk-widgets.h"

#define KEY "gk-shown-canvas"

static void
forget_canvas (GtkWidget *canvas, GtkWidget *window)
{
  g_signal_handlers_disconnect_by_func (canvas, forget_canvas, window);
  g_object_set_data (G_OBJECT (window), KEY, NULL);
}

/* A search is too slow for every frame, so the window keeps the canvas until it is unmapped. */
GtkWidget *
gk_find_shown_canvas (GtkWidget *window)
{
  g_return_val_if_fail (GTK_IS_WINDOW (window), NULL);

  GtkWidget *canvas = g_object_get_data (G_OBJECT (window), KEY);
  g_autoptr (GPtrArray) widgets = NULL;

  if (canvas != NULL || !gtk_widget_has_css_class (window, "playing"))
    return canvas;
  widgets = gk_widget_list_visible (window);
  for (guint i = 0; canvas == NULL && i < widgets->len; i++)
    if (GK_IS_CANVAS (widgets->pdata[i]) && gtk_widget_get_mapped (widgets->pdata[i]))
      {
        canvas = widgets->pdata[i];
        g_object_set_data (G_OBJECT (window), KEY, canvas);
        g_signal_connect_object (canvas, "unmap", G_CALLBACK (forget_canvas), window, 0);
      }
  return canvas;
}
