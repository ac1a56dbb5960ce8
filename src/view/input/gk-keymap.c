#include "view/input/gk-keymap.h"

#include "model/settings/gk-key-names.h"

/* The keycodes of 1 and /, between which are all the keys that type something. */
#define FIRST_TYPING_KEY 10
#define LAST_TYPING_KEY 61

/* The order in which keys are assigned. See the top of gk-keymap.h. */
typedef enum
{
  PRIORITY_USER,
  PRIORITY_CHARACTER,
  PRIORITY_POSITION,
} Priority;

static gboolean
is_direction (int slot)
{
  return slot >= GK_ACTION_UP && slot <= GK_ACTION_LEFT;
}

static gboolean
is_user_binding (const GkKeymap *self, int slot)
{
  return self->slots[slot].binding != self->slots[slot].about->default_value;
}

static const GkRules *
get_game (const GkKeymap *self, int slot)
{
  return self->slots[slot].about->game;
}

static gboolean
applies_in (const GkKeymap *self, int slot, const GkRules *game)
{
  return gk_setting_applies_in (self->slots[slot].about, game);
}

/* The key that types the letter which @binding names, or GK_NO_KEY. */
static int
find_letter (const GkLayout *layout, int binding)
{
  const char *name = gk_key_get_name (binding);

  return name != NULL && g_ascii_isalpha (name[0]) && name[1] == '\0'
           ? gk_layout_find (layout, name[0])
           : GK_NO_KEY;
}

static int
find_letter_or_place (const GkLayout *layout, int binding)
{
  int key = find_letter (layout, binding);

  return key != GK_NO_KEY ? key : gk_binding_get_place (binding);
}

static int
get_wanted_key (const GkKeymap *self, int slot)
{
  return is_direction (slot) ? gk_binding_get_place (self->slots[slot].binding)
                             : find_letter_or_place (&self->layout, self->slots[slot].binding);
}

static Priority
get_priority (const GkKeymap *self, int slot)
{
  if (is_user_binding (self, slot))
    return PRIORITY_USER;
  return !is_direction (slot) && find_letter (&self->layout, self->slots[slot].binding) != GK_NO_KEY
           ? PRIORITY_CHARACTER
           : PRIORITY_POSITION;
}

static int
count_owners (const GkKeymap *self, const GkRules *game, int key)
{
  int count = 0;

  for (int slot = 1; slot < self->n_slots; slot++)
    count += key != GK_NO_KEY && self->slots[slot].key == key && applies_in (self, slot, game);
  return count;
}

static int
find_symbol (const GkKeymap *self, const GkRules *game, guint keyval, gboolean spare)
{
  for (int slot = 1; slot < self->n_slots; slot++)
    {
      const GkActionKind *kind = self->slots[slot].about->kind;

      if (keyval != 0 && keyval == (guint) (spare ? kind->spare_symbol : kind->symbol) &&
          applies_in (self, slot, game))
        return slot;
    }
  return 0;
}

int
gk_keymap_find_fixed (const GkKeymap *self, const GkRules *game, guint keyval)
{
  for (int slot = 1; slot < self->n_slots; slot++)
    for (const char *const *name = self->slots[slot].about->kind->fixed_keys; *name != NULL; name++)
      if (gdk_keyval_from_name (*name) == keyval && applies_in (self, slot, game))
        return slot;
  return 0;
}

static gboolean
is_free (const GkKeymap *self, const GkRules *game, int key)
{
  return count_owners (self, game, key) == 0 &&
         find_symbol (self, game, self->layout.plain[key], FALSE) == 0 &&
         gk_keymap_find_fixed (self, game, self->layout.plain[key]) == 0;
}

/* Whether an earlier slot has the same binding. The settings warn about that, and tell the user
 * that only the first one works. */
