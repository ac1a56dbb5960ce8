#include "app/gk-command-line.h"

#include "core/gk-arguments.h"
#include "games/gk-games.h"
#include "model/storage/gk-heist.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* In place of a game, for --scores. */
#define DAILY "daily"

static const GOptionEntry entries[] = {
  { "play", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Continue the saved run of GAME, or start one"),
    N_ ("GAME") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("With --play: practise on this seed"), "N" },
  { "level", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("With --play: practise from this level"), "N" },
  { "demo", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("With --play: watch a bot play"), NULL },
  { "daily", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Go on with today’s Daily Heist"), NULL },
  { "host", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Host a game for two. Without =PORT, the port is 24816"), N_ ("PORT") },
  { "join", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Join a friend’s game"), N_ ("HOST[:PORT]") },
  { "code", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("With --join: the code that the host sees"),
    N_ ("CODE") },
  { "scores", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Print the top 10 of GAME as CSV, or with “daily” the Daily Heist’s table"), N_ ("GAME") },
  { "date", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("With --scores daily: the day, if it is not today"), N_ ("YYYY-MM-DD") },
  { "verify", 0, 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Play a replay through, and confirm its score"), N_ ("FILE") },
  { "export", 0, 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Write everyone’s scores, saves, trophies and replays to one file"), N_ ("FILE") },
  { "import", 0, 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Add what an exported file has to this computer"), N_ ("FILE") },
  { "check-config", 0, 0, G_OPTION_ARG_NONE, NULL,
    N_ ("Print the settings in config.ini, or in the FILE given, and any problems"), NULL },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE.gemkeep]") },
  G_OPTION_ENTRY_NULL,
};

/* An --ID for each game's option with @role. */
static GArray *
list_option_entries (GkOptionRole role)
{
  GArray *list = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  gk_arguments_add_choices (list, gk_games, role);
  return list;
}

void
gk_command_line_add_options (GApplication *application)
{
  g_return_if_fail (G_IS_APPLICATION (application));

  g_autoptr (GArray) boards = list_option_entries (GK_OPTION_BOARD);
  g_autoptr (GArray) tiers = list_option_entries (GK_OPTION_TIER);

  g_application_add_main_option_entries (application, entries);
  g_application_add_main_option_entries (application, (GOptionEntry *) boards->data);
  g_application_add_main_option_entries (application, (GOptionEntry *) tiers->data);
}

int
gk_command_line_print_error (const GError *error)
{
  g_printerr ("gemkeep: %s\n", error->message);
  return EXIT_FAILURE;
}

gboolean
gk_command_line_prepare_arguments (char ***arguments)
{
  g_auto (GStrv) given = *arguments;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;

  for (char **argument = given; *argument != NULL; argument++)
    if (g_str_equal (*argument, "--host") && (argument[1] == NULL || argument[1][0] == '-'))
      g_strv_builder_add (builder, "--host=" G_STRINGIFY (GK_DEFAULT_PORT));
    else if (g_str_has_prefix (*argument, "--check-config="))
      {
        const char *file = strchr (*argument, '=') + 1;
        g_autofree char *not_an_option = g_strconcat (file[0] == '-' ? "./" : "", file, NULL);

        g_strv_builder_add_many (builder, "--check-config", not_an_option, NULL);
      }
    else
      g_strv_builder_add (builder, *argument);
  *arguments = g_strv_builder_end (builder);
  if (gk_arguments_check_flags (entries, *arguments, &error))
    return TRUE;
  gk_command_line_print_error (error);
  return FALSE;
}

static const char *
get_text (GVariantDict *options, const char *name)
{
  const char *text = NULL;

  g_variant_dict_lookup (options, name, "&s", &text);
  return text;
}

G_GNUC_PRINTF (2, 3)
static gboolean
fail_with (GError **error, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, values));
  va_end (values);
  return FALSE;
}

static gboolean
is_replay_name (const char *argument)
{
  g_autofree char *lower = g_ascii_strdown (argument, -1);

  return g_str_has_suffix (lower, GK_REPLAY_SUFFIX);
}

/* There may be one argument: the file for --check-config, or a replay if no option asks for
 * something else. */
static gboolean
check_arguments (GVariantDict *options, int n_tasks, GError **error)
{
  g_autofree const char **arguments = NULL;
  g_autofree char *extra = NULL;
  int n_allowed;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    return TRUE;
  n_allowed = g_variant_dict_contains (options, "check-config") ||
              (n_tasks == 0 && is_replay_name (arguments[0]));
  if (arguments[n_allowed] == NULL)
    return TRUE;
  extra = g_filename_display_name (arguments[n_allowed]);
  return fail_with (error, _ ("Unexpected argument “%s”; see --help"), extra);
}

GFile *
gk_command_line_get_replay (GApplicationCommandLine *line)
{
  g_return_val_if_fail (G_IS_APPLICATION_COMMAND_LINE (line), NULL);

  g_autofree const char **arguments = NULL;

  return g_variant_dict_lookup (g_application_command_line_get_options_dict (line),
                                G_OPTION_REMAINING, "^a&ay", &arguments)
           ? g_application_command_line_create_file_for_arg (line, arguments[0])
           : NULL;
}

static gboolean
check_combination (GVariantDict *options, GError **error)
{
  static const char *const needs[][2] = { { "seed", "play" },
                                          { "level", "play" },
                                          { "demo", "play" },
                                          { "join", "code" },
                                          { "code", "join" } };
  static const char *const tasks[] = { "play",   "daily",  "host",   "join",        "scores",
                                       "verify", "export", "import", "check-config" };
  int n_tasks = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (tasks); i++)
    n_tasks += g_variant_dict_contains (options, tasks[i]);
  if (!check_arguments (options, n_tasks, error))
    return FALSE;
  if (n_tasks > 1)
    return fail_with (error, _ ("Give only one of --play, --daily, --host, --join, --scores, "
                                "--verify, --export, --import and --check-config"));
  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++)
    if (g_variant_dict_contains (options, needs[i][0]) &&
        !g_variant_dict_contains (options, needs[i][1]))
      return fail_with (error, _ ("--%s needs --%s"), needs[i][0], needs[i][1]);
  return TRUE;
}

/* Reads the GK_OPTION_BOARD options into @setup. Without --play or --scores, @setup has no rules
 * and they are an error. */
static gboolean
parse_board (GVariantDict *options, GkSetup *setup, GError **error)
{
  g_autoptr (GArray) boards = list_option_entries (GK_OPTION_BOARD);

  for (const GOptionEntry *entry = (GOptionEntry *) boards->data; entry->long_name != NULL; entry++)
    {
      const char *text = get_text (options, entry->long_name);

      if (text != NULL && setup->rules == NULL)
        return get_text (options, "scores") != NULL
                 ? fail_with (error, _ ("--%s does not apply to %s"), entry->long_name, DAILY)
                 : fail_with (error, _ ("--%s needs --play or --scores"), entry->long_name);
      if (text != NULL && !gk_argument_parse_choice (entry->long_name, text, setup, error))
        return FALSE;
    }
  return TRUE;
}

/* Reads the GK_OPTION_TIER options into the command's setup. */
static gboolean
parse_tier (GkCommandLine *command, GVariantDict *options, GError **error)
{
  g_autoptr (GArray) tiers = list_option_entries (GK_OPTION_TIER);

  for (const GOptionEntry *entry = (GOptionEntry *) tiers->data; entry->long_name != NULL; entry++)
    {
      const char *text = get_text (options, entry->long_name);

      if (text == NULL)
        continue;
      if (!g_variant_dict_contains (options, "play"))
        return fail_with (error, _ ("--%s needs --%s"), entry->long_name, "play");
      if (!gk_argument_parse_choice (entry->long_name, text, &command->setup, error))
        return FALSE;
      command->has_tier = TRUE;
    }
  return TRUE;
}

static gboolean
check_tier_is_open (const GkCommandLine *command, GkModel *model, GError **error)
{
  int tier = gk_setup_get_tier (&command->setup);

  if (model == NULL || command->mode != GK_RANKED ||
      tier <= gk_run_manager_get_open_tier (model->runs, command->rules))
    return TRUE;
  return fail_with (error, _ ("Tier %d is not open yet. A win at tier %d opens it"), tier,
                    tier - 1);
}

/* --host and --join don't name a game, so this uses the first game that has a co-op mode. */
static gboolean
parse_invitation (GkCommandLine *command, GVariantDict *options, GError **error)
{
  GkInvitation *invitation = &command->invitation;

  for (int i = 0; command->rules == NULL && gk_games[i] != NULL; i++)
    command->rules = gk_games[i]->coop;
  if (get_text (options, "host") != NULL)
    return gk_invitation_set_port (invitation, get_text (options, "host"), error);
  invitation->port = GK_DEFAULT_PORT;
  return gk_invitation_set_address (invitation, get_text (options, "join"), error) &&
         gk_invitation_set_code (invitation, get_text (options, "code"), error);
}

/* Reads the options that go with --play. */
static gboolean
parse_play (GkCommandLine *command, const GkRules *rules, GVariantDict *options, GError **error)
{
  const char *seed = get_text (options, "seed");
  const char *level = get_text (options, "level");
  guint64 first_level = 1;

  command->rules = rules;
  if (rules->solo != NULL)
    return fail_with (error, _ ("A game for two starts with --host or --join"));
  if (!gk_argument_parse_number ("--seed", seed, 0, G_MAXUINT64, &command->setup.seed, error) ||
      !gk_argument_parse_number ("--level", level, 1, rules->n_levels, &first_level, error))
    return FALSE;

  command->setup.level = (int) first_level;
  if (g_variant_dict_contains (options, "demo"))
    command->mode = GK_DEMO;
  else if (seed != NULL || level != NULL)
    command->mode = GK_PRACTICE;
  return TRUE;
}

/* Reads the day of --daily or --scores daily. */
static gboolean
parse_day (GkCommandLine *command, GVariantDict *options, GError **error)
{
  gboolean is_table = g_strcmp0 (get_text (options, "scores"), DAILY) == 0;
  const char *date = get_text (options, "date");

  if (is_table || g_variant_dict_contains (options, "daily"))
    command->day = date != NULL ? gk_day_from_text (date) : gk_today ();
  if (date != NULL && !is_table)
    return fail_with (error, _ ("--%s needs --%s"), "date", "scores " DAILY);
  if (date != NULL && command->day == GK_NO_DAY)
    return fail_with (error, _ ("--date takes a date from 2000 on, such as 2027-01-31, not “%s”"),
                      date);
  return TRUE;
}

gboolean
gk_command_line_parse (GkCommandLine *command,
                       GkModel *model,
                       GVariantDict *options,
                       GError **error)
{
  const char *scores = get_text (options, "scores");
  const char *game = scores != NULL ? scores : get_text (options, "play");
  const GkRules *rules = NULL;

  *command = (GkCommandLine) { 0 };
  if (!check_combination (options, error) || !parse_day (command, options, error) ||
      (game != NULL && command->day == GK_NO_DAY && (rules = gk_games_find (game, error)) == NULL))
    return FALSE;
  if (rules != NULL)
    command->setup = model != NULL ? gk_model_new_setup (model, rules) : gk_setup_new (rules, 0, 1);
  if (!parse_board (options, &command->setup, error) || !parse_tier (command, options, error))
    return FALSE;
  if (get_text (options, "host") != NULL || get_text (options, "join") != NULL)
    return parse_invitation (command, options, error);
  return rules == NULL || scores != NULL ||
         (parse_play (command, rules, options, error) &&
          check_tier_is_open (command, model, error));
}
