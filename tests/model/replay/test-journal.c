/* Tests of recording runs on the disk, through quitting, crashes and faults. */
#include "core/replay/gk-verify.h"
#include "games/dungeon/dungeon.h"
#include "games/gk-games.h"
#include "games/labyrinth/labyrinth.h"
#include "model/replay/gk-replay-journal.h"
#include "model/replay/gk-replay-reader.h"
#include "player.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>

static const GkRules *const rules = &labyrinth_rules;

static GkRun *
get_run (GkModel *model)
{
  return gk_run_manager_get_run (model->runs);
}

/* The path of a file of the run on screen. */
static const char *
get_file (GkModel *model, const char *suffix)
{
  g_autofree char *name = g_strconcat ("replays/", gk_run_get_id (get_run (model)), suffix, NULL);

  return get_test_path (name);
}

static GkModel *
start_run (int seconds)
{
  GkModel *model = open_model ();

  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  g_assert_cmpint (play (model, seconds)->outcome, ==, GK_PLAYING);
  return model;
}

static GkModel *
continue_run (void)
{
  GkModel *model = open_model ();

  g_assert_true (gk_run_manager_continue (model->runs, rules, NULL));
  return model;
}

static GkScore *
get_only_score (GkModel *model)
{
  GListModel *scores =
    read_stored (model, &gk_query_history, (GkQuery) { gk_users_get_current (model->users)->id });

  g_assert_cmpuint (g_list_model_get_n_items (scores), ==, 1);
  return g_list_model_get_item (scores, 0);
}

static void
assert_proves (const GkReplay *replay, int points)
{
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (replay);
  gk_replay_verify (replay, &error);
  g_assert_no_error (error);
  g_assert_cmpint (gk_replay_get_result (replay)->score, ==, points);
}

/* Quits, and checks the file that is left of the current user's only score. */
static void
assert_is_packed (GkModel *model, const char *name)
{
  g_autoptr (GkScore) score = get_only_score (model);
  g_autofree char *stem = g_build_filename (get_test_path ("replays"), score->run, NULL);
  g_autofree char *path = g_strconcat (stem, ".gemkeep", NULL);
  g_autofree char *journal = g_strconcat (stem, ".journal", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GkReplay) replay = NULL;

  close_model (model);
  replay = gk_replay_load (file, gk_games, NULL);
  assert_proves (replay, score->points);
  g_assert_cmpstr (replay->players[0].name, ==, name);
  g_assert_false (g_file_test (journal, G_FILE_TEST_EXISTS));
}

static void
append_bytes (const char *path, const char *bytes, gsize length)
{
  FILE *file = fopen (path, "ae");

  g_assert (file != NULL);
  g_assert_cmpuint (fwrite (bytes, 1, length, file), ==, length);
  fclose (file);
}

