/* From 4.10, GTK leaves out the padding of a widget's ancestors when it tells a screen reader where
 * the widget is. The tests click by those places, so this is preloaded to correct them. */
#include <gtk/gtk.h>
#include <math.h>

#if GTK_CHECK_VERSION(4, 10, 0)

/* From the parent's outer corner, or for a window from its surface's. */
static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible), *parent = gtk_widget_get_parent (widget);
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t own, outer = { 0 };
  double shadow_x, shadow_y;

  *x = *y = *width = *height = 0;
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_compute_bounds (widget, root, &own) ||
      (parent != NULL && !gtk_widget_compute_bounds (parent, root, &outer)))
    return FALSE;
  gtk_native_get_surface_transform (GTK_NATIVE (root), &shadow_x, &shadow_y);
  *x = (int) (roundf (own.origin.x) - (parent != NULL ? roundf (outer.origin.x) : -shadow_x));
  *y = (int) (roundf (own.origin.y) - (parent != NULL ? roundf (outer.origin.y) : -shadow_y));
  *width = (int) roundf (own.size.width);
  *height = (int) roundf (own.size.height);
  return TRUE;
}

__attribute__ ((constructor)) static void
install (void)
{
  gpointer class = g_type_class_ref (GTK_TYPE_WIDGET);
  GtkAccessibleInterface *methods =
    g_type_interface_peek (class, g_type_from_name ("GtkAccessible"));

  methods->get_bounds = get_bounds;
}

#endif
