/* Turns key presses and releases into the input of each step. */
#pragma once

#include "core/gk-rules.h"
#include "model/gk-setting-keys.h"

#define GK_MAX_HELD_KEYS 10

typedef struct
{
  guint keycode;
  GkDirection direction; /* GK_NOWHERE for the action key */
} GkHeldKey;

/* All zero is no key down. */
typedef struct
{
  GkHeldKey held[GK_MAX_HELD_KEYS]; /* the oldest first */
  int n_held;
  GkDirection pressed;
  gboolean action;
} GkKeys;

/* Returns whether @action is one that these games use. A repeat of a held key changes nothing. */
gboolean gk_keys_press (GkKeys *keys, guint keycode, GkAction action);
void gk_keys_release (GkKeys *keys, guint keycode);

/* The input for one step. Each press is reported once. */
GkInput gk_keys_take_input (GkKeys *keys);
