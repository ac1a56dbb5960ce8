/* Stands before every window, dialog and popover, and lets a key act only on the page on which it
 * went down. Of a held key it lets through only the repeats that move or type, and only those that
 * are on time, so nothing is queued past a stall.
 *
 * It also keeps the controls up to date with the keyboard's layout, and works the shortcuts with
 * Ctrl, which GTK would miss in a dialog and on a layout without Latin letters. */
#pragma once

#include <gtk/gtk.h>

/* Once for the display, after its controls have been set. */
void gk_key_filter_install (void);

/* For a page, or the like, that has just been hidden or covered. Whatever is held now does no more
 * until it is let go, and a button of @page that Enter has pressed but not yet clicked stays
 * unclicked. */
void gk_key_filter_leave_page (GtkWidget *page);

/* A number that changes with the page. */
guint gk_key_filter_get_page (void);

/* Whether the key press that is being handled is a repeat. */
gboolean gk_key_filter_is_repeat (void);
