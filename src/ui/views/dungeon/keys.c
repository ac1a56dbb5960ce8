#include "ui/views/dungeon/screen-private.h"

#include "games/dungeon/dungeon.h"
#include "ui/views/gk-keys.h"

/* The position of the 1 in the top row, whatever the layout prints there. */
#define FIRST_DIGIT_KEYCODE 10

static void
activate (DunScreen *self, const char *action, int parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "i", parameter);
}

/* A held key runs on, but not in sight of a monster, into a hazard, or past anything new. */
static void
press_direction (DunScreen *self, GkDirection way, gboolean repeated)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = &game->party[0];

  if (hero->n_offers > 0)
    {
      if (!repeated)
        gtk_widget_child_focus (self->card, way == GK_LEFT || way == GK_UP ? GTK_DIR_TAB_BACKWARD
                                                                           : GTK_DIR_TAB_FORWARD);
      return;
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->topic == DUN_TOPIC_CURSOR)
    {
      int x = CLAMP (dun_x (self->subject) + gk_direction_dx (way), 0, DUN_WIDTH - 1);

      dun_screen_set_topic (
        self, DUN_TOPIC_CURSOR,
        dun_cell (x, CLAMP (dun_y (self->subject) + gk_direction_dy (way), 0, DUN_HEIGHT - 1)));
    }
  else if (!repeated || (!self->hold_spent && dun_find_threat (game, hero) == NULL &&
                         !dun_is_hazard (game, &hero->body, dun_beside (hero->body.cell, way))))
    {
      dun_screen_halt (self);
      self->hold_spent = !dun_screen_play (self, (GkInput){ .pressed = way });
    }
}

static void
press_digit (DunScreen *self, int index, gboolean shifted)
{
  if (dun_screen_get_hero (self)->n_offers > 0)
    activate (self, "dungeon.choose", index);
  else
    activate (self, shifted ? "dungeon.examine" : "dungeon.use", index);
}

static void
press_enter (DunScreen *self)
{
  if (self->topic == DUN_TOPIC_CURSOR)
    dun_screen_confirm_cell (self, self->subject);
  else if (self->topic == DUN_TOPIC_SLOT)
    activate (self, "dungeon.use", self->subject);
  else if (dun_can_climb (dun_screen_get_dungeon (self), dun_screen_get_hero (self)))
    gtk_widget_activate_action (GTK_WIDGET (self), "dungeon.climb", NULL);
  else if (self->topic == DUN_TOPIC_UNDERFOOT)
    activate (self, "dungeon.use", DUN_UNDERFOOT);
}

static gboolean
press_command (DunScreen *self, guint keyval)
{
  int from =
    self->topic == DUN_TOPIC_CURSOR ? self->subject : dun_screen_get_hero (self)->body.cell;

  switch (gdk_keyval_to_lower (keyval))
    {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      press_enter (self);
      return TRUE;
    case GDK_KEY_space:
    case GDK_KEY_period:
      return gtk_widget_activate_action (GTK_WIDGET (self), "dungeon.wait", NULL);
    case GDK_KEY_x:
      return gtk_widget_activate_action (GTK_WIDGET (self), "dungeon.explore", NULL);
    case GDK_KEY_g:
      activate (self, "dungeon.shift",
                self->topic == DUN_TOPIC_SLOT ? self->subject : DUN_UNDERFOOT);
      return TRUE;
    case GDK_KEY_i:
      dun_screen_set_topic (self, DUN_TOPIC_CURSOR, dun_screen_find_next_monster (self, from));
      return gtk_widget_grab_focus (GTK_WIDGET (self));
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      dun_map_zoom (self->map, 1);
      return TRUE;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      dun_map_zoom (self->map, -1);
      return TRUE;
    default:
      return FALSE;
    }
}

/* A button that has the focus takes Enter and Space before they get here. */
static gboolean
key_pressed (DunScreen *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GkDirection way = gk_key_get_direction (keyval, keycode);
  gboolean repeated = keycode == self->held_keycode;
  int digit = (int) keycode - FIRST_DIGIT_KEYCODE;

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return FALSE;
  self->held_keycode = keycode;
  if (way != GK_NOWHERE)
    press_direction (self, way, repeated);
  else if (repeated)
    return keyval != GDK_KEY_Tab;
  else if (digit >= 0 && digit < DUN_PACK_SLOTS)
    press_digit (self, digit, (modifiers & GDK_SHIFT_MASK) != 0);
  else
    return press_command (self, keyval);
  return TRUE;
}

static void
key_released (DunScreen *self, guint keyval, guint keycode)
{
  if (keycode == self->held_keycode)
    self->held_keycode = 0;
}

static void
focus_left (DunScreen *self)
{
  self->held_keycode = 0;
}

void
dun_screen_attach_keys (DunScreen *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
