#include "view/gk-compat.h"

#include <gmodule.h>

/* GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM */
#define MEDIUM_PRIORITY 1

/* Leaves @value as it is if @object has no such property. */
static void
get_if_present (gpointer object, const char *property, gpointer value)
{
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (object), property) != NULL)
    g_object_get (object, property, value, NULL);
}

double
gk_compat_get_scale (GdkSurface *surface)
{
  g_return_val_if_fail (GDK_IS_SURFACE (surface), 1);

  double scale = gdk_surface_get_scale_factor (surface);

  get_if_present (surface, "scale", &scale);
  return scale;
}

gboolean
gk_compat_get_reduced_motion (void)
{
  int preference = 0;

  get_if_present (gtk_settings_get_default (), "gtk-interface-reduced-motion", &preference);
  return preference != 0;
}

gboolean
gk_compat_announce (GtkWidget *widget, const char *text)
{
  GModule *program = g_module_open (NULL, G_MODULE_BIND_LAZY);
  void (*announce) (GtkAccessible *, const char *, int);
  gboolean found = g_module_symbol (program, "gtk_accessible_announce", (gpointer *) &announce);

  if (found)
    announce (GTK_ACCESSIBLE (widget), text, MEDIUM_PRIORITY);
  g_module_close (program);
  return found;
}

void
gk_compat_get_layout_group (GdkDisplay *display, int *group)
{
  g_return_if_fail (group != NULL);

  GdkSeat *seat = gdk_display_get_default_seat (display);
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;

  if (keyboard != NULL)
    get_if_present (keyboard, "active-layout-index", group);
}
