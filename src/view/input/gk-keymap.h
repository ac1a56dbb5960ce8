/* Assigns a key to each action, for one keyboard layout and one set of bindings.
 *
 * A command (any action but a direction) that is bound to a letter gets the key that types that
 * letter. Every other binding, including a letter that the layout lacks, means a position on a US
 * keyboard. Within a game each key is assigned only once, in this order of priority:
 *
 *   1. bindings that the user has changed
 *   2. bindings by character: letters, and an action's symbol
 *   3. bindings by position
 *
 * If a command's key is taken, it gets the next free key to the right. A direction never gets
 * another key: in a game where its key is taken, only its arrow key works.
 *
 * The actions of all games are numbered in one sequence, as slots. The slot of a common action is
 * its GkAction, and 0 means no slot. Where a function takes a @game, NULL means any game. */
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
  int key;     /* GK_NO_KEY if no key is free in all the games that use the action */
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

/* Whether two keymaps have the same layout and bindings. */
gboolean gk_keymap_equal (const GkKeymap *self, const GkKeymap *other);

/* The key of @slot in @game, or GK_NO_KEY. */
int gk_keymap_get_key (const GkKeymap *self, const GkRules *game, int slot);

/* The vi key (K, L, J or H) of @direction in @game, or GK_NO_KEY if that key does something
 * else. */
int gk_keymap_get_vi_key (const GkKeymap *self, const GkRules *game, GkAction direction);

/* The slot that a press of @key triggers in @game, or 0. @keyval is what the press typed. */
int gk_keymap_find (const GkKeymap *self, const GkRules *game, guint keyval, int key);

/* The slot that has @keyval as a fixed key, such as an arrow, or 0. */
int gk_keymap_find_fixed (const GkKeymap *self, const GkRules *game, guint keyval);

/* Binds @slot to @key, which must have a name in gk-key-names.h. Any other action that had @key
 * gets the old key of @slot, or else the next free key. */
void gk_keymap_bind (GkKeymap *self, int slot, int key);
