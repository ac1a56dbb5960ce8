#include "app/gk-popover-anchors.h"

static void
anchor (GtkPopover *popover, GtkWidget *owner)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (owner));
  graphene_rect_t bounds;
  GdkRectangle own = { 0, 0, gtk_widget_get_width (owner), gtk_widget_get_height (owner) };
  GdkRectangle shown;

  if (window == NULL || !gtk_widget_compute_bounds (window, owner, &bounds))
    return;
  shown = (GdkRectangle) { (int) bounds.origin.x, (int) bounds.origin.y, (int) bounds.size.width,
                           (int) bounds.size.height };
  if (gdk_rectangle_intersect (&own, &shown, NULL))
    gtk_popover_set_pointing_to (popover, NULL);
  else
    gtk_popover_set_pointing_to (
      popover, &(GdkRectangle) { CLAMP (own.width / 2, shown.x, shown.x + shown.width - 1),
                                 CLAMP (0, shown.y, shown.y + shown.height - 1), 1, 1 });
}

/* Both kinds of button are a toggle button with a popover beside it. */
static gboolean
toggled (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *button = g_value_get_object (values);
  GtkWidget *popover = gtk_widget_get_next_sibling (button);

  if (GTK_IS_POPOVER (popover) && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    anchor (GTK_POPOVER (popover), gtk_widget_get_parent (button));
  return TRUE;
}

void
gk_popover_anchors_install (void)
{
  g_type_class_unref (g_type_class_ref (GTK_TYPE_TOGGLE_BUTTON));
  g_signal_add_emission_hook (g_signal_lookup ("toggled", GTK_TYPE_TOGGLE_BUTTON), 0, toggled, NULL,
                              NULL);
}
