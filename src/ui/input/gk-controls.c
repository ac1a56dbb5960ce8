#include "ui/input/gk-controls.h"

#include "model/gk-key-names.h"

#include <glib/gi18n.h>

struct _GkControls
{
  GObject parent_instance;

  GkSettings *settings;
  gboolean pad_in_use;
  GkStick stick;
};

G_DEFINE_FINAL_TYPE (GkControls, gk_controls, G_TYPE_OBJECT)

/* These work besides, unless something is bound to them. */
static const struct
{
  GkAction action;
  guint keyvals[4];
} fixed_keys[] = {
  { GK_ACTION_UP, { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 } },
  { GK_ACTION_RIGHT, { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 } },
  { GK_ACTION_DOWN, { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 } },
  { GK_ACTION_LEFT, { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 } },
  { GK_ACTION_ACT, { GDK_KEY_period, GDK_KEY_KP_Begin, GDK_KEY_KP_5 } },
  { GK_ACTION_PAUSE, { GDK_KEY_Pause } },
  { GK_ACTION_CONFIRM, { GDK_KEY_KP_Enter } },
  { GK_ACTION_ZOOM_IN, { GDK_KEY_plus, GDK_KEY_equal, GDK_KEY_KP_Add } },
  { GK_ACTION_ZOOM_OUT, { GDK_KEY_minus, GDK_KEY_KP_Subtract } },
};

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

static int
get_key (GkControls *self, GkAction action)
{
  return gk_settings_get (self->settings, gk_setting_of_action (action));
}

/* A direction is a place under the hand, but a command such as Pause goes with its letter. */
static gboolean
follows_letter (GkAction action)
{
  return action > GK_ACTION_LEFT;
}

static int
identify_key (GkAction action, guint keyval, guint keycode)
{
  guint letter = gdk_keyval_to_lower (keyval);

  if (follows_letter (action) && letter >= GDK_KEY_a && letter <= GDK_KEY_z)
    return gk_key_from_name ((char[]){ (char) letter, 0 });
  return (int) keycode;
}

static GkAction
find_bound (GkControls *self, guint keyval, guint keycode)
{
  for (GkAction action = GK_ACTION_UP; action < GK_N_ACTIONS; action++)
    if (get_key (self, action) == identify_key (action, keyval, keycode))
      return action;
  return GK_NO_ACTION;
}

GkAction
gk_controls_find (GkControls *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GkAction bound = find_bound (self, keyval, keycode);

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GK_NO_ACTION;
  for (gsize i = 0; i < G_N_ELEMENTS (fixed_keys) && bound == GK_NO_ACTION; i++)
    for (const guint *fixed = fixed_keys[i].keyvals; *fixed != 0; fixed++)
      if (*fixed == keyval)
        return fixed_keys[i].action;
  return bound;
}

static gboolean
try_shortcut (GtkEventController *keys,
              guint keyval,
              guint keycode,
              GdkModifierType modifiers,
              gpointer action)
{
  return (int) gk_controls_find (gk_controls_get_default (), keyval, keycode, modifiers) ==
           GPOINTER_TO_INT (action) &&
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

gboolean
gk_controls_bind (GkControls *self,
                  GkAction action,
                  guint keyval,
                  guint keycode,
                  GkAction *displaced)
{
  int key = identify_key (action, keyval, keycode);
  GkAction owner = find_bound (self, keyval, keycode);

  *displaced = owner != action ? owner : GK_NO_ACTION;
  if (gk_key_get_name (key) == NULL)
    return FALSE;
  if (*displaced != GK_NO_ACTION)
    gk_settings_set (self->settings, gk_setting_of_action (owner), get_key (self, action));
  gk_settings_set (self->settings, gk_setting_of_action (action), key);
  return TRUE;
}

void
gk_controls_reset (GkControls *self)
{
  for (GkSetting setting = GK_SETTING_FIRST_KEY; setting < GK_N_SETTINGS; setting++)
    gk_settings_set (self->settings, setting, gk_setting_keys[setting].fallback);
}

/* Of the first layout, without Shift. */
static guint
get_keyval (int keycode)
{
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  gdk_display_map_keycode (gdk_display_get_default (), keycode, &places, &keyvals, &n_keyvals);
  return n_keyvals > 0 ? keyvals[0] : GDK_KEY_question;
}

char *
gk_controls_name_key (GkControls *self, GkAction action)
{
  const char *name = gk_key_get_name (get_key (self, action));
  g_autofree char *label = NULL;
  g_auto (GStrv) words = NULL;

  if (g_str_equal (name, "space"))
    return g_strdup (_ ("Space"));
  if (g_str_equal (name, "enter"))
    return g_strdup (_ ("Enter"));
  if (name[1] == '\0' && (follows_letter (action) || g_ascii_isdigit (name[0])))
    return g_ascii_strup (name, -1);
  label = gtk_accelerator_get_label (get_keyval (get_key (self, action)), 0);
  /* Some of GTK's translations have a stray mnemonic in these. */
  words = g_strsplit (label, " _", -1);
  return g_strjoinv (" ", words);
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
announce_change (GkControls *self)
{
  g_signal_emit_by_name (self, "changed");
}

void
gk_controls_set_pad_in_use (GkControls *self, gboolean in_use)
{
  if (self->pad_in_use == in_use)
    return;
  self->pad_in_use = in_use;
  announce_change (self);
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
  g_signal_connect_object (settings, "changed", G_CALLBACK (announce_change), self,
                           G_CONNECT_SWAPPED);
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
