#include "view/input/gk-controls.h"

#include <glib/gi18n.h>

struct _GkControls
{
  GObject parent_instance;

  GkSettings *settings;
  GkKeymap keymap;
  gboolean pad_in_use;
  GkStick stick;
};

G_DEFINE_FINAL_TYPE (GkControls, gk_controls, G_TYPE_OBJECT)

/* The names used in GkActionKind.button and in hints. B and Back are missing because they are
 * fixed: B goes back, and Back shows the rules. */
static const char *const button_names[GK_N_BUTTONS] = {
  [GK_BUTTON_UP] = "↑",
  [GK_BUTTON_RIGHT] = "→",
  [GK_BUTTON_DOWN] = "↓",
  [GK_BUTTON_LEFT] = "←",
  [GK_BUTTON_A] = "A",
  [GK_BUTTON_X] = "X",
  [GK_BUTTON_Y] = "Y",
  [GK_BUTTON_START] = "Start",
  [GK_BUTTON_LB] = "LB",
  [GK_BUTTON_RB] = "RB",
  [GK_BUTTON_LT] = "LT",
  [GK_BUTTON_RT] = "RT",
  [GK_BUTTON_LEFT_STICK] = "LS",
  [GK_BUTTON_RIGHT_STICK_UP] = "R↑",
  [GK_BUTTON_RIGHT_STICK_DOWN] = "R↓",
  [GK_BUTTON_RIGHT_STICK_LEFT] = "R←",
  [GK_BUTTON_RIGHT_STICK_RIGHT] = "R→",
  [GK_BUTTON_RIGHT_STICK] = "RS",
};

GkAction
gk_controls_find (GkControls *self,
                  const GkRules *game,
                  guint keyval,
                  guint keycode,
                  GdkModifierType modifiers)
{
  g_return_val_if_fail (GK_IS_CONTROLS (self), GK_NO_ACTION);

  int slot = gk_keymap_find (&self->keymap, game, keyval, (int) keycode);

  if (slot == 0 || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GK_NO_ACTION;
  return self->keymap.slots[slot].about->action;
}

static gboolean
try_shortcut (GtkEventController *keys,
              guint keyval,
              guint keycode,
              GdkModifierType modifiers,
              gpointer action)
{
  return gk_controls_find (gk_controls_get_default (), NULL, keyval, keycode, modifiers) ==
           GPOINTER_TO_INT (action) &&
         gtk_widget_activate_action (gtk_event_controller_get_widget (keys),
                                     gtk_event_controller_get_name (keys), NULL);
}

void
gk_controls_add_shortcut (GtkWidget *widget, GkAction action, const char *name)
{
  g_return_if_fail (action > GK_NO_ACTION && action < GK_FIRST_OWN_ACTION);
  g_return_if_fail (name != NULL);

  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_name (keys, name);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (try_shortcut), GINT_TO_POINTER (action));
  gtk_widget_add_controller (widget, keys);
}

GkAction
gk_controls_find_button (GkControls *self, const GkRules *game, GkButton button)
{
  g_return_val_if_fail (GK_IS_CONTROLS (self), GK_NO_ACTION);
  g_return_val_if_fail (button < GK_N_BUTTONS, GK_NO_ACTION);

  for (int slot = 1; slot < self->keymap.n_slots && button_names[button] != NULL; slot++)
    {
      const GkSettingKey *about = self->keymap.slots[slot].about;

      if (gk_setting_applies_in (about, game) &&
          g_strcmp0 (about->kind->button, button_names[button]) == 0)
        return about->action;
    }
  return button == GK_BUTTON_A ? GK_ACTION_ACT : GK_NO_ACTION;
}

void
gk_controls_bind (GkControls *self, int slot, int key)
{
  g_return_if_fail (GK_IS_CONTROLS (self));

  GkKeymap changed = self->keymap;

  gk_keymap_bind (&changed, slot, key);
  for (int each = 1; each < changed.n_slots; each++)
    gk_settings_set (self->settings, changed.slots[each].setting, changed.slots[each].binding);
}

void
gk_controls_reset (GkControls *self)
{
  g_return_if_fail (GK_IS_CONTROLS (self));

  for (int slot = 1; slot < self->keymap.n_slots; slot++)
    gk_settings_set (self->settings, self->keymap.slots[slot].setting,
                     self->keymap.slots[slot].about->default_value);
}

/* A direction without a key is labelled with its arrow key, which always works. */
static char *
get_label (GkControls *self, int slot, int key)
{
  if (key != GK_NO_KEY)
    return gk_layout_get_label (&self->keymap.layout, key);
  return g_strdup (slot <= GK_ACTION_LEFT ? button_names[slot - GK_ACTION_UP] : "—");
}

char *
gk_controls_name_key (GkControls *self, const GkRules *game, int slot)
{
  g_return_val_if_fail (GK_IS_CONTROLS (self), NULL);
  g_return_val_if_fail (slot > 0 && slot < self->keymap.n_slots, NULL);

  return get_label (self, slot, gk_keymap_get_key (&self->keymap, game, slot));
}