static gboolean
duplicates_earlier_slot (const GkKeymap *self, int slot)
{
  for (int earlier = 1; earlier < slot; earlier++)
    if (gk_setting_bindings_clash (self->slots[earlier].about, self->slots[earlier].binding,
                                   self->slots[slot].about, self->slots[slot].binding) &&
        get_wanted_key (self, earlier) == get_wanted_key (self, slot))
      return TRUE;
  return FALSE;
}

static int
find_next_free (const GkKeymap *self, int slot, int from)
{
  const int n_keys = LAST_TYPING_KEY - FIRST_TYPING_KEY + 1;

  for (int step = 1; step <= n_keys; step++)
    {
      int key = FIRST_TYPING_KEY + (from - FIRST_TYPING_KEY + step) % n_keys;

      if (gk_key_get_name (key) != NULL && is_free (self, get_game (self, slot), key) &&
          g_unichar_isgraph (gdk_keyval_to_unicode (self->layout.plain[key])))
        return key;
    }
  return GK_NO_KEY;
}

static void
assign_priority (GkKeymap *self, Priority priority)
{
  for (int slot = 1; slot < self->n_slots; slot++)
    {
      const GkRules *game = get_game (self, slot);
      int key = get_wanted_key (self, slot);

      if (get_priority (self, slot) == priority && !duplicates_earlier_slot (self, slot) &&
          (priority == PRIORITY_USER ? count_owners (self, game, key) == 0
                                     : is_free (self, game, key)))
        self->slots[slot].key = key;
    }
}

void
gk_keymap_assign (GkKeymap *self)
{
  for (int slot = 1; slot < self->n_slots; slot++)
    self->slots[slot].key = GK_NO_KEY;
  for (Priority priority = PRIORITY_USER; priority <= PRIORITY_POSITION; priority++)
    assign_priority (self, priority);
  for (int slot = 1; slot < self->n_slots; slot++)
    if (self->slots[slot].key == GK_NO_KEY && !is_direction (slot) &&
        !duplicates_earlier_slot (self, slot))
      self->slots[slot].key = find_next_free (self, slot, get_wanted_key (self, slot));
}

void
gk_keymap_read (GkKeymap *self, GkSettings *settings)
{
  g_return_if_fail (GK_IS_SETTINGS (settings));

  self->n_slots = 1;
  for (GkSetting setting = 0; setting < gk_settings_count (settings); setting++)
    if (gk_settings_get_key (settings, setting)->kind != NULL)
      {
        g_assert (self->n_slots < GK_MAX_SLOTS);
        self->slots[self->n_slots].setting = setting;
        self->slots[self->n_slots].about = gk_settings_get_key (settings, setting);
        self->slots[self->n_slots++].binding = gk_settings_get (settings, setting);
      }
  gk_keymap_assign (self);
}

gboolean
gk_keymap_equal (const GkKeymap *self, const GkKeymap *other)
{
  if (self->n_slots != other->n_slots ||
      memcmp (&self->layout, &other->layout, sizeof self->layout) != 0)
    return FALSE;
  for (int slot = 1; slot < self->n_slots; slot++)
    if (self->slots[slot].binding != other->slots[slot].binding)
      return FALSE;
  return TRUE;
}

int
gk_keymap_get_key (const GkKeymap *self, const GkRules *game, int slot)
{
  g_return_val_if_fail (slot > 0 && slot < self->n_slots, GK_NO_KEY);

  int place = gk_binding_get_place (self->slots[slot].binding);

  return self->slots[slot].key == GK_NO_KEY && is_direction (slot) && is_free (self, game, place)
           ? place
           : self->slots[slot].key;
}

int
gk_keymap_get_vi_key (const GkKeymap *self, const GkRules *game, GkAction direction)
{
  static const char *const names[] = { [GK_ACTION_UP] = "k", "l", "j", "h" };
  int binding = gk_key_from_name (names[direction]);
  int key = find_letter_or_place (&self->layout, binding);
  gboolean types_another = find_letter (&self->layout, binding) == GK_NO_KEY &&
                           self->layout.plain[key] >= GDK_KEY_a &&
                           self->layout.plain[key] <= GDK_KEY_z;

  return (game == NULL || game->has_vi_keys) && is_free (self, game, key) && !types_another
           ? key
           : GK_NO_KEY;
}

