#include "ui/input/gk-controls.h"

#include <glib/gi18n.h>

struct _GkControls
{
  GObject parent_instance;

  GkSettings *settings;
  GkLayout layout;
  GkKeymap keymap;
  gboolean pad_in_use;
  GkStick stick;
};

G_DEFINE_FINAL_TYPE (GkControls, gk_controls, G_TYPE_OBJECT)

static const struct
{
  GkAction action;
  const char *name;
} buttons[GK_N_BUTTONS] = {
  [GK_BUTTON_UP] = { GK_ACTION_UP, "↑" },
  [GK_BUTTON_RIGHT] = { GK_ACTION_RIGHT, "→" },
  [GK_BUTTON_DOWN] = { GK_ACTION_DOWN, "↓" },
  [GK_BUTTON_LEFT] = { GK_ACTION_LEFT, "←" },
  [GK_BUTTON_A] = { GK_ACTION_CONFIRM, "A" },
  [GK_BUTTON_X] = { GK_ACTION_EXPLORE, "X" },
  [GK_BUTTON_Y] = { GK_ACTION_INSPECT, "Y" },
  [GK_BUTTON_START] = { GK_ACTION_PAUSE, "Start" },
  [GK_BUTTON_LB] = { GK_ACTION_SURVEY, "LB" },
  [GK_BUTTON_RB] = { GK_ACTION_PACK, "RB" },
  [GK_BUTTON_LT] = { GK_ACTION_TAKE, "LT" },
  [GK_BUTTON_RT] = { GK_ACTION_ACT, "RT" },
  [GK_BUTTON_LEFT_STICK] = { GK_ACTION_SHARE, "LS" },
  [GK_BUTTON_RIGHT_STICK_UP] = { GK_ACTION_ZOOM_IN, "R↑" },
  [GK_BUTTON_RIGHT_STICK_DOWN] = { GK_ACTION_ZOOM_OUT, "R↓" },
};

GkAction
gk_controls_find (GkControls *self,
                  GkKeySet set,
                  guint keyval,
                  guint keycode,
                  GdkModifierType modifiers)
{
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GK_NO_ACTION;
  return gk_keymap_find (&self->keymap, set, keyval, (int) keycode);
}

static gboolean
try_shortcut (GtkEventController *keys,
              guint keyval,
              guint keycode,
              GdkModifierType modifiers,
              gpointer action)
{
  return (int) gk_controls_find (gk_controls_get_default (), GK_KEYS_REAL_TIME, keyval, keycode,
                                 modifiers) == GPOINTER_TO_INT (action) &&
         gtk_widget_activate_action (gtk_event_controller_get_widget (keys),
                                     gtk_event_controller_get_name (keys), NULL);
}

void
gk_controls_add_shortcut (GtkWidget *widget, GkAction action, const char *name)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_name (keys, name);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (try_shortcut), GINT_TO_POINTER (action));
  gtk_widget_add_controller (widget, keys);
}

GkAction
gk_controls_find_button (GkButton button)
{
  return buttons[button].action;
}

GkAction
gk_controls_bind (GkControls *self, GkAction action, int key)
{
  GkKeymap changed = self->keymap;
  GkAction displaced = gk_keymap_bind (&changed, &self->layout, action, key);

  for (GkAction each = GK_ACTION_UP; each < GK_N_ACTIONS; each++)
    gk_settings_set (self->settings, gk_setting_of_action (each), changed.bindings[each]);
  return displaced;
}

void
gk_controls_reset (GkControls *self)
{
  for (GkSetting setting = GK_SETTING_FIRST_KEY; setting < GK_N_SETTINGS; setting++)
    gk_settings_set (self->settings, setting, gk_setting_keys[setting].fallback);
}

/* A direction that has no key of its own still has its arrow. */
static char *
get_label (GkControls *self, GkAction action, int key)
{
  if (key != GK_NO_KEY)
    return gk_layout_get_label (&self->layout, key);
  return g_strdup (action <= GK_ACTION_LEFT ? buttons[action - GK_ACTION_UP].name : "—");
}

char *
gk_controls_name_key (GkControls *self, GkAction action)
{
  return get_label (self, action, gk_keymap_get_key (&self->keymap, GK_KEYS_REAL_TIME, action));
}

