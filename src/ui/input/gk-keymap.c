#include "ui/input/gk-keymap.h"

#include "model/gk-key-names.h"

/* The keycodes of 1 and /, between which are all the keys that type something. */
#define FIRST_TYPING_KEY 10
#define LAST_TYPING_KEY 61

typedef enum
{
  RANK_OWN,
  RANK_TYPED,
  RANK_PLACED,
} Rank;

static const struct
{
  GkAction action;
  guint keyvals[4];
} fixed_keys[] = {
  { GK_ACTION_UP, { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 } },
  { GK_ACTION_RIGHT, { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 } },
  { GK_ACTION_DOWN, { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 } },
  { GK_ACTION_LEFT, { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 } },
  { GK_ACTION_ACT, { GDK_KEY_KP_Begin, GDK_KEY_KP_5 } },
  { GK_ACTION_PAUSE, { GDK_KEY_Pause } },
  { GK_ACTION_CONFIRM, { GDK_KEY_KP_Enter } },
  { GK_ACTION_ZOOM_IN, { GDK_KEY_KP_Add } },
  { GK_ACTION_ZOOM_OUT, { GDK_KEY_KP_Subtract } },
};

static gboolean
is_direction (GkAction action)
{
  return action >= GK_ACTION_UP && action <= GK_ACTION_LEFT;
}

static gboolean
is_own (const GkKeymap *self, GkAction action)
{
  return self->bindings[action] != gk_setting_keys[gk_setting_of_action (action)].fallback;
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
get_wanted_key (const GkKeymap *self, const GkLayout *layout, GkAction action)
{
  return is_direction (action) ? gk_binding_get_place (self->bindings[action])
                               : find_letter_or_place (layout, self->bindings[action]);
}

static Rank
get_rank (const GkKeymap *self, const GkLayout *layout, GkAction action)
{
  if (is_own (self, action))
    return RANK_OWN;
  return !is_direction (action) && find_letter (layout, self->bindings[action]) != GK_NO_KEY
           ? RANK_TYPED
           : RANK_PLACED;
}

static GkAction
find_owner (const GkKeymap *self, int key)
{
  for (GkAction action = GK_ACTION_UP; action < GK_N_ACTIONS && key != GK_NO_KEY; action++)
    if (self->keys[action] == key)
      return action;
  return GK_NO_ACTION;
}

static gboolean
is_free (const GkKeymap *self, const GkLayout *layout, int key)
{
  return find_owner (self, key) == GK_NO_ACTION && layout->plain[key] != GDK_KEY_plus &&
         layout->plain[key] != GDK_KEY_minus &&
         gk_keymap_find_fixed (layout->plain[key]) == GK_NO_ACTION;
}

/* The settings warn of this, and say that only the first of the two works. */
static gboolean
repeats_earlier (const GkKeymap *self, const GkLayout *layout, GkAction action)
{
  for (GkAction earlier = GK_ACTION_UP; earlier < action; earlier++)
    if (self->bindings[earlier] == self->bindings[action] &&
        get_wanted_key (self, layout, earlier) == get_wanted_key (self, layout, action))
      return TRUE;
  return FALSE;
}

static int
find_next_free (const GkKeymap *self, const GkLayout *layout, int from)
{
  const int n_keys = LAST_TYPING_KEY - FIRST_TYPING_KEY + 1;

  for (int step = 1; step <= n_keys; step++)
    {
      int key = FIRST_TYPING_KEY + (from - FIRST_TYPING_KEY + step) % n_keys;

      if (gk_key_get_name (key) != NULL && is_free (self, layout, key) &&
          g_unichar_isgraph (gdk_keyval_to_unicode (layout->plain[key])))
        return key;
    }
  return GK_NO_KEY;
}

static void
assign_rank (GkKeymap *self, const GkLayout *layout, Rank rank)
{
  for (GkAction action = GK_ACTION_UP; action < GK_N_ACTIONS; action++)
    {
      int key = get_wanted_key (self, layout, action);

      if (get_rank (self, layout, action) == rank && !repeats_earlier (self, layout, action) &&
          (rank == RANK_OWN ? find_owner (self, key) == GK_NO_ACTION : is_free (self, layout, key)))
        self->keys[action] = key;
    }
}

void
gk_keymap_assign (GkKeymap *self, const GkLayout *layout)
{
  static const char *const vi_names[] = { [GK_ACTION_UP] = "k", "l", "j", "h" };

  memset (self->keys, 0, sizeof self->keys);
  for (Rank rank = RANK_OWN; rank <= RANK_PLACED; rank++)
    assign_rank (self, layout, rank);
  for (GkAction action = GK_ACTION_ACT; action < GK_N_ACTIONS; action++)
    if (self->keys[action] == GK_NO_KEY && !repeats_earlier (self, layout, action))
      self->keys[action] = find_next_free (self, layout, get_wanted_key (self, layout, action));

  for (GkAction way = GK_ACTION_UP; way <= GK_ACTION_LEFT; way++)
    {
      int binding = gk_key_from_name (vi_names[way]);
      int key = find_letter_or_place (layout, binding);
      gboolean types_another = find_letter (layout, binding) == GK_NO_KEY &&
                               layout->plain[key] >= GDK_KEY_a && layout->plain[key] <= GDK_KEY_z;

      self->vi_keys[way] = is_free (self, layout, key) && !types_another ? key : GK_NO_KEY;
    }
}

static gboolean
is_real_time (GkAction action)
{
  return action != GK_NO_ACTION && action <= GK_ACTION_RESTART;
}

int
gk_keymap_get_key (const GkKeymap *self, GkKeySet set, GkAction action)
{
  int place = gk_binding_get_place (self->bindings[action]);

  return set == GK_KEYS_REAL_TIME && is_direction (action) &&
             !is_real_time (find_owner (self, place))
           ? place
           : self->keys[action];
}

GkAction
gk_keymap_find_fixed (guint keyval)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fixed_keys); i++)
    for (const guint *fixed = fixed_keys[i].keyvals; *fixed != 0; fixed++)
      if (*fixed == keyval)
        return fixed_keys[i].action;
  return GK_NO_ACTION;
}

