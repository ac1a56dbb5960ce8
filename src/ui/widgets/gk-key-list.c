#include "ui/widgets/gk-key-list.h"

#include "model/gk-key-names.h"
#include "ui/input/gk-controls.h"
#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkKeyList
{
  GtkBox parent_instance;

  GtkWidget *buttons[GK_N_ACTIONS];
  GtkWidget *remarks[GK_N_ACTIONS];
  GtkLabel *footnote;
  GkAction awaited;
};

G_DEFINE_FINAL_TYPE (GkKeyList, gk_key_list, GTK_TYPE_BOX)

static const char *
name_action (GkAction action)
{
  return _ (gk_setting_keys[gk_setting_of_action (action)].comment);
}

static void
show_keys (GkKeyList *self)
{
  GkControls *controls = gk_controls_get_default ();
  g_autofree char *footnote = gk_controls_expand (
    controls, _ ("The arrows and the number pad always move. In Dungeon, so do {vi_moves}."));

  gtk_label_set_label (self->footnote, footnote);
  for (GkAction action = GK_ACTION_UP; action < GK_N_ACTIONS; action++)
    {
      g_autofree char *key = action == self->awaited ? g_strdup (_ ("Press a key…"))
                                                     : gk_controls_name_key (controls, action);
      g_autofree char *name = g_strdup_printf (_ ("%s: %s"), name_action (action), key);
      const char *note = gk_controls_is_lost_in_dungeon (controls, action)
                           ? _ ("In Dungeon this key is a command, so use the arrow there.")
                           : NULL;

      gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[action]))),
                           key);
      gk_label_set_or_hide (GTK_LABEL (self->remarks[action]), note);
      gk_widget_set_spoken_name (self->buttons[action], name);
      gk_widget_set_spoken_text (self->buttons[action], note != NULL ? note : "");
      gk_widget_set_class (self->buttons[action], "suggested-action", action == self->awaited);
    }
}

/* It stays until the keys are next shown. */
static void
remark (GkKeyList *self, GkAction action, const char *text)
{
  gk_label_set_or_hide (GTK_LABEL (self->remarks[action]), text);
  gk_widget_announce (self->buttons[action], text);
}

static void
await (GkKeyList *self, GkAction action)
{
  self->awaited = action;
  show_keys (self);
}

gboolean
gk_key_list_cancel (GkKeyList *self)
{
  if (self->awaited == GK_NO_ACTION)
    return FALSE;
  await (self, GK_NO_ACTION);
  return TRUE;
}

static gboolean
has_fixed_use (guint keyval)
{
  return gk_keymap_find_fixed (keyval) != GK_NO_ACTION || keyval == GDK_KEY_F1 ||
         keyval == GDK_KEY_F10 || keyval == GDK_KEY_F11;
}

static gboolean
key_pressed (GkKeyList *self, guint keyval, guint keycode)
{
  GkAction action = self->awaited, displaced;
  g_autofree char *key = NULL, *text = NULL;

  if (action == GK_NO_ACTION || keyval == GDK_KEY_Tab)
    return FALSE;
  if (has_fixed_use (keyval) || gk_key_get_name ((int) keycode) == NULL)
    {
      remark (self, action,
              has_fixed_use (keyval) ? _ ("That key has a fixed use. Press another, or Esc.")
                                     : _ ("That key can’t be used. Press another, or Esc."));
      return TRUE;
    }
  displaced = gk_controls_bind (gk_controls_get_default (), action, (int) keycode);
  await (self, GK_NO_ACTION);
  if (displaced == GK_NO_ACTION)
    return TRUE;
  key = gk_controls_name_key (gk_controls_get_default (), displaced);
  /* Translators: an action, and its new key. */
  text = g_strdup_printf (_ ("That key was in use, so “%s” has moved to %s."),
                          name_action (displaced), key);
  remark (self, action, text);
  return TRUE;
}

static void
rebind (GtkWidget *widget, const char *name, GVariant *action)
{
  GkKeyList *self = GK_KEY_LIST (widget);

  /* A screen reader can press the button from afar, and the key must come here. */
  gtk_widget_grab_focus (self->buttons[g_variant_get_int32 (action)]);
  await (self, g_variant_get_int32 (action));
}

static void
reset (GtkWidget *widget, const char *name, GVariant *unused)
{
  gk_controls_reset (gk_controls_get_default ());
  await (GK_KEY_LIST (widget), GK_NO_ACTION);
}

static void
add_row (GkKeyList *self, GkAction action)
{
  GtkWidget *row = gk_box_add (self, g_object_new (GTK_TYPE_BOX, NULL), "setting");
  GtkWidget *texts =
    gk_box_add (row,
                g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL),
                NULL);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (NULL), "valign", GTK_ALIGN_CENTER, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gk_box_add_paragraph (texts, name_action (action), NULL);
  self->remarks[action] = gk_box_add_paragraph (texts, NULL, "warning");
  self->buttons[action] = gk_box_add (row, button, "binding");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", action);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "keys.rebind");
  g_signal_connect_object (focus, "leave", G_CALLBACK (gk_key_list_cancel), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (button, focus);
}

static void
gk_key_list_class_init (GkKeyListClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "keys.rebind", "i", rebind);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "keys.reset", NULL, reset);
}

static void
gk_key_list_init (GkKeyList *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *last_row = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (GkAction action = GK_ACTION_UP; action < GK_N_ACTIONS; action++)
    add_row (self, action);
  gk_box_add (self, last_row, "setting");
  self->footnote = GTK_LABEL (gk_box_add_paragraph (last_row, NULL, "quiet"));
  gk_box_add (last_row,
              g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset Keys"), "action-name", "keys.reset",
                            "valign", GTK_ALIGN_CENTER, NULL),
              NULL);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_object (gk_controls_get_default (), "changed", G_CALLBACK (show_keys), self,
                           G_CONNECT_SWAPPED);
  await (self, GK_NO_ACTION);
}
