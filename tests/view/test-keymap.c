/* Tests which key each action gets on different keyboard layouts. */
#include "games/dungeon/content/actions.h"
#include "games/dungeon/dungeon.h"
#include "games/labyrinth/labyrinth.h"
#include "model/settings/gk-key-names.h"
#include "support.h"
#include "view/input/gk-keymap.h"

#include <xkbcommon/xkbcommon.h>
#include <xkbcommon/xkbregistry.h>

#define PLACE(name) gk_key_from_name (name)

/* Dungeon's actions come first in the keymap, so the slot of each is its number. */
#define DUNGEON (&dungeon_rules)
#define REAL_TIME (&labyrinth_rules)

static guint
get_keyval (struct xkb_keymap *xkb, int key, int level)
{
  const xkb_keysym_t *keysyms;

  return xkb_keymap_key_get_syms_by_level (xkb, key, 0, level, &keysyms) > 0 ? keysyms[0] : 0;
}

/* With the default bindings. Returns FALSE for a layout that is listed but not installed. */
static gboolean
load_keyboard (GkKeymap *self, const char *layout, const char *variant)
{
  static const GkRules *const games[] = { DUNGEON, REAL_TIME, NULL };
  static GkSettings *settings;
  struct xkb_context *context = xkb_context_new (XKB_CONTEXT_NO_ENVIRONMENT_NAMES);
  struct xkb_keymap *xkb;

  if (settings == NULL)
    settings = gk_settings_new (get_test_path ("config.ini"), games);
  xkb_context_set_log_level (context, XKB_LOG_LEVEL_CRITICAL);
  xkb = xkb_keymap_new_from_names (
    context, &(struct xkb_rule_names) { "evdev", "pc105", layout, variant }, 0);
  xkb_context_unref (context);
  if (xkb == NULL)
    return FALSE;
  *self = (GkKeymap) { 0 };
  for (int key = 0; key < GK_N_KEYCODES; key++)
    {
      self->layout.plain[key] = get_keyval (xkb, key, 0);
      self->layout.shifted[key] = get_keyval (xkb, key, 1);
    }
  xkb_keymap_unref (xkb);
  gk_keymap_read (self, settings);
  return TRUE;
}

static GkKeymap
get_keyboard (const char *layout, const char *variant)
{
  GkKeymap keyboard;

  g_assert_true (load_keyboard (&keyboard, layout, variant));
  return keyboard;
}

static GkAction
press (const GkKeymap *self, const GkRules *game, int key)
{
  return gk_keymap_find (self, game, self->layout.plain[key], key);
}

/* The game to try @slot in. */
static const GkRules *
get_game (const GkKeymap *self, int slot)
{
  return self->slots[slot].about->game != NULL ? self->slots[slot].about->game : DUNGEON;
}

static GkAction
type (const GkKeymap *self, guint keyval)
{
  return press (self, DUNGEON, gk_layout_find (&self->layout, keyval));
}

static void
assert_label (const GkKeymap *self, GkAction action, const char *expected)
{
  g_autofree char *label = gk_layout_get_label (&self->layout, self->slots[action].key);

  g_assert_cmpstr (label, ==, expected);
}

static void
test_what_is_typed_comes_before_the_place (void)
{
  GkKeymap czech = get_keyboard ("cz", ""), french = get_keyboard ("fr", "");
  GkKeymap neo = get_keyboard ("de", "neo"), dvorak = get_keyboard ("us", "dvorak");

  g_assert_cmpint (type (&czech, GDK_KEY_plus), ==, DUN_ACTION_ZOOM_IN);
  assert_label (&czech, DUN_ACTION_FIRST_ITEM, "7");
  assert_label (&czech, DUN_ACTION_FIRST_ITEM + 1, "2");
  g_assert_cmpint (type (&french, GDK_KEY_minus), ==, DUN_ACTION_ZOOM_OUT);
  g_assert_cmpint (type (&french, GDK_KEY_ampersand), ==, DUN_ACTION_FIRST_ITEM);
  g_assert_cmpint (type (&french, GDK_KEY_w), ==, GK_NO_ACTION);
  assert_label (&french, GK_ACTION_UP, "Z");
  g_assert_cmpint (type (&dvorak, GDK_KEY_p), ==, GK_ACTION_PAUSE);
  g_assert_cmpint (type (&dvorak, GDK_KEY_h), ==, GK_ACTION_LEFT);
  g_assert_cmpint (type (&neo, GDK_KEY_i), ==, DUN_ACTION_INSPECT);
  g_assert_cmpint (press (&neo, REAL_TIME, PLACE ("s")), ==, GK_ACTION_DOWN);
}

