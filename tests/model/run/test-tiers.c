/* Tests of which tiers the stored wins open, and of the tier that is offered. */
#include "games/dungeon/dungeon.h"
#include "games/labyrinth/labyrinth.h"
#include "model/storage/gk-csv.h"
#include "model/storage/gk-database-profile.h"
#include "model/storage/gk-database-scores.h"
#include "player.h"
#include "support.h"

static const GkRules *const solo = &dungeon_rules;
static const GkRules *const pair = &dungeon_coop_rules;

static GkRun *
start (GkModel *model, const GkRules *rules, int tier, GkMode mode)
{
  GkSetup setup = gk_setup_new (rules, 1, 1);

  gk_setup_set_tier (&setup, tier);
  gk_run_manager_start (model->runs, &setup, mode);
  return gk_run_manager_get_run (model->runs);
}

/* Wins a run on the top floor, and returns the tier that it has opened. */
static int
win (GkModel *model, const GkRules *rules, int tier, GkMode mode)
{
  GkRun *run = start (model, rules, tier, mode);
  Dungeon *game = (Dungeon *) gk_run_get_state (run);

  game->floor = DUN_N_FLOORS;
  game->outcome = GK_WON;
  gk_run_submit (run, (GkInput) { .action = TRUE });
  g_assert_cmpint (gk_run_get_status (run)->outcome, ==, GK_WON);
  return gk_run_manager_get_newly_opened_tier (model->runs);
}

static int
get_open_tier (GkModel *model)
{
  return gk_run_manager_get_open_tier (model->runs, solo);
}

static void
test_first_win_at_a_tier_opens_the_next_for_that_user (void)
{
  GkModel *model = open_model ();

  gk_users_create (model->users, "Aino", NULL);
  g_assert_cmpint (get_open_tier (model), ==, 0);
  g_assert_cmpint (win (model, solo, 0, GK_RANKED), ==, 1);
  g_assert_cmpint (win (model, solo, 0, GK_RANKED), ==, 0);
  g_assert_cmpint (win (model, pair, 1, GK_RANKED), ==, 2);
  g_assert_cmpint (win (model, solo, 1, GK_RANKED), ==, 0);
  close_model (model);

  model = open_model ();
  g_assert_cmpint (get_open_tier (model), ==, 2);
  g_assert_cmpint (gk_run_manager_get_open_tier (model->runs, pair), ==, 2);
  g_assert_cmpint (gk_run_manager_get_open_tier (model->runs, &labyrinth_rules), ==, 0);
  gk_users_create (model->users, "Eero", NULL);
  g_assert_cmpint (get_open_tier (model), ==, 0);
  close_model (model);
}

static void
test_win_at_the_last_tier_opens_nothing (void)
{
  GkModel *model = open_model ();

  g_assert_cmpint (win (model, solo, 9, GK_RANKED), ==, 10);
  g_assert_cmpint (win (model, solo, 10, GK_RANKED), ==, 0);
  g_assert_cmpint (get_open_tier (model), ==, 10);
  close_model (model);
}

static void
test_only_a_ranked_win_opens_a_tier (void)
{
  GkModel *model = open_model ();
  GkRecord *slowed;

  g_assert_cmpint (win (model, solo, 0, GK_PRACTICE), ==, 0);
  slowed = gk_run_to_record (gk_run_manager_get_run (model->runs));
  slowed->ranked = FALSE;
  slowed->ended_at = 1;
  gk_store_change (model->store, (GkChange) { GK_CHANGE_RECORD, .record = slowed });
  start (model, solo, 0, GK_RANKED);
  play_until_lost (model);
  g_assert_cmpint (get_open_tier (model), ==, 0);
  close_model (model);

  model = open_model ();
  g_assert_cmpint (get_open_tier (model), ==, 0);
  close_model (model);
}

static void
test_guests_win_goes_with_its_score (void)
{
  GkModel *model = open_model ();

  g_assert_cmpint (win (model, solo, 0, GK_RANKED), ==, 1);
  g_assert_cmpint (win (model, solo, 1, GK_RANKED), ==, 2);
  g_assert_true (gk_run_manager_name_guest_run (model->runs, "Aino", NULL));
  g_assert_cmpint (gk_run_manager_get_newly_opened_tier (model->runs), ==, 2);
  gk_users_switch (model->users, GK_GUEST);
  g_assert_cmpint (get_open_tier (model), ==, 1);
  close_model (model);

  model = open_model ();
  g_assert_cmpint (get_open_tier (model), ==, 1);
  gk_users_switch (model->users, gk_users_find (model->users, "Aino"));
  g_assert_cmpint (get_open_tier (model), ==, 2);
  close_model (model);
}

static void
test_default_is_the_tier_last_played_or_else_the_highest (void)
{
  GkModel *model = open_model ();

  win (model, solo, 4, GK_RANKED);
  start (model, solo, 2, GK_RANKED);
  start (model, solo, 9, GK_PRACTICE);
  g_assert_cmpint (gk_run_manager_get_default_tier (model->runs, solo), ==, 2);
  close_model (model);

  model = open_model ();
  g_assert_cmpint (gk_run_manager_get_default_tier (model->runs, solo), ==, 5);
  g_assert_true (gk_run_manager_continue (model->runs, solo, NULL));
  g_assert_cmpint (gk_run_manager_get_default_tier (model->runs, solo), ==, 2);
  close_model (model);
}

static void
test_tier_is_the_last_column_of_the_export (void)
{
  GkModel *model = open_model ();
  g_autofree char *csv = NULL;

  win (model, solo, 7, GK_RANKED);
  csv = gk_csv_from_history (read_stored (model, &gk_query_history, (GkQuery) { GK_GUEST }));
  g_assert_nonnull (strstr (csv, ",date,seed,friend,tier\n"));
  g_assert_true (g_str_has_suffix (csv, ",'1,,7\n"));
  close_model (model);
}

static void
test_level_reached_with_a_friend_counts_as_reached (void)
{
  GkModel *model = open_model ();
  const GkProfile *profile;

  win (model, pair, 0, GK_RANKED);
  profile = read_stored (model, &gk_query_profile, (GkQuery) { GK_GUEST, solo->id });
  g_assert_cmpint (profile->furthest_level, ==, DUN_N_FLOORS);
  close_model (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiers/first-win-at-a-tier-opens-the-next-for-that-user",
                   test_first_win_at_a_tier_opens_the_next_for_that_user);
  g_test_add_func ("/tiers/win-at-the-last-tier-opens-nothing",
                   test_win_at_the_last_tier_opens_nothing);
  g_test_add_func ("/tiers/only-a-ranked-win-opens-a-tier", test_only_a_ranked_win_opens_a_tier);
  g_test_add_func ("/tiers/guests-win-goes-with-its-score", test_guests_win_goes_with_its_score);
  g_test_add_func ("/tiers/default-is-the-tier-last-played-or-else-the-highest",
                   test_default_is_the_tier_last_played_or_else_the_highest);
  g_test_add_func ("/tiers/tier-is-the-last-column-of-the-export",
                   test_tier_is_the_last_column_of_the_export);
  g_test_add_func ("/tiers/level-reached-with-a-friend-counts-as-reached",
                   test_level_reached_with_a_friend_counts_as_reached);
  return g_test_run ();
}
