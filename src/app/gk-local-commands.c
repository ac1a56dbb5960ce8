#include "app/gk-local-commands.h"

#include "app/gk-command-line.h"
#include "config.h"
#include "core/gk-arguments.h"
#include "core/gk-error.h"
#include "games/gk-games.h"
#include "model/replay/gk-heist-file.h"
#include "model/storage/gk-csv.h"
#include "model/storage/gk-database-legs.h"
#include "model/storage/gk-store-reader.h"
#include "model/transfer/gk-export.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

/* For a sound replay whose score can't be checked. */
#define EXIT_OTHER_RULES 2

static char *
format_top_scores (GkDatabase *database, const GkSetup *setup, GError **error)
{
  g_assert (setup->rules != NULL);

  GkQuery query = { .board = gk_setup_get_board (setup) };
  g_autoptr (GListModel) scores = gk_database_read (database, &gk_query_top_scores, &query, error);

  return scores != NULL ? gk_csv_from_scores (scores, setup->rules->solo != NULL) : NULL;
}

static char *
format_heist (GkDatabase *database, int day, GError **error)
{
  g_autoptr (GkHeist) heist =
    gk_database_read (database, &gk_query_heist, &(GkQuery) { GK_NOBODY, .day = day }, error);

  return heist != NULL ? gk_csv_from_heist (heist, gk_games) : NULL;
}

static gboolean
print_scores (const GkCommandLine *command, GError **error)
{
  g_autofree char *path = gk_store_get_default_path ();
  g_autoptr (GkDatabase) database = gk_store_open_for_reading (path, error);
  g_autofree char *csv = NULL;

  if (database != NULL)
    csv = command->day != GK_NO_DAY ? format_heist (database, command->day, error)
                                    : format_top_scores (database, &command->setup, error);
  /* UTF-8 in any locale, where g_print() would turn some names into question marks. */
  if (csv != NULL)
    fputs (csv, stdout);
  return csv != NULL;
}

static int
check_config (GVariantDict *options)
{
  g_autofree const char **files = NULL;
  gboolean named = g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files);
  g_autofree char *path = named ? g_strdup (files[0]) : gk_settings_get_default_path ();
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GkSettings) settings = gk_settings_new (path, gk_games);
  const char *const *problems = gk_settings_get_problems (settings);

  if (named && !g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_printerr (_ ("gemkeep: There is no file called “%s”\n"), shown);
      return EXIT_FAILURE;
    }
  for (GkSetting setting = 0; setting < gk_settings_count (settings); setting++)
    {
      const GkSettingKey *key = gk_settings_get_key (settings, setting);
      g_autofree char *value = gk_setting_format (key, gk_settings_get (settings, setting));

      g_print ("%s.%s=%s\n", key->section, key->name, value);
    }
  for (int i = 0; problems[i] != NULL; i++)
    g_printerr ("%s\n", problems[i]);
  return problems[0] != NULL ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int
verify (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GkHeistFile) read = gk_heist_file_load (file, gk_games, &error);
  g_autofree char *csv = NULL;

  if (read == NULL || !gk_heist_file_verify (read, &error))
    {
      gk_command_line_print_error (error);
      return g_error_matches (error, GK_ERROR, GK_ERROR_OTHER_RULES) ? EXIT_OTHER_RULES
                                                                     : EXIT_FAILURE;
    }
  csv = gk_csv_from_replays (read->replays);
  fputs (csv, stdout);
  return EXIT_SUCCESS;
}

static int export (const char *path)
{
  g_autofree char *store_path = gk_store_get_default_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  return gk_export_write (store_path, file, &error) ? EXIT_SUCCESS
                                                    : gk_command_line_print_error (error);
}

/* Opening the store creates or repairs its file, and flushing it renews the backup. */
static int
import (const char *path)
{
  g_autofree char *store_path = gk_store_get_default_path ();
  g_autoptr (GkStore) store = gk_store_new (store_path, gk_games);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;
  GkImportCounts added;

  if (!gk_export_import (store_path, file, &added, &error))
    return gk_command_line_print_error (error);
  gk_store_flush (store);
  summary = gk_import_counts_format (&added);
  g_print ("%s\n", summary);
  return EXIT_SUCCESS;
}

int
gk_local_commands_run (GVariantDict *options)
{
  gboolean has_scores = g_variant_dict_contains (options, "scores");
  const char *path;
  g_autoptr (GError) error = NULL;
  int status = EXIT_SUCCESS;
  GkCommandLine command;

  if (g_variant_dict_contains (options, "version"))
    g_print ("gemkeep %s\n", VERSION);
  else if (!gk_command_line_parse (&command, NULL, options, &error) ||
           (has_scores && !print_scores (&command, &error)))
    return gk_command_line_print_error (error);
  else if (g_variant_dict_contains (options, "check-config"))
    status = check_config (options);
  else if (g_variant_dict_lookup (options, "verify", "^&ay", &path))
    status = verify (path);
  else if (g_variant_dict_lookup (options, "export", "^&ay", &path))
    status = export (path);
  else if (g_variant_dict_lookup (options, "import", "^&ay", &path))
    status = import (path);
  else if (!has_scores)
    return -1;
  return gk_flush_output (&error) ? status : gk_command_line_print_error (error);
}
