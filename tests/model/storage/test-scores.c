/* Tests of the queries for scores, medals and profiles. */
#include "model/storage/gk-characters.h"
#include "model/storage/gk-csv.h"
#include "model/storage/gk-database-profile.h"
#include "model/storage/gk-database-saves.h"
#include "model/storage/gk-database-scores.h"
#include "model/storage/gk-database-users.h"
#include "player.h"

#define AINO 1
#define BO 2

static int
add_user (GkDatabase *database, int id, const char *name)
{
  g_autoptr (GkUser) user = gk_user_new (id, name, gk_character_find (NULL), 0);

  g_assert_true (gk_database_add_user_if_missing (database, user, NULL));
  return id;
}

static GListModel *
read_top (GkDatabase *database, const char *board)
{
  return read_database (database, &gk_query_top_scores, (GkQuery) { .board = board });
}

static GListModel *
read_own (GkDatabase *database, int user)
{
  return read_database (database, &gk_query_own_scores, (GkQuery) { user, .board = "board" });
}

static const GkStanding *
read_standing (GkDatabase *database, const char *run)
{
  return read_database (database, &gk_query_standing, (GkQuery) { .board = "board", .run = run });
}

/* Fills in the rest of @record. */
static void
end_run_as (GkDatabase *database, const char *run, int user, GkRecord record)
{
  record.run = (char *) run;
  record.user = user;
  record.game = "game";
  record.board = "board";
  record.character = gk_character_find (NULL);
  record.ended_at = g_get_real_time () / G_USEC_PER_SEC;
  record.speed = 100;
  record.ranked = TRUE;
  record.status.outcome = GK_LOST;
  g_assert_true (gk_database_write_record (database, &record, NULL));
}

static void
end_run (GkDatabase *database, const char *run, int user, GkStatus status)
{
  end_run_as (database, run, user, (GkRecord) { .status = status });
}

/* @expected is rank:run for each row. */
static void
assert_rows (GListModel *scores, const char *expected)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (GkScore) score = g_list_model_get_item (scores, i);

      g_string_append_printf (rows, "%s%d:%s", i > 0 ? " " : "", score->rank, score->run);
    }
  g_assert_cmpstr (rows->str, ==, expected);
}

/* A database with twelve runs, called a to l, from 1200 points down to 100. */
static GkDatabase *
new_crowded_database (void)
{
  GkDatabase *database = gk_database_create (GK_IN_MEMORY, NULL);
  int users[] = { add_user (database, AINO, "Aino"), add_user (database, BO, "Bo") };

  for (int i = 11; i >= 0; i--)
    end_run (database, (char[]) { (char) ('a' + i), 0 }, users[i % 2],
             (GkStatus) { .score = 1200 - 100 * i });
  return database;
}

static void
test_top_10_is_shared_and_own_table_complete (void)
{
  g_autoptr (GkDatabase) database = new_crowded_database ();

  assert_rows (read_top (database, "board"), "1:a 2:b 3:c 4:d 5:e 6:f 7:g 8:h 9:i 10:j");
  assert_rows (read_own (database, BO), "1:b 2:d 3:f 4:h 5:j 6:l");
  assert_rows (read_top (database, "another"), "");
}

static void
test_older_score_wins_a_tie (void)
{
  g_autoptr (GkDatabase) database = gk_database_create (GK_IN_MEMORY, NULL);

  end_run (database, "older", add_user (database, 1, "Zed"), (GkStatus) { .score = 5 });
  end_run (database, "newer", add_user (database, 2, "Al"), (GkStatus) { .score = 5 });
  assert_rows (read_top (database, "board"), "1:older 2:newer");
  g_assert_cmpint (read_standing (database, "newer")->row->rank, ==, 2);
}

static void
test_own_run_is_shown_among_or_after_the_top (void)
{
  g_autoptr (GkDatabase) database = new_crowded_database ();

  assert_rows (read_standing (database, "l")->top, "1:a 2:b 3:c 4:d 5:e 6:f 7:g 8:h 9:i 10:j 12:l");
  end_run (database, "guest", GK_GUEST, (GkStatus) { .score = 1150 });
  assert_rows (read_standing (database, "guest")->top,
               "1:a 2:guest 3:b 4:c 5:d 6:e 7:f 8:g 9:h 10:i");
}

