#include "view/widgets/gk-widgets.h"

#include "view/gk-compat.h"
#include "view/widgets/gk-paragraph-layout.h"

#include <glib/gi18n.h>

GtkWidget *
gk_box_add (gpointer box, GtkWidget *child, const char *style)
{
  g_return_val_if_fail (GTK_IS_BOX (box), NULL);
  g_return_val_if_fail (GTK_IS_WIDGET (child), NULL);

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

  g_return_if_fail (GTK_IS_BOX (box));

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

static gboolean
remove_hidden_child (gpointer box)
{
  GtkWidget *child = gtk_widget_get_first_child (box);

  if (child == NULL || gtk_widget_get_visible (child))
    return G_SOURCE_REMOVE;
  gtk_box_remove (box, child);
  return G_SOURCE_CONTINUE;
}

void
gk_box_clear_later (GtkBox *box)
{
  g_return_if_fail (GTK_IS_BOX (box));

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, FALSE);
  g_idle_add_full (G_PRIORITY_LOW, remove_hidden_child, g_object_ref (box), g_object_unref);
}

void
gk_label_set_or_hide (GtkLabel *label, const char *text)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  gtk_label_set_label (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
gk_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list values;

  g_return_if_fail (GTK_IS_LABEL (label));
  g_return_if_fail (format != NULL);

  va_start (values, format);
  text = g_strdup_vprintf (format, values);
  va_end (values);
  gk_label_set_or_hide (label, text);
}

void
gk_label_show_rank (GtkLabel *label, int rank)
{
  static const char *const podium[] = { "first", "second", "third" };

  gk_label_printf (label, "%d", rank);
  for (int place = 0; place < (int) G_N_ELEMENTS (podium); place++)
    gk_widget_set_class (GTK_WIDGET (label), podium[place], rank == place + 1);
}

void
gk_widget_set_class (GtkWidget *widget, const char *style, gboolean on)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (style != NULL);

  if (on)
    gtk_widget_add_css_class (widget, style);
  else
    gtk_widget_remove_css_class (widget, style);
}

void
gk_widget_set_spoken_name (gpointer widget, const char *name)
{
  g_return_if_fail (GTK_IS_ACCESSIBLE (widget));

  /* Newer GTK uses this relation to name a drop-down after its value, which would override
   * @name. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
gk_widget_set_spoken_text (gpointer widget, const char *text)
{
  g_return_if_fail (GTK_IS_ACCESSIBLE (widget));

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* If GTK can't announce, this changes the description instead. Every second description gets a
 * trailing space, because setting the same text twice would not count as a change. */
void
gk_widget_announce (GtkWidget *focus, const char *text)
{
  gboolean was_padded = g_object_get_data (G_OBJECT (focus), "gk-padded") != NULL;
  g_autofree char *description = g_strconcat (text, was_padded ? "" : " ", NULL);

  if (gk_compat_announce (focus, text))
    return;
  g_object_set_data (G_OBJECT (focus), "gk-padded", GINT_TO_POINTER (!was_padded));
  gk_widget_set_spoken_text (focus, description);
}

/* Announces through the window, because the label may still be hidden when it gets its text. */
static void
announce_text (GtkLabel *label)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (label));

  if (root != NULL && gtk_label_get_text (label)[0] != '\0')
    gk_compat_announce (GTK_WIDGET (root), gtk_label_get_text (label));
}

void
gk_label_announce_changes (GtkLabel *label)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  g_signal_connect (label, "notify::label", G_CALLBACK (announce_text), NULL);
}

/* The next widget in reading order, or NULL after the last one under @root. */
static GtkWidget *
get_next (GtkWidget *widget, GtkWidget *root)
{
  if (gtk_widget_get_first_child (widget) != NULL &&
      (widget == root || gtk_widget_get_visible (widget)))
    return gtk_widget_get_first_child (widget);
  while (widget != root && gtk_widget_get_next_sibling (widget) == NULL)
    widget = gtk_widget_get_parent (widget);
  return widget != root ? gtk_widget_get_next_sibling (widget) : NULL;
}

char *
gk_widget_read_labels (GtkWidget *root)
{
  GString *text = g_string_new (NULL);

  for (GtkWidget *widget = root; widget != NULL; widget = get_next (widget, root))
    {
      const char *label = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";

      if (label[0] == '\0' || !gtk_widget_get_visible (widget))
        continue;
      g_string_append_printf (text, "%s%s%s", text->len > 0 ? " " : "", label,
                              strchr (".!?", label[strlen (label) - 1]) != NULL ? "" : ".");
    }
  return g_string_free (text, FALSE);
}

