/* Tests of reading and writing config.ini. */
#include "games/gk-games.h"
#include "games/thief/content/options.h"
#include "model/settings/gk-settings.h"
#include "support.h"

#include <glib/gstdio.h>
#include <unistd.h>

static GkSettings *
settings_from (const char *bytes, gssize length)
{
  const char *path = get_test_path ("config.ini");

  g_assert_true (g_file_set_contents (path, bytes, length, NULL));
  return gk_settings_new (path, gk_games);
}

static void
set_and_wait (GkSettings *settings, GkSetting setting, int value)
{
  gk_settings_set (settings, setting, value);
  gk_settings_wait (settings);
}

static void
assert_file_is (GkSettings *settings, const char *expected, gsize length)
{
  g_autofree char *bytes = NULL;
  gsize found_length;

  g_assert_true (
    g_file_get_contents (gk_settings_get_path (settings), &bytes, &found_length, NULL));
  g_assert_cmpmem (bytes, found_length, expected, length);
}

static void
assert_one_problem (GkSettings *settings, const char *part)
{
  const char *const *problems = gk_settings_get_problems (settings);

  g_assert_cmpuint (g_strv_length ((char **) problems), ==, 1);
  g_test_message ("%s", problems[0]);
  g_assert_nonnull (strstr (problems[0], part));
}

static void
test_each_sample_file_gives_its_result (void)
{
  static const struct
  {
    const char *name;
    int width, height, difficulty;
    const char *problem;
  } samples[] = {
    { "same-as-typed.ini", 1600, 900, 2 },
    { "same-clean.ini", 1600, 900, 2 },
    { "same-comments.ini", 1600, 900, 2 },
    { "same-latin1-comment.ini", 1600, 900, 2 },
    { "same-notepad-utf16.ini", 1600, 900, 2 },
    { "same-notepad-utf8.ini", 1600, 900, 2 },
    { "warns-line-2-not-a-number.ini", 1280, 900, 2,
      "line 2: width can’t be “wide”: it takes a whole number from 640" },
    { "warns-line-3-out-of-range.ini", 1600, 760, 2, "line 3: height can’t be “-5”" },
    { "warns-line-7-unknown-key.ini", 1600, 900, 1,
      "line 7: unknown key “dificulty”. The keys of [thief] are: difficulty" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (GkSettings) settings = gk_settings_new (
        g_test_get_filename (G_TEST_DIST, "model", "settings", "config", samples[i].name, NULL),
        gk_games);

      g_assert_cmpint (gk_settings_get (settings, GK_SETTING_WIDTH), ==, samples[i].width);
      g_assert_cmpint (gk_settings_get (settings, GK_SETTING_HEIGHT), ==, samples[i].height);
      g_assert_cmpint (
        gk_settings_get (
          settings, gk_settings_find_option (settings, &thief_options[THIEF_OPTION_DIFFICULTY])),
        ==, samples[i].difficulty);
      g_assert_true (gk_settings_get (settings, GK_SETTING_FULLSCREEN));
      if (samples[i].problem != NULL)
        assert_one_problem (settings, samples[i].problem);
      else
        g_assert_null (gk_settings_get_problems (settings)[0]);
    }
}

static void
test_numbers_are_read_as_people_type_them (void)
{
  static const char *const right[] = { "1,600", "1.600",   "1\u00a0600", "1600.0",
                                       "+1600", "1600 px", "１６００" };
  static const char *const wrong[] = { "",    "1600.5", "16,00", "1600x900", "99999999999",
                                       "1e3", "١٦٠٠",   "0x640" };
  g_autoptr (GArray) keys = gk_setting_keys_new (gk_games);
  const GkSettingKey *width = &g_array_index (keys, GkSettingKey, GK_SETTING_WIDTH);

  for (gsize i = 0; i < G_N_ELEMENTS (right); i++)
    g_assert_cmpint (gk_setting_parse (width, right[i]), ==, 1600);
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_cmpint (gk_setting_parse (width, wrong[i]), ==, -1);
}

#define HAND_EDITED(height, more)                                                                  \
  "; n\xc3\xa4ytt\xc3\xb6\r\n[ Display ]\r\n\tHeight :  \"" height                                 \
  "\"  # tall\r\ncolour = red\r\n" more "\r\n[mine]\r\nheight=1"

static void
test_change_alters_one_line_of_the_file_as_it_is_now (void)
{
  g_autoptr (GkSettings) settings = settings_from ("[sound]\nvolume = 1\n", -1);

  g_file_set_contents (gk_settings_get_path (settings), HAND_EDITED ("900", ""), -1, NULL);
  set_and_wait (settings, GK_SETTING_HEIGHT, 1080);
  assert_file_is (settings, HAND_EDITED ("1080", ""), strlen (HAND_EDITED ("1080", "")));
  g_assert_cmpint (gk_settings_get (settings, GK_SETTING_VOLUME), ==, 80);
}

static void
test_missing_key_is_added_to_its_section (void)
{
  static const char expected[] =
    HAND_EDITED ("900", "fps = 30\r\n") "\r\n\r\n[play]\r\nspeed = 50\r\n";
  g_autoptr (GkSettings) settings = settings_from (HAND_EDITED ("900", ""), -1);

  set_and_wait (settings, GK_SETTING_FPS, 30);
  set_and_wait (settings, GK_SETTING_SPEED, 50);
  assert_file_is (settings, expected, strlen (expected));
}

static void
test_quick_changes_hold_at_once_and_the_last_is_written (void)
{
  g_autoptr (GkSettings) settings = settings_from ("[sound]\nvolume=100\n", -1);

  for (int volume = 0; volume < 100; volume++)
    {
      gk_settings_set (settings, GK_SETTING_VOLUME, volume);
      g_main_context_iteration (NULL, volume % 10 == 0);
      g_assert_cmpint (gk_settings_get (settings, GK_SETTING_VOLUME), ==, volume);
    }
  gk_settings_wait (settings);
  assert_file_is (settings, "[sound]\nvolume=99\n", 18);
}

static void
test_other_encodings_are_written_back_as_utf8 (void)
{
  static const char expected[] = "; \xc3\xa4\n[sound]\nvolume=5\n";
  g_autoptr (GkSettings) settings = settings_from ("; \xe4\n[sound]\nvolume=9\n", -1);

  set_and_wait (settings, GK_SETTING_VOLUME, 5);
  assert_file_is (settings, expected, strlen (expected));
}

static void
test_huge_or_binary_file_is_refused_and_never_overwritten (void)
{
  g_autofree char *huge = g_strnfill ((1 << 20) + 1, ';');
  const struct
  {
    const char *bytes;
    gsize length;
    const char *problem;
  } files[] = { { huge, strlen (huge), "over 1 MiB" },
                { "\x89PNG\r\n\x1a\n\0\0", 10, "not a text file" } };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GkSettings) settings = settings_from (files[i].bytes, (gssize) files[i].length);

      assert_one_problem (settings, files[i].problem);
      set_and_wait (settings, GK_SETTING_VOLUME, 5);
      assert_one_problem (settings, "until you quit");
      g_assert_cmpint (gk_settings_get (settings, GK_SETTING_VOLUME), ==, 5);
      assert_file_is (settings, files[i].bytes, files[i].length);
    }
}

