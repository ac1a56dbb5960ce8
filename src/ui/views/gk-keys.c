#include "ui/views/gk-keys.h"

#include <gdk/gdk.h>

/* Keycodes name positions, and are the same under X11 and Wayland whatever the layout. */
static const struct
{
  guint arrow;
  guint keypad_arrow;
  guint wasd_keycode;
} direction_keys[] = {
  [GK_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, 25 },
  [GK_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, 40 },
  [GK_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, 39 },
  [GK_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, 38 },
};

GkDirection
gk_key_get_direction (guint keyval, guint keycode)
{
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    if (keyval == direction_keys[way].arrow || keyval == direction_keys[way].keypad_arrow ||
        keycode == direction_keys[way].wasd_keycode)
      return way;
  return GK_NOWHERE;
}

gboolean
gk_keys_press (GkKeys *keys, guint keyval, guint keycode)
{
  GkDirection direction = gk_key_get_direction (keyval, keycode);

  if (direction == GK_NOWHERE && keyval != GDK_KEY_space)
    return FALSE;

  for (int i = 0; i < keys->n_held; i++)
    if (keys->held[i].keycode == keycode)
      return TRUE;

  if (keys->n_held < GK_MAX_HELD_KEYS)
    keys->held[keys->n_held++] = (GkHeldKey){ keycode, direction };
  if (direction == GK_NOWHERE)
    keys->action = TRUE;
  else
    keys->pressed = direction;
  return TRUE;
}

void
gk_keys_release (GkKeys *keys, guint keycode)
{
  int kept = 0;

  for (int i = 0; i < keys->n_held; i++)
    if (keys->held[i].keycode != keycode)
      keys->held[kept++] = keys->held[i];
  keys->n_held = kept;
}

GkInput
gk_keys_take_input (GkKeys *keys)
{
  GkInput input = { .pressed = keys->pressed, .action = keys->action };

  for (int i = 0; i < keys->n_held; i++)
    if (keys->held[i].direction != GK_NOWHERE && keys->held[i].direction != input.held)
      {
        input.held_before = input.held;
        input.held = keys->held[i].direction;
      }

  keys->pressed = GK_NOWHERE;
  keys->action = FALSE;
  return input;
}
