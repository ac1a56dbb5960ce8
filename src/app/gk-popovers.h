/* The popovers of menu buttons and drop-downs, with what they need on each version of GTK. */
#pragma once

#include <gtk/gtk.h>

/* GTK 4.8 finds no monitor for a popover whose button is off the screen. So from now on, a button
 * that is out of sight opens its popover at the nearest edge of what shows of its window, and its
 * page holds still meanwhile. A popover closes if @window, which must be realized, is resized.
 * One that opens just as full screen ends may still find no monitor, and GTK then logs that. */
void gk_popovers_watch (GtkWindow *window);

/* Gives @menu to @button, which is opening. The focus returns to @button as the popover closes,
 * before the chosen item's action runs. */
void gk_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu);