/* The slot for a key that no action is bound to: a vi direction, a spare symbol, or 0. */
static int
find_spare (const GkKeymap *self, const GkRules *game, guint keyval, int key)
{
  for (GkAction direction = GK_ACTION_UP; direction <= GK_ACTION_LEFT; direction++)
    if (gk_keymap_get_vi_key (self, game, direction) == key)
      return direction;
  return find_symbol (self, game, keyval, TRUE);
}

int
gk_keymap_find (const GkKeymap *self, const GkRules *game, guint keyval, int key)
{
  int fixed = gk_keymap_find_fixed (self, game, keyval);
  int symbol = find_symbol (self, game, keyval, FALSE);
  int owner = 0;

  if (fixed != 0 || key == GK_NO_KEY)
    return fixed;
  for (int slot = 1; slot < self->n_slots; slot++)
    if (owner == 0 && applies_in (self, slot, game) && gk_keymap_get_key (self, game, slot) == key)
      owner = slot;
  /* A symbol works even where it takes Shift or AltGr to type it. */
  if (symbol != 0 && (owner == 0 || !is_user_binding (self, owner)))
    return symbol;
  return owner != 0 ? owner : find_spare (self, game, keyval, key);
}

static gboolean
shares_binding (const GkKeymap *self, int slot)
{
  for (int other = 1; other < self->n_slots; other++)
    if (other != slot && self->slots[other].binding == self->slots[slot].binding &&
        applies_in (self, other, get_game (self, slot)))
      return TRUE;
  return FALSE;
}

/* Binds @slot to @key, with the simplest binding that gives that key. A binding by position always
 * does. */
static void
move_to (GkKeymap *self, int slot, int key)
{
  guint typed = self->layout.plain[key];
  gboolean by_letter = !is_direction (slot) && typed >= GDK_KEY_a && typed <= GDK_KEY_z;

  self->slots[slot].binding = by_letter ? gk_key_from_name ((char[]) { (char) typed, 0 }) : key;
  gk_keymap_assign (self);
  if (self->slots[slot].key == key && !shares_binding (self, slot))
    return;
  self->slots[slot].binding = key | GK_BY_PLACE;
  gk_keymap_assign (self);
}

/* Rebinds other commands so that they keep their keys. A command that was pushed to the next free
 * key would otherwise move when a nearer key becomes free. Fixing one can move others, so this
 * repeats. */
static void
keep_others_in_place (GkKeymap *self, const GkKeymap *before, int bound, int key)
{
  for (int round = 0; round < self->n_slots; round++)
    for (int slot = 1; slot < self->n_slots; slot++)
      {
        int old_key = before->slots[slot].key;

        if (!is_direction (slot) && slot != bound && old_key != key &&
            self->slots[slot].key != old_key && gk_key_get_name (old_key) != NULL)
          move_to (self, slot, old_key);
      }
}

void
gk_keymap_bind (GkKeymap *self, int slot, int key)
{
  g_return_if_fail (slot > 0 && slot < self->n_slots);
  g_return_if_fail (gk_key_get_name (key) != NULL);

  const GkKeymap before = *self;
  int old_key = self->slots[slot].key;

  if (old_key == key)
    return;
  self->slots[slot].binding = key | GK_BY_PLACE;
  for (int other = 1; other < self->n_slots; other++)
    if (before.slots[other].key == key && applies_in (self, other, get_game (self, slot)))
      {
        /* A common action can't have the old key if another game uses that too. */
        gboolean can_swap = gk_key_get_name (old_key) != NULL &&
                            count_owners (&before, get_game (self, other), old_key) == 1;

        move_to (self, other, can_swap ? old_key : find_next_free (self, other, key));
      }
  move_to (self, slot, key);
  keep_others_in_place (self, &before, slot, key);
}