static char *
name_vi_keys (GkControls *self, const GkRules *game)
{
  static const GkAction order[] = { GK_ACTION_LEFT, GK_ACTION_DOWN, GK_ACTION_UP, GK_ACTION_RIGHT };
  g_auto (GStrv) labels = g_new0 (char *, G_N_ELEMENTS (order) + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    labels[i] = get_label (self, order[i], gk_keymap_get_vi_key (&self->keymap, game, order[i]));
  return g_strjoinv (" ", labels);
}

/* Takes ownership of @name. */
static void
replace (GString *text, const char *token, char *name)
{
  g_string_replace (text, token, name, 0);
  g_free (name);
}

char *
gk_controls_expand (GkControls *self, const GkRules *game, const char *text)
{
  g_return_val_if_fail (GK_IS_CONTROLS (self), NULL);
  g_return_val_if_fail (text != NULL, NULL);

  const GkLayout *layout = &self->keymap.layout;
  GString *expanded = g_string_new (text);

  g_string_replace (expanded, "{back}", self->pad_in_use ? "B" : _ ("Esc"), 0);
  g_string_replace (expanded, "{moves}",
                    self->pad_in_use ? _ ("the stick") : "{up} {left} {down} {right}", 0);
  if (strstr (text, "{quit}") != NULL)
    replace (expanded, "{quit}",
             gk_layout_get_label (layout, gk_layout_find_shortcut (layout, "q")));
  if (strstr (text, "{vi_moves}") != NULL)
    replace (expanded, "{vi_moves}", name_vi_keys (self, game));
  for (int slot = 1; slot < self->keymap.n_slots && strchr (expanded->str, '{') != NULL; slot++)
    {
      const GkActionKind *kind = self->keymap.slots[slot].about->kind;
      g_autofree char *token = g_strdup_printf ("{%s}", kind->id);

      if (strstr (expanded->str, token) != NULL)
        replace (expanded, token,
                 self->pad_in_use && kind->button != NULL
                   ? g_strdup (kind->button)
                   : gk_controls_name_key (self, game, slot));
    }
  return g_string_free (expanded, FALSE);
}

static void
update_keymap (GkControls *self)
{
  GkKeymap before = self->keymap;

  gk_keymap_read (&self->keymap, self->settings);
  if (!gk_keymap_equal (&before, &self->keymap))
    g_signal_emit_by_name (self, "changed");
}

void
gk_controls_set_layout (GkControls *self, const GkLayout *layout)
{
  g_return_if_fail (GK_IS_CONTROLS (self));
  g_return_if_fail (layout != NULL);

  if (memcmp (&self->keymap.layout, layout, sizeof *layout) == 0)
    return;
  self->keymap.layout = *layout;
  gk_keymap_assign (&self->keymap);
  g_signal_emit_by_name (self, "changed");
}

const GkKeymap *
gk_controls_get_keymap (GkControls *self)
{
  g_return_val_if_fail (GK_IS_CONTROLS (self), NULL);

  return &self->keymap;
}

void
gk_controls_set_pad_in_use (GkControls *self, gboolean in_use)
{
  g_return_if_fail (GK_IS_CONTROLS (self));

  if (self->pad_in_use == in_use)
    return;
  self->pad_in_use = in_use;
  g_signal_emit_by_name (self, "changed");
}

void
gk_controls_set_stick (GkControls *self, GkStick stick)
{
  g_return_if_fail (GK_IS_CONTROLS (self));

  self->stick = stick;
}

GkStick
gk_controls_get_stick (GkControls *self)
{
  g_return_val_if_fail (GK_IS_CONTROLS (self), (GkStick) { 0 });

  return self->stick;
}

GkControls *
gk_controls_new (GkSettings *settings)
{
  g_return_val_if_fail (GK_IS_SETTINGS (settings), NULL);

  GkControls *self = g_object_new (GK_TYPE_CONTROLS, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (update_keymap), self,
                           G_CONNECT_SWAPPED);
  update_keymap (self);
  return self;
}

void
gk_controls_set_default (GkControls *self)
{
  g_object_set_data_full (G_OBJECT (gdk_display_get_default ()), "gk-controls", self,
                          g_object_unref);
}

GkControls *
gk_controls_get_default (void)
{
  return g_object_get_data (G_OBJECT (gdk_display_get_default ()), "gk-controls");
}

static void
gk_controls_finalize (GObject *object)
{
  g_clear_object (&GK_CONTROLS (object)->settings);
  G_OBJECT_CLASS (gk_controls_parent_class)->finalize (object);
}

static void
gk_controls_class_init (GkControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_controls_finalize;
  g_signal_new ("changed", GK_TYPE_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
gk_controls_init (GkControls *self)
{
}