static const GkScore *
read_own_best (GkDatabase *database, int user)
{
  const GkLeaderboard *board =
    read_database (database, &gk_query_leaderboard, (GkQuery) { user, .board = "board" });

  return board->own_best;
}

static void
test_leaderboard_has_the_users_rank_outside_the_top_too (void)
{
  g_autoptr (GkDatabase) database = new_crowded_database ();
  int newcomer = add_user (database, 3, "Cai");

  g_assert_cmpint (read_own_best (database, BO)->rank, ==, 2);
  g_assert_null (read_own_best (database, newcomer));
  end_run (database, "guest", GK_GUEST, (GkStatus) { .score = 5000 });
  end_run (database, "worse", newcomer, (GkStatus) { .score = 50 });
  end_run (database, "tie", newcomer, (GkStatus) { .score = 200 });
  g_assert_cmpstr (read_own_best (database, newcomer)->run, ==, "tie");
  g_assert_cmpint (read_own_best (database, newcomer)->rank, ==, 12);
}

static void
test_run_that_goes_on_is_one_row_with_its_best (void)
{
  g_autoptr (GkDatabase) database = gk_database_create (GK_IN_MEMORY, NULL);
  int user = add_user (database, AINO, "Aino");
  const GkScore *row;

  end_run (database, "run", user, (GkStatus) { .score = 900, .level = 7 });
  end_run_as (database, "run", user,
              (GkRecord) { .status = { .score = 950, .level = 8 }, .restarts = 1 });
  end_run_as (database, "run", user,
              (GkRecord) { .status = { .score = 400, .level = 5 }, .restarts = 2 });
  assert_rows (read_own (database, user), "1:run");
  row = read_standing (database, "run")->row;
  g_assert_cmpint (row->points, ==, 950);
  g_assert_cmpint (row->level, ==, 8);
  g_assert_cmpint (row->restarts, ==, 2);
}

static void
test_standing_has_the_highest_level_of_the_users_other_runs (void)
{
  g_autoptr (GkDatabase) database = gk_database_create (GK_IN_MEMORY, NULL);

  end_run (database, "rich", GK_GUEST, (GkStatus) { .score = 900, .level = 3 });
  end_run (database, "far", GK_GUEST, (GkStatus) { .score = 100, .level = 7 });
  end_run (database, "other", add_user (database, AINO, "Aino"), (GkStatus) { .level = 9 });
  g_assert_cmpint (read_standing (database, "rich")->former_level, ==, 7);
  g_assert_cmpint (read_standing (database, "far")->former_level, ==, 3);
}

static void
test_medals_add_up_over_runs (void)
{
  g_autoptr (GkDatabase) database = gk_database_create (GK_IN_MEMORY, NULL);
  int user = add_user (database, AINO, "Aino");
  const guint8 *medals;

  end_run_as (database, "first", user, (GkRecord) { .medals = { 1, 4 } });
  end_run_as (database, "second", user, (GkRecord) { .medals = { 2 } });
  medals = read_database (database, &gk_query_medals, (GkQuery) { user, "game" });
  g_assert_cmpmem (medals, 3, "\3\4\0", 3);
  medals = read_database (database, &gk_query_medals, (GkQuery) { GK_GUEST, "game" });
  g_assert_cmpint (medals[0], ==, 0);
}

static void
test_deleted_user_takes_their_scores_along (void)
{
  g_autoptr (GkDatabase) database = new_crowded_database ();
  g_autoptr (GkUser) deleted = gk_user_new (AINO, "Aino", gk_character_find (NULL), 1);

  gk_database_update_users (database, GK_CHANGE_DELETED, deleted, NULL);
  g_assert_cmpint (read_standing (database, "b")->row->rank, ==, 1);
  assert_rows (read_top (database, "board"), "1:b 2:d 3:f 4:h 5:j 6:l");
}

