/* Bots' runs that must stay the same for as long as the rules do. The hash is of what is played:
 * the maps, and each step's status and events. It does not depend on how a run is stored.
 *
 * A line of golden-runs.tsv is a run's setup and then its result. After a change of rules, replace
 * that file with the one that this writes into the build folder. */
#include "games/gk-games.h"
#include "support.h"

enum
{
  COLUMN_GAME,
  COLUMN_BOT,
  COLUMN_VARIANT, /* a difficulty or a kit, or - */
  COLUMN_SEED,
  COLUMN_LEVEL,
  COLUMN_MAX_STEPS,
  N_SETUP_COLUMNS,
};

static void
hash_numbers (GChecksum *sum, const int *numbers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      gint32 bytes = GINT32_TO_LE (numbers[i]);

      g_checksum_update (sum, (const guchar *) &bytes, sizeof bytes);
    }
}

static void
hash_step (GChecksum *sum, const GkStatus *status, GArray *events)
{
  const int numbers[] = { status->level, status->lives, status->hits, status->score,
                          (int) events->len };

  hash_numbers (sum, numbers, G_N_ELEMENTS (numbers));
  for (guint i = 0; i < events->len; i++)
    {
      const GkEvent *event = &g_array_index (events, GkEvent, i);
      const int parts[] = { event->x, event->y, event->value, event->player };

      hash_numbers (sum, parts, G_N_ELEMENTS (parts));
    }
}

static void
hash_map (GChecksum *sum, const GkRules *rules, const GkState *state)
{
  g_autofree char *map = rules->map (state);

  g_checksum_update (sum, (const guchar *) map, -1);
}

static char *
play_out (const GkRules *rules, GkState *state, GkBotFunc bot, guint64 max_steps)
{
  static const char *const outcomes[] = {
    [GK_PLAYING] = "unfinished", [GK_WON] = "won", [GK_LOST] = "lost"
  };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  gpointer memory = rules->bot->create ();
  GkStatus status = rules->status (state);
  guint steps = 0;

  for (int level = 0; status.outcome == GK_PLAYING && steps < max_steps; steps++)
    {
      GkInput input = bot (memory, state);

      if (status.level != level)
        hash_map (sum, rules, state);
      level = status.level;
      rules->step (state, &input, g_array_set_size (events, 0));
      status = rules->status (state);
      hash_step (sum, &status, events);
    }
  hash_map (sum, rules, state);
  rules->bot->free (memory);
  return g_strdup_printf ("%s\t%d\t%d\t%u\t%.16s", outcomes[status.outcome], status.level,
                          status.score, steps, g_checksum_get_string (sum));
}

/* The line as it is under today's rules. */
static char *
play_line (const char *line)
{
  g_auto (GStrv) columns = g_strsplit (line, "\t", N_SETUP_COLUMNS + 1);
  const GkRules *rules = gk_games_find (columns[COLUMN_GAME], NULL);
  GkSetup setup = gk_setup_new (rules, g_ascii_strtoull (columns[COLUMN_SEED], NULL, 10),
                                (int) g_ascii_strtoll (columns[COLUMN_LEVEL], NULL, 10));
  GkState *state;

  if (!gk_setup_choose (&setup, GK_OPTION_PICK, columns[COLUMN_VARIANT]))
    gk_setup_choose (&setup, GK_OPTION_BOARD, columns[COLUMN_VARIANT]);
  state = rules->create (&setup);
  g_free (columns[N_SETUP_COLUMNS]);
  columns[N_SETUP_COLUMNS] = play_out (
    rules, state,
    g_str_equal (columns[COLUMN_BOT], "careful") ? rules->bot->careful : rules->bot->reckless,
    g_ascii_strtoull (columns[COLUMN_MAX_STEPS], NULL, 10));
  rules->free (state);
  return g_strjoinv ("\t", columns);
}

static void
test_bots_play_as_recorded (void)
{
  g_autoptr (GString) played = g_string_new (NULL);
  g_autofree char *recorded = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "games", "golden-runs.tsv", NULL), &recorded, NULL, NULL));
  lines = g_strsplit (g_strchomp (recorded), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *now = line == lines ? g_strdup (*line) : play_line (*line);

      if (!g_str_equal (now, *line))
        g_test_fail_printf ("“%s” is now “%s”", *line, now);
      g_string_append_printf (played, "%s\n", now);
    }
  g_assert_true (g_file_set_contents (g_test_get_filename (G_TEST_BUILT, "golden-runs.tsv", NULL),
                                      played->str, -1, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/golden/bots-play-as-recorded", test_bots_play_as_recorded);
  return g_test_run ();
}
