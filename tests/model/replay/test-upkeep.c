/* Tests of which replays are kept. The runs are made up, and their files are empty. */
#include "games/labyrinth/labyrinth.h"
#include "model/storage/gk-database-replays.h"
#include "player.h"
#include "support.h"

#include <glib/gstdio.h>

static const char *
get_file (const char *run, const char *suffix)
{
  g_autofree char *name = g_strconcat ("replays/", run, suffix, NULL);

  return get_test_path (name);
}

static gboolean
is_kept (const char *run)
{
  return g_file_test (get_file (run, ".gemkeep"), G_FILE_TEST_EXISTS);
}

/* Stores a lost run of the current user's with a replay, and returns its id. */
static const char *
add_run_at_speed (GkModel *model, const char *board, int points, int speed)
{
  GkUser *user = gk_users_get_current (model->users);
  GkRecord *record = g_atomic_rc_box_new (GkRecord);
  char *run = g_uuid_string_random ();

  g_test_queue_free (run);
  g_mkdir (get_test_path ("replays"), 0700);
  g_assert_true (g_file_set_contents (get_file (run, ".gemkeep"), "", 0, NULL));
  *record = (GkRecord) { g_strdup (run),
                         user->id,
                         board,
                         board,
                         .character = user->character,
                         .ended_at = 1,
                         .speed = speed,
                         .ranked = speed == 100,
                         .status = { .outcome = GK_LOST, .score = points, .level = 1 } };
  gk_store_change (model->store, (GkChange) { GK_CHANGE_RECORD, g_object_ref (user), record });
  return run;
}

static const char *
add_run (GkModel *model, const char *board, int points)
{
  return add_run_at_speed (model, board, points, 100);
}

/* Makes the current user's other runs too old to be among their latest. Returns the first. */
static const char *
add_latest_runs (GkModel *model)
{
  const char *first = add_run_at_speed (model, "other", 0, 50);

  for (int i = 1; i < GK_LATEST_REPLAYS; i++)
    add_run_at_speed (model, "other", i, 50);
  return first;
}

static GkModel *
open_as (const char *name)
{
  GkModel *model = open_model ();

  g_assert_true (gk_users_create (model->users, name, NULL));
  return model;
}

static void
test_latest_twenty_are_kept (void)
{
  GkModel *model = open_as ("Aino");
  const char *oldest = add_latest_runs (model);

  gk_users_switch (model->users, GK_GUEST);
  add_latest_runs (model);
  gk_store_flush (model->store);
  g_assert_true (is_kept (oldest));
  gk_users_switch (model->users, gk_users_find (model->users, "Aino"));
  add_run (model, "maze", 1);
  gk_store_flush (model->store);
  g_assert_false (is_kept (oldest));
  close_model (model);
}

static void
test_top_10_of_each_board_is_kept (void)
{
  GkModel *model = open_as ("Aino");
  const char *runs[GK_TOP_LENGTH + 1], *elsewhere = add_run (model, "cave", 1);

  add_run (model, "cave", 2);
  for (int i = 0; i <= GK_TOP_LENGTH; i++)
    runs[i] = add_run (model, "maze", 100);
  add_latest_runs (model);
  /* The guest is not listed, and so takes no place. */
  gk_users_switch (model->users, GK_GUEST);
  add_run (model, "maze", 999);
  close_model (model);
  for (int i = 0; i <= GK_TOP_LENGTH; i++)
    g_assert_cmpint (is_kept (runs[i]), ==, i < GK_TOP_LENGTH);
  g_assert_true (is_kept (elsewhere));
}

static void
test_best_on_each_board_is_kept (void)
{
  GkModel *model = open_model ();
  const char *worse = add_run (model, "maze", 5), *best = add_run (model, "maze", 6);
  const char *slowed = add_run_at_speed (model, "maze", 7, 50);
  const char *elsewhere = add_run (model, "cave", 1);

  add_latest_runs (model);
  close_model (model);
  g_assert_true (is_kept (best) && is_kept (slowed) && is_kept (elsewhere));
  g_assert_false (is_kept (worse));
}

