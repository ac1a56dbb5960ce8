/* Tests of attempts at the Daily Heist, its table, and its files. */
#include "core/gk-error.h"
#include "core/replay/gk-replay-writer.h"
#include "games/dungeon/dungeon.h"
#include "games/gk-games.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/thief.h"
#include "model/replay/gk-replay-reader.h"
#include "model/run/gk-heist-play.h"
#include "model/storage/gk-csv.h"
#include "model/storage/gk-database-legs.h"
#include "model/storage/gk-database-profile.h"
#include "model/storage/gk-database-replays.h"
#include "model/transfer/gk-export.h"
#include "player.h"
#include "support.h"

#define DAY 20819 /* 2027-01-01 */

static const GkRules *const thief = &thief_rules;
static const GkRules *const dungeon = &dungeon_rules;

static void
keep_heist (gpointer model, gpointer heist, const GError *error)
{
  g_assert_no_error ((GError *) error);
  g_object_set_data (model, "heist", gk_heist_ref (heist));
  g_test_queue_destroy ((GDestroyNotify) gk_heist_unref, heist);
}

/* It lasts until the test ends. */
static GkHeist *
read_heist (GkModel *model, int day)
{
  gk_store_query (model->store, &gk_query_heist,
                  (GkQuery) { gk_users_get_current (model->users)->id, .day = day }, keep_heist,
                  model);
  gk_store_wait (model->store);
  return g_object_get_data (G_OBJECT (model), "heist");
}

static GkModel *
open_home (const char *file, const char *name)
{
  GkModel *model = open_model_on (file);

  g_assert_true (gk_users_create (model->users, name, NULL));
  return model;
}

static GkLegOffer
get_offer (GkModel *model, const GkRules *rules, int day, int today)
{
  return gk_heist_get_offer (read_heist (model, day), model->runs, rules, today);
}

/* Does what is on offer, and returns the run's mode. */
static GkMode
start (GkModel *model, const GkRules *rules, int day, int today)
{
  g_assert_true (gk_heist_play (read_heist (model, day), model->runs, rules, today, NULL));
  return gk_run_get_mode (gk_run_manager_get_run (model->runs));
}

/* Plays the leg to its end, and returns its points. */
static int
finish (GkModel *model, const GkRules *rules, int day)
{
  GkSetup setup = gk_day_get_setup (day, rules);
  const GkStatus *status;

  start (model, rules, day, day);
  status = play (model, 1000);
  g_assert_cmpint (status->outcome, !=, GK_PLAYING);
  return gk_leg_get_points (&setup, status->score);
}

static void
test_each_leg_has_one_ranked_try_and_they_add_up (void)
{
  GkModel *model = open_home ("gemkeep.db", "Aino");
  int points = 0;

  for (const GkRules *const *rules = gk_games; *rules != NULL; rules++)
    {
      g_assert_true (gk_heist_find_next_leg (read_heist (model, DAY), model->runs, gk_games, DAY) ==
                     *rules);
      points += finish (model, *rules, DAY);
      g_assert_cmpint (start (model, *rules, DAY, DAY), ==, GK_PRACTICE);
      play (model, 2);
    }
  close_model (model);

  model = open_model ();
  g_assert_null (gk_heist_find_next_leg (read_heist (model, DAY), model->runs, gk_games, DAY));
  g_assert_cmpint (read_heist (model, DAY)->own->points, ==, points);
  g_assert_cmpint (points, >, 0);
  gk_users_create (model->users, "Eero", NULL);
  g_assert_cmpint (get_offer (model, thief, DAY, DAY), ==, GK_LEG_BEGIN);
  close_model (model);
}

static void
test_attempt_goes_on_past_midnight (void)
{
  GkModel *model = open_home ("gemkeep.db", "Aino");
  int score;

  start (model, thief, DAY, DAY);
  score = play (model, 4)->score;
  g_assert_cmpint (score, >, 0);
  close_model (model);

  model = open_model ();
  g_assert_cmpint (start (model, thief, DAY + 1, DAY + 1), ==, GK_RANKED);
  g_assert_cmpint (start (model, thief, DAY, DAY + 1), ==, GK_RANKED);
  g_assert_cmpint (gk_run_get_status (gk_run_manager_get_run (model->runs))->score, ==, score);
  g_assert_cmpint (get_offer (model, dungeon, DAY, DAY + 1), ==, GK_LEG_BEGIN);
  g_assert_cmpint (get_offer (model, dungeon, DAY - 1, DAY + 1), ==, GK_LEG_PRACTISE);
  g_assert_cmpint (get_offer (model, dungeon, DAY + 2, DAY + 1), ==, GK_LEG_WAIT);
  close_model (model);
}

