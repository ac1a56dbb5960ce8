/* Tests that the databases of released versions still open. Those files never change: each new
 * format gets a new file. */
#include "games/dungeon/dungeon.h"
#include "games/gk-games.h"
#include "games/thief/thief.h"
#include "model/storage/gk-database-legs.h"
#include "model/storage/gk-database-profile.h"
#include "model/storage/gk-database-scores.h"
#include "model/storage/gk-database-trophies.h"
#include "model/storage/gk-database-unsent.h"
#include "player.h"
#include "support.h"

#define FORMAT_1_SHA256 "57c06bcbf4a4e69d349b447ac93b22f1fde44165a33a3e9c3d123640193edfeb"
#define FORMAT_2_SHA256 "407e7f961b0e9676c7f99dd2bf6bcc5330bb44cec3d0c315ff052c19f1ed5868"
#define FORMAT_6_SHA256 "b08f689328e1b5fb3357461531604e1c88b74469b7534087ea19f78305215958"
#define STURDY_HP 1000

static GkModel *
open_copy (const char *name, const char *sha256)
{
  g_autofree char *bytes = NULL, *checksum = NULL;
  GkModel *model;
  gsize size;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "formats", name, NULL),
                                      &bytes, &size, NULL));
  checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (guchar *) bytes, size);
  g_assert_cmpstr (checksum, ==, sha256);
  g_assert_true (g_file_set_contents (get_test_path ("gemkeep.db"), bytes, (gssize) size, NULL));

  model = open_model ();
  g_assert_null (gk_store_get_problem (model->store));
  g_assert_null (gk_store_get_overview (model->store)->notice);
  return model;
}

static void
test_format_1_has_its_users_and_scores (void)
{
  static const char *const histories[] = {
    "thief:easy 27025 10 watchman  ;",
    "labyrinth 2230 3 patroller  ;thief:hard 6550 3 watchman  ;dungeon 12421 10 troll rogue ;",
    ("labyrinth 4540 5 patroller  ;thief:normal 10500 5 watchman  ;dungeon 751 2 goblin fighter ;"
     "dungeon-pair 1576 3 rat-king fighter Eero;"),
  };
  GkModel *model = open_copy ("1.db", FORMAT_1_SHA256);
  const guint8 *medals = read_stored (model, &gk_query_medals, (GkQuery) { 2, "labyrinth" });
  const GkProfile *profile = read_stored (model, &gk_query_profile, (GkQuery) { 2, "thief" });

  g_assert_cmpstr (gk_users_get_current (model->users)->name, ==, "Aino");
  g_assert_cmpstr (gk_users_get_current (model->users)->character->id, ==, "owl");
  g_assert_cmpint (gk_users_find (model->users, "VÄINÖ \"<&>\""), ==, 1);
  for (int user = 0; user < (int) G_N_ELEMENTS (histories); user++)
    {
      GListModel *scores = read_stored (model, &gk_query_history, (GkQuery) { user });
      g_autoptr (GString) history = g_string_new (NULL);

      for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
        {
          g_autoptr (GkScore) score = g_list_model_get_item (scores, i);

          g_assert_cmpint (score->rules_version, ==, 1);
          g_assert_cmpint (score->tier, ==, 0);
          g_string_append_printf (history, "%s %d %d %s %s %s;", score->board, score->points,
                                  score->level, score->cause, score->pick,
                                  score->friend.name != NULL ? score->friend.name : "");
        }
      g_assert_cmpstr (history->str, ==, histories[user]);
    }
  g_assert_cmpint (medals[2], ==, 5);
  g_assert_cmpint (profile->furthest_level, ==, 14);
  close_model (model);
}

