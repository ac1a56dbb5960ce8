/* Filters key events before any window, dialog or popover gets them.
 *
 * A held key acts only on the page where it was pressed. Its auto-repeats get through only if they
 * move or type, and only if they are not late, so that no input piles up during a stall.
 *
 * The filter also tells the controls when the keyboard layout changes, and handles the Ctrl
 * shortcuts, which GTK would miss in a dialog or on a layout without Latin letters. */
#pragma once

#include <gtk/gtk.h>

/* Call this once, after gk_controls_set_default(). */
void gk_key_filter_install (void);

/* Call this when a page or an overlay has just been hidden or covered. Keys that are held now are
 * ignored until they are released. If Enter has pressed a button on @page but GTK has not yet
 * emitted the click, the click is cancelled. */
void gk_key_filter_leave_page (GtkWidget *page);

/* A number that changes with each call of gk_key_filter_leave_page(). */
guint gk_key_filter_get_page (void);

/* Whether the key press that is being handled is a repeat. */
gboolean gk_key_filter_is_repeat (void);
