/* Helper functions for building widgets and for describing them to screen readers. */
#pragma once

#include <gtk/gtk.h>

/* These append a widget to @box, a GtkBox, and return it. @style is a CSS class for it, or NULL. */
GtkWidget *gk_box_add (gpointer box, GtkWidget *child, const char *style);
GtkWidget *gk_box_add_label (gpointer box, const char *text, const char *style);
/* Appends a label that wraps to the box's width, and does not make the box wider. */
GtkWidget *gk_box_add_paragraph (gpointer box, const char *text, const char *style);

/* For a box that holds only toggle buttons. The first appends one that activates @action with
 * @target, and shows @name under @picture. The second makes the one at @index the only active
 * one. */
GtkWidget *gk_box_add_toggle (gpointer box,
                              GtkWidget *picture,
                              const char *name,
                              const char *action,
                              int target);
void gk_box_check_toggle (gpointer box, int index);

void gk_box_clear (GtkBox *box);

/* For children that are slow to destroy: hides them now, and removes them in idle time. */
void gk_box_clear_later (GtkBox *box);

/* Shows @text, or hides the label if that is NULL. */
void gk_label_set_or_hide (GtkLabel *label, const char *text);

/* Sets the label's text, and makes it visible. */
void gk_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Shows @rank, with the CSS class "first", "second" or "third" if it is one of those. */
void gk_label_show_rank (GtkLabel *label, int rank);

void gk_widget_set_class (GtkWidget *widget, const char *style, gboolean on);

/* For a tooltip that is set often. Under X11, GTK waits for the server each time that it is given
 * one, even if it is the same. */
void gk_widget_update_tooltip (GtkWidget *widget, const char *text);

/* Calls @entered and @left when the pointer or the focus enters or leaves @widget. Their first
 * argument is an event controller of @widget. @left may be NULL. */
void gk_widget_follow_attention (GtkWidget *widget, GCallback entered, GCallback left);

/* Activates @action from @button, with the target of the button's own action. */
void gk_button_send_target (GtkWidget *button, const char *action);

/* Returns a new array of the visible widgets from @root down, including those on a stack's covered
 * pages. The array holds no references. */
GPtrArray *gk_widget_list_visible (GtkWidget *root);

/* The least size of @widget that is at least @width wide, placed at 0,0. */
GtkAllocation gk_widget_fit_width (GtkWidget *widget, int width);

/* Lays out the text of the labels under @root now. After many have changed between two frames, that
 * takes the work out of the next one. */
void gk_widget_measure_labels (GtkWidget *root);

/* Returns a new string with a short local date, or NULL if the time is out of range. */
char *gk_format_date (gint64 unix_time);

/* Returns a new string such as "2 min 5 s". */
char *gk_format_duration (gint64 ms);

/* Call it once. GTK's own setter asks the X server where the pointer is, and the answers can take
 * 5 ms. @text must outlive @widget. */
void gk_widget_set_quick_tooltip (gpointer widget, const char *text);

/* Sets the name that a screen reader speaks for @widget. */
void gk_widget_set_spoken_name (gpointer widget, const char *name);

/* Sets the description that a screen reader speaks after the name. If it changes while @widget has
 * the focus, it is spoken at once. */
void gk_widget_set_spoken_text (gpointer widget, const char *text);

/* Makes a screen reader speak @text now, even if it has just spoken the same text. @focus is the
 * focused widget. */
void gk_widget_announce (GtkWidget *focus, const char *text);

/* Puts @text on the clipboard, and has @button and a screen reader say so. */
void gk_button_copy_text (GtkButton *button, const char *text);

/* Makes a screen reader speak each new text of @label, if GTK supports that. Use it for messages
 * that no focused widget conveys. */
void gk_label_announce_changes (GtkLabel *label);

/* Returns a new string with the text of every visible label under @root, each as a sentence. */
char *gk_widget_read_labels (GtkWidget *root);

/* These use gk_widget_read_labels() to set the spoken name or the spoken description of @widget. */
void gk_widget_name_by_labels (GtkWidget *widget);
void gk_widget_describe_by_labels (GtkWidget *widget, GtkWidget *root);

/* Hides the covered pages of @stack from screen readers. GTK 4.8 exposes them all by default. */
void gk_stack_hide_covered_pages (GtkStack *stack);
