/* Tests of who earns trophies, and of how they are kept. The games' own tests earn each of them. */
#include "core/gk-save.h"
#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/charges.h"
#include "games/thief/thief.h"
#include "model/storage/faulty-disk.h"
#include "model/storage/gk-database-trophies.h"
#include "player.h"
#include "support.h"

#define FLOOR_4_TROPHIES "rat-catcher plain-steel two-at-a-time "

static void
note_trophy (GString *ids, const GkTrophy *trophy)
{
  g_string_append_printf (ids, "%s ", trophy->entry.id);
}

static GkRun *
get_run (GkModel *model)
{
  return gk_run_manager_get_run (model->runs);
}

/* The ids of the current user's trophies. The text lasts until the test ends. */
static const char *
list_stored (GkModel *model, const GkRules *rules)
{
  const GkCabinet *cabinet =
    read_stored (model, &gk_query_cabinet,
                 (GkQuery) { gk_users_get_current (model->users)->id, .rules = rules });
  GString *ids = g_string_new (NULL);

  for (int i = 0; i < gk_trophy_count (rules); i++)
    if (gk_trophy_is_earned (gk_trophy_get (rules, i), cabinet->progress[i]))
      note_trophy (ids, gk_trophy_get (rules, i));
  g_test_queue_free (ids->str);
  return g_string_free (ids, FALSE);
}

/* The same for those that the page that ends the run would show. */
static const char *
list_new (GkModel *model)
{
  GString *ids = g_string_new (NULL);
  g_autoptr (GPtrArray) trophies = NULL;

  gk_store_wait (model->store);
  trophies = gk_new_trophies_list (model->new_trophies);
  for (guint i = 0; i < trophies->len; i++)
    note_trophy (ids, trophies->pdata[i]);
  g_test_queue_free (ids->str);
  return g_string_free (ids, FALSE);
}

static void
listen_for_trophies (GkModel *model, GString *ids)
{
  g_signal_connect_swapped (model->new_trophies, "earned", G_CALLBACK (note_trophy), ids);
}

static Dungeon *
start (GkModel *model, int floor, GkMode mode)
{
  gk_run_manager_start (model->runs, SETUP (&dungeon_rules, 1, floor), mode);
  return (Dungeon *) gk_run_get_state (get_run (model));
}

/* Empties the floor, and puts stairs under the hero to climb. */
static void
climb (GkModel *model)
{
  Dungeon *game = (Dungeon *) gk_run_get_state (get_run (model));

  game->n_monsters = game->heroes[0].n_offers = 0;
  game->tiles[game->heroes[0].body.cell] = DUN_STAIRS;
  gk_run_submit (get_run (model), (GkInput) { .command = DUN_CLIMB });
}

static void
use_guard (GkModel *model)
{
  Dungeon *game = (Dungeon *) gk_run_get_state (get_run (model));

  game->heroes[0].n_offers = 0;
  dun_charge_fully (game, &game->heroes[0].body);
  gk_run_submit (get_run (model), (GkInput) { .command = DUN_ABILITY, .value = 1 });
}

static GkModel *
quit_and_continue (GkModel *model)
{
  close_model (model);
  model = open_model ();
  g_assert_true (gk_run_manager_continue (model->runs, &dungeon_rules, NULL));
  return model;
}

static void
test_trophy_is_announced_once_and_stored_at_once (void)
{
  g_autoptr (GString) announced = g_string_new (NULL);
  GkModel *model = open_model ();

  listen_for_trophies (model, announced);
  start (model, 3, GK_RANKED);
  climb (model);
  g_assert_cmpstr (list_stored (model, &dungeon_rules), ==, FLOOR_4_TROPHIES);
  g_assert_cmpstr (announced->str, ==, FLOOR_4_TROPHIES);

  model = quit_and_continue (model);
  listen_for_trophies (model, announced);
  use_guard (model);
  g_assert_cmpstr (list_new (model), ==, FLOOR_4_TROPHIES);
  start (model, 3, GK_RANKED);
  climb (model);
  g_assert_cmpstr (list_new (model), ==, "");
  g_assert_cmpstr (announced->str, ==, FLOOR_4_TROPHIES);
  close_model (model);
}