static void
test_format_1_has_a_save_of_each_kind_that_plays_on (void)
{
  static const struct
  {
    const char *game;
    guint64 seed;
    int level, score, lives;
  } saves[] = {
    { "labyrinth", G_MAXUINT64, 8, 9910, 5 },
    { "thief", 3, 14, 75650, 1 },
    { "dungeon", 3, 5, 4209, 17 },
    { "dungeon-pair", 3, 4, 3501, 21 },
  };
  GkModel *model = open_copy ("1.db", FORMAT_1_SHA256);

  for (gsize i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      const GkRules *rules = gk_games_find (saves[i].game, NULL);
      const GkStatus *status;
      GkRun *run;

      g_assert_true (gk_run_manager_continue (model->runs, rules, NULL));
      run = gk_run_manager_get_run (model->runs);
      status = gk_run_get_status (run);
      g_assert_cmpuint (gk_run_get_setup (run)->seed, ==, saves[i].seed);
      g_assert_cmpint (gk_run_get_setup (run)->rules_version, ==, 1);
      g_assert_cmpint (gk_setup_get_tier (gk_run_get_setup (run)), ==, 0);
      g_assert_cmpint (status->level, ==, saves[i].level);
      g_assert_cmpint (status->score, ==, saves[i].score);
      g_assert_cmpint (status->lives, ==, saves[i].lives);
      if (rules->solo != NULL)
        g_assert_cmpstr (gk_run_get_friend (run)->name, ==, "Eero");
      g_assert_cmpint (play_through (rules, (GkState *) gk_run_get_state (run), rules->bot->careful,
                                     saves[i].level)
                         .score,
                       >, saves[i].score);
    }
  close_model (model);
}

