/* What every game promises to the rest of the application. */
#include "core/gk-error.h"
#include "core/gk-random.h"
#include "core/gk-save.h"
#include "games/gk-games.h"
#include "model/settings/gk-settings.h"
#include "support.h"

/* Far enough in for most of a game's content to be about. */
#define LATE_LEVEL(rules) ((rules)->n_levels - 1)

static GkState *
reload (const GkRules *rules, GkState *state)
{
  g_autofree char *text = gk_save_write (SETUP (rules, 0, 1), state);
  g_autoptr (GError) error = NULL;
  GkState *loaded = gk_save_read (rules, text, NULL, &error);

  g_assert_no_error (error);
  rules->free (state);
  return loaded;
}

/* The reckless bot, with slips of the hand that take it where it would never go. */
static GkState *
play (const GkRules *rules, GkState *state, int n_steps, int reload_every)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  gpointer memory = rules->bot->create ();
  GkRandom random = gk_random_new (1, 0);

  for (int step = 1; step <= n_steps && rules->status (state).outcome == GK_PLAYING; step++)
    {
      GkInput input = rules->bot->reckless (memory, state);

      if (gk_random_chance (&random, 4))
        input.pressed = gk_random_between (&random, GK_UP, GK_LEFT);
      input.action |= gk_random_chance (&random, 1);
      rules->step (state, &input, g_array_set_size (events, 0));
      if (reload_every > 0 && step % reload_every == 0)
        state = reload (rules, state);
    }
  rules->bot->free (memory);
  return state;
}

static char *
hash_run (const GkRules *rules, GkSetup setup, int reload_every)
{
  GkState *state = play (rules, rules->create (&setup), sweep_size (900, 9000), reload_every);
  char *hash = gk_save_hash (rules, state);

  rules->free (state);
  return hash;
}

static void
test_is_deterministic (gconstpointer rules)
{
  g_autofree char *first = hash_run (rules, gk_setup_new (rules, G_MAXUINT64, 2), 0);
  g_autofree char *second = hash_run (rules, gk_setup_new (rules, G_MAXUINT64, 2), 0);

  g_assert_cmpstr (first, ==, second);
}

static void
test_seeds_differ (gconstpointer data)
{
  const GkRules *rules = data;
  GkState *low = create_state (rules, 7, 2);
  GkState *high = create_state (rules, 7 + (G_GUINT64_CONSTANT (1) << 63), 2);
  g_autofree char *low_map = rules->map (low);
  g_autofree char *high_map = rules->map (high);

  g_assert_cmpstr (low_map, !=, high_map);
  rules->free (low);
  rules->free (high);
}

static void
test_reloading_at_any_step_changes_nothing (gconstpointer data)
{
  const GkRules *rules = data;
  const int levels[] = { 1, rules->n_levels / 2, LATE_LEVEL (rules) };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autofree char *straight = hash_run (rules, gk_setup_new (rules, i, levels[i]), 0);
      g_autofree char *reloaded = hash_run (rules, gk_setup_new (rules, i, levels[i]), 1);

      g_assert_cmpstr (straight, ==, reloaded);
    }
}

static char *
write_late_save (const GkRules *rules)
{
  GkState *state = play (rules, create_state (rules, 3, LATE_LEVEL (rules)), 30, 0);
  char *text = gk_save_write (SETUP (rules, 0, 1), state);

  rules->free (state);
  return text;
}

static void
assert_refused (const GkRules *rules, const char *text, GkError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (gk_save_read (rules, text, NULL, &error));
  g_assert_error (error, GK_ERROR, (int) code);
}

static void
test_damaged_save_is_refused (gconstpointer rules)
{
  g_autofree char *text = write_late_save (rules);
  GkRandom random = gk_random_new (2, 0);
  int state_begins = (int) (strstr (text, "\"state\"") - text);

  for (int i = 0; i < sweep_size (60, 2000); i++)
    {
      int offset = gk_random_between (&random, state_begins, (int) strlen (text) - 1);
      g_autofree char *cut = g_strndup (text, offset);
      g_autofree char *flipped = g_strdup (text);

      flipped[offset] ^= 1;
      assert_refused (rules, cut, GK_ERROR_DAMAGED);
      assert_refused (rules, flipped, GK_ERROR_DAMAGED);
    }
  assert_refused (rules, "", GK_ERROR_DAMAGED);
  assert_refused (rules, "[]", GK_ERROR_DAMAGED);
  assert_refused (rules, "{\"version\":999}", GK_ERROR_TOO_NEW);
}

/* Returns whether the game took the snapshot, in which case it must also be able to play on. */
static gboolean
try_snapshot (const GkRules *rules, JsonNode *snapshot)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autoptr (GError) error = NULL;
  GkState *state = rules->load (snapshot, &error);

  if (state == NULL)
    {
      g_assert_error (error, GK_ERROR, GK_ERROR_DAMAGED);
      return FALSE;
    }
  for (int step = 0; step < 40 && rules->status (state).outcome == GK_PLAYING; step++)
    rules->step (state, &(GkInput) { .pressed = GK_UP + step / 10 }, events);
  rules->free (state);
  return TRUE;
}

/* A checksum is no help against a save that was edited and given a new one. */
static void
test_edited_save_is_refused_or_harmless (gconstpointer rules)
{
  static const gint64 harmless_looking[] = { -1, 0, 1, 41, 959, 10000 };
  g_autofree char *text = write_late_save (rules);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonNode *snapshot = json_object_get_member (json_node_get_object (root), "state");
  g_autoptr (GPtrArray) values = list_json_values (snapshot);
  for (guint i = 0; i < values->len; i++)
    {
      JsonNode *value = values->pdata[i];
      g_auto (GValue) original = G_VALUE_INIT;

      json_node_get_value (value, &original);
      json_node_set_double (value, 0.5);
      g_assert_false (try_snapshot (rules, snapshot));
      json_node_set_int (value, G_MAXINT64);
      g_assert_false (try_snapshot (rules, snapshot));
      for (gsize j = 0; j < G_N_ELEMENTS (harmless_looking); j++)
        {
          json_node_set_int (value, harmless_looking[j]);
          try_snapshot (rules, snapshot);
        }
      json_node_set_value (value, &original);
    }
  g_assert_true (try_snapshot (rules, snapshot));
}