gboolean
gk_controls_is_lost_in_dungeon (GkControls *self, GkAction action)
{
  return gk_keymap_get_key (&self->keymap, GK_KEYS_REAL_TIME, action) != self->keymap.keys[action];
}

/* Replaces @token with the labels of four of @keys, which are by action. */
static void
expand_directions (GkControls *self,
                   GString *text,
                   const char *token,
                   const int *keys,
                   const GkAction order[4])
{
  char *labels[5] = { 0 };
  g_autofree char *joined = NULL;

  if (strstr (text->str, token) == NULL)
    return;
  for (int i = 0; i < 4; i++)
    labels[i] = get_label (self, order[i], keys[order[i]]);
  joined = g_strjoinv (" ", labels);
  g_string_replace (text, token, joined, 0);
  for (int i = 0; i < 4; i++)
    g_free (labels[i]);
}

static char *
name_control (GkControls *self, GkAction action)
{
  for (GkButton button = 0; button < GK_N_BUTTONS && self->pad_in_use; button++)
    if (buttons[button].action == action)
      return g_strdup (buttons[button].name);
  return gk_controls_name_key (self, action);
}

char *
gk_controls_expand (GkControls *self, const char *text)
{
  GString *expanded = g_string_new (text);

  g_string_replace (expanded, "{back}", self->pad_in_use ? "B" : _ ("Esc"), 0);
  g_string_replace (expanded, "{moves}",
                    self->pad_in_use ? _ ("the stick") : "{up} {left} {down} {right}", 0);
  if (strstr (expanded->str, "{quit}") != NULL)
    {
      g_autofree char *label =
        gk_layout_get_label (&self->layout, gk_layout_find_shortcut (&self->layout, "q"));

      g_string_replace (expanded, "{quit}", label, 0);
    }
  if (self->pad_in_use)
    g_string_replace (expanded, "{dungeon_moves}", _ ("the stick"), 0);
  expand_directions (
    self, expanded, "{dungeon_moves}", self->keymap.keys,
    (GkAction[]) { GK_ACTION_UP, GK_ACTION_LEFT, GK_ACTION_DOWN, GK_ACTION_RIGHT });
  expand_directions (
    self, expanded, "{vi_moves}", self->keymap.vi_keys,
    (GkAction[]) { GK_ACTION_LEFT, GK_ACTION_DOWN, GK_ACTION_UP, GK_ACTION_RIGHT });
  for (GkAction action = GK_ACTION_UP; action < GK_N_ACTIONS && strchr (expanded->str, '{') != NULL;
       action++)
    {
      g_autofree char *token =
        g_strdup_printf ("{%s}", gk_setting_keys[gk_setting_of_action (action)].name);
      g_autofree char *name =
        strstr (expanded->str, token) != NULL ? name_control (self, action) : NULL;

      if (name != NULL)
        g_string_replace (expanded, token, name, 0);
    }
  return g_string_free (expanded, FALSE);
}

static void
update_keymap (GkControls *self)
{
  GkKeymap before = self->keymap;

  for (GkAction action = GK_ACTION_UP; action < GK_N_ACTIONS; action++)
    self->keymap.bindings[action] = gk_settings_get (self->settings, gk_setting_of_action (action));
  gk_keymap_assign (&self->keymap, &self->layout);
  if (memcmp (&before, &self->keymap, sizeof before) != 0)
    g_signal_emit_by_name (self, "changed");
}

void
gk_controls_set_layout (GkControls *self, const GkLayout *layout)
{
  if (memcmp (&self->layout, layout, sizeof *layout) == 0)
    return;
  self->layout = *layout;
  gk_keymap_assign (&self->keymap, layout);
  g_signal_emit_by_name (self, "changed");
}

const GkLayout *
gk_controls_get_layout (GkControls *self)
{
  return &self->layout;
}

void
gk_controls_set_pad_in_use (GkControls *self, gboolean in_use)
{
  if (self->pad_in_use == in_use)
    return;
  self->pad_in_use = in_use;
  g_signal_emit_by_name (self, "changed");
}

void
gk_controls_set_stick (GkControls *self, GkStick stick)
{
  self->stick = stick;
}

GkStick
gk_controls_get_stick (GkControls *self)
{
  return self->stick;
}

GkControls *
gk_controls_new (GkSettings *settings)
{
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
