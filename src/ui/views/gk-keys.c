#include "ui/views/gk-keys.h"

gboolean
gk_keys_press (GkKeys *keys, guint keycode, GkAction action)
{
  GkDirection direction = action <= GK_ACTION_LEFT ? (GkDirection) action : GK_NOWHERE;

  if (direction == GK_NOWHERE && action != GK_ACTION_ACT)
    return FALSE;

  for (int i = 0; i < keys->n_held; i++)
    if (keys->held[i].keycode == keycode)
      return TRUE;

  if (keys->n_held < GK_MAX_HELD_KEYS)
    keys->held[keys->n_held++] = (GkHeldKey) { keycode, direction };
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
