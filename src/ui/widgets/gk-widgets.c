#include "ui/widgets/gk-widgets.h"

#include "ui/widgets/gk-choice.h"
#include "ui/widgets/gk-header.h"
#include "ui/widgets/gk-hud.h"
#include "ui/widgets/gk-image.h"
#include "ui/widgets/gk-medal-grid.h"
#include "ui/widgets/gk-name-field.h"
#include "ui/widgets/gk-score-list.h"

#include <glib/gi18n.h>

void
gk_widgets_register (void)
{
  g_type_ensure (GK_TYPE_CHOICE);
  g_type_ensure (GK_TYPE_HEADER);
  g_type_ensure (GK_TYPE_HUD);
  g_type_ensure (GK_TYPE_IMAGE);
  g_type_ensure (GK_TYPE_MEDAL_GRID);
  g_type_ensure (GK_TYPE_NAME_FIELD);
  g_type_ensure (GK_TYPE_SCORE_LIST);
}

GtkWidget *
gk_box_add (gpointer box, GtkWidget *child, const char *style)
{
  if (style != NULL)
    gtk_widget_add_css_class (child, style);
  gtk_box_append (box, child);
  return child;
}

GtkWidget *
gk_box_add_label (gpointer box, const char *text, const char *style)
{
  return gk_box_add (box, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL), style);
}

void
gk_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
gk_label_set_or_hide (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
gk_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list values;

  va_start (values, format);
  text = g_strdup_vprintf (format, values);
  va_end (values);
  gk_label_set_or_hide (label, text);
}

void
gk_widget_set_class (GtkWidget *widget, const char *style, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, style);
  else
    gtk_widget_remove_css_class (widget, style);
}

void
gk_widget_set_spoken_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
mark_covered_pages (GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (stack), -1);
}

void
gk_stack_hide_covered_pages (GtkStack *stack)
{
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (mark_covered_pages), NULL);
  mark_covered_pages (stack);
}

GtkWidget *
gk_box_add_paragraph (gpointer box, const char *text, const char *style)
{
  GtkWidget *label = gk_box_add_label (box, text, style);

  g_object_set (label, "wrap", TRUE, "hexpand", TRUE, "max-width-chars", 1, NULL);
  return label;
}

GtkWidget *
gk_box_add_toggle (gpointer box, GtkWidget *child, const char *name, const char *action, int target)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "focus-on-click", FALSE, NULL);

  gk_widget_set_spoken_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return gk_box_add (box, button, NULL);
}

void
gk_box_check_toggle (gpointer box, int index)
{
  GtkWidget *button = gtk_widget_get_first_child (box);

  for (int i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == index);
}

char *
gk_format_date (gint64 unix_time)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (unix_time);

  /* Translators: a short date, in the format of g_date_time_format(). */
  return time != NULL ? g_date_time_format (time, _ ("%-d %b %Y")) : NULL;
}

GPtrArray *
gk_widget_list_shown (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, root);
  for (guint i = 0; i < widgets->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_get_mapped (child))
        g_ptr_array_add (widgets, child);
  return widgets;
}
