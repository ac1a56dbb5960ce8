#include "core/gk-save.h"
#include "games/gk-games.h"
#include "model/gk-characters.h"
#include "model/gk-game.h"

static GkInput
count_step (gpointer steps)
{
  ++*(int *) steps;
  return (GkInput) { 0 };
}

static GkGame *
new_game (GkMode mode, int level)
{
  return gk_game_new (gk_games[0], &(GkSetup) { 1, level }, mode, gk_character_find (NULL));
}

/* The next level is being made on a worker, which holds on to the game. */
static void
release (GkGame *game)
{
  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);
  g_object_unref (game);
  while (game != NULL)
    g_main_context_iteration (NULL, FALSE);
}

static void
test_speed_is_the_same_at_any_frame_rate (void)
{
  static const int frame_rates[] = { 20, 50, 125, 500 };

  for (gsize i = 0; i < G_N_ELEMENTS (frame_rates); i++)
    {
      GkGame *game = new_game (GK_PRACTICE, 1);
      int steps = 0;

      for (int frame = 0; frame < 3 * frame_rates[i]; frame++)
        gk_game_advance (game, G_USEC_PER_SEC / frame_rates[i], count_step, &steps);
      g_assert_cmpint (steps, ==, 180);
      release (game);
    }
}

static void
test_key_press_is_stepped_in_the_next_frame_at_no_gain (void)
{
  GkGame *game = new_game (GK_PRACTICE, 1);
  int steps = 0;

  for (int frame = 0; frame < 1500; frame++)
    {
      int before = steps;

      if (frame % 101 == 0)
        gk_game_hurry (game);
      gk_game_advance (game, G_USEC_PER_SEC / 500, count_step, &steps);
      g_assert_true (frame % 101 != 0 || steps > before);
    }
  g_assert_cmpint (steps, ==, 180);
  release (game);
}

typedef struct
{
  GkGame *game;
  gpointer memory;
  int steps_left;
  char *hash; /* of the state when those ran out */
} Script;

static GkInput
follow_script (gpointer data)
{
  Script *script = data;
  const GkRules *rules = gk_game_get_rules (script->game);

  if (script->steps_left-- == 0)
    script->hash = gk_save_hash (rules, gk_game_get_state (script->game));
  return rules->bot->careful (script->memory, gk_game_get_state (script->game));
}

/* On a display that has 144 frames a second. */
static char *
hash_run_at (const GkRules *rules, int frame_rate, int *frames)
{
  Script script = { gk_game_new (rules, &(GkSetup) { 3, 4 }, GK_PRACTICE, gk_character_find (NULL)),
                    rules->bot->create (), 600 };
  gint64 drawn_us = 0;

  gk_game_set_pace (script.game, 100, frame_rate);
  for (gint64 now_us = 0; script.hash == NULL; now_us += G_USEC_PER_SEC / 144)
    if (gk_game_claim_frame (script.game, now_us))
      {
        gk_game_advance (script.game, now_us - drawn_us, follow_script, &script);
        drawn_us = now_us;
        ++*frames;
      }
  g_assert_cmpfloat_with_epsilon ((double) drawn_us / G_USEC_PER_SEC, 10, 0.1);
  rules->bot->free (script.memory);
  release (script.game);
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
  GkGame *game = new_game (GK_PRACTICE, 1);
  int steps = 0;

  gk_game_set_pace (game, 50, 0);
  for (int frame = 0; frame < 50; frame++)
    gk_game_advance (game, G_USEC_PER_SEC / 50, count_step, &steps);
  g_assert_cmpint (steps, ==, 30);
  release (game);
}

static void
test_stall_is_skipped_and_pause_stops_time (void)
{
  GkGame *game = new_game (GK_PRACTICE, 1);
  int steps = 0;

  gk_game_advance (game, G_USEC_PER_SEC, count_step, &steps);
  g_assert_cmpint (steps, ==, 4);
  gk_game_set_paused (game, TRUE);
  gk_game_advance (game, G_USEC_PER_SEC, count_step, &steps);
  g_assert_cmpint (steps, ==, 4);
  release (game);
}

static void
count (int *emissions)
{
  ++*emissions;
}

static void
test_run_announces_its_score_and_its_end_once (void)
{
  GkGame *game = new_game (GK_DEMO, gk_games[0]->n_levels);
  int steps = 0, scores = 0, ends = 0;

  g_signal_connect_swapped (game, "notify::score", G_CALLBACK (count), &scores);
  g_signal_connect_swapped (game, "finished", G_CALLBACK (count), &ends);
  for (int frame = 0; frame < 3000; frame++)
    gk_game_advance (game, 50000, count_step, &steps);
  g_assert_cmpint (gk_game_get_status (game)->outcome, ==, GK_WON);
  g_assert_cmpint (scores, >, 0);
  g_assert_cmpint (ends, ==, 1);
  release (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/speed-is-the-same-at-any-frame-rate",
                   test_speed_is_the_same_at_any_frame_rate);
  g_test_add_func ("/game/key-press-is-stepped-in-the-next-frame-at-no-gain",
                   test_key_press_is_stepped_in_the_next_frame_at_no_gain);
  g_test_add_func ("/game/same-inputs-give-the-same-run-at-30-60-and-144-frames-a-second",
                   test_same_inputs_give_the_same_run_at_30_60_and_144_frames_a_second);
  g_test_add_func ("/game/half-speed-takes-half-the-steps", test_half_speed_takes_half_the_steps);
  g_test_add_func ("/game/stall-is-skipped-and-pause-stops-time",
                   test_stall_is_skipped_and_pause_stops_time);
  g_test_add_func ("/game/run-announces-its-score-and-its-end-once",
                   test_run_announces_its_score_and_its_end_once);
  return g_test_run ();
}
