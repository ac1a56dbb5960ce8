#include "app/gk-popovers.h"

#include "app/gk-x11.h"
#include "view/widgets/gk-widgets.h"

#define LAST_SIZE "gk-popovers-last-size"

static void
anchor (GtkPopover *popover, GtkWidget *owner)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (owner));
  GdkRectangle own = { 0, 0, gtk_widget_get_width (owner), gtk_widget_get_height (owner) };
  GdkRectangle shown;
  graphene_point_t corner;

  if (!gtk_widget_get_realized (owner) ||
      !gtk_widget_compute_point (window, owner, graphene_point_zero (), &corner))
    return;
  shown = gk_window_get_area_on_screen (GTK_WINDOW (window));
  shown.x += (int) corner.x;
  shown.y += (int) corner.y;
  if (gdk_rectangle_intersect (&own, &shown, NULL))
    gtk_popover_set_pointing_to (popover, NULL);
  else
    gtk_popover_set_pointing_to (
      popover, &(GdkRectangle) { CLAMP (own.width / 2, shown.x, shown.x + shown.width - 1),
                                 CLAMP (0, shown.y, shown.y + shown.height - 1), 1, 1 });
}

static void
release_page (GtkViewport *viewport, GtkWidget *popover)
{
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
  g_signal_handlers_disconnect_by_func (popover, release_page, viewport);
}

/* A page that scrolls on, or follows the focus into @popover, would carry it off the screen. */
static void
hold_page_still (GtkWidget *popover)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (popover, GTK_TYPE_VIEWPORT));
  GtkAdjustment *adjustment;

  if (viewport == NULL)
    return;
  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
  if (gtk_viewport_get_scroll_to_focus (viewport))
    g_signal_connect_object (popover, "closed", G_CALLBACK (release_page), viewport,
                             G_CONNECT_SWAPPED);
  gtk_viewport_set_scroll_to_focus (viewport, FALSE);
}

static void
keep_on_screen (GtkPopover *popover, GtkWidget *owner)
{
  hold_page_still (GTK_WIDGET (popover));
  anchor (popover, owner);
}

/* Both kinds of button are a toggle button with a popover beside it. */
static gboolean
toggled (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *button = g_value_get_object (values);
  GtkWidget *popover = gtk_widget_get_next_sibling (button);

  if (GTK_IS_POPOVER (popover) && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    keep_on_screen (GTK_POPOVER (popover), gtk_widget_get_parent (button));
  return TRUE;
}

/* The window has moved already, so its buttons may be off the screen until they are laid out. */
static void
close_if_resized (GtkWidget *window, GParamSpec *pspec, GdkSurface *surface)
{
  graphene_size_t size =
    GRAPHENE_SIZE_INIT (gdk_surface_get_width (surface), gdk_surface_get_height (surface));
  const graphene_size_t *last = g_object_get_data (G_OBJECT (surface), LAST_SIZE);
  g_autoptr (GPtrArray) widgets = NULL;

  if (last != NULL && graphene_size_equal (last, &size))
    return;
  g_object_set_data_full (G_OBJECT (surface), LAST_SIZE, g_memdup2 (&size, sizeof size), g_free);
  widgets = gk_widget_list_visible (window);
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_POPOVER (widgets->pdata[i]))
      {
        gtk_popover_popdown (widgets->pdata[i]);
        return;
      }
}

void
gk_popovers_watch (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window) && gtk_widget_get_realized (GTK_WIDGET (window)));

  /* This comes before the layout, and with any change of the height too. */
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (window)), "notify::width",
                           G_CALLBACK (close_if_resized), window, G_CONNECT_SWAPPED);
  g_type_class_unref (g_type_class_ref (GTK_TYPE_TOGGLE_BUTTON));
  g_signal_add_emission_hook (g_signal_lookup ("toggled", GTK_TYPE_TOGGLE_BUTTON), 0, toggled, NULL,
                              NULL);
}

/* GTK 4.18 names a menu's item after a label that it hides from screen readers, so the name is
 * empty. */
static void
name_menu_items (GtkWidget *popover)
{
  g_autoptr (GPtrArray) parts = gk_widget_list_visible (popover);

  for (guint i = 0; i < parts->len; i++)
    {
      GtkWidget *item = gtk_widget_get_parent (parts->pdata[i]);

      /* An item's other label is its accelerator. */
      if (!GTK_IS_LABEL (parts->pdata[i]) || !GTK_IS_ACTIONABLE (item) ||
          !g_str_equal (gtk_widget_get_css_name (parts->pdata[i]), "label"))
        continue;
      gk_widget_set_spoken_name (item, gtk_label_get_text (parts->pdata[i]));
    }
}

static void
add_popover (GtkMenuButton *button)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (NULL);

  gtk_menu_button_set_popover (button, popover);
  /* Without a compositor, the space beside an arrow would be black. */
  gtk_popover_set_has_arrow (GTK_POPOVER (popover),
                             gdk_display_is_composited (gdk_display_get_default ()));
  g_signal_connect (popover, "map", G_CALLBACK (name_menu_items), NULL);
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (gtk_widget_grab_focus), button);
  keep_on_screen (GTK_POPOVER (popover), GTK_WIDGET (button));
}

/* A button keeps its popover, as GTK takes the pointer to be on a closed one until it moves. */
void
gk_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));
  g_return_if_fail (G_IS_MENU_MODEL (menu));

  if (gtk_menu_button_get_popover (button) == NULL)
    add_popover (button);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)), menu);
}
