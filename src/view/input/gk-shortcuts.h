#pragma once

#include <gtk/gtk.h>

/* Does what a key would do with @focus focused. GTK 4 can't be given key events, so this finds the
 * shortcut that the key would reach. */
void gk_shortcuts_press (GtkWidget *focus, guint keyval, GdkModifierType modifiers);
