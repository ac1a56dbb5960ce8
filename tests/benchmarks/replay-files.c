/* What a replay of a long run costs to record, keep, verify and seek in. */
#include "core/gk-random.h"
#include "core/replay/gk-playback.h"
#include "core/replay/gk-recorder.h"
#include "core/replay/gk-replay-writer.h"
#include "core/replay/gk-verify.h"
#include "games/gk-games.h"
#include "model/replay/gk-replay-reader.h"
#include "recording.h"
#include "support.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define MINUTES 20
#define N_SEEDS 3
#define N_SEEKS 500
#define MAX_TURNS 10000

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
print_run (const char *game, int seed, GkBotFunc bot)
{
  const GkRules *rules = gk_games_find (game, NULL);
  GkSetup setup = gk_setup_new (rules, seed, 1);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GkReplay) replay = NULL;
  double playing_ms, verifying_ms;
  GStatBuf info;

  gk_setup_choose (&setup, GK_OPTION_BOARD, "easy");
  replay =
    record_run (&setup, bot, rules->tick_hz > 0 ? MINUTES * 60 * rules->tick_hz : MAX_TURNS, 0);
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
  g_print ("             seed  steps level     KB verify ms × playing worst seek recording, ms a step\n");
  for (const char *const *game =
         (const char *[]) { "labyrinth", "thief", "dungeon", "dungeon-pair", NULL };
       *game != NULL; game++)
    for (int seed = 1; seed <= N_SEEDS; seed++)
      {
        const GkBotRules *bots = gk_games_find (*game, NULL)->bot;

        print_run (*game, seed, bots->careful);
      }
  return EXIT_SUCCESS;
}