static void
test_profile_totals_known_runs_over_a_games_boards (void)
{
  static const GkEntry cat = { "cat" }, moth = { "moth" };
  static const struct
  {
    const char *run, *game, *board;
    GkStatus status;
  } runs[] = {
    { "1", "thief", "thief:easy", { GK_LOST, &cat, .level = 9, .score = 300 } },
    { "2", "thief", "thief:hard", { GK_LOST, &moth, .level = 2, .score = 900 } },
    { "3", "thief", "thief:hard", { GK_LOST, &cat, .level = 4, .score = 100 } },
    { "4", "thief", "thief:hard", { GK_WON, .level = 5, .score = 200 } },
    { "5", "thieves", "thieves", { GK_LOST, &moth, .level = 30, .score = 5000 } },
  };
  g_autoptr (GkDatabase) database = new_crowded_database ();
  int user = add_user (database, 3, "=Cy");
  GListModel *history;
  g_autofree char *csv = NULL;
  GkProfile profile;

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    gk_database_write_record (database,
                              &(GkRecord) { (char *) runs[i].run, user, runs[i].game, runs[i].board,
                                            .character = gk_character_find (NULL),
                                            .played_ms = 60000, .ended_at = 1, .speed = 100,
                                            .ranked = TRUE, .status = runs[i].status },
                              NULL);
  profile = *(GkProfile *) read_database (database, &gk_query_profile, (GkQuery) { user, "thief" });
  g_assert_cmpint (profile.runs, ==, 4);
  g_assert_cmpint (profile.wins, ==, 1);
  g_assert_cmpint (profile.played_ms, ==, 240000);
  g_assert_cmpint (profile.furthest_level, ==, 9);
  g_assert_cmpint (profile.best_points, ==, 900);
  g_assert_cmpstr (profile.nemesis, ==, "cat");
  g_assert_cmpint (profile.nemesis_runs, ==, 2);
  g_assert_cmpint (profile.history_length, ==, 4);
  g_assert_cmpint (profile.history[3].points, ==, 200);

  history = read_database (database, &gk_query_history, (GkQuery) { user });
  csv = gk_csv_from_history (history);
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 5);
  g_assert_nonnull (strstr (csv, "\nthief,hard,'=Cy,thief,,moth,900,2,0,0,100,60,"));
}

static void
test_names_stay_text_in_csv (void)
{
  static const char *const cases[][2] = {
    { "=1+1", "1,'=1+1,5,2," },
    { "a,\"b\"", "1,\"a,\"\"b\"\"\",5,2," },
    { "-a;=b", "1,\"'-a;=b\",5,2," },
    { "Äijä", "1,Äijä,5,2," },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GkDatabase) database = gk_database_create (GK_IN_MEMORY, NULL);
      g_autofree char *csv = NULL;

      end_run (database, "run", add_user (database, 1, cases[i][0]),
               (GkStatus) { .score = 5, .level = 2 });
      csv = gk_csv_from_scores (read_top (database, "board"), FALSE);
      g_assert_true (g_str_has_prefix (csv + strlen ("rank,name,score,level,date\n"), cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scores/top-10-is-shared-and-own-table-complete",
                   test_top_10_is_shared_and_own_table_complete);
  g_test_add_func ("/scores/older-score-wins-a-tie", test_older_score_wins_a_tie);
  g_test_add_func ("/scores/own-run-is-shown-among-or-after-the-top",
                   test_own_run_is_shown_among_or_after_the_top);
  g_test_add_func ("/scores/leaderboard-has-the-users-rank",
                   test_leaderboard_has_the_users_rank_outside_the_top_too);
  g_test_add_func ("/scores/run-that-goes-on-is-one-row-with-its-best",
                   test_run_that_goes_on_is_one_row_with_its_best);
  g_test_add_func ("/scores/standing-has-the-highest-level",
                   test_standing_has_the_highest_level_of_the_users_other_runs);
  g_test_add_func ("/scores/medals-add-up-over-runs", test_medals_add_up_over_runs);
  g_test_add_func ("/scores/deleted-user-takes-their-scores-along",
                   test_deleted_user_takes_their_scores_along);
  g_test_add_func ("/scores/profile-totals-known-runs-over-a-games-boards",
                   test_profile_totals_known_runs_over_a_games_boards);
  g_test_add_func ("/scores/names-stay-text-in-csv", test_names_stay_text_in_csv);
  return g_test_run ();
}
