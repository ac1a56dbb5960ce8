/* Tests of a run's log, and of how it is saved. */
#include "games/dungeon/dungeon.h"
#include "model/run/gk-run.h"
#include "support.h"

static GkRun *
save_and_load (GkRun *run, const char *damage, const char *replacement)
{
  g_autoptr (GkRecord) record = gk_run_to_record (run);
  g_autoptr (GError) error = NULL;
  GString *text = g_string_new (record->snapshot);
  GkRun *loaded;

  if (damage != NULL)
    g_assert_cmpuint (g_string_replace (text, damage, replacement, 0), ==, 1);
  g_free (record->snapshot);
  record->snapshot = g_string_free (text, FALSE);
  loaded = gk_run_new_from_record (&dungeon_rules, record, NULL, GK_HOST, &error);
  g_assert_no_error (error);
  return loaded;
}

static void
test_lines_come_back_from_a_save_whatever_is_in_them (void)
{
  g_autoptr (GkRun) run = gk_run_new (SETUP (&dungeon_rules, 1, 1), GK_RANKED, NULL);
  g_autoptr (GkRun) loaded = NULL;

  gk_log_add (gk_run_get_log (run), "<b>Äijä</b> \"[[{\" \\u0000 'x'");
  gk_log_add (gk_run_get_log (run), "a\tb\nc\x7f");
  gk_log_extend (gk_run_get_log (run), "d");
  loaded = save_and_load (run, NULL, NULL);
  g_assert_cmpstrv (gk_log_get_lines (gk_run_get_log (loaded)),
                    ((const char *const[]) { "<b>Äijä</b> \"[[{\" \\u0000 'x'", "a b c d", NULL }));
}

static void
test_missing_or_damaged_log_does_not_lose_the_run (void)
{
  g_autoptr (GkRun) run = gk_run_new (SETUP (&dungeon_rules, 1, 1), GK_RANKED, NULL);
  g_autoptr (GkRun) without = save_and_load (run, NULL, NULL);
  g_autoptr (GkRun) damaged = NULL;

  g_assert_cmpint (gk_log_get_length (gk_run_get_log (without)), ==, 0);
  gk_log_add (gk_run_get_log (run), "line");
  damaged = save_and_load (run, "\"line\"", "[7]");
  g_assert_cmpint (gk_log_get_length (gk_run_get_log (damaged)), ==, 0);
}

static void
test_oldest_lines_make_room (void)
{
  g_autofree char *long_line = g_strnfill (GK_MAX_LOG_BYTES / 2, 'x');
  GkLog *log = gk_log_new ();

  for (int i = 0; i <= GK_MAX_LOG_LINES; i++)
    gk_log_add (log, i < 2 ? "old" : "new");
  g_assert_cmpint (gk_log_get_length (log), ==, GK_MAX_LOG_LINES);
  g_assert_cmpstr (gk_log_get_lines (log)[0], ==, "old");
  g_assert_cmpstr (gk_log_get_lines (log)[1], ==, "new");
  for (int i = 0; i < 3; i++)
    gk_log_add (log, long_line);
  g_assert_cmpint (gk_log_get_length (log), ==, 2);
  gk_log_free (log);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/log/lines-come-back-from-a-save-whatever-is-in-them",
                   test_lines_come_back_from_a_save_whatever_is_in_them);
  g_test_add_func ("/log/missing-or-damaged-log-does-not-lose-the-run",
                   test_missing_or_damaged_log_does_not_lose_the_run);
  g_test_add_func ("/log/oldest-lines-make-room", test_oldest_lines_make_room);
  return g_test_run ();
}
