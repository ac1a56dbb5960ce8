/* A store that is damaged, too new, or out of reach. */
#include "core/gk-error.h"
#include "games/dungeon/dungeon.h"
#include "games/thief/thief.h"
#include "model/gk-database-scores.h"
#include "model/gk-keeper.h"
#include "player.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define PAGE_BYTES 4096

static const GkRules *const rules = &gk_dungeon_rules;

static void
run_sql (const char *sql)
{
  sqlite3 *db;

  sqlite3_open (get_test_path ("gemkeep.db"), &db);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static const char *
flush_for_notice (GkKeeper *keeper)
{
  gk_store_flush (gk_keeper_get_store (keeper));
  g_assert_nonnull (gk_store_get_overview (gk_keeper_get_store (keeper))->notice);
  return gk_store_get_overview (gk_keeper_get_store (keeper))->notice;
}

static const char *
get_problem (GkKeeper *keeper)
{
  return gk_store_get_problem (gk_keeper_get_store (keeper));
}

static void
lose_a_hero (GkKeeper *keeper, const char *name)
{
  GkUsers *users = gk_keeper_get_users (keeper);

  g_assert_true (gk_users_create (users, name, NULL));
  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 12 }, GK_RANKED);
  play_until_lost (keeper);
}

static gboolean
has_backed_up_score (void)
{
  g_autoptr (GkDatabase) backup = gk_database_connect (get_test_path ("gemkeep.db.backup"), NULL);

  return backup != NULL && g_list_model_get_n_items (read_database (
                             backup, &gk_query_top_scores, (GkQuery) { .board = rules->id })) > 0;
}

/* Aino has a dead hero. The backup is renewed with no quit to ask for it. */
static void
make_store (void)
{
  GkKeeper *keeper = open_keeper ();

  lose_a_hero (keeper, "Aino");
  gk_store_wait (gk_keeper_get_store (keeper));
  while (!has_backed_up_score ())
    g_usleep (10000);
  drop_keeper (keeper);
}

static void
assert_top_10 (GkKeeper *keeper, guint length)
{
  GListModel *top = read_stored (keeper, &gk_query_top_scores, (GkQuery) { .board = rules->id });

  g_assert_cmpuint (g_list_model_get_n_items (top), ==, length);
}

static void
assert_restored (void)
{
  g_autoptr (GBytes) damaged = read_file (get_test_path ("gemkeep.db"));
  GkKeeper *keeper = open_keeper ();
  const char *notice = flush_for_notice (keeper);
  g_autoptr (GBytes) kept = read_file (strstr (notice, get_test_path ("gemkeep.db.damaged-")));

  g_assert_true (g_bytes_equal (damaged, kept));
  g_assert_cmpstr (gk_keeper_get_user (keeper)->name, ==, "Aino");
  assert_top_10 (keeper, 1);
  g_assert_cmpint (gk_keeper_get_saved_level (keeper, rules), ==, 0);
  gk_store_dismiss_notice (gk_keeper_get_store (keeper));
  close_keeper (keeper);
}

static void
test_truncated_store_gives_way_to_its_backup (void)
{
  static const int sizes[] = { 0, 1, 2, 100, PAGE_BYTES, 5 * PAGE_BYTES + 7 };

  make_store ();
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_assert_no_errno (truncate (get_test_path ("gemkeep.db"), sizes[i]));
      assert_restored ();
    }
}

static void
test_overwritten_store_gives_way_to_its_backup (void)
{
  make_store ();
  g_file_set_contents (get_test_path ("gemkeep.db"), "A shopping list, and no database.", -1, NULL);
  assert_restored ();
  g_unlink (get_test_path ("gemkeep.db"));
  run_sql ("CREATE TABLE recipes (name)");
  assert_restored ();
  run_sql ("PRAGMA application_id = 1");
  assert_restored ();
}

static void
test_damage_on_any_page_is_found (void)
{
  const char *path = get_test_path ("gemkeep.db");
  /* The schema, the users and their names, the scores and an index of them. */
  static const gsize pages[] = { 0, 1, 2, 4, 6 };

  make_store ();
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autofree char *bytes = NULL;
      gsize size;

      g_file_get_contents (path, &bytes, &size, NULL);
      memset (bytes + (pages[i] + 1) * PAGE_BYTES - 200, 0xa5, 200);
      g_file_set_contents (path, bytes, (gssize) size, NULL);
      assert_restored ();
    }
}

static void
test_damaged_backup_is_set_aside_too (void)
{
  GkKeeper *keeper;
  const char *notice;

  make_store ();
  g_file_set_contents (get_test_path ("gemkeep.db"), "Not a database.", -1, NULL);
  g_file_set_contents (get_test_path ("gemkeep.db.backup"), "Nor this.", -1, NULL);
  keeper = open_keeper ();
  notice = flush_for_notice (keeper);
  g_assert_nonnull (strstr (notice, "no good backup"));
  g_assert_nonnull (strstr (notice, get_test_path ("gemkeep.db.backup.damaged-")));
  lose_a_hero (keeper, "Aino");
  assert_top_10 (keeper, 1);
  close_keeper (keeper);
}