static void
test_letter_that_the_layout_lacks_goes_by_its_place (void)
{
  GkKeymap russian = get_keyboard ("ru", "");

  g_assert_cmpint (press (&russian, DUNGEON, PLACE ("h")), ==, GK_ACTION_LEFT);
  g_assert_cmpint (press (&russian, DUNGEON, PLACE ("k")), ==, GK_ACTION_UP);
  g_assert_cmpint (press (&russian, REAL_TIME, PLACE ("k")), ==, GK_NO_ACTION);
  g_assert_cmpint (press (&russian, REAL_TIME, PLACE ("p")), ==, GK_ACTION_PAUSE);
  assert_label (&russian, GK_ACTION_PAUSE, "З");
}

static void
test_labels_are_what_is_printed (void)
{
  static const char *const cases[][3] = {
    { "tr", "apostrophe", "İ" },     { "tr", "i", "I" },         { "de", "equal", "´" },
    { "de", "grave", "^" },          { "de", "minus", "ß" },     { "fi", "semicolon", "Ö" },
    { "us", "kp_0", "Num 0" },       { "us", "space", "Space" }, { "us", "f4", "F4" },
    { "de", "kp_decimal", "Num ," },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GkKeymap keyboard = get_keyboard (cases[i][0], "");
      g_autofree char *label = gk_layout_get_label (&keyboard.layout, PLACE (cases[i][1]));

      g_assert_cmpstr (label, ==, cases[i][2]);
    }
}

/* As an earlier Preferences stored a press of the key that types − on a German keyboard. */
static void
test_own_binding_comes_first (void)
{
  GkKeymap german = get_keyboard ("de", "");

  german.slots[DUN_ACTION_EXPLORE].binding = PLACE ("slash");
  gk_keymap_assign (&german);
  g_assert_cmpint (type (&german, GDK_KEY_minus), ==, DUN_ACTION_EXPLORE);
}

/* The key that a hint names for an action does that action, in each game. */
static void
assert_hints_are_true (const GkKeymap *self)
{
  for (GkAction action = GK_ACTION_UP; action < self->n_slots; action++)
    {
      int key = self->slots[action].key;
      int real_time_key = gk_keymap_get_key (self, REAL_TIME, action);
      g_autofree char *label = gk_layout_get_label (&self->layout, key);

      g_assert_true (key != GK_NO_KEY || action <= GK_ACTION_LEFT);
      g_assert_cmpstr (label, !=, "");
      if (key != GK_NO_KEY)
        g_assert_cmpint (press (self, get_game (self, action), key), ==, action);
      if (action <= GK_ACTION_RESTART && real_time_key != GK_NO_KEY)
        g_assert_cmpint (press (self, REAL_TIME, real_time_key), ==, action);
      if (action <= GK_ACTION_LEFT && gk_keymap_get_vi_key (self, DUNGEON, action) != GK_NO_KEY)
        g_assert_cmpint (press (self, DUNGEON, gk_keymap_get_vi_key (self, DUNGEON, action)), ==,
                         action);
    }
}