static void
test_clock_set_back_gives_no_second_try_and_loses_nothing (void)
{
  GkModel *model = open_home ("gemkeep.db", "Aino");
  int points = finish (model, thief, DAY);

  finish (model, thief, DAY + 2);
  g_assert_cmpint (start (model, thief, DAY + 1, DAY + 2), ==, GK_PRACTICE);

  g_assert_cmpint (get_offer (model, thief, DAY, DAY), ==, GK_LEG_PRACTISE);
  g_assert_cmpint (get_offer (model, thief, DAY + 1, DAY + 1), ==, GK_LEG_PRACTISE);
  g_assert_cmpint (get_offer (model, dungeon, DAY + 2, DAY), ==, GK_LEG_BEGIN);
  g_assert_cmpint (read_heist (model, DAY)->own->points, ==, points);
  g_assert_null (read_heist (model, DAY + 1)->own);
  g_assert_nonnull (gk_heist_find_day (read_heist (model, DAY), DAY + 2));
  close_model (model);
}

static void
test_second_process_gets_no_second_try (void)
{
  GkModel *first = open_home ("gemkeep.db", "Aino"), *second;
  GkHeist *stale;
  int points;

  gk_store_wait (first->store);
  second = open_model ();
  stale = read_heist (second, DAY);
  points = finish (first, thief, DAY);
  gk_store_wait (first->store);
  gk_heist_play (stale, second->runs, thief, DAY, NULL);
  play (second, 2);
  close_model (second);
  close_model (first);

  first = open_model ();
  g_assert_cmpint (read_heist (first, DAY)->own->points, ==, points);
  g_assert_cmpint (get_offer (first, thief, DAY, DAY), ==, GK_LEG_PRACTISE);
  close_model (first);
}

static void
test_streak_counts_days_in_a_row (void)
{
  GkModel *model = open_home ("gemkeep.db", "Aino");
  GkHeist *heist;

  finish (model, thief, DAY - 3);
  finish (model, thief, DAY - 1);
  finish (model, thief, DAY);
  start (model, thief, DAY + 1, DAY + 1);
  heist = read_heist (model, DAY);
  g_assert_cmpint (gk_heist_get_streak (heist, DAY), ==, 2);
  g_assert_cmpint (gk_heist_get_streak (heist, DAY + 1), ==, 2);
  g_assert_cmpint (gk_heist_get_streak (heist, DAY + 2), ==, 0);
  close_model (model);
}

static void
test_leg_leaves_the_ordinary_game_alone (void)
{
  GkModel *model = open_home ("gemkeep.db", "Aino");
  GkQuery query = { gk_users_get_current (model->users)->id, .game = "thief" };
  const GkProfile *profile;

  gk_run_manager_start (model->runs, SETUP (thief, 1, 1), GK_RANKED);
  finish (model, thief, DAY);
  for (int i = 0; i < gk_trophy_count (thief); i++)
    g_assert_cmpint (gk_run_get_trophies (gk_run_manager_get_run (model->runs)).progress[i], ==, 0);
  g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, thief), ==, 1);
  profile = read_stored (model, &gk_query_profile, query);
  g_assert_cmpint (profile->runs, ==, 0);
  g_assert_cmpint (profile->furthest_level, ==, 1);
  close_model (model);
}

static void
test_guests_attempt_goes_only_to_a_new_name (void)
{
  GkModel *model = open_home ("gemkeep.db", "Aino");
  g_autoptr (GError) error = NULL;

  gk_users_switch (model->users, GK_GUEST);
  start (model, dungeon, DAY, DAY);
  finish (model, &labyrinth_rules, DAY);
  finish (model, thief, DAY);
  g_assert_cmpuint (
    ((GkHeist *) read_stored (model, &gk_query_heist, (GkQuery) { GK_NOBODY, .day = DAY }))
      ->table->len,
    ==, 0);
  g_assert_false (gk_run_manager_name_guest_run (model->runs, "Aino", &error));
  g_assert_error (error, GK_ERROR, GK_ERROR_NAME_TAKEN);
  g_assert_true (gk_run_manager_name_guest_run (model->runs, "Eero", NULL));
  close_model (model);

  model = open_model ();
  g_assert_cmpstr (read_heist (model, DAY)->own->name, ==, "Eero");
  g_assert_cmpuint (read_heist (model, DAY)->own->legs->len, ==, 3);
  g_assert_cmpint (get_offer (model, dungeon, DAY, DAY), ==, GK_LEG_CONTINUE);
  close_model (model);
}

