#include "app/widgets/gk-key-list.h"

#include "games/gk-games.h"
#include "games/gk-views.h"
#include "model/settings/gk-key-names.h"
#include "view/input/gk-controls.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkKeyList
{
  GtkBox parent_instance;

  GtkWidget *buttons[GK_MAX_SLOTS];
  GtkWidget *notes[GK_MAX_SLOTS];
  GtkLabel *footnote;
  int waiting_slot; /* the slot that the next key press is bound to, or 0 */
};

G_DEFINE_FINAL_TYPE (GkKeyList, gk_key_list, GTK_TYPE_BOX)

static const GkKeymap *
get_keymap (void)
{
  return gk_controls_get_keymap (gk_controls_get_default ());
}

static const char *
name_action (int slot)
{
  return _ (get_keymap ()->slots[slot].about->kind->name);
}

static char *
describe_fixed_keys (void)
{
  GString *text = g_string_new (_ ("The arrows and the number pad always move."));

  for (const GkRules *const *game = gk_games; *game != NULL; game++)
    if ((*game)->has_vi_keys)
      {
        g_autofree char *keys =
          gk_controls_expand (gk_controls_get_default (), *game, "{vi_moves}");

        g_string_append_c (text, ' ');
        /* Translators: a game, and four keys. */
        g_string_append_printf (text, _ ("In %s, so do %s."), _ (gk_view_for (*game)->title), keys);
      }
  return g_string_free (text, FALSE);
}

/* Returns a warning if @slot is a direction whose key some game uses for a command, or else
 * NULL. */
static char *
describe_lost_key (int slot)
{
  for (const GkRules *const *game = gk_games; *game != NULL && slot <= GK_ACTION_LEFT; game++)
    if (gk_keymap_get_key (get_keymap (), *game, slot) == GK_NO_KEY)
      /* Translators: %s is a game. */
      return g_strdup_printf (_ ("In %s this key is a command, so use the arrow there."),
                              _ (gk_view_for (*game)->title));
  return NULL;
}

static void
show_keys (GkKeyList *self)
{
  GkControls *controls = gk_controls_get_default ();
  g_autofree char *footnote = describe_fixed_keys ();

  gtk_label_set_label (self->footnote, footnote);
  for (int slot = 1; slot < get_keymap ()->n_slots; slot++)
    {
      g_autofree char *key = slot == self->waiting_slot
                               ? g_strdup (_ ("Press a key…"))
                               : gk_controls_name_key (controls, NULL, slot);
      g_autofree char *name = g_strdup_printf (_ ("%s: %s"), name_action (slot), key);
      g_autofree char *note = describe_lost_key (slot);

      gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[slot]))),
                           key);
      gk_label_set_or_hide (GTK_LABEL (self->notes[slot]), note);
      gk_widget_set_spoken_name (self->buttons[slot], name);
      gk_widget_set_spoken_text (self->buttons[slot], note != NULL ? note : "");
      gk_widget_set_class (self->buttons[slot], "suggested-action", slot == self->waiting_slot);
    }
}

/* The note stays until the next call of show_keys(). */
static void
show_note (GkKeyList *self, int slot, const char *text)
{
  gk_label_set_or_hide (GTK_LABEL (self->notes[slot]), text);
  gk_widget_announce (self->buttons[slot], text);
}

static void
wait_for_key (GkKeyList *self, int slot)
{
  self->waiting_slot = slot;
  show_keys (self);
}

gboolean
gk_key_list_cancel (GkKeyList *self)
{
  g_return_val_if_fail (GK_IS_KEY_LIST (self), FALSE);

  if (self->waiting_slot == 0)
    return FALSE;
  wait_for_key (self, 0);
  return TRUE;
}

static gboolean
has_fixed_use (guint keyval)
{
  return gk_keymap_find_fixed (get_keymap (), NULL, keyval) != 0 || keyval == GDK_KEY_F1 ||
         keyval == GDK_KEY_F10 || keyval == GDK_KEY_F11;
}

/* A key can have a use in each game, so several actions may have to move. */
static void
bind_key (GkKeyList *self, int slot, int key)
{
  const GkKeymap before = *get_keymap ();
  g_autoptr (GString) note = g_string_new (NULL);

  gk_controls_bind (gk_controls_get_default (), slot, key);
  wait_for_key (self, 0);
  for (int other = 1; other < before.n_slots; other++)
    if (before.slots[other].key == key && get_keymap ()->slots[other].key != key)
      {
        g_autofree char *name = gk_controls_name_key (gk_controls_get_default (), NULL, other);

        if (note->len == 0)
          /* Translators: an action, and its new key. */
          g_string_printf (note, _ ("That key was in use, so “%s” has moved to %s."),
                           name_action (other), name);
        else
          /* Translators: an action, and its new key. */
          g_string_append_printf (g_string_append_c (note, ' '), _ ("“%s” has moved to %s too."),
                                  name_action (other), name);
      }
  if (note->len > 0)
    show_note (self, slot, note->str);
}

static gboolean
key_pressed (GkKeyList *self, guint keyval, guint keycode)
{
  int slot = self->waiting_slot;

  if (slot == 0 || keyval == GDK_KEY_Tab)
    return FALSE;
  if (has_fixed_use (keyval) || gk_key_get_name ((int) keycode) == NULL)
    {
      show_note (self, slot,
                 has_fixed_use (keyval) ? _ ("That key has a fixed use. Press another, or Esc.")
                                        : _ ("That key can’t be used. Press another, or Esc."));
      return TRUE;
    }
  bind_key (self, slot, (int) keycode);
  return TRUE;
}

static void
rebind (GtkWidget *widget, const char *name, GVariant *slot)
{
  GkKeyList *self = GK_KEY_LIST (widget);

  /* A screen reader can press the button without focusing it, but the next key press must arrive
   * here. */
  gtk_widget_grab_focus (self->buttons[g_variant_get_int32 (slot)]);
  wait_for_key (self, g_variant_get_int32 (slot));
}

static void
reset (GtkWidget *widget, const char *name, GVariant *unused)
{
  gk_controls_reset (gk_controls_get_default ());
  wait_for_key (GK_KEY_LIST (widget), 0);
}

static void
add_row (GkKeyList *self, int slot)
{
  GtkWidget *row = gk_box_add (self, g_object_new (GTK_TYPE_BOX, NULL), "setting");
  GtkWidget *texts = gk_box_add (row, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), NULL);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (NULL), "valign", GTK_ALIGN_CENTER, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_set_valign (texts, GTK_ALIGN_CENTER);
  gk_box_add_paragraph (texts, name_action (slot), NULL);
  self->notes[slot] = gk_box_add_paragraph (texts, NULL, "warning");
  self->buttons[slot] = gk_box_add (row, button, "binding");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", slot);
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
  for (int slot = 1; slot < get_keymap ()->n_slots; slot++)
    add_row (self, slot);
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
  wait_for_key (self, 0);
}
