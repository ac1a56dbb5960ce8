/* Tests of starting, saving, continuing and ending runs. */
#include "core/gk-save.h"
#include "games/gk-games.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/content/options.h"
#include "games/thief/thief.h"
#include "model/gk-model.h"
#include "model/storage/gk-database-profile.h"
#include "model/storage/gk-database-scores.h"
#include "player.h"
#include "support.h"

static const GkRules *const rules = &labyrinth_rules;

static char *
hash_run (GkModel *model)
{
  return gk_save_hash (rules, gk_run_get_state (gk_run_manager_get_run (model->runs)));
}

static void
assert_own_scores (GkModel *model, guint count, int best)
{
  GkQuery query = { gk_users_get_current (model->users)->id, .board = rules->id };

  g_assert_cmpuint (g_list_model_get_n_items (read_stored (model, &gk_query_own_scores, query)), ==,
                    count);
  g_assert_cmpint (*(int *) read_stored (model, &gk_query_best, query), ==, best);
}

static void
test_quitting_saves_and_continue_restores_exactly (void)
{
  GkModel *model = open_model ();
  g_autofree char *left = NULL, *restored = NULL;

  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  play (model, 18);
  left = hash_run (model);
  close_model (model);

  model = open_model ();
  g_assert_true (gk_run_manager_continue (model->runs, rules, NULL));
  restored = hash_run (model);
  g_assert_cmpstr (left, ==, restored);
  g_assert_true (gk_run_get_paused (gk_run_manager_get_run (model->runs)));
  close_model (model);
}

static void
test_each_user_has_their_own_save (void)
{
  GkModel *model = open_model ();

  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  gk_run_manager_leave (model->runs);
  gk_users_create (model->users, "Aino", NULL);
  g_assert_false (gk_run_manager_continue (model->runs, rules, NULL));
  gk_users_switch (model->users, GK_GUEST);
  g_assert_true (gk_run_manager_continue (model->runs, rules, NULL));
  close_model (model);
}

static void
test_lost_run_is_a_score_and_no_save (void)
{
  GkModel *model = open_model ();
  int score;

  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  score = play_until_lost (model)->score;
  close_model (model);

  model = open_model ();
  g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, rules), ==, 0);
  assert_own_scores (model, 1, score);
  close_model (model);
}

static void
test_abandoned_run_keeps_its_score (void)
{
  GkModel *model = open_model ();
  int score;

  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  score = play (model, 18)->score;
  g_assert_cmpint (score, >, 0);
  gk_run_manager_start (model->runs, SETUP (rules, 2, 1), GK_RANKED);
  gk_run_manager_start (model->runs, SETUP (rules, 3, 1), GK_RANKED);
  assert_own_scores (model, 1, score);
  close_model (model);
}

static void
test_practice_stores_nothing_and_spares_the_save (void)
{
  GkModel *model = open_model ();

  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  gk_run_manager_start (model->runs, SETUP (rules, 2, 9), GK_PRACTICE);
  play_until_lost (model);
  assert_own_scores (model, 0, 0);
  g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, rules), ==, 1);
  close_model (model);
}

static void
test_guest_gives_the_score_to_a_new_or_existing_name (void)
{
  static const char *const typed[] = { "Aino", " AINO" };
  GkModel *model = open_model ();

  for (guint i = 0; i < G_N_ELEMENTS (typed); i++)
    {
      int score;

      gk_users_switch (model->users, GK_GUEST);
      assert_own_scores (model, 0, 0);
      gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
      score = play_until_lost (model)->score;
      g_assert_true (gk_run_manager_name_guest_run (model->runs, typed[i], NULL));
      g_assert_cmpstr (gk_users_get_current (model->users)->name, ==, "Aino");
      assert_own_scores (model, i + 1, score);
    }
  close_model (model);
}

static void
test_run_that_was_ever_slowed_is_marked_and_not_in_the_top_10 (void)
{
  GkModel *model = open_model ();
  const GkStanding *standing;

  gk_users_create (model->users, "Aino", NULL);
  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  gk_run_tick (gk_run_manager_get_run (model->runs), (GkTicks) { .speed = 70 }, NULL, NULL);
  play (model, 1);
  gk_run_manager_leave (model->runs);
  gk_run_manager_continue (model->runs, rules, NULL);
  play_until_lost (model);

  standing = read_stored (
    model, &gk_query_standing,
    (GkQuery) { .board = rules->id, .run = gk_run_get_id (gk_run_manager_get_run (model->runs)) });
  g_assert_cmpint (standing->row->speed, ==, 70);
  g_assert_cmpuint (g_list_model_get_n_items (standing->top), ==, 0);
  assert_own_scores (model, 1, 0);
  close_model (model);
}