/* Format 1 had no purse, and nothing to spend gold on. */
static void
test_format_1_dungeon_saves_get_a_purse_and_climb_on (void)
{
  const GkRules *const games[] = { &dungeon_rules, &dungeon_coop_rules };
  GkModel *model = open_copy ("1.db", FORMAT_1_SHA256);

  for (int i = 0; i < (int) G_N_ELEMENTS (games); i++)
    {
      g_autofree Dungeon *game = NULL;
      int floor;

      g_assert_true (gk_run_manager_continue (model->runs, games[i], NULL));
      game = g_memdup2 (gk_run_get_state (gk_run_manager_get_run (model->runs)), sizeof *game);
      floor = game->floor;
      g_assert_cmpint (game->n_heroes, ==, i + 1);
      g_assert_cmpint (game->score[DUN_SCORE_TREASURE], >, 0);
      for (DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
        {
          g_assert_cmpint (hero->gold, ==, game->score[DUN_SCORE_TREASURE]);
          /* So that the balance does not decide whether the bot gets through. */
          hero->body.hp = hero->body.powers.hp += STURDY_HP;
          hero->extra_hp += STURDY_HP;
        }
      g_assert_cmpint (play_through (games[i], game, games[i]->bot->careful, floor + 1).level, ==,
                       floor + 2);
    }
  close_model (model);
}

/* Format 1 had no waves, dangers or vaults, and a guard's speed included its kind's share. */
static void
test_format_1_thief_save_keeps_its_guards_speeds_and_reaches_a_vault (void)
{
  GkModel *model = open_copy ("1.db", FORMAT_1_SHA256);
  g_autofree Thief *game = NULL, *fresh = NULL;

  g_assert_true (gk_run_manager_continue (model->runs, &thief_rules, NULL));
  game = g_memdup2 (gk_run_get_state (gk_run_manager_get_run (model->runs)), sizeof *game);
  fresh = create_state_with (&thief_rules, game->seed, game->stage, GK_OPTION_BOARD,
                             thief_difficulty (game->difficulty)->entry.id);
  g_assert_cmpint (game->n_guards, ==, fresh->n_guards);
  for (int i = 0; i < game->n_guards; i++)
    g_assert_cmpint (ABS (game->guards[i].speed - fresh->guards[i].speed), <=, 3);
  game->lives = STURDY_HP;
  g_assert_cmpint (play_through (&thief_rules, game, thief_rules.bot->careful, 15).level, ==, 16);
  g_assert_cmpint (game->score[THIEF_SCORE_JEWELS], >, 6000);
  close_model (model);
}

static void
test_format_2_has_a_win_that_counts_as_tier_0 (void)
{
  GkModel *model = open_copy ("2.db", FORMAT_2_SHA256);
  const GkRules *rules = gk_games_find ("dungeon", NULL);
  GListModel *top = read_stored (model, &gk_query_top_scores, (GkQuery) { .board = "dungeon" });
  g_autoptr (GkScore) best = g_list_model_get_item (top, 0);

  g_assert_cmpuint (g_list_model_get_n_items (top), ==, 3);
  g_assert_cmpint (best->points, ==, 31250);
  g_assert_cmpint (best->tier, ==, 0);
  g_assert_cmpint (gk_run_manager_get_open_tier (model->runs, rules), ==, 1);
  g_assert_true (gk_run_manager_continue (model->runs, rules, NULL));
  close_model (model);
}

static void
test_format_1_scores_prove_trophies (void)
{
  GkModel *model = open_copy ("1.db", FORMAT_1_SHA256);
  const GkContentTable *trophies = dungeon_rules.trophies;
  const GkCabinet *cabinet =
    read_stored (model, &gk_query_cabinet, (GkQuery) { 1, .rules = &dungeon_rules });

  g_assert_cmpint (cabinet->progress[gk_content_find (trophies, "rat-catcher")], ==, 1);
  g_assert_cmpint (cabinet->progress[gk_content_find (trophies, "jack-of-all-trades")], ==,
                   1 << gk_content_find (&dun_kits, "rogue"));
  g_assert_cmpint (cabinet->progress[gk_content_find (trophies, "hollow-victory")], ==, 0);
  g_assert_cmpint (cabinet->progress[gk_content_find (trophies, "teetotal")], ==, 0);
  close_model (model);
}

static void
test_format_6_has_a_save_and_a_leg_of_each_kind_that_play_on (void)
{
  static const struct
  {
    const char *game;
    gboolean is_leg;
    int level, score, lives;
  } saves[] = {
    { "labyrinth", FALSE, 7, 13100, 5 }, { "thief", FALSE, 8, 93650, 3 },
    { "dungeon", FALSE, 3, 1953, 30 },   { "dungeon-pair", FALSE, 3, 1647, 15 },
    { "labyrinth", TRUE, 9, 2650, 5 },   { "thief", TRUE, 5, 28300, 6 },
    { "dungeon", TRUE, 7, 659, 41 },
  };
  GkModel *model = open_copy ("6.db", FORMAT_6_SHA256);
  int user = gk_users_get_current (model->users)->id, day = gk_day_from_text ("2027-01-01");
  const GkHeist *heist = read_stored (model, &gk_query_heist, (GkQuery) { user, .day = day });
  const GPtrArray *unsent;

  g_assert_cmpuint (heist->own->legs->len, ==, 3);
  unsent =
    read_stored (model, &gk_query_unsent_results, (GkQuery) { user, .board = "dungeon-pair" });
  g_assert_cmpuint (unsent->len, ==, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      const GkRules *rules = gk_games_find (saves[i].game, NULL);
      GkRun *run;

      g_assert_true (saves[i].is_leg ? gk_run_manager_continue_leg (model->runs, rules, day, NULL)
                                     : gk_run_manager_continue (model->runs, rules, NULL));
      run = gk_run_manager_get_run (model->runs);
      g_assert_cmpint (gk_run_get_status (run)->level, ==, saves[i].level);
      g_assert_cmpint (gk_run_get_status (run)->score, ==, saves[i].score);
      g_assert_cmpint (gk_run_get_status (run)->lives, ==, saves[i].lives);
      g_assert_cmpint (play_through (rules, (GkState *) gk_run_get_state (run), rules->bot->careful,
                                     saves[i].level + 1)
                         .score,
                       >, saves[i].score);
    }
  close_model (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/format-1-has-its-users-and-scores",
                   test_format_1_has_its_users_and_scores);
  g_test_add_func ("/formats/format-1-has-a-save-of-each-kind-that-plays-on",
                   test_format_1_has_a_save_of_each_kind_that_plays_on);
  g_test_add_func ("/formats/format-1-dungeon-saves-get-a-purse-and-climb-on",
                   test_format_1_dungeon_saves_get_a_purse_and_climb_on);
  g_test_add_func ("/formats/format-1-thief-save-keeps-its-guards-speeds-and-reaches-a-vault",
                   test_format_1_thief_save_keeps_its_guards_speeds_and_reaches_a_vault);
  g_test_add_func ("/formats/format-2-has-a-win-that-counts-as-tier-0",
                   test_format_2_has_a_win_that_counts_as_tier_0);
  g_test_add_func ("/formats/format-1-scores-prove-trophies", test_format_1_scores_prove_trophies);
  g_test_add_func ("/formats/format-6-has-a-save-and-a-leg-of-each-kind-that-play-on",
                   test_format_6_has_a_save_and_a_leg_of_each_kind_that_play_on);
  return g_test_run ();
}
