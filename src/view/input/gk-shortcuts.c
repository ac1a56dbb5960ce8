#include "view/input/gk-shortcuts.h"

static gboolean
is_key (GtkShortcutTrigger *trigger, guint keyval, GdkModifierType modifiers)
{
  /* The second alternative is the same key on the number pad. */
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    trigger = gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger));
  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

static gboolean
try_controller (GtkWidget *widget, GListModel *shortcuts, guint keyval, GdkModifierType modifiers)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (shortcuts, i);
      GtkShortcut *shortcut = GTK_SHORTCUT (item);

      if (is_key (gtk_shortcut_get_trigger (shortcut), keyval, modifiers) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

void
gk_shortcuts_press (GtkWidget *focus, guint keyval, GdkModifierType modifiers)
{
  g_return_if_fail (GTK_IS_WIDGET (focus));

  for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      /* The shortcut may destroy its widget. */
      g_autoptr (GtkWidget) held = g_object_ref (widget);
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (held);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
              try_controller (held, G_LIST_MODEL (controller), keyval, modifiers))
            return;
        }
    }
}
