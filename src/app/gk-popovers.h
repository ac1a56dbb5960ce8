/* The popovers of menu buttons and drop-downs, with what they need on each version of GTK. */
#pragma once

#include <gtk/gtk.h>

/* From now on, a button that has been scrolled out of its window opens its popover at the window's
 * nearest edge, and its page holds still meanwhile. GTK 4.8 would find no monitor to open it on. */
void gk_popovers_watch (void);

/* Gives @menu to @button, which is opening. The focus returns to @button as the popover closes,
 * before the chosen item's action runs. */
void gk_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu);
