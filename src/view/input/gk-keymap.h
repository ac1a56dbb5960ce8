/* Which key does what, for one layout and one set of bindings.
 *
 * A command whose binding is a letter goes to the key that types that letter. Everything else goes
 * by its place on a US keyboard, as does a letter that the layout lacks. Within a game each key is
 * given out once, in this order:
 *
 *   1. the user's own bindings
 *   2. what goes by what is typed: the letters, and an action's symbol
 *   3. what goes by its place
 *
 * A command that finds its key taken gets the next free one to the right. A direction never moves,
 * and in a game that has taken its key it is left with its arrow.
 *
 * The actions of all games are numbered together here, as slots. The slot of a common action is its
 * GkAction, and 0 is no slot. Where a function takes a @game, NULL stands for any game. */
#pragma once

#include "model/settings/gk-settings.h"
#include "view/input/gk-layout.h"

#define GK_MAX_SLOTS 64

/* An action of any game, and its key. */
typedef struct
{
  GkSetting setting;
  const GkSettingKey *about;
  int binding; /* as in the settings */
  int key;     /* GK_NO_KEY if it has none that holds in all of its games */
} GkKeySlot;

/* The keys of all actions on one layout. */
typedef struct
{
  GkLayout layout;
  int n_slots; /* the unused slot 0 included */
  GkKeySlot slots[GK_MAX_SLOTS];
} GkKeymap;

/* Takes the actions and their bindings from @settings, and assigns the keys. */
void gk_keymap_read (GkKeymap *self, GkSettings *settings);

/* Fills in the keys from the bindings and the layout. */
void gk_keymap_assign (GkKeymap *self);

/* The key of @slot in @game, or GK_NO_KEY. */
int gk_keymap_get_key (const GkKeymap *self, const GkRules *game, int slot);

/* K, L, J or H for a direction in @game; GK_NO_KEY if that key does something else. */
int gk_keymap_get_vi_key (const GkKeymap *self, const GkRules *game, GkAction direction);

/* The slot that a press of @key, which has typed @keyval, belongs to in @game. */
int gk_keymap_find (const GkKeymap *self, const GkRules *game, guint keyval, int key);

/* The slot of a key that can't be rebound, such as an arrow. */
int gk_keymap_find_fixed (const GkKeymap *self, const GkRules *game, guint keyval);

/* Changes the bindings so that @slot is on @key, which must have a name in gk-key-names.h. Any
 * other action that was there gets the old key of @slot, and one such slot is returned. */
int gk_keymap_bind (GkKeymap *self, int slot, int key);