static void
test_newer_store_is_left_untouched (void)
{
  const char *path = get_test_path ("gemkeep.db");
  g_autoptr (GBytes) before = NULL, after = NULL;
  GkKeeper *keeper;

  make_store ();
  run_sql ("PRAGMA user_version = 999");
  before = read_file (path);
  keeper = open_keeper ();
  lose_a_hero (keeper, "Eero");
  g_assert_nonnull (strstr (get_problem (keeper), "newer Gemkeep"));
  g_assert_nonnull (strstr (get_problem (keeper), path));
  close_keeper (keeper);
  after = read_file (path);
  g_assert_true (g_bytes_equal (before, after));
}

/* A link to nowhere stands for a folder on a disk that is not mounted. */
static void
test_play_in_memory_joins_the_store_when_that_is_back (void)
{
  const char *path = get_test_path ("gemkeep.db"), *away = get_test_path ("away");
  GkKeeper *keeper;

  make_store ();
  g_rename (path, away);
  g_unlink (get_test_path ("gemkeep.db.backup"));
  g_assert_no_errno (symlink ("unmounted/gemkeep.db", path));
  keeper = open_keeper ();
  g_assert_nonnull (strstr (get_problem (keeper), g_strerror (ENOENT)));
  lose_a_hero (keeper, "AINO");
  lose_a_hero (keeper, "Eero");
  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 3 }, GK_RANKED);

  g_rename (away, path);
  while (get_problem (keeper) != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (gk_keeper_get_user (keeper)->name, ==, "Eero");
  close_keeper (keeper);
  keeper = open_keeper ();
  g_assert_cmpuint (g_list_model_get_n_items (gk_users_get_list (gk_keeper_get_users (keeper))), ==,
                    3);
  g_assert_cmpint (gk_keeper_get_saved_level (keeper, rules), ==, 3);
  g_assert_cmpuint (g_list_model_get_n_items (read_stored (
                      keeper, &gk_query_history,
                      (GkQuery) { gk_users_find (gk_keeper_get_users (keeper), "Aino") })),
                    ==, 2);
  assert_top_10 (keeper, 3);
  close_keeper (keeper);
}

/* Returns the level of the save that is left once a new run has come and gone. */
static int
refuse_save (const char *sql, GkError code)
{
  GkKeeper *keeper = open_keeper ();
  g_autoptr (GError) error = NULL;
  int level;

  gk_keeper_start (keeper, &gk_thief_rules, &(GkSetup) { 1, 1 }, GK_RANKED);
  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 2 }, GK_RANKED);
  close_keeper (keeper);
  run_sql (sql);
  keeper = open_keeper ();
  g_assert_false (gk_keeper_continue (keeper, rules, &error));
  g_assert_error (error, GK_ERROR, (int) code);
  g_assert_true (gk_keeper_continue (keeper, &gk_thief_rules, NULL));

  gk_keeper_start (keeper, rules, &(GkSetup) { 1, 12 }, GK_RANKED);
  play_until_lost (keeper);
  level = gk_keeper_get_saved_level (keeper, rules);
  close_keeper (keeper);
  return level;
}

#define SET_SAVE(value) "UPDATE saves SET snapshot = " value " WHERE game = 'dungeon'"

static void
test_oversized_or_deep_save_alone_is_refused (void)
{
  g_assert_cmpint (
    refuse_save (SET_SAVE ("printf('%s%.*c', snapshot, 5000000, ' ')"), GK_ERROR_DAMAGED), ==, 0);
  g_assert_cmpint (refuse_save (SET_SAVE ("printf('%.*c', 200000, '[')"), GK_ERROR_DAMAGED), ==, 0);
}

static void
test_newer_save_outlasts_other_runs (void)
{
  g_assert_cmpint (refuse_save (SET_SAVE ("'{\"version\":999}'"), GK_ERROR_TOO_NEW), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/store/truncated-store-gives-way-to-its-backup",
                   test_truncated_store_gives_way_to_its_backup);
  g_test_add_func ("/store/overwritten-store-gives-way-to-its-backup",
                   test_overwritten_store_gives_way_to_its_backup);
  g_test_add_func ("/store/damage-on-any-page-is-found", test_damage_on_any_page_is_found);
  g_test_add_func ("/store/damaged-backup-is-set-aside-too", test_damaged_backup_is_set_aside_too);
  g_test_add_func ("/store/newer-store-is-left-untouched", test_newer_store_is_left_untouched);
  g_test_add_func ("/store/play-in-memory-joins-the-store-when-that-is-back",
                   test_play_in_memory_joins_the_store_when_that_is_back);
  g_test_add_func ("/store/oversized-or-deep-save-alone-is-refused",
                   test_oversized_or_deep_save_alone_is_refused);
  g_test_add_func ("/store/newer-save-outlasts-other-runs", test_newer_save_outlasts_other_runs);
  return g_test_run ();
}
