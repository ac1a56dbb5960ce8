/* GkParagraphLayout: the layout manager for a wrapping GtkLabel that takes whatever width it is
 * given, and asks only for that of its longest word.
 *
 * GtkLabel finds its own widths by laying out its text a word to a line, and a dozen times over,
 * which takes a tenth of a second on a page of text. */
#pragma once

#include <gtk/gtk.h>

#define GK_TYPE_PARAGRAPH_LAYOUT (gk_paragraph_layout_get_type ())
G_DECLARE_FINAL_TYPE (GkParagraphLayout,
                      gk_paragraph_layout,
                      GK,
                      PARAGRAPH_LAYOUT,
                      GtkLayoutManager)
