/* gemkeep-sim: plays the games with bots and without a window. */
#include "core/gk-arguments.h"
#include "core/gk-save.h"
#include "core/replay/gk-recorder.h"
#include "core/replay/gk-replay-writer.h"
#include "games/gk-games.h"

#include <locale.h>
#include <stdlib.h>

/* Over four hours of play. A run that takes longer is stuck. */
#define DEFAULT_MAX_STEPS 1000000

typedef struct
{
  const GkRules *rules;
  GkBotFunc bot;
  GkSetup setup;
  guint64 seed, runs, level, max_steps, reload_every;
  gboolean one_level, map, content;
  char *record; /* a path, or NULL */
} Options;

static GkInput
stand_still (gpointer memory, const GkState *state)
{
  /* In a turn-based game, waiting needs an explicit action. */
  return (GkInput) { .action = TRUE };
}

static gboolean
choose_bot (Options *options, const char *name, GError **error)
{
  if (name == NULL || g_str_equal (name, "careful"))
    options->bot = options->rules->bot->careful;
  else if (g_str_equal (name, "reckless"))
    options->bot = options->rules->bot->reckless;
  else if (g_str_equal (name, "idle"))
    options->bot = stand_still;
  else if (g_str_equal (name, "habit"))
    options->bot = options->rules->bot->habit;
  else if (g_str_equal (name, "human"))
    options->bot = options->rules->bot->human;
  else
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   "--bot takes idle, reckless, habit, human or careful, not “%s”", name);
      return FALSE;
    }
  if (options->bot == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 "%s has no %s bot. Choose from: idle, reckless, careful", options->rules->id,
                 name);
  return options->bot != NULL;
}

static void
clear_choice (gpointer entry)
{
  char **text = ((GOptionEntry *) entry)->arg_data;

  g_free (*text);
  g_free (text);
}

/* A GOptionEntry for each choice of each game, with a string of its own for the value. */
static GArray *
list_choices (void)
{
  GArray *entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  gk_arguments_add_choices (entries, gk_games, GK_OPTION_BOARD);
  gk_arguments_add_choices (entries, gk_games, GK_OPTION_PICK);
  gk_arguments_add_choices (entries, gk_games, GK_OPTION_TIER);
  for (guint i = 0; i < entries->len; i++)
    g_array_index (entries, GOptionEntry, i).arg_data = g_new0 (char *, 1);
  g_array_set_clear_func (entries, clear_choice);
  return entries;
}

static gboolean
read_choices (Options *options, const GOptionEntry *entry, GError **error)
{
  options->setup = gk_setup_new (options->rules, 0, 1);
  for (; entry->long_name != NULL; entry++)
    if (!gk_argument_parse_choice (entry->long_name, *(char **) entry->arg_data, &options->setup,
                                   error))
      return FALSE;
  return TRUE;
}

static gboolean
check_record (const Options *options, GError **error)
{
  if (options->record == NULL || (options->runs == 1 && !options->map && !options->content))
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       "--record takes one run, and does not go with --map or --content");
  return FALSE;
}

static gboolean
parse (Options *options, int argc, char **argv, GError **error)
{
  g_autofree char *seed = NULL, *runs = NULL, *bot = NULL, *level = NULL, *max_steps = NULL,
                  *reload = NULL;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, "The first run’s seed (1)", "N" },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &runs, "How many seeds to play (1)", "N" },
    { "bot", 0, 0, G_OPTION_ARG_STRING, &bot, "idle, reckless, habit, human or careful (careful)",
      "NAME" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &level, "The level to start at (1)", "N" },
    { "one-level", 0, 0, G_OPTION_ARG_NONE, &options->one_level, "Stop after that level", NULL },
    { "max-steps", 0, 0, G_OPTION_ARG_STRING, &max_steps, "Give up after N steps (1000000)", "N" },
    { "reload-every", 0, 0, G_OPTION_ARG_STRING, &reload, "Save and load every N steps", "N" },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &options->record, "Write the run as a replay",
      "FILE" },
    { "map", 0, 0, G_OPTION_ARG_NONE, &options->map, "Print the level instead of playing", NULL },
    { "content", 0, 0, G_OPTION_ARG_NONE, &options->content, "Print the content’s ids", NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("GAME");
  g_autoptr (GArray) choices = list_choices ();

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_add_main_entries (context, (GOptionEntry *) choices->data, NULL);
  if (!gk_arguments_check_flags (entries, argv, error) ||
      !g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (argc != 2)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           "Name one game; see --help");
      return FALSE;
    }

  options->rules = gk_games_find (argv[1], error);
  return options->rules != NULL && choose_bot (options, bot, error) &&
         read_choices (options, (GOptionEntry *) choices->data, error) &&
         gk_argument_parse_number ("--seed", seed, 0, G_MAXUINT64, &options->seed, error) &&
         gk_argument_parse_number ("--runs", runs, 1, G_MAXINT, &options->runs, error) &&
         gk_argument_parse_number ("--level", level, 1, options->rules->n_levels, &options->level,
                                   error) &&
         gk_argument_parse_number ("--max-steps", max_steps, 0, G_MAXINT, &options->max_steps,
                                   error) &&
         gk_argument_parse_number ("--reload-every", reload, 1, G_MAXINT, &options->reload_every,
                                   error) &&
         check_record (options, error);
}