static void
test_quitting_neither_spoils_nor_mends_a_trophy (void)
{
  GkModel *model = open_model ();

  start (model, 3, GK_RANKED);
  use_guard (model);
  model = quit_and_continue (model);
  climb (model);
  g_assert_cmpstr (list_new (model), ==, "rat-catcher two-at-a-time ");
  close_model (model);
}

static void
test_save_from_before_trophies_has_done_without_nothing (void)
{
  GkModel *model = open_model ();
  g_autoptr (GkRun) old = gk_run_new (SETUP (&dungeon_rules, 1, 3), GK_RANKED, NULL);
  g_autofree char *snapshot = gk_save_write (gk_run_get_setup (old), gk_run_get_state (old));
  g_autoptr (GkRun) run = gk_run_new_from_record (
    &dungeon_rules,
    &(GkRecord) { (char *) gk_run_get_id (old), .speed = 100, .snapshot = snapshot },
    gk_users_get_current (model->users)->character, GK_HOST, NULL);

  gk_run_manager_adopt (model->runs, run);
  climb (model);
  g_assert_cmpstr (list_new (model), ==, "rat-catcher ");
  climb (model);
  g_assert_cmpstr (list_new (model), ==, "rat-catcher live-and-let-live ");
  close_model (model);
}

static void
test_collection_adds_up_over_runs_and_is_new_in_the_last (void)
{
  GkModel *model = open_model ();

  for (int kit = 0; kit < dun_kits.length; kit++)
    {
      GkSetup setup = gk_setup_new (&dungeon_rules, 1, 6);

      g_assert_null (strstr (list_stored (model, &dungeon_rules), "jack-of-all-trades"));
      gk_setup_choose (&setup, GK_OPTION_PICK, gk_content_get (&dun_kits, kit)->id);
      gk_run_manager_start (model->runs, &setup, GK_RANKED);
      climb (model);
    }
  g_assert_cmpstr (list_new (model), ==, "jack-of-all-trades ");
  close_model (model);
}

static void
test_practice_and_demos_earn_none (void)
{
  g_autoptr (GString) announced = g_string_new (NULL);
  GkModel *model = open_model ();

  listen_for_trophies (model, announced);
  for (GkMode mode = GK_PRACTICE; mode <= GK_DEMO; mode++)
    {
      start (model, 3, mode);
      climb (model);
      g_assert_cmpstr (list_new (model), ==, "");
    }
  g_assert_cmpstr (announced->str, ==, "");
  g_assert_cmpstr (list_stored (model, &dungeon_rules), ==, "");
  close_model (model);
}

static void
test_slowed_and_custom_runs_earn_none_and_their_scores_prove_none (void)
{
  static const struct
  {
    const char *difficulty;
    int speed;
    gboolean earns;
  } runs[] = { { "custom", 100, FALSE }, { "normal", 70, FALSE }, { "normal", 100, TRUE } };
  GkModel *model = open_model ();

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      GkSetup setup = gk_setup_new (&thief_rules, 1, 4);

      gk_setup_choose (&setup, GK_OPTION_BOARD, runs[i].difficulty);
      gk_run_manager_start (model->runs, &setup, GK_RANKED);
      gk_run_tick (get_run (model), (GkTicks) { .speed = runs[i].speed }, NULL, NULL);
      play_until_lost (model);
      g_assert_cmpint (g_str_has_prefix (list_new (model), "first-job"), ==, runs[i].earns);
      g_assert_cmpint (list_stored (model, &thief_rules)[0] != '\0', ==, runs[i].earns);
    }
  close_model (model);
}