void
gk_widget_name_by_labels (GtkWidget *widget)
{
  g_autofree char *text = gk_widget_read_labels (widget);

  gk_widget_set_spoken_name (widget, text);
}

void
gk_widget_describe_by_labels (GtkWidget *widget, GtkWidget *root)
{
  g_autofree char *text = gk_widget_read_labels (root);

  gk_widget_set_spoken_text (widget, text);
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
  g_return_if_fail (GTK_IS_STACK (stack));

  GtkSelectionModel *pages = gtk_stack_get_pages (stack);

  g_object_set_data_full (G_OBJECT (stack), "gk-pages", pages, g_object_unref);
  g_signal_connect_object (pages, "items-changed", G_CALLBACK (mark_covered_pages), stack,
                           G_CONNECT_SWAPPED);
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (mark_covered_pages), NULL);
  mark_covered_pages (stack);
}

GtkWidget *
gk_box_add_paragraph (gpointer box, const char *text, const char *style)
{
  GtkWidget *label = gk_box_add_label (box, text, style);

  g_object_set (label, "wrap", TRUE, "hexpand", TRUE, NULL);
  gtk_widget_set_layout_manager (label, g_object_new (GK_TYPE_PARAGRAPH_LAYOUT, NULL));
  return label;
}

GtkWidget *
gk_box_add_toggle (gpointer box,
                   GtkWidget *picture,
                   const char *name,
                   const char *action,
                   int target)
{
  GtkWidget *child = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "focus-on-click", FALSE, NULL);

  gk_box_add (child, picture, NULL);
  gk_box_add (child, gtk_label_new (name), NULL);
  gk_widget_set_spoken_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return gk_box_add (box, button, NULL);
}

void
gk_box_check_toggle (gpointer box, int index)
{
  g_return_if_fail (GTK_IS_BOX (box));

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

char *
gk_format_duration (gint64 ms)
{
  int seconds = (int) (ms / 1000);

  if (seconds >= 3600)
    return g_strdup_printf (_ ("%d h %d min"), seconds / 3600, seconds / 60 % 60);
  if (seconds >= 60)
    return g_strdup_printf (_ ("%d min %d s"), seconds / 60, seconds % 60);
  /* Translators: seconds. */
  return g_strdup_printf (_ ("%d s"), seconds);
}

GPtrArray *
gk_widget_list_visible (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  for (GtkWidget *widget = root; widget != NULL; widget = get_next (widget, root))
    if (gtk_widget_get_visible (widget))
      g_ptr_array_add (widgets, widget);
  return widgets;
}

GtkAllocation
gk_widget_fit_width (GtkWidget *widget, int width)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), (GtkAllocation) { 0 });

  GtkAllocation place = { 0 };

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &place.width, NULL, NULL, NULL);
  place.width = MAX (place.width, width);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, place.width, &place.height, NULL, NULL,
                      NULL);
  return place;
}

void
gk_widget_measure_labels (GtkWidget *root)
{
  g_return_if_fail (GTK_IS_WIDGET (root));

  g_autoptr (GPtrArray) widgets = gk_widget_list_visible (root);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (!GTK_IS_LABEL (widget))
        continue;
      gk_widget_fit_width (widget, gtk_widget_get_allocated_width (widget));
      pango_layout_get_line_count (gtk_label_get_layout (GTK_LABEL (widget)));
    }
}

void
gk_widget_update_tooltip (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
gk_widget_follow_attention (GtkWidget *widget, GCallback entered, GCallback left)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (entered != NULL);

  GtkEventController *controllers[] = { gtk_event_controller_motion_new (),
                                        gtk_event_controller_focus_new () };

  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      g_signal_connect (controllers[i], "enter", entered, NULL);
      if (left != NULL)
        g_signal_connect (controllers[i], "leave", left, NULL);
      gtk_widget_add_controller (widget, controllers[i]);
    }
}

void
gk_button_send_target (GtkWidget *button, const char *action)
{
  g_return_if_fail (GTK_IS_BUTTON (button));

  gtk_widget_activate_action_variant (
    button, action, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));
}

static gboolean
give_tooltip (GtkWidget *widget, int x, int y, gboolean by_keys, GtkTooltip *tooltip, gpointer text)
{
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

void
gk_widget_set_quick_tooltip (gpointer widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && text != NULL);

  gtk_widget_set_has_tooltip (widget, TRUE);
  g_signal_connect (widget, "query-tooltip", G_CALLBACK (give_tooltip), (gpointer) text);
}

void
gk_button_copy_text (GtkButton *button, const char *text)
{
  g_return_if_fail (GTK_IS_BUTTON (button));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (button)), text);
  gtk_button_set_label (button, _ ("Copied"));
  gk_widget_announce (GTK_WIDGET (button), _ ("Copied"));
}