static void
keep_answer (gpointer model, gpointer scores, const GError *error)
{
  g_object_set_data_full (model, "score", g_list_model_get_item (scores, 1), g_object_unref);
}

/* As a table gets it. */
static const GkScore *
ask_for_second_best (GkModel *model)
{
  gk_store_query (model->store, &gk_query_own_scores, (GkQuery) { GK_GUEST, .board = "maze" },
                  keep_answer, model);
  gk_store_wait (model->store);
  return g_object_get_data (G_OBJECT (model), "score");
}

static void
test_starred_replay_is_kept_until_it_loses_its_star (void)
{
  GkModel *model = open_model ();
  const char *run = add_run (model, "maze", 5);

  add_run (model, "maze", 6);
  g_assert_true (ask_for_second_best (model)->has_replay);
  g_assert_false (ask_for_second_best (model)->is_starred);
  gk_store_set_star (model->store, run, TRUE);
  add_latest_runs (model);
  close_model (model);

  model = open_model ();
  g_assert_true (is_kept (run) && ask_for_second_best (model)->is_starred);
  gk_store_set_star (model->store, run, FALSE);
  add_run (model, "other", 1);
  gk_store_flush (model->store);
  g_assert_false (is_kept (run) || ask_for_second_best (model)->has_replay);
  close_model (model);
}

static void
test_replays_go_with_a_user_once_the_deletion_is_final (void)
{
  GkModel *model = open_model ();
  const char *guests = add_run (model, "maze", 1), *listed, *starred, *journal;
  int aino;

  g_assert_true (gk_users_create (model->users, "Aino", NULL));
  aino = gk_users_get_current (model->users)->id;
  listed = add_run (model, "maze", 5);
  starred = add_run (model, "maze", 6);
  gk_store_set_star (model->store, starred, TRUE);
  add_latest_runs (model);
  gk_run_manager_start (model->runs, SETUP (&labyrinth_rules, 1, 1), GK_RANKED);
  journal = get_file (gk_run_get_id (gk_run_manager_get_run (model->runs)), ".journal");
  gk_run_manager_leave (model->runs);

  gk_users_delete (model->users, aino);
  gk_store_flush (model->store);
  gk_users_undelete (model->users, aino);
  close_model (model);
  g_assert_true (is_kept (listed) && g_file_test (journal, G_FILE_TEST_EXISTS));

  model = open_model ();
  gk_users_delete (model->users, aino);
  close_model (model);
  g_assert_false (is_kept (listed) || is_kept (starred));
  g_assert_false (g_file_test (get_file (starred, ".star"), G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (journal, G_FILE_TEST_EXISTS));
  g_assert_true (is_kept (guests));
}

static void
test_database_that_is_started_anew_removes_no_replay (void)
{
  GkModel *model = open_as ("Aino");
  const char *run = add_latest_runs (model);

  close_model (model);
  g_assert_true (g_file_set_contents (get_test_path ("gemkeep.db"), "rubbish", -1, NULL));
  g_assert_true (g_file_set_contents (get_test_path ("gemkeep.db.backup"), "rubbish", -1, NULL));
  model = open_as ("Aino");
  add_latest_runs (model);
  add_latest_runs (model);
  close_model (model);
  g_assert_true (is_kept (run));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/upkeep/latest-twenty-are-kept", test_latest_twenty_are_kept);
  g_test_add_func ("/upkeep/top-10-of-each-board-is-kept", test_top_10_of_each_board_is_kept);
  g_test_add_func ("/upkeep/best-on-each-board-is-kept", test_best_on_each_board_is_kept);
  g_test_add_func ("/upkeep/starred-replay-is-kept-until-it-loses-its-star",
                   test_starred_replay_is_kept_until_it_loses_its_star);
  g_test_add_func ("/upkeep/replays-go-with-a-user-once-the-deletion-is-final",
                   test_replays_go_with_a_user_once_the_deletion_is_final);
  g_test_add_func ("/upkeep/database-that-is-started-anew-removes-no-replay",
                   test_database_that_is_started_anew_removes_no_replay);
  return g_test_run ();
}