static void
test_guests_trophies_go_with_a_run_that_is_named (void)
{
  GkModel *model = open_model ();

  start (model, 3, GK_RANKED);
  use_guard (model);
  climb (model);
  start (model, 3, GK_RANKED);
  climb (model);
  g_assert_cmpstr (list_new (model), ==, "plain-steel ");

  g_assert_true (gk_run_manager_name_guest_run (model->runs, "Aino", NULL));
  g_assert_cmpstr (list_new (model), ==, FLOOR_4_TROPHIES);
  g_assert_cmpstr (list_stored (model, &dungeon_rules), ==, FLOOR_4_TROPHIES);
  gk_users_switch (model->users, GK_GUEST);
  g_assert_cmpstr (list_stored (model, &dungeon_rules), ==, "rat-catcher two-at-a-time ");
  drop_model (model);
}

static void
test_trophies_go_with_a_deleted_user_and_come_back_with_undo (void)
{
  GkModel *model = open_model ();
  const GkCabinet *cabinet;
  int user;

  gk_users_create (model->users, "Aino", NULL);
  user = gk_users_get_current (model->users)->id;
  start (model, 3, GK_RANKED);
  climb (model);
  gk_run_manager_leave (model->runs);
  gk_users_delete (model->users, user);
  g_assert_cmpstr (list_stored (model, &dungeon_rules), ==, "");
  gk_users_undelete (model->users, user);
  gk_users_switch (model->users, user);
  g_assert_cmpstr (list_stored (model, &dungeon_rules), ==, FLOOR_4_TROPHIES);

  gk_users_delete (model->users, user);
  gk_store_finish (model->store);
  cabinet = read_stored (model, &gk_query_cabinet, (GkQuery) { user, .rules = &dungeon_rules });
  g_assert_cmpint (cabinet->progress[0], ==, 0);
  close_model (model);
}

static void
fill_disk (void)
{
  disk_set_room (DISK_IS_FULL);
}

static void
test_trophies_outlast_a_full_disk_and_a_deleted_folder (void)
{
  void (*const faults[]) (void) = { fill_disk, disk_delete_folder };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      GkModel *model;

      disk_reset ();
      model = open_model_on ("data/gemkeep.db");
      gk_store_flush (model->store);
      faults[i]();
      start (model, 3, GK_RANKED);
      climb (model);
      g_assert_cmpstr (list_new (model), ==, FLOOR_4_TROPHIES);
      start (model, 3, GK_RANKED);
      climb (model);
      g_assert_cmpstr (list_new (model), ==, "");
      disk_set_room (DISK_HAS_ROOM);
      gk_store_flush (model->store);
      g_assert_cmpstr (list_stored (model, &dungeon_rules), ==, FLOOR_4_TROPHIES);
      close_model (model);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trophies/trophy-is-announced-once-and-stored-at-once",
                   test_trophy_is_announced_once_and_stored_at_once);
  g_test_add_func ("/trophies/quitting-neither-spoils-nor-mends-a-trophy",
                   test_quitting_neither_spoils_nor_mends_a_trophy);
  g_test_add_func ("/trophies/save-from-before-trophies-has-done-without-nothing",
                   test_save_from_before_trophies_has_done_without_nothing);
  g_test_add_func ("/trophies/collection-adds-up-over-runs-and-is-new-in-the-last",
                   test_collection_adds_up_over_runs_and_is_new_in_the_last);
  g_test_add_func ("/trophies/practice-and-demos-earn-none", test_practice_and_demos_earn_none);
  g_test_add_func ("/trophies/slowed-and-custom-runs-earn-none-and-their-scores-prove-none",
                   test_slowed_and_custom_runs_earn_none_and_their_scores_prove_none);
  g_test_add_func ("/trophies/guests-trophies-go-with-a-run-that-is-named",
                   test_guests_trophies_go_with_a_run_that_is_named);
  g_test_add_func ("/trophies/trophies-go-with-a-deleted-user-and-come-back-with-undo",
                   test_trophies_go_with_a_deleted_user_and_come_back_with_undo);
  g_test_add_func ("/trophies/trophies-outlast-a-full-disk-and-a-deleted-folder",
                   test_trophies_outlast_a_full_disk_and_a_deleted_folder);
  return g_test_run ();
}
