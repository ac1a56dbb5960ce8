/* Tests of real runs on a disk that fails during play. */
#include "games/dungeon/dungeon.h"
#include "games/labyrinth/labyrinth.h"
#include "model/storage/faulty-disk.h"
#include "model/storage/gk-database-scores.h"
#include "player.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

static const GkRules *const rules = &dungeon_rules;

static GkModel *
open_on_disk (void)
{
  return open_model_on ("data/gemkeep.db");
}

/* The user Aino is on a dungeon floor where she will die, and the backup has her save. */
static GkModel *
start_doomed_run (void)
{
  GkModel *model;

  disk_reset ();
  model = open_on_disk ();
  g_assert_true (gk_users_create (model->users, "Aino", NULL));
  gk_run_manager_start (model->runs, SETUP (rules, 1, 12), GK_RANKED);
  gk_store_flush (model->store);
  return model;
}

static void
assert_says (const char *text, const char *part)
{
  g_test_message ("%s", text != NULL ? text : "Nothing");
  g_assert_true (text != NULL && strstr (text, part) != NULL);
}

static const char *
flush_for_problem (GkModel *model)
{
  gk_store_flush (model->store);
  return gk_store_get_problem (model->store);
}

static const char *
get_notice (GkModel *model)
{
  return gk_store_get_overview (model->store)->notice;
}

static guint
count_scores (GkModel *model, const char *name)
{
  int user = gk_users_find (model->users, name);

  return g_list_model_get_n_items (read_stored (model, &gk_query_history, (GkQuery) { user }));
}

/* Quits, and checks what the next start finds. */
static void
assert_aino_is_dead_with_a_score (GkModel *model)
{
  close_model (model);
  model = open_on_disk ();
  g_assert_cmpstr (gk_users_get_current (model->users)->name, ==, "Aino");
  g_assert_cmpuint (count_scores (model, "Aino"), ==, 1);
  g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, rules), ==, 0);
  close_model (model);
}

/* The user Aino is in a locked file, and there is no backup to read her from. */
static GkModel *
start_with_locked_file (void)
{
  GkModel *model = start_doomed_run ();

  play_until_lost (model);
  close_model (model);
  g_unlink (disk_get_backup ());
  disk_set_lock ("BEGIN EXCLUSIVE");
  return open_on_disk ();
}

static void
test_user_made_during_a_lock_keeps_their_id (void)
{
  GkModel *model = start_with_locked_file ();
  GkUsers *users = model->users;
  int bo;

  gk_users_create (users, "Bo", NULL);
  bo = gk_users_get_current (model->users)->id;
  disk_set_lock (NULL);
  g_assert_null (flush_for_problem (model));
  g_assert_cmpint (gk_users_find (users, "Bo"), ==, bo);
  gk_users_delete (users, bo);
  gk_users_switch (users, gk_users_find (users, "Aino"));
  assert_aino_is_dead_with_a_score (model);
}

static void
test_namesake_who_comes_and_goes_during_a_lock_takes_nothing (void)
{
  GkModel *model = start_with_locked_file ();
  GkUsers *users = model->users;

  gk_users_create (users, "Aino", NULL);
  gk_users_rename (users, gk_users_get_current (model->users)->id, "Bo", NULL);
  gk_users_create (users, "Aino", NULL);
  gk_users_delete (users, gk_users_get_current (model->users)->id);
  g_assert_nonnull (flush_for_problem (model));
  disk_set_lock (NULL);
  g_assert_null (flush_for_problem (model));
  g_assert_cmpuint (count_scores (model, "Bo"), ==, 0);
  gk_users_switch (users, gk_users_find (users, "Aino"));
  assert_aino_is_dead_with_a_score (model);
}

static void
test_locked_file_shows_the_users_of_its_backup_but_no_old_save (void)
{
  GkModel *model = start_doomed_run ();

  close_model (model);
  disk_set_lock ("BEGIN EXCLUSIVE");
  model = open_on_disk ();
  assert_says (flush_for_problem (model), "Another program has the file locked.");
  g_assert_cmpstr (gk_users_get_current (model->users)->name, ==, "Aino");
  g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, rules), ==, 0);
  disk_set_lock (NULL);
  g_assert_null (flush_for_problem (model));
  g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, rules), ==, 12);
  close_model (model);
}