static void
run_sql (const char *sql)
{
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (get_test_path ("gemkeep.db"), &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
}

static void
test_run_is_whole_across_quitting_and_crashes (void)
{
  GkModel *model = start_run (7);

  close_model (model);
  model = continue_run ();
  play (model, 5);
  drop_model (model);
  model = continue_run ();
  play_until_lost (model);
  assert_is_packed (model, "");
}

static void
test_torn_lines_spoil_nothing (void)
{
  static const char tails[][24] = { "snapshot 999 1 {\"ver", "inputs", "\0\0\0\xff\nlost 9", "l" };
  GkModel *model = start_run (3);
  const char *journal = get_file (model, ".journal");

  for (gsize i = 0; i < G_N_ELEMENTS (tails); i++)
    {
      close_model (model);
      append_bytes (journal, tails[i], i == 2 ? 11 : strlen (tails[i]));
      model = continue_run ();
      play (model, 1);
    }
  play_until_lost (model);
  assert_is_packed (model, "");
}

/* As after a crash between writing the journal and writing the database. */
static void
test_ending_that_missed_the_database_is_dropped (void)
{
  GkModel *model = start_run (18);
  const char *journal = get_file (model, ".journal");
  GkRecorder *recorder = gk_run_get_recorder (get_run (model));
  g_autofree char *lines = NULL;

  gk_run_set_paused (get_run (model), TRUE);
  gk_recorder_abandon (recorder, gk_run_get_state (get_run (model)));
  lines = gk_recorder_take_lines (recorder);
  close_model (model);
  g_assert_nonnull (strstr (lines, "\nabandoned "));
  append_bytes (journal, lines, strlen (lines));

  model = continue_run ();
  play_until_lost (model);
  assert_is_packed (model, "");
}

static void
test_run_that_is_given_up_has_a_replay_if_it_has_a_score (void)
{
  GkModel *model = start_run (0);
  const char *pointless = get_file (model, ".journal");

  gk_store_wait (model->store);
  g_assert_true (g_file_test (pointless, G_FILE_TEST_EXISTS));
  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  play (model, 18);
  gk_run_manager_leave (model->runs);
  gk_run_manager_give_up (model->runs, rules);
  assert_is_packed (model, "");
  g_assert_false (g_file_test (pointless, G_FILE_TEST_EXISTS));
}

static void
test_run_goes_on_from_a_checkpoint_after_it_is_packed (void)
{
  GkModel *model = open_model ();
  g_autoptr (GkScore) score = NULL;
  g_autoptr (GkReplay) so_far = NULL;
  int first_ending;

  gk_run_manager_start (model->runs, SETUP (rules, 1, 5), GK_RANKED);
  play_until_lost (model);
  first_ending = gk_recorder_get_replay (gk_run_get_recorder (get_run (model)))->last_step;
  gk_store_flush (model->store);
  g_assert_false (g_file_test (get_file (model, ".journal"), G_FILE_TEST_EXISTS));
  gk_run_manager_restart_checkpoint (model->runs);
  g_assert_cmpint (play (model, 1)->outcome, ==, GK_PLAYING);
  close_model (model);

  model = continue_run ();
  score = get_only_score (model);
  so_far = gk_replay_folder_load (gk_store_get_replays (model->store), score, NULL);
  assert_proves (so_far, score->points);
  g_assert_cmpint (so_far->last_step, ==, first_ending);
  play_until_lost (model);
  assert_is_packed (model, "");
}

static void
test_replay_has_the_name_that_its_score_has_now (void)
{
  GkModel *model = start_run (0);
  g_autoptr (GkScore) score = NULL;
  g_autoptr (GkReplay) replay = NULL;

  play_until_lost (model);
  gk_store_flush (model->store);
  g_assert_true (gk_run_manager_name_guest_run (model->runs, "Aino", NULL));
  assert_is_packed (model, "Aino");

  model = open_model ();
  g_assert_true (
    gk_users_rename (model->users, gk_users_find (model->users, "Aino"), "Eino", NULL));
  score = get_only_score (model);
  replay = gk_replay_folder_load (gk_store_get_replays (model->store), score, NULL);
  g_assert_cmpstr (replay->players[0].name, ==, "Eino");
  close_model (model);
}

/* As when the backup's thread packs from a copy that was made just before the run got its name. */
static void
test_packing_with_an_older_score_leaves_the_journal (void)
{
  GkModel *model = start_run (0);
  g_autoptr (GkScore) guests_score = NULL;
  GkReplayFolder *folder = gk_store_get_replays (model->store);

  play_until_lost (model);
  gk_store_flush (model->store);
  guests_score = get_only_score (model);
  gk_replay_folder_begin_packing (folder);
  g_assert_true (gk_replay_folder_append (folder, guests_score->run, rules, GK_HOST, "", NULL));
  g_assert_true (gk_replay_folder_pack (folder, guests_score, NULL));
  g_assert_true (gk_replay_folder_has (folder, guests_score->run, GK_REPLAY_JOURNAL));

  g_assert_true (gk_run_manager_name_guest_run (model->runs, "Aino", NULL));
  assert_is_packed (model, "Aino");
}

static void
test_recording_is_completed_with_what_is_stored (void)
{
  GkModel *model = start_run (7);
  g_autoptr (GkReplay) whole = NULL, part = NULL;
  GkReplay *recording;
  int points;

  close_model (model);
  model = continue_run ();
  points = play_until_lost (model)->score;
  recording = gk_recorder_get_replay (gk_run_get_recorder (get_run (model)));
  whole = gk_replay_folder_complete (gk_store_get_replays (model->store),
                                     gk_run_get_id (get_run (model)), recording);
  assert_proves (whole, points);
  part = gk_replay_folder_complete (gk_store_get_replays (model->store), "unknown", recording);
  g_assert_cmpint (gk_replay_get_first_step (part), >, 0);
  close_model (model);
}

static void
test_folder_that_cannot_be_written_costs_no_score_and_is_retried (void)
{
  GkModel *model;
  g_autoptr (GkScore) score = NULL;

  g_assert_true (g_file_set_contents (get_test_path ("replays"), "", 0, NULL));
  model = start_run (0);
  play_until_lost (model);
  score = get_only_score (model);
  g_assert_cmpint (score->points, ==, gk_run_get_status (get_run (model))->score);
  g_assert_true (g_str_has_prefix (gk_store_get_problem (model->store), "Replays are not being"));

  g_unlink (get_test_path ("replays"));
  gk_store_flush (model->store);
  g_assert_null (gk_store_get_problem (model->store));
  assert_is_packed (model, "");
}

static void
test_append_that_runs_out_of_room_leaves_nothing (void)
{
  const char *path = get_test_path ("journal");
  g_autoptr (GkReplay) empty = gk_replay_new (rules);
  g_autofree char *text = NULL;
  struct rlimit limit;
  gboolean is_appended;

  g_assert_true (gk_replay_journal_create (path, empty, NULL));
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit) { 20, limit.rlim_max });
  is_appended = gk_replay_journal_append (path, "a line that does not fit\n", NULL);
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_false (is_appended);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "labyrinth 0\n");
}