/* The user's attempt, written to a file and read back. */
static GkHeistFile *
export_attempt (GkModel *model)
{
  g_autoptr (GPtrArray) scores = gk_attempt_list_replays (read_heist (model, DAY)->own);
  g_autoptr (GkHeistFile) heist = gk_heist_file_new (DAY);
  g_autoptr (GFile) file = g_file_new_for_path (get_test_path ("sent.gemkeep"));

  for (guint i = 0; i < scores->len; i++)
    g_ptr_array_add (heist->replays, gk_replay_folder_load (gk_store_get_replays (model->store),
                                                            scores->pdata[i], NULL));
  g_assert_true (gk_heist_file_save (heist, file, NULL));
  return gk_heist_file_load (file, gk_games, NULL);
}

static gboolean
visit (GkModel *from, GkModel *to, GError **error)
{
  g_autoptr (GkHeistFile) file = export_attempt (from);

  g_assert_true (gk_heist_file_verify (file, NULL));
  return gk_heist_add_visitor (read_heist (to, DAY), to->store, file, error);
}

static void
test_file_puts_a_visitor_on_the_table_once (void)
{
  GkModel *aino = open_home ("a/gemkeep.db", "=Aino"), *eero = open_home ("e/gemkeep.db", "Eero");
  int first = finish (aino, thief, DAY), second;
  g_autofree char *csv = NULL, *expected = NULL;
  g_autoptr (GkReplay) replay = NULL;
  GkHeist *heist;

  g_assert_true (visit (aino, eero, NULL));
  second = finish (aino, dungeon, DAY);
  g_assert_true (visit (aino, eero, NULL) && visit (aino, eero, NULL) && visit (aino, aino, NULL));
  g_assert_cmpuint (read_heist (aino, DAY)->table->len, ==, 1);
  close_model (aino);
  close_model (eero);

  eero = open_model_on ("e/gemkeep.db");
  heist = read_heist (eero, DAY);
  csv = gk_csv_from_heist (heist, gk_games);
  expected = g_strdup_printf ("rank,name,score,visitor,speed,labyrinth,thief,dungeon\n"
                              "1,'=Aino,%d,1,100,,%d,%d\n",
                              first + second, first, second);
  g_assert_cmpstr (csv, ==, expected);
  replay = gk_replay_folder_load (
    gk_store_get_replays (eero->store),
    gk_attempt_find_leg (&g_array_index (heist->table, GkAttempt, 0), thief)->score, NULL);
  g_assert_cmpstr (replay->players[0].name, ==, "=Aino");
  g_assert_true (gk_heist_is_secret (heist, thief, DAY));
  g_assert_true (gk_heist_is_secret (heist, thief, DAY - 1));
  g_assert_false (gk_heist_is_secret (heist, thief, DAY + 1));
  finish (eero, thief, DAY);
  g_assert_false (gk_heist_is_secret (read_heist (eero, DAY), thief, DAY));
  close_model (eero);
}

static void
test_visitor_who_is_then_imported_is_on_the_table_once (void)
{
  GkModel *aino = open_home ("a/gemkeep.db", "Aino"), *eero = open_home ("e/gemkeep.db", "Eero");
  g_autoptr (GFile) file = g_file_new_for_path (get_test_path ("all" GK_EXPORT_SUFFIX));
  GkImportCounts added;
  GkHeist *heist;

  finish (aino, thief, DAY);
  g_assert_true (visit (aino, eero, NULL));
  gk_store_wait (eero->store);
  g_assert_true (gk_export_write (get_test_path ("a/gemkeep.db"), file, NULL));
  g_assert_true (gk_export_import (get_test_path ("e/gemkeep.db"), file, &added, NULL));
  heist = read_heist (eero, DAY);
  g_assert_cmpint (heist->n_attempts, ==, 1);
  g_assert_cmpuint (heist->table->len, ==, 1);
  g_assert_cmpint (g_array_index (heist->table, GkAttempt, 0).user, !=, GK_NOBODY);

  /* A later file has a leg that the user lacks. */
  finish (aino, dungeon, DAY);
  g_assert_true (visit (aino, eero, NULL));
  heist = read_heist (eero, DAY);
  g_assert_cmpint (g_array_index (heist->table, GkAttempt, 0).user, ==, GK_NOBODY);
  g_assert_cmpuint (g_array_index (heist->table, GkAttempt, 0).legs->len, ==, 2);
  close_model (aino);
  close_model (eero);
}

static GkInput
press_up (gpointer unused)
{
  return (GkInput) { GK_UP, GK_UP };
}