/* The disk is stalled, so this test hangs if play ever waits for it. */
static void
test_play_never_waits_for_the_disk (void)
{
  GkModel *model = start_doomed_run ();
  GkStore *store = model->store;

  disk_set_stalled (TRUE);
  gk_settings_set (model->settings, GK_SETTING_VOLUME, 5);
  gk_run_manager_start (model->runs, SETUP (&labyrinth_rules, 1, 1), GK_RANKED);
  play (model, 5);
  gk_users_set_character (model->users, gk_users_get_current (model->users)->character);
  g_assert_true (gk_run_manager_continue (model->runs, rules, NULL));
  play_until_lost (model);
  gk_store_report_delay (store);
  assert_says (gk_store_get_problem (store), "Progress is not saved yet.");

  disk_set_stalled (FALSE);
  gk_store_wait (store);
  g_assert_null (gk_store_get_problem (store));
  assert_aino_is_dead_with_a_score (model);
}

static int
read_page_number (gpointer page, int n_columns, char **values, char **names)
{
  *(guint *) page = g_ascii_strtoull (values[0], NULL, 10) - 1;
  return 0;
}

static guint
find_page (const char *table)
{
  g_autofree char *sql =
    g_strdup_printf ("SELECT rootpage FROM sqlite_schema WHERE name = '%s'", table);
  guint page = 0;
  sqlite3 *db;

  sqlite3_open (disk_get_database (), &db);
  g_assert_cmpint (sqlite3_exec (db, sql, read_page_number, &page, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
  return page;
}

static void
test_what_came_after_the_backup_is_written_again (void)
{
  GkModel *model = start_doomed_run ();

  disk_corrupt_page (disk_get_database (), find_page ("medals"), 0);
  play_until_lost (model);
  g_assert_null (flush_for_problem (model));
  assert_says (get_notice (model), "all that you have done since has been written again");
  assert_aino_is_dead_with_a_score (model);
}

static void
test_backup_from_an_earlier_start_promises_nothing (void)
{
  GkModel *model = start_doomed_run ();

  drop_model (model);
  g_unlink (disk_get_database ());
  /* Killed before anyone has seen the notice. */
  drop_model (open_on_disk ());
  model = open_on_disk ();
  assert_says (get_notice (model), "What was done after that may be missing.");
  gk_store_dismiss_notice (model->store);
  close_model (model);
  model = open_on_disk ();
  g_assert_null (get_notice (model));
  close_model (model);
}

static void
test_backup_that_cannot_be_renewed_is_reported (void)
{
  GkModel *model = start_doomed_run ();

  disk_set_room (DISK_HAS_NO_ROOM_FOR_COPIES);
  play_until_lost (model);
  while (gk_store_get_problem (model->store) == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_says (flush_for_problem (model), "The backup can’t be renewed. The disk is full.");
  g_assert_no_errno (truncate (disk_get_database (), 0));
  disk_set_room (DISK_HAS_ROOM);
  g_assert_null (flush_for_problem (model));
  assert_aino_is_dead_with_a_score (model);
}

static void
test_deleted_folder_is_written_out_again (void)
{
  GkModel *model = start_doomed_run ();

  play_until_lost (model);
  gk_run_manager_leave (model->runs);
  gk_store_flush (model->store);
  disk_delete_folder ();
  assert_aino_is_dead_with_a_score (model);
  g_assert_true (g_file_test (disk_get_backup (), G_FILE_TEST_EXISTS));

  model = open_on_disk ();
  disk_delete_folder ();
  g_assert_true (gk_users_create (model->users, "Bo", NULL));
  drop_model (model);
  model = open_on_disk ();
  g_assert_cmpstr (gk_users_get_current (model->users)->name, ==, "Bo");
  g_assert_cmpuint (count_scores (model, "Aino"), ==, 1);
  g_assert_null (get_notice (model));
  close_model (model);
}

static void
test_guest_names_a_score_before_or_after_the_disk_has_room (void)
{
  for (int is_before = 0; is_before < 2; is_before++)
    {
      GkModel *model;

      disk_reset ();
      model = open_on_disk ();
      disk_set_room (DISK_IS_FULL);
      gk_run_manager_start (model->runs, SETUP (rules, 1, 12), GK_RANKED);
      play_until_lost (model);
      g_assert_true (!is_before || gk_run_manager_name_guest_run (model->runs, "Aino", NULL));
      assert_says (flush_for_problem (model), "Progress is not being saved. The disk is full.");
      disk_set_room (DISK_HAS_ROOM);
      g_assert_true (is_before || gk_run_manager_name_guest_run (model->runs, "Aino", NULL));
      assert_aino_is_dead_with_a_score (model);
    }
}

/* The journal does not match the backup, because a large save was written after the backup was
 * made. */
static void
test_journal_goes_aside_with_its_file (void)
{
  int n_journals = 0;

  for (int n_calls = 0; n_calls < 60; n_calls += 3)
    {
      GkModel *model = start_doomed_run ();
      g_autofree char *journal = g_strconcat (disk_get_database (), "-journal", NULL);

      play_until_lost (model);
      gk_store_flush (model->store);
      gk_run_manager_start (model->runs, SETUP (rules, 2, 1), GK_RANKED);
      gk_store_wait (model->store);
      disk_freeze_after (n_calls);
      gk_run_manager_leave (model->runs);
      drop_model (model);
      disk_thaw ();
      n_journals += g_file_test (journal, G_FILE_TEST_EXISTS);
      g_unlink (disk_get_database ());

      model = open_on_disk ();
      gk_store_dismiss_notice (model->store);
      g_assert_null (flush_for_problem (model));
      g_assert_null (get_notice (model));
      assert_aino_is_dead_with_a_score (model);
    }
  g_assert_cmpint (n_journals, >, 5);
}

static void
test_deletion_can_be_undone_until_the_quit (void)
{
  GkModel *model = start_doomed_run ();
  GkUsers *users = model->users;
  int aino = gk_users_get_current (model->users)->id;
  g_autoptr (GkDatabase) backup = NULL;

  play_until_lost (model);
  gk_users_delete (users, aino);
  gk_store_flush (model->store);
  disk_corrupt_page (disk_get_database (), 0, 0);
  gk_users_undelete (users, aino);
  assert_aino_is_dead_with_a_score (model);

  model = open_on_disk ();
  gk_users_delete (model->users, aino);
  close_model (model);
  backup = gk_database_connect (disk_get_backup (), NULL);
  g_assert_cmpuint (
    ((GkOverview *) read_database (backup, &gk_query_overview, (GkQuery) { 0 }))->users->len, ==,
    1);
  g_assert_cmpuint (
    g_list_model_get_n_items (read_database (backup, &gk_query_history, (GkQuery) { aino })), ==,
    0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/store-faults/user-made-during-a-lock-keeps-their-id",
                   test_user_made_during_a_lock_keeps_their_id);
  g_test_add_func ("/store-faults/namesake-who-comes-and-goes-during-a-lock-takes-nothing",
                   test_namesake_who_comes_and_goes_during_a_lock_takes_nothing);
  g_test_add_func ("/store-faults/locked-file-shows-the-users-of-its-backup-but-no-old-save",
                   test_locked_file_shows_the_users_of_its_backup_but_no_old_save);
  g_test_add_func ("/store-faults/play-never-waits-for-the-disk",
                   test_play_never_waits_for_the_disk);
  g_test_add_func ("/store-faults/what-came-after-the-backup-is-written-again",
                   test_what_came_after_the_backup_is_written_again);
  g_test_add_func ("/store-faults/backup-from-an-earlier-start-promises-nothing",
                   test_backup_from_an_earlier_start_promises_nothing);
  g_test_add_func ("/store-faults/backup-that-cannot-be-renewed-is-reported",
                   test_backup_that_cannot_be_renewed_is_reported);
  g_test_add_func ("/store-faults/deleted-folder-is-written-out-again",
                   test_deleted_folder_is_written_out_again);
  g_test_add_func ("/store-faults/guest-names-a-score-before-or-after-the-disk-has-room",
                   test_guest_names_a_score_before_or_after_the_disk_has_room);
  g_test_add_func ("/store-faults/journal-goes-aside-with-its-file",
                   test_journal_goes_aside_with_its_file);
  g_test_add_func ("/store-faults/deletion-can-be-undone-until-the-quit",
                   test_deletion_can_be_undone_until_the_quit);
  return g_test_run ();
}