static void
print_json (JsonNode *node)
{
  g_autofree char *line = json_to_string (node, FALSE);

  g_print ("%s\n", line);
}

static void
print_content (const GkRules *rules)
{
  g_autoptr (JsonNode) root = gk_write_root ();

  for (const GkContentTable *const *table = rules->tables; *table != NULL; table++)
    {
      JsonArray *ids = gk_write_array (json_node_get_object (root), (*table)->id);

      for (int i = 0; i < (*table)->length; i++)
        json_array_add_string_element (ids, gk_content_get (*table, i)->id);
    }
  print_json (root);
}

/* The name of the run's outcome, or NULL if it has not ended. */
static const char *
get_outcome_name (const Options *options, const GkStatus *status, guint64 steps)
{
  if (status->outcome == GK_LOST)
    return "lost";
  if (options->one_level && (status->outcome == GK_WON || status->level > (int) options->level))
    return "cleared";
  if (status->outcome == GK_WON)
    return "won";
  return steps >= options->max_steps ? "unfinished" : NULL;
}

static void
print_result (const Options *options, const GkState *state, guint64 steps)
{
  GkStatus status = options->rules->status (state);
  g_autofree char *hash = gk_save_hash (options->rules, state);
  g_autoptr (JsonNode) root = gk_write_root ();
  JsonObject *result = json_node_get_object (root);

  json_object_set_string_member (result, "game", options->rules->id);
  gk_write_uint64 (result, "seed", options->setup.seed);
  json_object_set_string_member (result, "outcome", get_outcome_name (options, &status, steps));
  json_object_set_int_member (result, "level",
                              options->one_level ? (int) options->level : status.level);
  json_object_set_int_member (result, "score", status.score);
  json_object_set_int_member (result, "hits", status.hits);
  json_object_set_int_member (result, "steps", (gint64) steps);
  json_object_set_string_member (result, "hash", hash);
  print_json (root);
}

static GkState *
reload (const GkSetup *setup, GkState *state)
{
  const GkRules *rules = setup->rules;
  g_autofree char *text = gk_save_write (setup, state);
  g_autoptr (GError) error = NULL;
  GkState *loaded = gk_save_read (rules, text, NULL, &error);

  if (loaded == NULL)
    g_error ("The game refused its own save: %s", error->message);
  rules->free (state);
  return loaded;
}

static gboolean
save_replay (GkRecorder *recorder, const GkState *state, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  gk_recorder_abandon (recorder, state);
  gk_replay_set_player (gk_recorder_get_replay (recorder), 0, "Bot", "robot");
  return gk_replay_save (gk_recorder_get_replay (recorder), file, error);
}

static gboolean
play (const Options *options, GkState **state, GError **error)
{
  const GkRules *rules = options->rules;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autoptr (GkRecorder) recorder =
    options->record != NULL ? gk_recorder_new (&options->setup, *state, 0) : NULL;
  gpointer memory = rules->bot->create ();
  GkStatus status = rules->status (*state);
  guint64 steps = 0;

  while (get_outcome_name (options, &status, steps) == NULL)
    {
      GkInput input = options->bot (memory, *state);

      rules->step (*state, &input, g_array_set_size (events, 0));
      if (recorder != NULL)
        gk_recorder_add_step (recorder, &input, *state);
      steps++;
      if (options->reload_every > 0 && steps % options->reload_every == 0)
        *state = reload (&options->setup, *state);
      status = rules->status (*state);
    }
  print_result (options, *state, steps);
  rules->bot->free (memory);
  return recorder == NULL || save_replay (recorder, *state, options->record, error);
}

static gboolean
run_seed (Options *options, guint64 seed, GError **error)
{
  gboolean ok = TRUE;
  GkState *state;

  options->setup.seed = seed;
  options->setup.level = (int) options->level;
  state = options->rules->create (&options->setup);
  if (options->map)
    {
      g_autofree char *map = options->rules->map (state);

      g_print ("%s\n", map);
    }
  else
    ok = play (options, &state, error);
  options->rules->free (state);
  return ok;
}

static gboolean
print_results (Options *options, GError **error)
{
  if (options->content)
    print_content (options->rules);
  else
    for (guint64 run = 0; run < options->runs; run++)
      if (!run_seed (options, options->seed + run, error))
        return FALSE;
  return gk_flush_output (error);
}

int
main (int argc, char **argv)
{
  Options options = { .seed = 1, .runs = 1, .level = 1, .max_steps = DEFAULT_MAX_STEPS };
  g_autoptr (GError) error = NULL;
  gboolean ok;

  setlocale (LC_ALL, "");
  ok = parse (&options, argc, argv, &error) && print_results (&options, &error);
  g_free (options.record);
  if (ok)
    return EXIT_SUCCESS;
  g_printerr ("gemkeep-sim: %s\n", error->message);
  return EXIT_FAILURE;
}
