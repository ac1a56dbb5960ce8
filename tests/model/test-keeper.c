#include "core/gk-save.h"
#include "games/gk-games.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/thief.h"
#include "model/gk-database-profile.h"
#include "model/gk-database-scores.h"
#include "model/gk-keeper.h"
#include "player.h"

static const GkRules *const rules = &gk_labyrinth_rules;

static char *
hash_game (GkKeeper *keeper)
{
  return gk_save_hash (rules, gk_game_get_state (gk_keeper_get_game (keeper)));
}

static void
assert_own_scores (GkKeeper *keeper, guint count, int best)
{
  GkQuery query = { gk_keeper_get_user (keeper)->id, .board = rules->id };

  g_assert_cmpuint (g_list_model_get_n_items (read_stored (keeper, &gk_query_own_scores, query)),
                    ==, count);
  g_assert_cmpint (*(int *) read_stored (keeper, &gk_query_best, query), ==, best);
}

static void
test_quitting_saves_and_continue_restores_exactly (void)
{
  GkKeeper *keeper = open_keeper ();
  g_autofree char *left = NULL, *restored = NULL;

  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 1 }, GK_RANKED);
  play (keeper, 18);
  left = hash_game (keeper);
  close_keeper (keeper);

  keeper = open_keeper ();
  g_assert_true (gk_keeper_continue (keeper, rules, NULL));
  restored = hash_game (keeper);
  g_assert_cmpstr (left, ==, restored);
  g_assert_true (gk_game_get_paused (gk_keeper_get_game (keeper)));
  close_keeper (keeper);
}

static void
test_each_user_has_their_own_save (void)
{
  GkKeeper *keeper = open_keeper ();

  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 1 }, GK_RANKED);
  gk_keeper_leave (keeper);
  gk_users_create (gk_keeper_get_users (keeper), "Aino", NULL);
  g_assert_false (gk_keeper_continue (keeper, rules, NULL));
  gk_users_switch (gk_keeper_get_users (keeper), GK_GUEST);
  g_assert_true (gk_keeper_continue (keeper, rules, NULL));
  close_keeper (keeper);
}

static void
test_lost_run_is_a_score_and_no_save (void)
{
  GkKeeper *keeper = open_keeper ();
  int score;

  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 1 }, GK_RANKED);
  score = play_until_lost (keeper)->score;
  close_keeper (keeper);

  keeper = open_keeper ();
  g_assert_cmpint (gk_keeper_get_saved_level (keeper, rules), ==, 0);
  assert_own_scores (keeper, 1, score);
  close_keeper (keeper);
}

static void
test_abandoned_run_keeps_its_score (void)
{
  GkKeeper *keeper = open_keeper ();
  int score;

  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 1 }, GK_RANKED);
  score = play (keeper, 18)->score;
  g_assert_cmpint (score, >, 0);
  gk_keeper_start (keeper, rules, &(GkSetup) { 2, 1 }, GK_RANKED);
  gk_keeper_start (keeper, rules, &(GkSetup) { 3, 1 }, GK_RANKED);
  assert_own_scores (keeper, 1, score);
  close_keeper (keeper);
}

static void
test_practice_stores_nothing_and_spares_the_save (void)
{
  GkKeeper *keeper = open_keeper ();

  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 1 }, GK_RANKED);
  gk_keeper_start (keeper, rules, &(GkSetup) { 2, 9 }, GK_PRACTICE);
  play_until_lost (keeper);
  assert_own_scores (keeper, 0, 0);
  g_assert_cmpint (gk_keeper_get_saved_level (keeper, rules), ==, 1);
  close_keeper (keeper);
}

static void
test_guest_gives_the_score_to_a_new_or_existing_name (void)
{
  static const char *const typed[] = { "Aino", " AINO" };
  GkKeeper *keeper = open_keeper ();

  for (guint i = 0; i < G_N_ELEMENTS (typed); i++)
    {
      int score;

      gk_users_switch (gk_keeper_get_users (keeper), GK_GUEST);
      assert_own_scores (keeper, 0, 0);
      gk_keeper_start (keeper, rules, &(GkSetup) { 1, 1 }, GK_RANKED);
      score = play_until_lost (keeper)->score;
      g_assert_true (gk_keeper_claim (keeper, typed[i], NULL));
      g_assert_cmpstr (gk_keeper_get_user (keeper)->name, ==, "Aino");
      assert_own_scores (keeper, i + 1, score);
    }
  close_keeper (keeper);
}

static void
test_run_that_was_ever_slowed_is_marked_and_not_in_the_top_10 (void)
{
  GkKeeper *keeper = open_keeper ();
  const GkStanding *standing;

  gk_users_create (gk_keeper_get_users (keeper), "Aino", NULL);
  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 1 }, GK_RANKED);
  gk_settings_set (gk_keeper_get_settings (keeper), GK_SETTING_SPEED, 70);
  play (keeper, 1);
  gk_settings_set (gk_keeper_get_settings (keeper), GK_SETTING_SPEED, 100);
  gk_keeper_leave (keeper);
  gk_keeper_continue (keeper, rules, NULL);
  play_until_lost (keeper);

  standing = read_stored (
    keeper, &gk_query_standing,
    (GkQuery) { .board = rules->id, .run = gk_game_get_run (gk_keeper_get_game (keeper)) });
  g_assert_cmpint (standing->row->speed, ==, 70);
  g_assert_cmpuint (g_list_model_get_n_items (standing->top), ==, 0);
  assert_own_scores (keeper, 1, 0);
  close_keeper (keeper);
}

