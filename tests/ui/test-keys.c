#include "ui/views/gk-keys.h"

#include <gdk/gdk.h>

#define UP_KEYCODE 111
#define RIGHT_KEYCODE 114
#define W_POSITION 25

static void
test_tap_between_two_steps_is_reported_once (void)
{
  GkKeys keys = { 0 };

  gk_keys_press (&keys, GDK_KEY_Up, UP_KEYCODE);
  gk_keys_release (&keys, UP_KEYCODE);
  g_assert_cmpint (gk_keys_take_input (&keys).pressed, ==, GK_UP);
  g_assert_cmpint (gk_keys_take_input (&keys).pressed, ==, GK_NOWHERE);
}

static void
test_key_repeat_queues_nothing (void)
{
  GkKeys keys = { 0 };
  GkInput input;

  gk_keys_press (&keys, GDK_KEY_Up, UP_KEYCODE);
  gk_keys_take_input (&keys);
  gk_keys_press (&keys, GDK_KEY_Up, UP_KEYCODE);
  gk_keys_release (&keys, UP_KEYCODE);
  input = gk_keys_take_input (&keys);
  g_assert_cmpint (input.pressed, ==, GK_NOWHERE);
  g_assert_cmpint (input.held, ==, GK_NOWHERE);
}

static void
test_newest_key_wins_until_it_is_released (void)
{
  GkKeys keys = { 0 };

  gk_keys_press (&keys, GDK_KEY_Up, UP_KEYCODE);
  gk_keys_press (&keys, GDK_KEY_Right, RIGHT_KEYCODE);
  g_assert_cmpint (gk_keys_take_input (&keys).held, ==, GK_RIGHT);
  gk_keys_release (&keys, RIGHT_KEYCODE);
  g_assert_cmpint (gk_keys_take_input (&keys).held, ==, GK_UP);
}

static void
test_letters_follow_position_on_any_layout (void)
{
  GkKeys keys = { 0 };

  /* As on a French keyboard. */
  g_assert_false (gk_keys_press (&keys, GDK_KEY_w, 52));
  g_assert_true (gk_keys_press (&keys, GDK_KEY_z, W_POSITION));
  g_assert_cmpint (gk_keys_take_input (&keys).held, ==, GK_UP);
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
  g_test_add_func ("/keys/letters-follow-position-on-any-layout",
                   test_letters_follow_position_on_any_layout);
  return g_test_run ();
}
