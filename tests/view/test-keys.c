/* Tests how key presses become a game's input. */
#include "games/dungeon/content/actions.h"
#include "games/dungeon/dungeon.h"
#include "games/gk-games.h"
#include "support.h"
#include "view/input/gk-controls.h"
#include "view/input/gk-held-keys.h"

#define UP_KEYCODE 111
#define RIGHT_KEYCODE 114
#define W_POSITION 25
#define T_POSITION 28
#define Z_POSITION 52
#define P_POSITION 33

static void
test_tap_between_two_steps_is_reported_once (void)
{
  GkHeldKeys keys = { 0 };

  gk_held_keys_press (&keys, UP_KEYCODE, GK_ACTION_UP);
  gk_held_keys_release (&keys, UP_KEYCODE);
  g_assert_cmpint (gk_held_keys_take_input (&keys).pressed, ==, GK_UP);
  g_assert_cmpint (gk_held_keys_take_input (&keys).pressed, ==, GK_NOWHERE);
}

static void
test_key_repeat_queues_nothing (void)
{
  GkHeldKeys keys = { 0 };
  GkInput input;

  gk_held_keys_press (&keys, UP_KEYCODE, GK_ACTION_UP);
  gk_held_keys_take_input (&keys);
  gk_held_keys_press (&keys, UP_KEYCODE, GK_ACTION_UP);
  gk_held_keys_release (&keys, UP_KEYCODE);
  input = gk_held_keys_take_input (&keys);
  g_assert_cmpint (input.pressed, ==, GK_NOWHERE);
  g_assert_cmpint (input.held, ==, GK_NOWHERE);
}

static void
test_newest_key_wins_until_it_is_released (void)
{
  GkHeldKeys keys = { 0 };

  gk_held_keys_press (&keys, UP_KEYCODE, GK_ACTION_UP);
  gk_held_keys_press (&keys, RIGHT_KEYCODE, GK_ACTION_RIGHT);
  g_assert_cmpint (gk_held_keys_take_input (&keys).held, ==, GK_RIGHT);
  gk_held_keys_release (&keys, RIGHT_KEYCODE);
  g_assert_cmpint (gk_held_keys_take_input (&keys).held, ==, GK_UP);
}

static GkAction
find (GkControls *controls, guint keyval, guint keycode)
{
  return gk_controls_find (controls, gk_games[0], keyval, keycode, 0);
}

static void
test_binding_a_key_that_is_in_use_swaps_the_two (void)
{
  g_autoptr (GkSettings) settings = gk_settings_new (get_test_path ("config.ini"), gk_games);
  g_autoptr (GkControls) controls = gk_controls_new (settings);

  gk_controls_set_layout (
    controls, &(GkLayout) { .plain = { [W_POSITION] = GDK_KEY_w, [P_POSITION] = GDK_KEY_p } });
  gk_controls_bind (controls, GK_ACTION_PAUSE, W_POSITION);
  g_assert_cmpint (find (controls, GDK_KEY_w, W_POSITION), ==, GK_ACTION_PAUSE);
  g_assert_cmpint (find (controls, GDK_KEY_p, P_POSITION), ==, GK_ACTION_UP);
  gk_settings_wait (settings);
  g_assert_null (gk_settings_get_problems (settings)[0]);

  gk_controls_reset (controls);
  gk_settings_wait (settings);
  g_assert_cmpint (find (controls, GDK_KEY_w, W_POSITION), ==, GK_ACTION_UP);
}

/* On a French keyboard the letter W is not in the place that moves up. */
static void
test_binding_whose_letter_is_taken_is_stored_by_its_place (void)
{
  g_autoptr (GkSettings) settings = gk_settings_new (get_test_path ("config.ini"), gk_games);
  g_autoptr (GkControls) controls = gk_controls_new (settings);
  g_autofree char *text = NULL;

  gk_controls_set_layout (
    controls, &(GkLayout) { .plain = { [W_POSITION] = GDK_KEY_z, [Z_POSITION] = GDK_KEY_w } });
  gk_controls_bind (controls, GK_ACTION_PAUSE, Z_POSITION);
  g_assert_cmpint (find (controls, GDK_KEY_w, Z_POSITION), ==, GK_ACTION_PAUSE);
  g_assert_cmpint (find (controls, GDK_KEY_z, W_POSITION), ==, GK_ACTION_UP);
  gk_settings_wait (settings);
  g_assert_null (gk_settings_get_problems (settings)[0]);
  g_assert_true (g_file_get_contents (get_test_path ("config.ini"), &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "[keys]\npause = at_z\n");
}

static void
test_two_actions_on_one_key_in_the_file_are_a_problem (void)
{
  g_autoptr (GkSettings) settings = NULL;

  g_file_set_contents (get_test_path ("config.ini"), "[keys]\nexplore = Page Up\n", -1, NULL);
  settings = gk_settings_new (get_test_path ("config.ini"), gk_games);
  g_assert_cmpstr (
    gk_settings_get_problems (settings)[0], ==,
    "config.ini, line 2: explore and zoom_in have the same key, and only the first works.");
}

static void
test_newer_action_gives_way_to_a_binding_from_before_it (void)
{
  g_autoptr (GkSettings) settings = NULL;
  g_autoptr (GkControls) controls = NULL;

  g_file_set_contents (get_test_path ("config.ini"), "[keys]\nitem_1 = t\n", -1, NULL);
  settings = gk_settings_new (get_test_path ("config.ini"), gk_games);
  controls = gk_controls_new (settings);
  gk_controls_set_layout (
    controls, &(GkLayout) { .plain = { [T_POSITION] = GDK_KEY_t, [T_POSITION + 1] = GDK_KEY_y } });
  g_assert_null (gk_settings_get_problems (settings)[0]);
  g_assert_cmpint (gk_controls_find (controls, &dungeon_rules, GDK_KEY_t, T_POSITION, 0), ==,
                   DUN_ACTION_FIRST_ITEM);
  g_assert_cmpint (gk_controls_find (controls, &dungeon_rules, GDK_KEY_y, T_POSITION + 1, 0), ==,
                   DUN_ACTION_FIGHT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys/tap-between-two-steps-is-reported-once",
                   test_tap_between_two_steps_is_reported_once);
  g_test_add_func ("/keys/key-repeat-queues-nothing", test_key_repeat_queues_nothing);
  g_test_add_func ("/keys/newest-key-wins-until-it-is-released",
                   test_newest_key_wins_until_it_is_released);
  g_test_add_func ("/keys/binding-whose-letter-is-taken-is-stored-by-its-place",
                   test_binding_whose_letter_is_taken_is_stored_by_its_place);
  g_test_add_func ("/keys/binding-a-key-that-is-in-use-swaps-the-two",
                   test_binding_a_key_that_is_in_use_swaps_the_two);
  g_test_add_func ("/keys/two-actions-on-one-key-in-the-file-are-a-problem",
                   test_two_actions_on_one_key_in_the_file_are_a_problem);
  g_test_add_func ("/keys/newer-action-gives-way-to-a-binding-from-before-it",
                   test_newer_action_gives_way_to_a_binding_from_before_it);
  return g_test_run ();
}
