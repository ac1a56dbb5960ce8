/* Simulates a key press on a widget. */
#pragma once

#include <gtk/gtk.h>

/* Does what pressing the key would do while @focus has the focus. GTK 4 has no way to inject key
 * events, so this finds and activates the shortcut that the key would trigger. */
void gk_shortcuts_press (GtkWidget *focus, guint keyval, GdkModifierType modifiers);
