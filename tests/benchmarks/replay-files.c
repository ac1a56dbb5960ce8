/* What a replay of a long run costs to record, keep, verify and seek in. */
#include "core/gk-random.h"
#include "core/replay/gk-playback.h"
#include "core/replay/gk-recorder.h"
#include "core/replay/gk-replay-writer.h"
#include "core/replay/gk-verify.h"
#include "games/gk-games.h"
#include "games/thief/content/options.h"
#include "games/thief/rules/ending.h"
#include "model/replay/gk-replay-reader.h"
#include "support.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>

#define MINUTES 20
#define N_SEEDS 3
#define N_SEEKS 500
#define MAX_TURNS 10000
#define TREMOR THIEF_PX (2)

/* The pointer trembles on every tick, which a bot's does not, and is rounded as in the window. It
 * takes the way to the endless stages. */
static GkInput
play_thief (gpointer memory, const Thief *game, GkRandom *random)
{
  GkInput input = gk_games_find ("thief", NULL)->bot->careful (memory, game);
  ThiefPoint hand = game->is_choosing ? thief_exit_get_place (THIEF_EXIT_ENDLESS)
                                      : (ThiefPoint) { input.x, input.y };

  hand.x += gk_random_below (random, 2 * TREMOR) - TREMOR;
  hand.y += gk_random_below (random, 2 * TREMOR) - TREMOR;
  hand = thief_round_pointer (hand);
  return (
    GkInput) { .action = game->is_choosing, .command = input.command, .x = hand.x, .y = hand.y };
}

static GkInput
choose_input (const GkRules *rules, gpointer memory, const GkState *state, GkRandom *random)
{
  if (rules->status (state).outcome == GK_LOST)
    return (GkInput) { .command = GK_COMMAND_RESTART_CHECKPOINT };
  if (g_str_equal (rules->id, "thief"))
    return play_thief (memory, state, random);
  return (rules->bot->human != NULL ? rules->bot->human : rules->bot->careful) (memory, state);
}

static gboolean
can_go_on (const GkRules *rules, const GkState *state)
{
  GkOutcome outcome = rules->status (state).outcome;

  return outcome == GK_PLAYING ||
         (outcome == GK_LOST && rules->checkpoint != NULL && rules->checkpoint (state).level > 0);
}

/* Twenty minutes of a real-time game, with checkpoints or 99 hearts; or a whole run of turns. */
static GkReplay *
record_long_run (const GkRules *rules, int seed)
{
  int max_steps = rules->tick_hz > 0 ? MINUTES * 60 * rules->tick_hz : MAX_TURNS;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autoptr (GkRecorder) recorder = NULL;
  GkSetup setup = gk_setup_new (rules, seed, 1);
  GkRandom random = gk_random_new (seed, 0);
  gpointer memory = rules->bot->create ();
  GkState *state;

  if (gk_setup_choose (&setup, GK_OPTION_BOARD, "custom"))
    setup.options[THIEF_OPTION_LIVES] = thief_options[THIEF_OPTION_LIVES].max;
  state = rules->create (&setup);
  recorder = gk_recorder_new (&setup, state, 0);
  for (int step = 0; step < max_steps && can_go_on (rules, state); step++)
    {
      GkInput input = choose_input (rules, memory, state, &random);

      rules->step (state, &input, g_array_set_size (events, 0));
      gk_recorder_add_step (recorder, &input, state);
    }
  gk_recorder_abandon (recorder, state);
  rules->bot->free (memory);
  rules->free (state);
  return gk_replay_ref (gk_recorder_get_replay (recorder));
}

/* Plays the inputs of @replay again. With @records, it also records them, and takes the lines as
 * often as a run is saved. */
static double
time_playing (GkReplay *replay, gboolean records)
{
  const GkRules *rules = replay->rules;
  g_autoptr (GkPlayback) start = gk_playback_new (replay, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  GkState *state = rules->create (gk_playback_get_setup (start));
  g_autoptr (GkRecorder) recorder = gk_recorder_new (gk_playback_get_setup (start), state, 0);
  gint64 spent_us = 0;

  for (int step = 0; step < replay->last_step; step++)
    {
      GkInput input = gk_replay_get_input (replay, step);
      gint64 began = g_get_monotonic_time ();

      rules->step (state, &input, g_array_set_size (events, 0));
      began = records ? g_get_monotonic_time () : began;
      if (records)
        gk_recorder_add_step (recorder, &input, state);
      if (records && step % MAX (2 * rules->tick_hz, 1) == 0)
        g_free (gk_recorder_take_lines (recorder));
      spent_us += g_get_monotonic_time () - began;
    }
  rules->free (state);
  return (double) spent_us / 1000;
}

static double
time_worst_seek (GkReplay *replay)
{
  g_autoptr (GkPlayback) playback = gk_playback_new (replay, NULL);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  GkRandom random = gk_random_new (1, 0);

  for (int i = 0; i < N_SEEKS; i++)
    {
      gint64 began = g_get_monotonic_time ();

      gk_playback_seek (playback, gk_random_below (&random, replay->last_step + 1));
      note_ms (times, began);
    }
  return percentile (times, 100);
}

static double
time_verifying (GFile *file)
{
  gint64 began = g_get_monotonic_time ();
  g_autoptr (GkReplay) replay = gk_replay_load (file, gk_games, NULL);

  g_assert_true (gk_replay_verify (replay, NULL));
  return (double) (g_get_monotonic_time () - began) / 1000;
}

static void
print_run (const char *game, int seed)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GkReplay) replay = record_long_run (gk_games_find (game, NULL), seed);
  double playing_ms, verifying_ms;
  GStatBuf info;

  g_assert_true (gk_replay_save (replay, file, NULL));
  g_assert_cmpint (g_stat (g_file_peek_path (file), &info), ==, 0);
  playing_ms = time_playing (replay, FALSE);
  verifying_ms = time_verifying (file);
  g_print ("%-12s %4d %6d %5d %6.0f %9.0f %9.1f %10.1f %15.4f\n", game, seed, replay->last_step,
           gk_replay_get_result (replay)->level, (double) info.st_size / 1000, verifying_ms,
           verifying_ms / playing_ms, time_worst_seek (replay),
           time_playing (replay, TRUE) / replay->last_step);
  g_file_delete (file, NULL, NULL);
}

int
main (void)
{
  setlocale (LC_CTYPE, "");
  g_print (
    "             seed  steps level     KB verify ms × playing worst seek recording, ms a step\n");
  for (const char *const *game =
         (const char *[]) { "labyrinth", "thief", "dungeon", "dungeon-pair", NULL };
       *game != NULL; game++)
    for (int seed = 1; seed <= N_SEEDS; seed++)
      print_run (*game, seed);
  return EXIT_SUCCESS;
}
