#include "core/gk-error.h"
#include "model/gk-keeper.h"
#include "support.h"

#include <sqlite3.h>

/* Makes a healthy store, and then runs @sql on it. */
static const char *
make_store (const char *sql)
{
  const char *path = get_test_path ("gemkeep.db");
  sqlite3 *db;

  g_object_unref (gk_store_open (path, NULL));
  sqlite3_open (path, &db);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
  return path;
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
assert_left_alone (const char *path, const char *reason)
{
  g_autoptr (GBytes) before = read_file (path);
  g_autoptr (GkSettings) settings = gk_settings_new (get_test_path ("config.ini"));
  g_autoptr (GkKeeper) keeper = gk_keeper_new (path, settings);
  g_autoptr (GBytes) after = NULL;
  g_autofree char *problem = NULL;

  g_assert_true (gk_users_create (gk_keeper_get_users (keeper), "Aino", NULL));
  g_object_get (keeper, "problem", &problem, NULL);
  g_assert_nonnull (strstr (problem, path));
  g_assert_nonnull (strstr (problem, reason));
  after = read_file (path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_newer_store_is_left_alone (void)
{
  const char *path = make_store ("PRAGMA user_version = 999");

  assert_left_alone (path, "newer Gemkeep");
}

static void
test_database_of_another_program_is_left_alone (void)
{
  const char *path = make_store ("PRAGMA application_id = 1");

  assert_left_alone (path, "another program");
}

static void
test_file_that_is_no_database_is_left_alone (void)
{
  const char *path = make_store ("");

  g_file_set_contents (path, "This is a shopping list, and not a database at all.", -1, NULL);
  assert_left_alone (path, "not a database");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/store/newer-store-is-left-alone", test_newer_store_is_left_alone);
  g_test_add_func ("/store/database-of-another-program-is-left-alone",
                   test_database_of_another_program_is_left_alone);
  g_test_add_func ("/store/file-that-is-no-database-is-left-alone",
                   test_file_that_is_no_database_is_left_alone);
  return g_test_run ();
}