static void
test_change_that_was_not_written_holds_and_is_written_later (void)
{
  g_autoptr (GkSettings) settings = settings_from ("\0", 1);
  g_autoptr (GkSettings) reopened = NULL;

  set_and_wait (settings, GK_SETTING_VOLUME, 5);
  assert_one_problem (settings, "until you quit");
  g_assert_true (g_file_set_contents (gk_settings_get_path (settings), "", 0, NULL));
  set_and_wait (settings, GK_SETTING_WIDTH, 900);

  g_assert_cmpint (gk_settings_get (settings, GK_SETTING_VOLUME), ==, 5);
  g_assert_null (gk_settings_get_problems (settings)[0]);
  reopened = gk_settings_new (gk_settings_get_path (settings), gk_games);
  g_assert_cmpint (gk_settings_get (reopened, GK_SETTING_VOLUME), ==, 5);
}

static void
test_symbolic_link_stays_one (void)
{
  g_autoptr (GkSettings) target = settings_from ("[sound]\nvolume=9\n", -1);
  const char *link = get_test_path ("link.ini");
  g_autoptr (GkSettings) settings = NULL;

  g_assert_cmpint (symlink (gk_settings_get_path (target), link), ==, 0);
  settings = gk_settings_new (link, gk_games);
  set_and_wait (settings, GK_SETTING_VOLUME, 5);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  assert_file_is (target, "[sound]\nvolume=5\n", 17);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/settings/each-sample-file-gives-its-result",
                   test_each_sample_file_gives_its_result);
  g_test_add_func ("/settings/numbers-are-read-as-people-type-them",
                   test_numbers_are_read_as_people_type_them);
  g_test_add_func ("/settings/change-alters-one-line-of-the-file-as-it-is-now",
                   test_change_alters_one_line_of_the_file_as_it_is_now);
  g_test_add_func ("/settings/missing-key-is-added-to-its-section",
                   test_missing_key_is_added_to_its_section);
  g_test_add_func ("/settings/other-encodings-are-written-back-as-utf8",
                   test_other_encodings_are_written_back_as_utf8);
  g_test_add_func ("/settings/huge-or-binary-file-is-refused-and-never-overwritten",
                   test_huge_or_binary_file_is_refused_and_never_overwritten);
  g_test_add_func ("/settings/symbolic-link-stays-one", test_symbolic_link_stays_one);
  g_test_add_func ("/settings/change-that-was-not-written-holds-and-is-written-later",
                   test_change_that_was_not_written_holds_and_is_written_later);
  g_test_add_func ("/settings/quick-changes-hold-at-once-and-the-last-is-written",
                   test_quick_changes_hold_at_once_and_the_last_is_written);
  return g_test_run ();
}
