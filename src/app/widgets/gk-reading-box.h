/* GkReadingBox: a box of text that takes the focus, so that a screen reader can go through a page
 * item by item. The arrows and Tab pass over a GtkBox, even if it is focusable. */
#pragma once

#include <gtk/gtk.h>

#define GK_TYPE_READING_BOX (gk_reading_box_get_type ())
G_DECLARE_FINAL_TYPE (GkReadingBox, gk_reading_box, GK, READING_BOX, GtkBox)
