/* Tests of a store that is damaged, too new, or inaccessible. */
#include "core/gk-error.h"
#include "games/dungeon/dungeon.h"
#include "games/thief/thief.h"
#include "model/gk-model.h"
#include "model/storage/gk-database-scores.h"
#include "player.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define PAGE_BYTES 4096

static const GkRules *const rules = &dungeon_rules;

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
flush_for_notice (GkModel *model)
{
  gk_store_flush (model->store);
  g_assert_nonnull (gk_store_get_overview (model->store)->notice);
  return gk_store_get_overview (model->store)->notice;
}

static const char *
get_problem (GkModel *model)
{
  return gk_store_get_problem (model->store);
}

static void
lose_a_hero (GkModel *model, const char *name)
{
  GkUsers *users = model->users;

  g_assert_true (gk_users_create (users, name, NULL));
  gk_run_manager_start (model->runs, SETUP (rules, 1, 12), GK_RANKED);
  play_until_lost (model);
}

static gboolean
has_backed_up_score (void)
{
  g_autoptr (GkDatabase) backup = gk_database_connect (get_test_path ("gemkeep.db.backup"), NULL);

  return backup != NULL && g_list_model_get_n_items (read_database (
                             backup, &gk_query_top_scores, (GkQuery) { .board = rules->id })) > 0;
}

/* Makes a store in which Aino has lost a run. The backup must be updated without quitting. */
static void
make_store (void)
{
  GkModel *model = open_model ();

  lose_a_hero (model, "Aino");
  gk_store_wait (model->store);
  while (!has_backed_up_score ())
    g_usleep (10000);
  drop_model (model);
}

static void
assert_top_10 (GkModel *model, guint length)
{
  GListModel *top = read_stored (model, &gk_query_top_scores, (GkQuery) { .board = rules->id });

  g_assert_cmpuint (g_list_model_get_n_items (top), ==, length);
}

static void
assert_restored (void)
{
  g_autoptr (GBytes) damaged = read_file (get_test_path ("gemkeep.db"));
  GkModel *model = open_model ();
  const char *notice = flush_for_notice (model);
  g_autoptr (GBytes) kept = read_file (strstr (notice, get_test_path ("gemkeep.db.damaged-")));

  g_assert_true (g_bytes_equal (damaged, kept));
  g_assert_cmpstr (gk_users_get_current (model->users)->name, ==, "Aino");
  assert_top_10 (model, 1);
  g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, rules), ==, 0);
  gk_store_dismiss_notice (model->store);
  close_model (model);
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
  GkModel *model;
  const char *notice;

  make_store ();
  g_file_set_contents (get_test_path ("gemkeep.db"), "Not a database.", -1, NULL);
  g_file_set_contents (get_test_path ("gemkeep.db.backup"), "Nor this.", -1, NULL);
  model = open_model ();
  notice = flush_for_notice (model);
  g_assert_nonnull (strstr (notice, "no good backup"));
  g_assert_nonnull (strstr (notice, get_test_path ("gemkeep.db.backup.damaged-")));
  lose_a_hero (model, "Aino");
  assert_top_10 (model, 1);
  close_model (model);
}

static void
test_newer_store_is_left_untouched (void)
{
  const char *path = get_test_path ("gemkeep.db");
  g_autoptr (GBytes) before = NULL, after = NULL;
  GkModel *model;

  make_store ();
  run_sql ("PRAGMA user_version = 999");
  before = read_file (path);
  model = open_model ();
  lose_a_hero (model, "Eero");
  g_assert_nonnull (strstr (get_problem (model), "newer Gemkeep"));
  g_assert_nonnull (strstr (get_problem (model), path));
  close_model (model);
  after = read_file (path);
  g_assert_true (g_bytes_equal (before, after));
}

/* A broken symbolic link simulates a folder on a disk that is not mounted. */
static void
test_play_in_memory_joins_the_store_when_that_is_back (void)
{
  const char *path = get_test_path ("gemkeep.db"), *away = get_test_path ("away");
  GkModel *model;

  make_store ();
  g_rename (path, away);
  g_unlink (get_test_path ("gemkeep.db.backup"));
  g_assert_no_errno (symlink ("unmounted/gemkeep.db", path));
  model = open_model ();
  g_assert_nonnull (strstr (get_problem (model), g_strerror (ENOENT)));
  lose_a_hero (model, "AINO");
  lose_a_hero (model, "Eero");
  gk_run_manager_start (model->runs, SETUP (rules, 1, 3), GK_RANKED);

  g_rename (away, path);
  while (get_problem (model) != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (gk_users_get_current (model->users)->name, ==, "Eero");
  close_model (model);
  model = open_model ();
  g_assert_cmpuint (g_list_model_get_n_items (gk_users_get_list (model->users)), ==, 3);
  g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, rules), ==, 3);
  g_assert_cmpuint (
    g_list_model_get_n_items (
      read_stored (model, &gk_query_history, (GkQuery) { gk_users_find (model->users, "Aino") })),
    ==, 2);
  assert_top_10 (model, 3);
  close_model (model);
}

/* Returns the level of the save that remains after a new run has been started and ended. */
static int
refuse_save (const char *sql, GkError code)
{
  GkModel *model = open_model ();
  g_autoptr (GError) error = NULL;
  int level;

  gk_run_manager_start (model->runs, SETUP (&thief_rules, 1, 1), GK_RANKED);
  gk_run_manager_start (model->runs, SETUP (rules, 1, 2), GK_RANKED);
  close_model (model);
  run_sql (sql);
  model = open_model ();
  g_assert_false (gk_run_manager_continue (model->runs, rules, &error));
  g_assert_error (error, GK_ERROR, (int) code);
  g_assert_true (gk_run_manager_continue (model->runs, &thief_rules, NULL));

  gk_run_manager_start (model->runs, SETUP (rules, 1, 12), GK_RANKED);
  play_until_lost (model);
  level = gk_run_manager_get_saved_level (model->runs, rules);
  close_model (model);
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