static void
test_setup_comes_back_from_a_save (gconstpointer data)
{
  const GkRules *rules = data;
  GkSetup setup = gk_setup_new (rules, G_MAXUINT64, 2), loaded;
  g_autofree char *text = NULL;
  GkState *state;

  for (int i = 0; i < rules->n_options; i++)
    setup.options[i] = rules->options[i].choices != NULL ? rules->options[i].choices->length - 1
                                                         : rules->options[i].max;
  state = rules->create (&setup);
  text = gk_save_write (&setup, state);
  rules->free (state);
  rules->free (gk_save_read (rules, text, &loaded, NULL));
  g_assert_true (loaded.rules == rules);
  g_assert_cmpint (loaded.rules_version, ==, rules->version);
  g_assert_cmpuint (loaded.seed, ==, G_MAXUINT64);
  g_assert_cmpint (loaded.level, ==, 2);
  g_assert_cmpmem (loaded.options, sizeof loaded.options, setup.options, sizeof setup.options);
}

static void
test_reckless_run_ends_with_a_cause (gconstpointer data)
{
  const GkRules *rules = data;
  GkState *state = create_state (rules, 5, 1);
  GkStatus status = play_through (rules, state, rules->bot->reckless, G_MAXINT);
  int sum = 0;

  g_assert_cmpint (status.outcome, ==, GK_LOST);
  g_assert_nonnull (status.cause->defeat);
  for (int part = 0; part < rules->scoring->length; part++)
    sum += status.score_parts[part];
  g_assert_cmpint (sum, ==, status.score);
  rules->free (state);
}

static void
test_content_has_names_and_unique_ids (gconstpointer data)
{
  const GkRules *rules = data;

  for (const GkContentTable *const *table = rules->tables; *table != NULL; table++)
    for (int i = 0; i < (*table)->length; i++)
      {
        const GkEntry *entry = gk_content_get (*table, i);

        /* Only what is on no page and is never a cause of death can do without a name. */
        if ((*table)->title != NULL || entry->description != NULL || entry->defeat != NULL)
          g_assert_nonnull (entry->name);
        g_assert_cmpint (gk_content_find (*table, entry->id), ==, i);
      }
}

/* A save's setup has these members besides the options. */
static void
test_options_leave_the_names_of_the_setup_free (gconstpointer data)
{
  const char *const taken[] = { "seed", "level", "rules_version", NULL };
  const GkRules *rules = data;

  for (int i = 0; i < rules->n_options; i++)
    g_assert_false (g_strv_contains (taken, rules->options[i].id));
}

/* Tiers are chosen on the page of the pick, and --tier takes their numbers. */
static void
test_tiers_come_with_a_pick_and_are_numbered_from_0 (gconstpointer rules)
{
  const GkOption *option = gk_rules_find_option (rules, GK_OPTION_TIER);

  if (option == NULL)
    return;
  g_assert_nonnull (gk_rules_find_option (rules, GK_OPTION_PICK));
  g_assert_cmpint (option->default_value, ==, 0);
  for (int i = 0; i < option->choices->length; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i);

      g_assert_cmpstr (gk_content_get (option->choices, i)->id, ==, number);
    }
}

static void
test_settings_have_unique_names_and_defaults_that_do_not_clash (void)
{
  g_autoptr (GkSettings) settings = gk_settings_new (get_test_path ("config.ini"), gk_games);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpstr (gk_settings_get_problems (settings)[0], ==, NULL);
  for (GkSetting setting = 0; setting < gk_settings_count (settings); setting++)
    {
      const GkSettingKey *key = gk_settings_get_key (settings, setting);

      g_test_message ("%s.%s", key->section, key->name);
      g_assert_true (g_hash_table_add (names, g_strjoin (".", key->section, key->name, NULL)));
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } cases[] = {
    { "is-deterministic", test_is_deterministic },
    { "seeds-differ", test_seeds_differ },
    { "reloading-at-any-step-changes-nothing", test_reloading_at_any_step_changes_nothing },
    { "damaged-save-is-refused", test_damaged_save_is_refused },
    { "edited-save-is-refused-or-harmless", test_edited_save_is_refused_or_harmless },
    { "setup-comes-back-from-a-save", test_setup_comes_back_from_a_save },
    { "reckless-run-ends-with-a-cause", test_reckless_run_ends_with_a_cause },
    { "content-has-names-and-unique-ids", test_content_has_names_and_unique_ids },
    { "options-leave-the-names-of-the-setup-free", test_options_leave_the_names_of_the_setup_free },
    { "tiers-come-with-a-pick-and-are-numbered-from-0",
      test_tiers_come_with_a_pick_and_are_numbered_from_0 },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/contract/settings-have-unique-names-and-defaults-that-do-not-clash",
                   test_settings_have_unique_names_and_defaults_that_do_not_clash);
  for (const GkRules *const *game = gk_games; *game != NULL; game++)
    for (const GkRules *rules = *game; rules != NULL; rules = rules->coop)
      for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
        {
          g_autofree char *path = g_strdup_printf ("/%s/%s", rules->id, cases[i].name);

          g_test_add_data_func (path, rules, cases[i].run);
        }
  return g_test_run ();
}
