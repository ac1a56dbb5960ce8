/* Turns key presses and releases into the input of each step. */
#pragma once

#include "core/gk-rules.h"

#define GK_MAX_HELD_KEYS 10

/* A key or a button that is down. */
typedef struct
{
  guint keycode;
  GkDirection direction; /* GK_NOWHERE for any other action */
} GkHeldKey;

/* The keys that are down, and the presses since the last step. All zeroes means none. */
typedef struct
{
  GkHeldKey held[GK_MAX_HELD_KEYS]; /* the oldest first */
  int n_held;
  GkDirection pressed;
  gboolean action;
  int command; /* one of the game's own actions */
} GkHeldKeys;

/* Returns whether @action is for the game, rather than for the window. A repeat of a held key
 * changes nothing. */
gboolean gk_held_keys_press (GkHeldKeys *keys, guint keycode, GkAction action);
void gk_held_keys_release (GkHeldKeys *keys, guint keycode);

/* The input for one step. Each press is reported once. */
GkInput gk_held_keys_take_input (GkHeldKeys *keys);