static void
assert_typed_keys_work (const GkKeymap *self)
{
  for (GkAction action = GK_ACTION_ACT; action < self->n_slots; action++)
    {
      const char *name = gk_key_get_name (self->slots[action].binding);

      if (name != NULL && name[1] == '\0' && g_ascii_isalpha (name[0]) &&
          gk_layout_find (&self->layout, name[0]) != GK_NO_KEY)
        g_assert_cmpint (type (self, name[0]), ==, action);
    }
  if (gk_layout_find (&self->layout, GDK_KEY_plus) != GK_NO_KEY)
    g_assert_cmpint (type (self, GDK_KEY_plus), ==, DUN_ACTION_ZOOM_IN);
  if (gk_layout_find (&self->layout, GDK_KEY_minus) != GK_NO_KEY)
    g_assert_cmpint (type (self, GDK_KEY_minus), ==, DUN_ACTION_ZOOM_OUT);
}

/* Only those that had the new key of @bound may move: at most one in each game. */
static void
assert_others_stay (const GkKeymap *before, const GkKeymap *after, GkAction bound)
{
  for (GkAction action = GK_ACTION_ACT; action < after->n_slots; action++)
    if (action != bound && before->slots[action].key != after->slots[bound].key)
      g_assert_cmpint (after->slots[action].key, ==, before->slots[action].key);
}

static void
assert_rebinding_works (GkKeymap *self, GRand *random)
{
  for (int i = 0; i < 20; i++)
    {
      GkAction action = g_rand_int_range (random, GK_ACTION_UP, self->n_slots);
      int key = g_rand_int_range (random, PLACE ("1"), PLACE ("slash") + 1);
      GkKeymap before = *self;

      if (gk_key_get_name (key) == NULL ||
          gk_keymap_find_fixed (self, NULL, self->layout.plain[key]) != GK_NO_ACTION)
        continue;
      gk_keymap_bind (self, action, key);
      assert_others_stay (&before, self, action);
      g_assert_cmpint (press (self, get_game (self, action), key), ==, action);
      assert_hints_are_true (self);
      /* The settings would warn of two that are the same in one game. */
      for (GkAction a = GK_ACTION_UP; a < self->n_slots; a++)
        for (GkAction b = GK_ACTION_UP; b < a; b++)
          g_assert_false (gk_setting_bindings_clash (self->slots[a].about, self->slots[a].binding,
                                                     self->slots[b].about, self->slots[b].binding));
    }
}

static void
test_every_layout_gives_each_key_one_meaning (void)
{
  struct rxkb_context *registry = rxkb_context_new (RXKB_CONTEXT_LOAD_EXOTIC_RULES);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_layouts = 0;

  g_assert_true (rxkb_context_parse (registry, "evdev"));
  for (struct rxkb_layout *entry = rxkb_layout_first (registry); entry != NULL;
       entry = rxkb_layout_next (entry))
    {
      const char *variant = rxkb_layout_get_variant (entry);
      GkKeymap keyboard;

      if (!load_keyboard (&keyboard, rxkb_layout_get_name (entry), variant))
        continue;
      g_test_message ("%s %s", rxkb_layout_get_name (entry), variant != NULL ? variant : "");
      assert_hints_are_true (&keyboard);
      assert_typed_keys_work (&keyboard);
      assert_rebinding_works (&keyboard, random);
      n_layouts++;
    }
  rxkb_context_unref (registry);
  g_test_message ("%d layouts and variants", n_layouts);
  g_assert_cmpint (n_layouts, >, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keymap/what-is-typed-comes-before-the-place",
                   test_what_is_typed_comes_before_the_place);
  g_test_add_func ("/keymap/letter-that-the-layout-lacks-goes-by-its-place",
                   test_letter_that_the_layout_lacks_goes_by_its_place);
  g_test_add_func ("/keymap/labels-are-what-is-printed", test_labels_are_what_is_printed);
  g_test_add_func ("/keymap/own-binding-comes-first", test_own_binding_comes_first);
  g_test_add_func ("/keymap/every-layout-gives-each-key-one-meaning",
                   test_every_layout_gives_each_key_one_meaning);
  return g_test_run ();
}