static void
test_custom_difficulty_takes_its_numbers_from_the_settings (void)
{
  GkModel *model = open_model ();
  GkSettings *settings = model->settings;
  g_autoptr (GkRecord) record = NULL;
  const Thief *game;
  GkSetup setup;

  for (GkSetting setting = 0; setting < gk_settings_count (settings); setting++)
    {
      const GkSettingKey *key = gk_settings_get_key (settings, setting);

      if (key->game == &thief_rules && key->option != NULL)
        gk_settings_set (settings, setting, key->words != NULL ? THIEF_CUSTOM : key->max);
    }
  setup = gk_settings_get_setup (settings, &thief_rules);
  setup.level = 2;
  gk_run_manager_start (model->runs, &setup, GK_RANKED);
  gk_run_manager_leave (model->runs);
  gk_settings_set (settings,
                   gk_settings_find_option (settings, &thief_options[THIEF_OPTION_GUARDS]), 1);
  g_assert_true (gk_run_manager_continue (model->runs, &thief_rules, NULL));

  game = gk_run_get_state (gk_run_manager_get_run (model->runs));
  record = gk_run_to_record (gk_run_manager_get_run (model->runs));
  g_assert_cmpint (game->lives, ==, 99);
  g_assert_cmpint (game->n_guards, ==, 45);
  g_assert_cmpint (game->guards[0].speed, ==, THIEF_PX_PER_SECOND (600));
  g_assert_cmpint (game->n_gems, ==, 2 * 20L + 3);
  g_assert_false (record->ranked);
  close_model (model);
}

static void
test_time_played_leaves_out_pauses (void)
{
  GkModel *model = open_model ();

  gk_run_manager_start (model->runs, SETUP (rules, 1, 1), GK_RANKED);
  play (model, 3);
  gk_run_set_paused (gk_run_manager_get_run (model->runs), TRUE);
  gk_run_tick (gk_run_manager_get_run (model->runs), (GkTicks) { G_USEC_PER_SEC, 100, 60 }, NULL,
               NULL);
  play (model, 2);
  gk_run_manager_leave (model->runs);
  g_assert_cmpint (
    ((GkProfile *) read_stored (model, &gk_query_profile, (GkQuery) { GK_GUEST, rules->id }))
      ->played_ms,
    ==, 5000);
  close_model (model);
}

static void
test_restarting_a_checkpoint_is_the_same_run (void)
{
  GkModel *model = open_model ();
  int first, second;

  gk_run_manager_start (model->runs, SETUP (rules, 1, 5), GK_RANKED);
  first = play_until_lost (model)->score;
  gk_run_manager_restart_checkpoint (model->runs);
  gk_run_manager_leave (model->runs);
  g_assert_true (gk_run_manager_continue (model->runs, rules, NULL));
  second = play_until_lost (model)->score;
  assert_own_scores (model, 1, MAX (first, second));
  close_model (model);
}

static void
test_hit_is_saved_at_once_in_every_game (void)
{
  for (int i = 0; gk_games[i] != NULL; i++)
    {
      GkModel *model = open_model ();
      gpointer memory = gk_games[i]->bot->create ();
      GkStatus hurt;
      GkRun *run;

      gk_run_manager_start (model->runs, SETUP (gk_games[i], 1, 9), GK_RANKED);
      run = gk_run_manager_get_run (model->runs);
      for (int lives = gk_run_get_status (run)->lives; gk_run_get_status (run)->lives >= lives;)
        play_frame (run, memory);
      hurt = *gk_run_get_status (run);
      gk_games[i]->bot->free (memory);
      drop_model (model);

      model = open_model ();
      g_assert_true (gk_run_manager_continue (model->runs, gk_games[i], NULL));
      g_assert_cmpint (gk_run_get_status (gk_run_manager_get_run (model->runs))->lives, ==,
                       hurt.lives);
      close_model (model);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run-manager/quitting-saves-and-continue-restores-exactly",
                   test_quitting_saves_and_continue_restores_exactly);
  g_test_add_func ("/run-manager/each-user-has-their-own-save", test_each_user_has_their_own_save);
  g_test_add_func ("/run-manager/lost-run-is-a-score-and-no-save",
                   test_lost_run_is_a_score_and_no_save);
  g_test_add_func ("/run-manager/abandoned-run-keeps-its-score",
                   test_abandoned_run_keeps_its_score);
  g_test_add_func ("/run-manager/practice-stores-nothing-and-spares-the-save",
                   test_practice_stores_nothing_and_spares_the_save);
  g_test_add_func ("/run-manager/guest-gives-the-score-to-a-new-or-existing-name",
                   test_guest_gives_the_score_to_a_new_or_existing_name);
  g_test_add_func ("/run-manager/run-that-was-ever-slowed-is-marked-and-not-in-the-top-10",
                   test_run_that_was_ever_slowed_is_marked_and_not_in_the_top_10);
  g_test_add_func ("/run-manager/custom-difficulty-takes-its-numbers-from-the-settings",
                   test_custom_difficulty_takes_its_numbers_from_the_settings);
  g_test_add_func ("/run-manager/time-played-leaves-out-pauses",
                   test_time_played_leaves_out_pauses);
  g_test_add_func ("/run-manager/restarting-a-checkpoint-is-the-same-run",
                   test_restarting_a_checkpoint_is_the_same_run);
  g_test_add_func ("/run-manager/hit-is-saved-at-once-in-every-game",
                   test_hit_is_saved_at_once_in_every_game);
  return g_test_run ();
}
