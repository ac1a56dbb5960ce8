/* A model-based random test of the store: random edits of users, runs and endings, mixed with
 * random disk faults. Afterwards the store must hold what the player was shown, unless a banner or
 * a notice warned otherwise. */
#include "games/gk-games.h"
#include "model/storage/faulty-disk.h"
#include "model/storage/gk-characters.h"
#include "model/storage/gk-database-scores.h"
#include "model/storage/gk-users.h"
#include "support.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#define N_STEPS 50

/* The expected state is a sorted list of lines. The second word of each is a user's id:
 *   user ID NAME CHARACTER IS_DELETED     score ID RUN POINTS
 *   medal ID LEVEL                        save ID RUN LEVEL BYTES */
#define LIST_STORED                                                                                \
  "SELECT format('user %d %s %s %d', id, name, coalesce(character, 'thief'), deleted_at > 0) "     \
  "FROM users UNION ALL SELECT format('medal %d %d', user, level) FROM medals "                    \
  "UNION ALL SELECT format('score %d %s %d', user, run, points) FROM scores "                      \
  "UNION ALL SELECT format('save %d %s %d %d', user, run, level, length(CAST(snapshot AS BLOB))) " \
  "FROM saves ORDER BY 1"

typedef struct
{
  GRand *random;
  GkStore *store;
  GkUsers *users;
  int n_names; /* counts the names of users and runs, which are never reused */
  const char *lock;

  GPtrArray *shown;
  /* The states that are acceptable after a kill: the last one shown without a banner, and all later
   * ones. */
  GPtrArray *acceptable_states;

  gboolean backup_is_current;
  gboolean backup_is_enough; /* the backup plus this process's changes has everything */
} Model;

typedef struct
{
  int n_checks, n_excused;
} Tally;