static void
test_custom_difficulty_takes_its_numbers_from_the_settings (void)
{
  GkKeeper *keeper = open_keeper ();
  GkSettings *settings = gk_keeper_get_settings (keeper);
  g_autoptr (GkRecord) record = NULL;
  const Thief *game;

  gk_keeper_set_difficulty (keeper, &thief_difficulty (THIEF_CUSTOM)->entry);
  for (GkSetting setting = GK_SETTING_LIVES; setting <= GK_SETTING_GEMS; setting++)
    gk_settings_set (settings, setting, gk_setting_keys[setting].max);
  gk_keeper_start (keeper, &gk_thief_rules, &(GkSetup) { 1, 2 }, GK_RANKED);
  gk_keeper_leave (keeper);
  gk_settings_set (settings, GK_SETTING_GUARDS, 1);
  g_assert_true (gk_keeper_continue (keeper, &gk_thief_rules, NULL));

  game = gk_game_get_state (gk_keeper_get_game (keeper));
  record = gk_game_to_record (gk_keeper_get_game (keeper), GK_GUEST);
  g_assert_cmpint (game->lives, ==, 99);
  g_assert_cmpint (game->n_guards, ==, 45);
  g_assert_cmpint (game->guards[0].speed, ==, THIEF_PX_PER_SECOND (600));
  g_assert_cmpint (game->n_gems, ==, 20);
  g_assert_false (record->ranked);
  close_keeper (keeper);
}

static void
test_time_played_leaves_out_pauses (void)
{
  GkKeeper *keeper = open_keeper ();

  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 1 }, GK_RANKED);
  play (keeper, 3);
  gk_game_set_paused (gk_keeper_get_game (keeper), TRUE);
  gk_game_advance (gk_keeper_get_game (keeper), G_USEC_PER_SEC, NULL, NULL);
  play (keeper, 2);
  gk_keeper_leave (keeper);
  g_assert_cmpint (
    ((GkProfile *) read_stored (keeper, &gk_query_profile, (GkQuery) { GK_GUEST, rules->id }))
      ->played_ms,
    ==, 5000);
  close_keeper (keeper);
}

static void
test_going_on_is_the_same_run (void)
{
  GkKeeper *keeper = open_keeper ();
  int first, second;

  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 5 }, GK_RANKED);
  first = play_until_lost (keeper)->score;
  gk_keeper_go_on (keeper);
  gk_keeper_leave (keeper);
  g_assert_true (gk_keeper_continue (keeper, rules, NULL));
  second = play_until_lost (keeper)->score;
  assert_own_scores (keeper, 1, MAX (first, second));
  close_keeper (keeper);
}

static void
test_hit_is_saved_at_once_in_every_game (void)
{
  for (int i = 0; gk_games[i] != NULL; i++)
    {
      GkKeeper *keeper = open_keeper ();
      gpointer memory = gk_games[i]->bot->create ();
      GkStatus hurt;
      GkGame *game;

      gk_keeper_start (keeper, gk_games[i], &(GkSetup) { 1, 9 }, GK_RANKED);
      game = gk_keeper_get_game (keeper);
      for (int lives = gk_game_get_status (game)->lives; gk_game_get_status (game)->lives >= lives;)
        play_frame (game, memory);
      hurt = *gk_game_get_status (game);
      gk_games[i]->bot->free (memory);
      drop_keeper (keeper);

      keeper = open_keeper ();
      g_assert_true (gk_keeper_continue (keeper, gk_games[i], NULL));
      g_assert_cmpint (gk_game_get_status (gk_keeper_get_game (keeper))->lives, ==, hurt.lives);
      close_keeper (keeper);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keeper/quitting-saves-and-continue-restores-exactly",
                   test_quitting_saves_and_continue_restores_exactly);
  g_test_add_func ("/keeper/each-user-has-their-own-save", test_each_user_has_their_own_save);
  g_test_add_func ("/keeper/lost-run-is-a-score-and-no-save", test_lost_run_is_a_score_and_no_save);
  g_test_add_func ("/keeper/abandoned-run-keeps-its-score", test_abandoned_run_keeps_its_score);
  g_test_add_func ("/keeper/practice-stores-nothing-and-spares-the-save",
                   test_practice_stores_nothing_and_spares_the_save);
  g_test_add_func ("/keeper/guest-gives-the-score-to-a-new-or-existing-name",
                   test_guest_gives_the_score_to_a_new_or_existing_name);
  g_test_add_func ("/keeper/run-that-was-ever-slowed-is-marked-and-not-in-the-top-10",
                   test_run_that_was_ever_slowed_is_marked_and_not_in_the_top_10);
  g_test_add_func ("/keeper/custom-difficulty-takes-its-numbers-from-the-settings",
                   test_custom_difficulty_takes_its_numbers_from_the_settings);
  g_test_add_func ("/keeper/time-played-leaves-out-pauses", test_time_played_leaves_out_pauses);
  g_test_add_func ("/keeper/going-on-is-the-same-run", test_going_on_is_the_same_run);
  g_test_add_func ("/keeper/hit-is-saved-at-once-in-every-game",
                   test_hit_is_saved_at_once_in_every_game);
  return g_test_run ();
}
