#include "view/input/gk-held-keys.h"

gboolean
gk_held_keys_press (GkHeldKeys *keys, guint keycode, GkAction action)
{
  GkDirection direction = action <= GK_ACTION_LEFT ? (GkDirection) action : GK_NOWHERE;

  if (action == GK_NO_ACTION || action == GK_ACTION_PAUSE || action == GK_ACTION_RESTART)
    return FALSE;

  for (int i = 0; i < keys->n_held; i++)
    if (keys->held[i].keycode == keycode)
      return TRUE;

  if (keys->n_held < GK_MAX_HELD_KEYS)
    keys->held[keys->n_held++] = (GkHeldKey) { keycode, direction };
  if (action >= GK_FIRST_OWN_ACTION)
    keys->command = action;
  else if (action == GK_ACTION_ACT)
    keys->action = TRUE;
  else
    keys->pressed = direction;
  return TRUE;
}

void
gk_held_keys_release (GkHeldKeys *keys, guint keycode)
{
  int kept = 0;

  for (int i = 0; i < keys->n_held; i++)
    if (keys->held[i].keycode != keycode)
      keys->held[kept++] = keys->held[i];
  keys->n_held = kept;
}

GkInput
gk_held_keys_take_input (GkHeldKeys *keys)
{
  GkInput input = { .pressed = keys->pressed, .action = keys->action, .command = keys->command };

  for (int i = 0; i < keys->n_held; i++)
    if (keys->held[i].direction != GK_NOWHERE && keys->held[i].direction != input.held)
      {
        input.held_before = input.held;
        input.held = keys->held[i].direction;
      }

  keys->pressed = GK_NOWHERE;
  keys->action = FALSE;
  keys->command = GK_NO_COMMAND;
  return input;
}