static void
test_journal_that_has_grown_is_not_removed (void)
{
  const char *path = get_test_path ("journal");
  g_autoptr (GkReplay) empty = gk_replay_new (&dungeon_coop_rules), read = NULL;
  gsize size;

  empty->player = GK_FRIEND;
  g_assert_true (gk_replay_journal_create (path, empty, NULL));
  read = gk_replay_journal_read (path, gk_games, &size, NULL);
  g_assert_true (read->rules == &dungeon_coop_rules && read->player == GK_FRIEND);
  g_assert_true (gk_replay_journal_append (path, "inputs 0 p1\n", NULL));
  gk_replay_journal_remove (path, size);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_id_from_the_database_is_no_path (void)
{
  const char *outside = get_test_path ("outside.journal");
  GkModel *model = start_run (3);
  g_autoptr (GkScore) score = NULL;
  g_autoptr (GError) error = NULL;

  close_model (model);
  run_sql ("UPDATE saves SET run = '../outside'");
  model = continue_run ();
  play_until_lost (model);
  gk_store_set_star (model->store, "../outside", TRUE);
  score = get_only_score (model);
  g_assert_null (gk_store_get_problem (model->store));
  g_assert_null (gk_replay_folder_load (gk_store_get_replays (model->store), score, &error));
  g_assert_cmpstr (error->message, ==, "The replay is no longer kept.");
  g_assert_false (g_file_test (outside, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (get_test_path ("outside.star"), G_FILE_TEST_EXISTS));
  close_model (model);
}

static void
test_practice_is_not_kept (void)
{
  GkModel *model = open_model ();

  gk_run_manager_start (model->runs, SETUP (rules, 2, 9), GK_PRACTICE);
  play_until_lost (model);
  close_model (model);
  g_assert_false (g_file_test (get_test_path ("replays"), G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/journal/run-is-whole-across-quitting-and-crashes",
                   test_run_is_whole_across_quitting_and_crashes);
  g_test_add_func ("/journal/torn-lines-spoil-nothing", test_torn_lines_spoil_nothing);
  g_test_add_func ("/journal/ending-that-missed-the-database-is-dropped",
                   test_ending_that_missed_the_database_is_dropped);
  g_test_add_func ("/journal/run-that-is-given-up-has-a-replay-if-it-has-a-score",
                   test_run_that_is_given_up_has_a_replay_if_it_has_a_score);
  g_test_add_func ("/journal/run-goes-on-from-a-checkpoint-after-it-is-packed",
                   test_run_goes_on_from_a_checkpoint_after_it_is_packed);
  g_test_add_func ("/journal/replay-has-the-name-that-its-score-has-now",
                   test_replay_has_the_name_that_its_score_has_now);
  g_test_add_func ("/journal/packing-with-an-older-score-leaves-the-journal",
                   test_packing_with_an_older_score_leaves_the_journal);
  g_test_add_func ("/journal/recording-is-completed-with-what-is-stored",
                   test_recording_is_completed_with_what_is_stored);
  g_test_add_func ("/journal/folder-that-cannot-be-written-costs-no-score-and-is-retried",
                   test_folder_that_cannot_be_written_costs_no_score_and_is_retried);
  g_test_add_func ("/journal/append-that-runs-out-of-room-leaves-nothing",
                   test_append_that_runs_out_of_room_leaves_nothing);
  g_test_add_func ("/journal/journal-that-has-grown-is-not-removed",
                   test_journal_that_has_grown_is_not_removed);
  g_test_add_func ("/journal/id-from-the-database-is-no-path",
                   test_id_from_the_database_is_no_path);
  g_test_add_func ("/journal/practice-is-not-kept", test_practice_is_not_kept);
  return g_test_run ();
}