static int
draw (Model *model, int count)
{
  return g_rand_int_range (model->random, 0, count);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static char *
join_shown (Model *model)
{
  g_ptr_array_sort (model->shown, compare_lines);
  return g_strjoinv ("\n", (char **) model->shown->pdata);
}

static void drop_lines (Model *model, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Removes the lines that match a pattern, in which * is a wildcard. */
static void
drop_lines (Model *model, const char *format, ...)
{
  g_autofree char *pattern = NULL;
  va_list values;

  va_start (values, format);
  pattern = g_strdup_vprintf (format, values);
  va_end (values);
  for (guint i = model->shown->len; i-- > 0;)
    if (g_pattern_match_simple (pattern, model->shown->pdata[i]))
      g_ptr_array_remove_index (model->shown, i);
}

static void
show_user (Model *model, int id, const char *name, const GkEntry *character, gboolean is_deleted)
{
  drop_lines (model, "user %d *", id);
  g_ptr_array_add (model->shown,
                   g_strdup_printf ("user %d %s %s %d", id, id == GK_GUEST ? "" : name,
                                    character->id, is_deleted));
}

static void
create_user (Model *model)
{
  g_autofree char *name = g_strdup_printf ("U%d", model->n_names++);
  const GkUser *user;

  g_assert_true (gk_users_create (model->users, name, NULL));
  user = gk_users_get_current (model->users);
  show_user (model, user->id, name, user->character, FALSE);
}

/* After a start from an outdated backup, the users that are shown may be outdated too. */
static gboolean
is_known (Model *model, const GkUser *user)
{
  g_autofree char *line =
    g_strdup_printf ("user %d %s %s %d", user->id, user->id == GK_GUEST ? "" : user->name,
                     user->character->id, user->deleted_at != 0);

  if (g_ptr_array_find_with_equal_func (model->shown, line, g_str_equal, NULL))
    return TRUE;
  g_assert_nonnull (gk_store_get_problem (model->store));
  return FALSE;
}

/* Picks a random user from @list. Returns NULL if that user is not suitable. */
static GkUser *
pick_random_user (Model *model, GListModel *list)
{
  int count = (int) g_list_model_get_n_items (list);
  g_autoptr (GkUser) user = count > 0 ? g_list_model_get_item (list, draw (model, count)) : NULL;

  return user != NULL && is_known (model, user) ? g_steal_pointer (&user) : NULL;
}

static void
edit_user (Model *model)
{
  g_autoptr (GkUser) user = pick_random_user (model, gk_users_get_list (model->users));
  g_autofree char *name = g_strdup_printf ("R%d", model->n_names++);
  const GkEntry *character = gk_content_get (&gk_characters, draw (model, gk_characters.length));
  int edit = draw (model, 3);

  if (user == NULL)
    return;
  if (edit == 0 || user->id == GK_GUEST)
    {
      gk_users_switch (model->users, user->id);
      gk_users_set_character (model->users, character);
      show_user (model, user->id, user->name, character, FALSE);
    }
  else if (edit == 1)
    {
      g_assert_true (gk_users_rename (model->users, user->id, name, NULL));
      show_user (model, user->id, name, user->character, FALSE);
    }
  else
    {
      gk_users_delete (model->users, user->id);
      show_user (model, user->id, user->name, user->character, TRUE);
    }
}

static void
undelete_user (Model *model)
{
  g_autoptr (GkUser) user = pick_random_user (model, gk_users_get_deleted (model->users));

  if (user == NULL)
    return;
  gk_users_undelete (model->users, user->id);
  show_user (model, user->id, user->name, user->character, FALSE);
}

/* Continues the current user's run or starts one, and wins a medal. */
static void
play (Model *model, gboolean ends)
{
  GkUser *user = gk_users_get_current (model->users);
  const GkRecord *save =
    gk_overview_find_save (gk_store_get_overview (model->store), user->id, "game", GK_NO_DAY);
  int level = save != NULL ? MIN (save->status.level + 1, GK_MAX_MEDAL_LEVELS) : 1;
  GkRecord *record;

  if (!is_known (model, user))
    return;
  record = g_atomic_rc_box_new (GkRecord);
  *record =
    (GkRecord) { save != NULL ? g_strdup (save->run) : g_strdup_printf ("run%d", model->n_names++),
                 user->id,
                 "game",
                 "game",
                 .character = user->character,
                 .ended_at = ends,
                 .speed = 100,
                 .ranked = TRUE,
                 .status = { ends ? GK_LOST : GK_PLAYING, .level = level,
                             .score = 1 + draw (model, 1000) } };
  record->snapshot = g_strnfill (draw (model, 3 * PAGE_BYTES), 'x');
  for (int won = 1; won <= level; won++)
    {
      record->medals[won - 1] = 1;
      drop_lines (model, "medal %d %d", user->id, won);
      g_ptr_array_add (model->shown, g_strdup_printf ("medal %d %d", user->id, won));
    }
  drop_lines (model, "save * %s *", record->run);
  g_ptr_array_add (model->shown, ends ? g_strdup_printf ("score %d %s %d", user->id, record->run,
                                                         record->status.score)
                                      : g_strdup_printf ("save %d %s %d %zu", user->id, record->run,
                                                         level, strlen (record->snapshot)));
  gk_store_change (model->store, (GkChange) { GK_CHANGE_RECORD, g_object_ref (user), record });
}

static void
act (Model *model)
{
  int action = draw (model, 12);

  if (action < 2)
    create_user (model);
  else if (action < 5)
    edit_user (model);
  else if (action < 6)
    undelete_user (model);
  else
    play (model, action >= 9);
  model->backup_is_current = FALSE;
  g_ptr_array_add (model->acceptable_states, join_shown (model));
}

static void
harm (Model *model)
{
  static const char *const locks[] = { "BEGIN EXCLUSIVE", "BEGIN IMMEDIATE" };
  int fault = draw (model, 16);
  guint page = draw (model, 1000);
  int byte = draw (model, 2) == 0 ? 0 : 0xa5;

  if (fault < 3)
    disk_set_lock (model->lock = locks[fault % 2]);
  else if (fault < 6)
    disk_set_room (fault < 5 ? DISK_IS_FULL : DISK_HAS_NO_ROOM_FOR_COPIES);
  else if (fault < 11)
    disk_corrupt_page (disk_get_database (), page, byte);
  else if (fault < 12)
    g_assert_true (truncate (disk_get_database (), (off_t) (page % 4) * PAGE_BYTES) == 0 ||
                   errno == ENOENT);
  else if (fault < 14)
    g_unlink (disk_get_database ());
  else if (fault < 15)
    disk_delete_folder ();
  else
    disk_corrupt_page (disk_get_backup (), page, byte);
  if (fault >= 14)
    model->backup_is_current = model->backup_is_enough = FALSE;
}

static void
heal (Model *model)
{
  disk_set_lock (model->lock = NULL);
  disk_set_room (DISK_HAS_ROOM);
}

static int
add_line (gpointer lines, int n_columns, char **values, char **names)
{
  g_ptr_array_add (lines, g_strdup (values[0]));
  return 0;
}

static void
believe_what_is_shown (Model *model)
{
  g_ptr_array_set_size (model->acceptable_states, 0);
  g_ptr_array_add (model->acceptable_states, join_shown (model));
}

/* Unless @excused, the file at @path must hold one of the acceptable states. Its contents become
 * the expected state. */
static void
check_file (Model *model, const char *path, gboolean excused, Tally *tally)
{
  g_autofree char *expected = join_shown (model), *stored = NULL;
  sqlite3 *db;

  g_ptr_array_set_size (model->shown, 0);
  sqlite3_open_v2 (path, &db, SQLITE_OPEN_READONLY, NULL);
  g_assert_cmpint (sqlite3_exec (db, LIST_STORED, add_line, model->shown, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
  stored = join_shown (model);
  if (!excused &&
      !g_ptr_array_find_with_equal_func (model->acceptable_states, stored, g_str_equal, NULL))
    g_assert_cmpstr (stored, ==, expected);
  tally->n_checks++;
  tally->n_excused += excused;
  believe_what_is_shown (model);
}

/* Reads every notice. A notice that reports lost data excuses the loss only if it was
 * unavoidable. */
static gboolean
read_notices (Model *model, GkStore *store)
{
  gboolean admits_loss = FALSE;

  for (const char *text; (text = gk_store_get_overview (store)->notice) != NULL;)
    {
      admits_loss |= strstr (text, "written again") == NULL;
      gk_store_dismiss_notice (store);
      gk_store_wait (store);
    }
  return admits_loss && !model->backup_is_enough;
}

/* Switching users is a change, so even a backup that was up to date but damaged is rewritten. */
static void
renew_backup (Model *model)
{
  gk_users_switch (model->users, GK_GUEST);
  gk_store_flush (model->store);
}

/* Once the disk works again, a running store must have all the data. */
static void
check_running (Model *model, gboolean excused, Tally *tally)
{
  heal (model);
  renew_backup (model);
  excused |= read_notices (model, model->store);
  gk_store_flush (model->store);
  g_assert_cmpstr (gk_store_get_problem (model->store), ==, NULL);
  believe_what_is_shown (model);
  check_file (model, disk_get_database (), excused, tally);
  model->backup_is_current = model->backup_is_enough = TRUE;
}

static gboolean
says_unsaved (Model *model)
{
  const char *problem = gk_store_get_problem (model->store);

  return problem != NULL && g_str_has_prefix (problem, "Progress is not");
}

static void
count_scores (gpointer owner, gpointer scores, const GError *error)
{
  g_assert_no_error (error);
  g_object_set_data (owner, "scores", GUINT_TO_POINTER (g_list_model_get_n_items (scores)));
}

/* The player looks at their scores, the banner and any message. */
static void
look (Model *model, Tally *tally)
{
  int user = gk_users_get_current (model->users)->id;
  g_autofree char *prefix = g_strdup_printf ("score %d ", user);
  guint n_scores = 0;

  gk_store_query (model->store, &gk_query_history, (GkQuery) { user }, count_scores, model->users);
  gk_store_wait (model->store);
  for (guint i = 0; i < model->shown->len; i++)
    n_scores += g_str_has_prefix (model->shown->pdata[i], prefix);
  if (read_notices (model, model->store))
    check_running (model, TRUE, tally);
  else if (!says_unsaved (model))
    {
      g_assert_cmpuint (GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (model->users), "scores")),
                        ==, n_scores);
      believe_what_is_shown (model);
    }
}

static void
start (Model *model)
{
  disk_set_lock (model->lock);
  model->store = gk_store_new (disk_get_database (), gk_games);
  model->users = gk_users_new (model->store);
}

static void
stop (Model *model)
{
  g_clear_object (&model->users);
  g_clear_object (&model->store);
  disk_set_lock (NULL);
}

/* Checks a copy of the files, so that the next start still meets the faults. If both files are
 * gone, the store can't tell that from a first start. Returns whether a loss was excused. */
static gboolean
check_stopped (Model *model, Tally *tally)
{
  gboolean is_wiped = !g_file_test (disk_get_database (), G_FILE_TEST_EXISTS) &&
                      !g_file_test (disk_get_backup (), G_FILE_TEST_EXISTS);
  const char *clone = disk_clone ();
  GkStore *store = gk_store_new (clone, gk_games);
  gboolean excused;

  model->backup_is_enough = model->backup_is_current;
  gk_store_flush (store);
  excused = read_notices (model, store) || is_wiped;
  g_object_unref (store);
  check_file (model, clone, excused, tally);
  return excused;
}

static void
restart (Model *model, Tally *tally)
{
  gboolean has_lost = check_stopped (model, tally);

  start (model);
  /* Until the running store finds the damage, it shows more data than the copy had. */
  if (has_lost)
    check_running (model, TRUE, tally);
}

static void
kill_in_mid_change (Model *model)
{
  disk_freeze_after (draw (model, 30));
  act (model);
  gk_store_flush (model->store);
  stop (model);
  disk_thaw ();
}

static void
quit (Model *model)
{
  g_autofree char *list = join_shown (model);
  g_auto (GStrv) lines = g_strsplit (list, "\n", -1);

  /* The deletions that the store knows about become permanent. */
  for (char **line = lines; *line != NULL; line++)
    if (g_pattern_match_simple ("user * 1", *line) &&
        g_list_model_get_n_items (gk_users_get_deleted (model->users)) > 0)
      drop_lines (model, "* %d *", (int) g_ascii_strtoll (*line + strlen ("user "), NULL, 10));
  g_ptr_array_add (model->acceptable_states, join_shown (model));
  gk_users_switch (model->users, GK_GUEST);
  gk_store_finish (model->store);
  model->backup_is_current =
    gk_store_get_problem (model->store) == NULL &&
    (model->backup_is_enough || gk_store_get_overview (model->store)->notice == NULL);
  if (!says_unsaved (model))
    believe_what_is_shown (model);
  stop (model);
}

static void
take_step (Model *model, Tally *tally)
{
  int step = draw (model, 100);

  if (step < 56)
    act (model);
  else if (step < 72)
    harm (model);
  else if (step < 80)
    heal (model);
  else if (step < 90)
    check_running (model, FALSE, tally);
  else
    {
      if (step < 95)
        kill_in_mid_change (model);
      else
        quit (model);
      restart (model, tally);
    }
  /* A fault is often followed by another, or by a kill, before the store has seen it. */
  if (step < 56 || step >= 90 || draw (model, 2) == 0)
    look (model, tally);
}

static void
run_sequence (guint32 seed, Tally *tally)
{
  Model model = { g_rand_new_with_seed (seed),
                  .shown = g_ptr_array_new_null_terminated (1, g_free, TRUE),
                  .acceptable_states = g_ptr_array_new_with_free_func (g_free) };

  g_random_set_seed (seed);
  disk_reset ();
  show_user (&model, GK_GUEST, "", gk_character_find (NULL), FALSE);
  believe_what_is_shown (&model);
  start (&model);
  for (int i = 0; i < N_STEPS; i++)
    take_step (&model, tally);
  check_running (&model, FALSE, tally);
  stop (&model);
  g_ptr_array_unref (model.shown);
  g_ptr_array_unref (model.acceptable_states);
  g_rand_free (model.random);
}

static void
test_nothing_shown_is_lost_doubled_or_revived_unannounced (void)
{
  Tally tally = { 0 };

  for (int seed = 1; seed <= sweep_size (200, 10000); seed++)
    {
      g_test_message ("Sequence %d", seed);
      run_sequence (seed, &tally);
    }
  g_test_message ("%d checks, of which %d came after an admitted loss", tally.n_checks,
                  tally.n_excused);
  g_assert_cmpint (tally.n_excused, <, tally.n_checks / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/store-random/nothing-shown-is-lost-doubled-or-revived-unannounced",
                   test_nothing_shown_is_lost_doubled_or_revived_unannounced);
  return g_test_run ();
}
