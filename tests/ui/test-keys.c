#include "support.h"
#include "ui/input/gk-controls.h"
#include "ui/views/gk-keys.h"

#define UP_KEYCODE 111
#define RIGHT_KEYCODE 114
#define W_POSITION 25
#define R_POSITION 27
#define P_POSITION 33

static void
test_tap_between_two_steps_is_reported_once (void)
{
  GkKeys keys = { 0 };

  gk_keys_press (&keys, UP_KEYCODE, GK_ACTION_UP);
  gk_keys_release (&keys, UP_KEYCODE);
  g_assert_cmpint (gk_keys_take_input (&keys).pressed, ==, GK_UP);
  g_assert_cmpint (gk_keys_take_input (&keys).pressed, ==, GK_NOWHERE);
}

static void
test_key_repeat_queues_nothing (void)
{
  GkKeys keys = { 0 };
  GkInput input;

  gk_keys_press (&keys, UP_KEYCODE, GK_ACTION_UP);
  gk_keys_take_input (&keys);
  gk_keys_press (&keys, UP_KEYCODE, GK_ACTION_UP);
  gk_keys_release (&keys, UP_KEYCODE);
  input = gk_keys_take_input (&keys);
  g_assert_cmpint (input.pressed, ==, GK_NOWHERE);
  g_assert_cmpint (input.held, ==, GK_NOWHERE);
}

static void
test_newest_key_wins_until_it_is_released (void)
{
  GkKeys keys = { 0 };

  gk_keys_press (&keys, UP_KEYCODE, GK_ACTION_UP);
  gk_keys_press (&keys, RIGHT_KEYCODE, GK_ACTION_RIGHT);
  g_assert_cmpint (gk_keys_take_input (&keys).held, ==, GK_RIGHT);
  gk_keys_release (&keys, RIGHT_KEYCODE);
  g_assert_cmpint (gk_keys_take_input (&keys).held, ==, GK_UP);
}

static void
test_moves_follow_position_and_commands_their_letter (void)
{
  g_autoptr (GkSettings) settings = gk_settings_new (get_test_path ("config.ini"));
  g_autoptr (GkControls) controls = gk_controls_new (settings);

  /* As on a French keyboard, a Dvorak one and a Russian one. */
  g_assert_cmpint (gk_controls_find (controls, GDK_KEY_w, 52, 0), ==, GK_NO_ACTION);
  g_assert_cmpint (gk_controls_find (controls, GDK_KEY_z, W_POSITION, 0), ==, GK_ACTION_UP);
  g_assert_cmpint (gk_controls_find (controls, GDK_KEY_p, R_POSITION, 0), ==, GK_ACTION_PAUSE);
  g_assert_cmpint (gk_controls_find (controls, GDK_KEY_Cyrillic_ze, P_POSITION, 0), ==,
                   GK_ACTION_PAUSE);
}

static void
test_binding_a_key_that_is_in_use_swaps_the_two (void)
{
  g_autoptr (GkSettings) settings = gk_settings_new (get_test_path ("config.ini"));
  g_autoptr (GkControls) controls = gk_controls_new (settings);
  GkAction displaced;

  g_assert_false (gk_controls_bind (controls, GK_ACTION_PAUSE, GDK_KEY_Up, UP_KEYCODE, &displaced));
  g_assert_true (gk_controls_bind (controls, GK_ACTION_PAUSE, GDK_KEY_w, W_POSITION, &displaced));
  g_assert_cmpint (displaced, ==, GK_ACTION_UP);
  g_assert_cmpint (gk_controls_find (controls, GDK_KEY_w, W_POSITION, 0), ==, GK_ACTION_PAUSE);
  g_assert_cmpint (gk_controls_find (controls, GDK_KEY_p, P_POSITION, 0), ==, GK_ACTION_UP);
  g_assert_null (gk_settings_get_problems (settings)[0]);

  gk_controls_reset (controls);
  g_assert_cmpint (gk_controls_find (controls, GDK_KEY_w, W_POSITION, 0), ==, GK_ACTION_UP);
}

static void
test_two_actions_on_one_key_in_the_file_are_a_problem (void)
{
  g_autoptr (GkSettings) settings = NULL;

  g_file_set_contents (get_test_path ("config.ini"), "[keys]\nexplore = Page Up\n", -1, NULL);
  settings = gk_settings_new (get_test_path ("config.ini"));
  g_assert_cmpstr (
    gk_settings_get_problems (settings)[0], ==,
    "config.ini, line 2: explore and zoom_in have the same key, and only the first works.");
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
  g_test_add_func ("/keys/moves-follow-position-and-commands-their-letter",
                   test_moves_follow_position_and_commands_their_letter);
  g_test_add_func ("/keys/binding-a-key-that-is-in-use-swaps-the-two",
                   test_binding_a_key_that_is_in_use_swaps_the_two);
  g_test_add_func ("/keys/two-actions-on-one-key-in-the-file-are-a-problem",
                   test_two_actions_on_one_key_in_the_file_are_a_problem);
  return g_test_run ();
}