static void
test_visitors_second_attempt_is_refused (void)
{
  GkModel *first = open_home ("a/gemkeep.db", "Aino"), *again = open_home ("b/gemkeep.db", "AINO");
  GkModel *eero = open_home ("e/gemkeep.db", "Eero");
  int points = finish (first, thief, DAY);
  g_autoptr (GError) error = NULL;

  start (again, thief, DAY, DAY);
  gk_run_tick (gk_run_manager_get_run (again->runs), (GkTicks) { .count = 3600, .speed = 100 },
               press_up, NULL);
  g_assert_true (visit (first, eero, NULL));
  g_assert_false (visit (again, eero, &error));
  g_assert_error (error, GK_ERROR, GK_ERROR_NAME_TAKEN);
  g_assert_cmpint (g_array_index (read_heist (eero, DAY)->table, GkAttempt, 0).points, ==, points);
  close_model (first);
  close_model (again);
  close_model (eero);
}

static void
test_altered_file_is_refused (void)
{
  static const char *const edits[][2] = {
    { "day 2027-01-01", "day 2027-01-02" },
    { "day 2027-01-01", "day soon" },
    { "gemkeep-heist 1", "gemkeep-heist 2" },
    { "game dungeon", "game thief" },
    { " Aino\n", " Eero\n" },
    { "\nlost ", "\nwon " },
  };
  GkModel *model = open_home ("gemkeep.db", "Aino");
  g_autoptr (GFile) file = g_file_new_for_path (get_test_path ("sent.gemkeep"));
  g_autofree char *text = NULL;

  finish (model, thief, DAY);
  finish (model, dungeon, DAY);
  gk_heist_file_free (export_attempt (model));
  text = gk_replay_load_text (file, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) edited = g_string_new (text);
      g_autoptr (GError) error = NULL;
      g_autoptr (GkHeistFile) read = NULL;

      g_assert_cmpuint (g_string_replace (edited, edits[i][0], edits[i][1], 1), ==, 1);
      read = gk_heist_file_from_text (edited->str, gk_games, &error);
      g_assert_false (read != NULL && gk_heist_file_verify (read, &error));
      g_assert_cmpuint (error->domain, ==, GK_ERROR);
    }
  close_model (model);
}

static gboolean
has_replay (GkModel *model, int day)
{
  return gk_attempt_find_leg (read_heist (model, day)->own, thief)->score->has_replay;
}

static void
test_replays_of_the_latest_days_are_kept_until_their_user_goes (void)
{
  GkModel *model = open_home ("gemkeep.db", "Aino");
  g_autoptr (GHashTable) left = NULL;

  for (int day = DAY; day <= DAY + GK_LATEST_HEISTS; day++)
    finish (model, thief, day);
  gk_store_flush (model->store);
  g_assert_false (has_replay (model, DAY));
  g_assert_true (has_replay (model, DAY + 1));

  gk_run_manager_leave (model->runs);
  gk_users_delete (model->users, gk_users_get_current (model->users)->id);
  g_assert_cmpuint (read_heist (model, DAY)->table->len, ==, 0);
  gk_store_finish (model->store);
  left = gk_replay_folder_list (gk_store_get_replays (model->store), GK_REPLAY_PACKED);
  g_assert_cmpuint (g_hash_table_size (left), ==, 0);
  close_model (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/heists/each-leg-has-one-ranked-try-and-they-add-up",
                   test_each_leg_has_one_ranked_try_and_they_add_up);
  g_test_add_func ("/heists/attempt-goes-on-past-midnight", test_attempt_goes_on_past_midnight);
  g_test_add_func ("/heists/clock-set-back-gives-no-second-try-and-loses-nothing",
                   test_clock_set_back_gives_no_second_try_and_loses_nothing);
  g_test_add_func ("/heists/second-process-gets-no-second-try",
                   test_second_process_gets_no_second_try);
  g_test_add_func ("/heists/streak-counts-days-in-a-row", test_streak_counts_days_in_a_row);
  g_test_add_func ("/heists/leg-leaves-the-ordinary-game-alone",
                   test_leg_leaves_the_ordinary_game_alone);
  g_test_add_func ("/heists/guests-attempt-goes-only-to-a-new-name",
                   test_guests_attempt_goes_only_to_a_new_name);
  g_test_add_func ("/heists/file-puts-a-visitor-on-the-table-once",
                   test_file_puts_a_visitor_on_the_table_once);
  g_test_add_func ("/heists/visitor-who-is-then-imported-is-on-the-table-once",
                   test_visitor_who_is_then_imported_is_on_the_table_once);
  g_test_add_func ("/heists/visitors-second-attempt-is-refused",
                   test_visitors_second_attempt_is_refused);
  g_test_add_func ("/heists/altered-file-is-refused", test_altered_file_is_refused);
  g_test_add_func ("/heists/replays-of-the-latest-days-are-kept-until-their-user-goes",
                   test_replays_of_the_latest_days_are_kept_until_their_user_goes);
  return g_test_run ();
}
