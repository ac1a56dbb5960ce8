/* Small things that several pages and widgets need. */
#pragma once

#include <gtk/gtk.h>

/* Adds a widget to @box, with the style class @style. */
GtkWidget *gk_box_add (gpointer box, GtkWidget *child, const char *style);
GtkWidget *gk_box_add_label (gpointer box, const char *text, const char *style);
/* A label that wraps to the width that others give the box. */
GtkWidget *gk_box_add_paragraph (gpointer box, const char *text, const char *style);

/* For a box that holds nothing but a row of choices. */
GtkWidget *gk_box_add_toggle (gpointer box,
                              GtkWidget *child,
                              const char *name,
                              const char *action,
                              int target);
void gk_box_check_toggle (gpointer box, int index);

void gk_box_clear (GtkBox *box);

/* Shows @text, or hides the label if that is NULL. */
void gk_label_set_or_hide (GtkLabel *label, const char *text);

void gk_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

void gk_widget_set_class (GtkWidget *widget, const char *style, gboolean on);

/* Calls these with a controller of @widget when the pointer or the focus enters or leaves it. @left
 * may be NULL. */
void gk_widget_follow_attention (GtkWidget *widget, GCallback entered, GCallback left);

/* The widgets from @root down that are visible, though perhaps on a page that is not on show. */
GPtrArray *gk_widget_list_visible (GtkWidget *root);

/* NULL if the time is out of range. */
char *gk_format_date (gint64 unix_time);

/* What a screen reader calls @widget. */
void gk_widget_set_spoken_name (gpointer widget, const char *name);

/* What it says after the name, and says at once if that changes while @widget has the focus. */
void gk_widget_set_spoken_text (gpointer widget, const char *text);

/* Has it say @text now, even if it has just said the same. @focus is the widget with the focus. */
void gk_widget_announce (GtkWidget *focus, const char *text);

/* Announces each new text of @label, where GTK can. It is for news that no focused widget tells. */
void gk_label_announce_changes (GtkLabel *label);

/* The text of every visible label under @root, each as a sentence. */
char *gk_widget_read_labels (GtkWidget *root);
void gk_widget_name_by_labels (GtkWidget *widget);
void gk_widget_describe_by_labels (GtkWidget *widget, GtkWidget *root);

/* GTK 4.8 shows all the pages of a stack to screen readers unless it is told not to. */
void gk_stack_hide_covered_pages (GtkStack *stack);
