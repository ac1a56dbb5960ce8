/* Tests of a single run and of the frame clock. */
#include "core/gk-save.h"
#include "games/gk-games.h"
#include "model/run/gk-run.h"
#include "model/storage/gk-characters.h"
#include "support.h"

static GkInput
count_step (gpointer steps)
{
  ++*(int *) steps;
  return (GkInput) { 0 };
}

static void
advance (GkRun *run, GkClock *clock, gint64 elapsed_us, GkInputFunc read_input, gpointer data)
{
  gk_run_tick (run, gk_clock_advance (clock, elapsed_us, gk_run_get_rules (run)->tick_hz, 100),
               read_input, data);
}

static GkRun *
new_run (GkMode mode, int level)
{
  return gk_run_new (SETUP (gk_games[0], 1, level), mode, gk_character_find (NULL));
}

/* Unrefs @run and waits until it is freed. The thread that generates the next level holds a
 * reference to it. */
static void
release (GkRun *run)
{
  g_object_add_weak_pointer (G_OBJECT (run), (gpointer *) &run);
  g_object_unref (run);
  while (run != NULL)
    g_main_context_iteration (NULL, FALSE);
}

static void
test_speed_is_the_same_at_any_frame_rate (void)
{
  static const int frame_rates[] = { 20, 50, 125, 500 };

  for (gsize i = 0; i < G_N_ELEMENTS (frame_rates); i++)
    {
      GkRun *run = new_run (GK_PRACTICE, 1);
      GkClock clock = { 0 };
      int steps = 0;

      for (int frame = 0; frame < 3 * frame_rates[i]; frame++)
        advance (run, &clock, G_USEC_PER_SEC / frame_rates[i], count_step, &steps);
      g_assert_cmpint (steps, ==, 180);
      release (run);
    }
}

static void
test_key_press_is_stepped_in_the_next_frame_at_no_gain (void)
{
  GkRun *run = new_run (GK_PRACTICE, 1);
  GkClock clock = { 0 };
  int steps = 0;

  for (int frame = 0; frame < 1500; frame++)
    {
      int before = steps;

      if (frame % 101 == 0)
        gk_clock_tick_early (&clock);
      advance (run, &clock, G_USEC_PER_SEC / 500, count_step, &steps);
      g_assert_true (frame % 101 != 0 || steps > before);
    }
  g_assert_cmpint (steps, ==, 180);
  release (run);
}

typedef struct
{
  GkRun *run;
  gpointer memory;
  int steps_left;
  char *hash; /* of the state after the last step */
} Script;

static GkInput
follow_script (gpointer data)
{
  Script *script = data;
  const GkRules *rules = gk_run_get_rules (script->run);

  if (script->steps_left-- == 0)
    script->hash = gk_save_hash (rules, gk_run_get_state (script->run));
  return rules->bot->careful (script->memory, gk_run_get_state (script->run));
}

/* Simulates a 144 Hz display, with the frame rate limited to @frame_rate. */
static char *
hash_run_at (const GkRules *rules, int frame_rate, int *frames)
{
  Script script = { gk_run_new (SETUP (rules, 3, 4), GK_PRACTICE, gk_character_find (NULL)),
                    rules->bot->create (), 600 };
  GkClock clock = { 0 };
  gint64 drawn_us = 0;

  for (gint64 now_us = 0; script.hash == NULL; now_us += G_USEC_PER_SEC / 144)
    if (gk_clock_claim_frame (&clock, now_us, frame_rate))
      {
        advance (script.run, &clock, now_us - drawn_us, follow_script, &script);
        drawn_us = now_us;
        ++*frames;
      }
  g_assert_cmpfloat_with_epsilon ((double) drawn_us / G_USEC_PER_SEC, 10, 0.1);
  rules->bot->free (script.memory);
  release (script.run);
  return script.hash;
}

static void
test_same_inputs_give_the_same_run_at_30_60_and_144_frames_a_second (void)
{
  static const int frame_rates[] = { 30, 60, 144 };

  for (const GkRules *const *rules = gk_games; *rules != NULL; rules++)
    for (gsize i = 0; i < G_N_ELEMENTS (frame_rates) && (*rules)->tick_hz > 0; i++)
      {
        int frames = 0;
        g_autofree char *unlimited = hash_run_at (*rules, 0, &(int) { 0 });
        g_autofree char *limited = hash_run_at (*rules, frame_rates[i], &frames);

        g_assert_cmpstr (limited, ==, unlimited);
        g_assert_cmpfloat_with_epsilon (frames / 10.0, frame_rates[i], 1);
      }
}

static void
test_half_speed_takes_half_the_steps (void)
{
  GkRun *run = new_run (GK_PRACTICE, 1);
  GkClock clock = { 0 };
  int steps = 0;

  for (int frame = 0; frame < 50; frame++)
    gk_run_tick (run, gk_clock_advance (&clock, G_USEC_PER_SEC / 50, 60, 50), count_step, &steps);
  g_assert_cmpint (steps, ==, 30);
  release (run);
}

static void
test_stall_is_skipped_and_pause_stops_time (void)
{
  GkRun *run = new_run (GK_PRACTICE, 1);
  GkClock clock = { 0 };
  int steps = 0;

  advance (run, &clock, G_USEC_PER_SEC, count_step, &steps);
  g_assert_cmpint (steps, ==, 4);
  gk_run_set_paused (run, TRUE);
  advance (run, &clock, G_USEC_PER_SEC, count_step, &steps);
  g_assert_cmpint (steps, ==, 4);
  release (run);
}

static void
count (int *emissions)
{
  ++*emissions;
}

static GkInput
ask_careful_bot (gpointer run)
{
  return gk_games[0]->bot->careful (g_object_get_data (run, "memory"), gk_run_get_state (run));
}

static void
test_run_announces_its_score_and_its_end_once (void)
{
  GkRun *run = new_run (GK_PRACTICE, gk_games[0]->n_levels);
  GkClock clock = { 0 };
  int scores = 0, ends = 0;

  g_object_set_data_full (G_OBJECT (run), "memory", gk_games[0]->bot->create (),
                          gk_games[0]->bot->free);
  g_signal_connect_swapped (run, "notify::score", G_CALLBACK (count), &scores);
  g_signal_connect_swapped (run, "finished", G_CALLBACK (count), &ends);
  for (int frame = 0; frame < 3000; frame++)
    advance (run, &clock, 50000, ask_careful_bot, run);
  g_assert_cmpint (gk_run_get_status (run)->outcome, ==, GK_WON);
  g_assert_cmpint (scores, >, 0);
  g_assert_cmpint (ends, ==, 1);
  release (run);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/speed-is-the-same-at-any-frame-rate",
                   test_speed_is_the_same_at_any_frame_rate);
  g_test_add_func ("/run/key-press-is-stepped-in-the-next-frame-at-no-gain",
                   test_key_press_is_stepped_in_the_next_frame_at_no_gain);
  g_test_add_func ("/run/same-inputs-give-the-same-run-at-30-60-and-144-frames-a-second",
                   test_same_inputs_give_the_same_run_at_30_60_and_144_frames_a_second);
  g_test_add_func ("/run/half-speed-takes-half-the-steps", test_half_speed_takes_half_the_steps);
  g_test_add_func ("/run/stall-is-skipped-and-pause-stops-time",
                   test_stall_is_skipped_and_pause_stops_time);
  g_test_add_func ("/run/run-announces-its-score-and-its-end-once",
                   test_run_announces_its_score_and_its_end_once);
  return g_test_run ();
}
