/* Tests of usernames, and of creating, renaming and deleting users. */
#include "core/gk-error.h"
#include "games/gk-games.h"
#include "model/storage/gk-characters.h"
#include "model/storage/gk-users.h"
#include "support.h"

static GkUsers *
open_users (void)
{
  const char *path = get_test_path ("gemkeep.db");
  g_autoptr (GkStore) store = gk_store_new (path, gk_games);

  return gk_users_new (store);
}

/* Drops the quotes, and turns each \uXXXX into its character. */
static char *
unquote (const char *quoted)
{
  GString *text = g_string_new (NULL);

  for (const char *p = quoted + 1; p[1] != '\0'; p++)
    if (g_str_has_prefix (p, "\\u"))
      {
        g_autofree char *digits = g_strndup (p + 2, 4);

        g_string_append_unichar (text, g_ascii_strtoull (digits, NULL, 16));
        p += 5;
      }
    else
      g_string_append_c (text, *p);
  return g_string_free (text, FALSE);
}

static void
test_names_get_the_listed_answers (void)
{
  static const char *const answers[] = {
    [GK_ERROR_NAME_TOO_SHORT] = "too short",
    [GK_ERROR_NAME_TOO_LONG] = "too long",
    [GK_ERROR_NAME_BAD_CHARACTER] = "bad character",
    [GK_ERROR_NAME_TAKEN] = "taken",
  };
  g_autoptr (GkUsers) users = open_users ();
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "model", "storage", "usernames.tsv", NULL), &table, NULL,
    NULL));
  lines = g_strsplit (table, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line == '"')
      {
        g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
        g_autofree char *name = unquote (fields[0]);
        g_autoptr (GError) error = NULL;

        g_test_message ("%s", *line);
        gk_users_create (users, name, &error);
        g_assert_cmpstr (error == NULL ? "ok" : answers[error->code], ==, fields[1]);
      }
  g_assert_cmpuint (g_list_model_get_n_items (gk_users_get_list (users)), ==, 12);
}

static void
test_name_is_stored_as_text_with_tidy_spaces (void)
{
  g_autoptr (GkUsers) users = open_users ();

  g_assert_true (gk_users_create (users, " ');  DROP <b>& ", NULL));
  g_assert_cmpstr (gk_users_get_current (users)->name, ==, "'); DROP <b>&");
  g_assert_false (gk_users_create (users, "gUEST", NULL));
  g_assert_false (gk_users_create (users, "Al\xff", NULL));
}

static void
test_last_user_and_their_character_are_remembered (void)
{
  g_autoptr (GkUsers) users = open_users ();
  g_autoptr (GkUsers) restarted = NULL;

  gk_users_create (users, "Aino", NULL);
  gk_users_set_character (users, gk_character_find ("owl"));
  gk_users_create (users, "Bo", NULL);
  g_assert_cmpstr (gk_users_get_current (users)->character->id, ==, "thief");
  gk_users_switch (users, gk_users_find (users, "aino"));

  g_clear_object (&users);
  restarted = open_users ();
  g_assert_cmpstr (gk_users_get_current (restarted)->name, ==, "Aino");
  g_assert_cmpstr (gk_users_get_current (restarted)->character->id, ==, "owl");
}

static void
test_rename_may_recase_but_not_take_a_name (void)
{
  g_autoptr (GkUsers) users = open_users ();
  g_autoptr (GError) error = NULL;

  gk_users_create (users, "Bo", NULL);
  gk_users_create (users, "aino", NULL);
  g_assert_true (gk_users_rename (users, gk_users_get_current (users)->id, "Aino", NULL));
  g_assert_false (gk_users_rename (users, gk_users_get_current (users)->id, "BO", &error));
  g_assert_error (error, GK_ERROR, GK_ERROR_NAME_TAKEN);
  g_assert_cmpstr (gk_users_get_current (users)->name, ==, "Aino");
}

static void
test_deleting_the_current_user_leaves_the_guest (void)
{
  g_autoptr (GkUsers) users = open_users ();

  gk_users_create (users, "Aino", NULL);
  gk_users_delete (users, gk_users_get_current (users)->id);
  g_assert_cmpint (gk_users_get_current (users)->id, ==, GK_GUEST);
  g_assert_true (gk_users_check_name (users, "Aino", GK_NOBODY, NULL));
}

static void
test_undone_deletion_numbers_a_name_that_has_been_taken (void)
{
  static const char *const names[][2] = { { "Aino", "Aino 2" },
                                          { "Aino", "Aino 3" },
                                          { "Väinämöinen of Kalöö", "Väinämöinen of Kal 2" } };
  g_autoptr (GkUsers) users = open_users ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      int user;

      gk_users_create (users, names[i][0], NULL);
      user = gk_users_get_current (users)->id;
      gk_users_delete (users, user);
      g_assert_true (gk_users_create (users, names[i][0], NULL));
      gk_users_undelete (users, user);
      g_assert_cmpstr (gk_users_get (users, user)->name, ==, names[i][1]);
      g_assert_cmpstr (gk_users_get_current (users)->name, ==, names[i][0]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/users/names-get-the-listed-answers", test_names_get_the_listed_answers);
  g_test_add_func ("/users/name-is-stored-as-text-with-tidy-spaces",
                   test_name_is_stored_as_text_with_tidy_spaces);
  g_test_add_func ("/users/last-user-and-their-character-are-remembered",
                   test_last_user_and_their_character_are_remembered);
  g_test_add_func ("/users/rename-may-recase-but-not-take-a-name",
                   test_rename_may_recase_but_not_take_a_name);
  g_test_add_func ("/users/deleting-the-current-user-leaves-the-guest",
                   test_deleting_the_current_user_leaves_the_guest);
  g_test_add_func ("/users/undone-deletion-numbers-a-name-that-has-been-taken",
                   test_undone_deletion_numbers_a_name_that_has_been_taken);
  return g_test_run ();
}