/* For a key that nothing else has. */
static GkAction
find_spare (const GkKeymap *self, GkKeySet set, guint keyval, int key)
{
  for (GkAction way = GK_ACTION_UP; way <= GK_ACTION_LEFT && set == GK_KEYS_DUNGEON; way++)
    if (self->vi_keys[way] == key)
      return way;
  if (keyval == GDK_KEY_equal)
    return GK_ACTION_ZOOM_IN;
  return keyval == GDK_KEY_period ? GK_ACTION_ACT : GK_NO_ACTION;
}

GkAction
gk_keymap_find (const GkKeymap *self, GkKeySet set, guint keyval, int key)
{
  GkAction owner = GK_NO_ACTION;

  if (gk_keymap_find_fixed (keyval) != GK_NO_ACTION)
    return gk_keymap_find_fixed (keyval);
  if (key == GK_NO_KEY)
    return GK_NO_ACTION;
  for (GkAction action = GK_ACTION_UP; action < GK_N_ACTIONS && owner == GK_NO_ACTION; action++)
    if (gk_keymap_get_key (self, set, action) == key)
      owner = action;
  /* These zoom even where it takes Shift or AltGr to type them. */
  if ((keyval == GDK_KEY_plus || keyval == GDK_KEY_minus) && set == GK_KEYS_DUNGEON &&
      (owner == GK_NO_ACTION || !is_own (self, owner)))
    return keyval == GDK_KEY_plus ? GK_ACTION_ZOOM_IN : GK_ACTION_ZOOM_OUT;
  return owner != GK_NO_ACTION ? owner : find_spare (self, set, keyval, key);
}

static gboolean
shares_binding (const GkKeymap *self, GkAction action)
{
  for (GkAction other = GK_ACTION_UP; other < GK_N_ACTIONS; other++)
    if (other != action && self->bindings[other] == self->bindings[action])
      return TRUE;
  return FALSE;
}

/* Takes the plainest of the bindings that can stand for @key. The last always does. */
static void
move_to (GkKeymap *self, const GkLayout *layout, GkAction action, int key)
{
  guint typed = layout->plain[key];
  gboolean by_letter = !is_direction (action) && typed >= GDK_KEY_a && typed <= GDK_KEY_z;
  const int candidates[] = { by_letter ? gk_key_from_name ((char[]) { (char) typed, 0 }) : key,
                             key | GK_BY_PLACE };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    {
      self->bindings[action] = candidates[i];
      gk_keymap_assign (self, layout);
      if (self->keys[action] == key && !shares_binding (self, action))
        return;
    }
}

GkAction
gk_keymap_bind (GkKeymap *self, const GkLayout *layout, GkAction action, int key)
{
  GkAction owner = find_owner (self, key);
  const GkKeymap before = *self;
  int old_key = self->keys[action];

  g_return_val_if_fail (gk_key_get_name (key) != NULL, GK_NO_ACTION);

  if (owner == action)
    return GK_NO_ACTION;
  self->bindings[action] = key | GK_BY_PLACE;
  if (owner != GK_NO_ACTION)
    move_to (self, layout, owner,
             gk_key_get_name (old_key) != NULL ? old_key : find_next_free (self, layout, key));
  move_to (self, layout, action, key);
  /* One that had moved to the next free key stays there, though another may now be nearer. Holding
   * it there may in turn move others. */
  for (int round = 0; round < GK_N_ACTIONS; round++)
    for (GkAction other = GK_ACTION_ACT; other < GK_N_ACTIONS; other++)
      if (other != action && other != owner && self->keys[other] != before.keys[other] &&
          gk_key_get_name (before.keys[other]) != NULL)
        move_to (self, layout, other, before.keys[other]);
  return owner;
}
