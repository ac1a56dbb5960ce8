#include "model/gk-characters.h"
#include "model/gk-csv.h"
#include "model/gk-store-profile.h"
#include "model/gk-store-saves.h"
#include "model/gk-store-scores.h"
#include "model/gk-store-users.h"

static int
add_user (GkStore *store, const char *name)
{
  return gk_store_add_user (store, name, gk_character_find (NULL), NULL);
}

static void
end_run (GkStore *store, const char *run, int user, GkStatus status)
{
  GkRecord record = { (char *) run, user, "game", "board", gk_character_find (NULL) };

  record.ended_at = g_get_real_time () / G_USEC_PER_SEC;
  record.speed = 100;
  record.ranked = TRUE;
  record.status = status;
  record.status.outcome = GK_LOST;
  g_assert_true (gk_store_write (store, &record, NULL));
}

/* Takes over @scores. @expected is rank:run for each row. */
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
  g_object_unref (scores);
}

/* Runs a to l, from 1200 points down to 100. */
static GkStore *
new_crowded_store (void)
{
  GkStore *store = gk_store_new_in_memory ();
  int users[] = { add_user (store, "Aino"), add_user (store, "Bo") };

  for (int i = 11; i >= 0; i--)
    end_run (store, (char[]) { (char) ('a' + i), 0 }, users[i % 2],
             (GkStatus) { .score = 1200 - 100 * i });
  return store;
}

static void
test_top_10_is_shared_and_own_table_complete (void)
{
  g_autoptr (GkStore) store = new_crowded_store ();

  assert_rows (gk_store_list_top_scores (store, "board", NULL),
               "1:a 2:b 3:c 4:d 5:e 6:f 7:g 8:h 9:i 10:j");
  assert_rows (gk_store_list_own_scores (store, "board", gk_store_find_user (store, "Bo"), NULL),
               "1:b 2:d 3:f 4:h 5:j 6:l");
  assert_rows (gk_store_list_top_scores (store, "another", NULL), "");
}

static void
test_older_score_wins_a_tie (void)
{
  g_autoptr (GkStore) store = gk_store_new_in_memory ();
  g_autoptr (GkScore) newer = NULL;

  end_run (store, "older", add_user (store, "Zed"), (GkStatus) { .score = 5 });
  end_run (store, "newer", add_user (store, "Al"), (GkStatus) { .score = 5 });
  assert_rows (gk_store_list_top_scores (store, "board", NULL), "1:older 2:newer");
  newer = gk_store_find_score (store, "newer");
  g_assert_cmpint (newer->rank, ==, 2);
}

static void
test_own_run_is_shown_among_or_after_the_top (void)
{
  g_autoptr (GkStore) store = new_crowded_store ();
  g_autoptr (GkScore) last = gk_store_find_score (store, "l");
  g_autoptr (GkScore) guest = NULL;

  assert_rows (gk_store_list_top_scores_with (store, "board", last, NULL),
               "1:a 2:b 3:c 4:d 5:e 6:f 7:g 8:h 9:i 10:j 12:l");
  end_run (store, "guest", GK_GUEST, (GkStatus) { .score = 1150 });
  guest = gk_store_find_score (store, "guest");
  assert_rows (gk_store_list_top_scores_with (store, "board", guest, NULL),
               "1:a 2:guest 3:b 4:c 5:d 6:e 7:f 8:g 9:h 10:i");
}

static void
test_run_that_goes_on_is_one_row_with_its_best (void)
{
  g_autoptr (GkStore) store = gk_store_new_in_memory ();
  int user = add_user (store, "Aino");
  g_autoptr (GkScore) row = NULL;

  end_run (store, "run", user, (GkStatus) { .score = 900, .level = 7 });
  end_run (store, "run", user, (GkStatus) { .score = 950, .level = 8, .continues = 1 });
  end_run (store, "run", user, (GkStatus) { .score = 400, .level = 5, .continues = 2 });
  assert_rows (gk_store_list_own_scores (store, "board", user, NULL), "1:run");
  row = gk_store_find_score (store, "run");
  g_assert_cmpint (row->points, ==, 950);
  g_assert_cmpint (row->level, ==, 8);
  g_assert_cmpint (row->continues, ==, 2);
}

static void
test_medals_add_up_over_runs (void)
{
  g_autoptr (GkStore) store = gk_store_new_in_memory ();
  int user = add_user (store, "Aino");
  guint8 medals[GK_MAX_MEDAL_LEVELS];

  end_run (store, "first", user, (GkStatus) { .medals = { 1, 4 } });
  end_run (store, "second", user, (GkStatus) { .medals = { 2 } });
  gk_store_get_medals (store, "game", user, medals);
  g_assert_cmpmem (medals, 3, "\3\4\0", 3);
  gk_store_get_medals (store, "game", GK_GUEST, medals);
  g_assert_cmpint (medals[0], ==, 0);
}

static void
test_deleted_user_takes_their_scores_along (void)
{
  g_autoptr (GkStore) store = new_crowded_store ();
  g_autoptr (GkScore) best = NULL;

  gk_store_delete_user (store, gk_store_find_user (store, "Aino"), NULL);
  best = gk_store_find_score (store, "b");
  g_assert_cmpint (best->rank, ==, 1);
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
  g_autoptr (GkStore) store = new_crowded_store ();
  int user = add_user (store, "=Cy");
  g_autoptr (GListModel) history = NULL;
  g_autofree char *csv = NULL;
  GkProfile profile;

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    gk_store_write (store,
                    &(GkRecord) { (char *) runs[i].run,
                                  user,
                                  runs[i].game,
                                  runs[i].board,
                                  gk_character_find (NULL),
                                  { 0 },
                                  60000,
                                  1,
                                  100,
                                  TRUE,
                                  runs[i].status },
                    NULL);
  profile = gk_store_get_profile (store, user, "thief");
  g_assert_cmpint (profile.runs, ==, 4);
  g_assert_cmpint (profile.wins, ==, 1);
  g_assert_cmpint (profile.played_ms, ==, 240000);
  g_assert_cmpint (profile.furthest_level, ==, 9);
  g_assert_cmpint (profile.best_points, ==, 900);
  g_assert_cmpstr (profile.nemesis, ==, "cat");
  g_assert_cmpint (profile.nemesis_runs, ==, 2);
  g_assert_cmpint (profile.history_length, ==, 4);
  g_assert_cmpint (profile.history[3].points, ==, 200);

  history = gk_store_list_history (store, user, NULL);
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
      g_autoptr (GkStore) store = gk_store_new_in_memory ();
      g_autoptr (GListModel) scores = NULL;
      g_autofree char *csv = NULL;

      end_run (store, "run", add_user (store, cases[i][0]), (GkStatus) { .score = 5, .level = 2 });
      scores = gk_store_list_top_scores (store, "board", NULL);
      csv = gk_csv_from_scores (scores, FALSE);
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
  g_test_add_func ("/scores/run-that-goes-on-is-one-row-with-its-best",
                   test_run_that_goes_on_is_one_row_with_its_best);
  g_test_add_func ("/scores/medals-add-up-over-runs", test_medals_add_up_over_runs);
  g_test_add_func ("/scores/deleted-user-takes-their-scores-along",
                   test_deleted_user_takes_their_scores_along);
  g_test_add_func ("/scores/profile-totals-known-runs-over-a-games-boards",
                   test_profile_totals_known_runs_over_a_games_boards);
  g_test_add_func ("/scores/names-stay-text-in-csv", test_names_stay_text_in_csv);
  return g_test_run ();
}
