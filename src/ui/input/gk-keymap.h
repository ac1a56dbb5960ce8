/* Which key does what, for one layout and one set of bindings.
 *
 * A command whose binding is a letter goes to the key that types that letter. Everything else goes
 * by its place on a US keyboard, as does a letter that the layout lacks. Each key is given out
 * once, in this order:
 *
 *   1. the user's own bindings
 *   2. what goes by what is typed: the letters, and + and − for zooming
 *   3. what goes by its place
 *
 * A command that finds its key taken gets the next free one to the right. A direction never moves,
 * and is left with its arrow. */
#pragma once

#include "model/gk-setting-keys.h"
#include "ui/input/gk-layout.h"

/* The real-time games have no use for Dungeon's commands, which therefore take no key from them. */
typedef enum
{
  GK_KEYS_REAL_TIME,
  GK_KEYS_DUNGEON,
} GkKeySet;

typedef struct
{
  int bindings[GK_N_ACTIONS];      /* as in the settings */
  int keys[GK_N_ACTIONS];          /* in Dungeon; GK_NO_KEY for an action that has none */
  int vi_keys[GK_ACTION_LEFT + 1]; /* K, L, J and H, where nothing else has them */
} GkKeymap;

/* Fills in the keys from the bindings. */
void gk_keymap_assign (GkKeymap *self, const GkLayout *layout);

int gk_keymap_get_key (const GkKeymap *self, GkKeySet set, GkAction action);

/* What a press of @key does, which has typed @keyval. */
GkAction gk_keymap_find (const GkKeymap *self, GkKeySet set, guint keyval, int key);

/* The action of a key that can't be rebound, such as an arrow. */
GkAction gk_keymap_find_fixed (guint keyval);

/* Changes the bindings so that @action is on @key, which must have a name in gk-key-names.h. Any
 * other action that was there gets the old key of @action, and is returned. */
GkAction gk_keymap_bind (GkKeymap *self, const GkLayout *layout, GkAction action, int key);
