/* Recording, playing back and verifying, in every game. */
#include "core/gk-error.h"
#include "core/gk-save.h"
#include "core/replay/gk-playback.h"
#include "core/replay/gk-recorder.h"
#include "core/replay/gk-replay-writer.h"
#include "core/replay/gk-verify.h"
#include "games/gk-games.h"
#include "model/replay/gk-replay-reader.h"
#include "recording.h"
#include "support.h"

#define WHOLE_RUN 1000000

/* Past the first level, and with a few snapshots. */
static int
get_short_length (const GkRules *rules)
{
  return rules->tick_hz > 0 ? 30 * rules->tick_hz : 400;
}

static GkReplay *
record_short_run (const GkRules *rules)
{
  return record_run (SETUP (rules, 3, 1), rules->bot->careful, get_short_length (rules), 0);
}

static void
assert_verifies (const GkReplay *replay)
{
  g_autoptr (GError) error = NULL;

  gk_replay_verify (replay, &error);
  g_assert_no_error (error);
}

static void
assert_is_refused (const GkReplay *replay, GkError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (gk_replay_verify (replay, &error));
  g_assert_error (error, GK_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_run_with_crashes_verifies_from_its_file_and_a_changed_score_does_not (gconstpointer rules_data)
{
  const GkRules *rules = rules_data;
  g_autoptr (GFile) file = g_file_new_for_path (get_test_path ("run.gemkeep"));

  for (int seed = 1; seed <= sweep_size (2, 100); seed++)
    {
      g_autoptr (GkReplay) recorded =
        record_run (SETUP (rules, seed, 1), seed % 2 ? rules->bot->careful : rules->bot->reckless,
                    sweep_size (get_short_length (rules), WHOLE_RUN), get_short_length (rules) / 7);
      g_autoptr (GkReplay) replay = NULL;

      g_assert_true (gk_replay_save (recorded, file, NULL));
      replay = gk_replay_load (file, gk_games, NULL);
      assert_verifies (replay);
      g_array_index (replay->marks, GkMark, replay->marks->len - 1).score++;
      assert_is_refused (replay, GK_ERROR_UNPROVEN, "do not give the score");
    }
}

static void
test_changed_input_does_not_verify (gconstpointer rules)
{
  g_autoptr (GkReplay) replay = record_short_run (rules);

  g_array_set_size (replay->inputs, replay->inputs->len / 2);
  assert_is_refused (replay, GK_ERROR_UNPROVEN, "do not lead to");
}

static void
test_snapshot_from_another_run_does_not_verify (gconstpointer data)
{
  const GkRules *rules = data;
  g_autoptr (GkReplay) replay = record_short_run (rules);
  GkState *later = create_state (rules, 3, 5);
  GkSnapshot *first = &g_array_index (replay->snapshots, GkSnapshot, 0);

  g_free (first->text);
  first->text = gk_save_write (SETUP (rules, 3, 1), later);
  rules->free (later);
  assert_is_refused (replay, GK_ERROR_UNPROVEN, "does not start where the run began");
}

static void
test_setup_with_no_such_level_is_neither_played_nor_verified (gconstpointer data)
{
  const GkRules *rules = data;
  GkState *state = create_state (rules, 1, 1);
  g_autoptr (GkRecorder) recorder =
    gk_recorder_new (SETUP (rules, 1, rules->n_levels + 1), state, 0);

  gk_recorder_abandon (recorder, state);
  g_assert_null (gk_playback_new (gk_recorder_get_replay (recorder), NULL));
  assert_is_refused (gk_recorder_get_replay (recorder), GK_ERROR_DAMAGED, "can’t be read");
  rules->free (state);
}

static void
test_playing_and_seeking_give_the_states_of_the_run (gconstpointer data)
{
  const GkRules *rules = data;
  g_autoptr (GkReplay) replay = record_short_run (rules);
  g_autoptr (GkPlayback) playing = gk_playback_new (replay, NULL);
  g_autoptr (GkPlayback) seeking = gk_playback_new (replay, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  GkState *state = create_state (rules, 3, 1);

  for (int step = 1; !gk_playback_is_over (playing); step++)
    {
      GkInput input = gk_playback_step (playing, events);
      g_autofree char *expected = NULL, *played = NULL, *sought = NULL;

      rules->step (state, &input, events);
      if (step % (get_short_length (rules) / 11) != 0)
        continue;
      gk_playback_seek (seeking, step % 2 ? 0 : G_MAXINT);
      gk_playback_seek (seeking, step);
      expected = gk_save_hash (rules, state);
      played = gk_save_hash (rules, gk_playback_get_state (playing));
      sought = gk_save_hash (rules, gk_playback_get_state (seeking));
      g_assert_cmpstr (played, ==, expected);
      g_assert_cmpstr (sought, ==, expected);
    }
  g_assert_cmpint (rules->status (state).level, >, 1);
  g_assert_cmpint (rules->status (state).score, ==, gk_replay_get_result (replay)->score);
  rules->free (state);
}

static void
test_run_that_goes_on_from_a_checkpoint_has_its_best_ending_as_the_result (void)
{
  const GkRules *rules = gk_games_find ("labyrinth", NULL);
  GkState *state = create_state (rules, 1, 6);
  g_autoptr (GkRecorder) recorder = gk_recorder_new (SETUP (rules, 1, 6), state, 0);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  gpointer memory = rules->bot->create ();
  int first_score = -1;

  while (first_score < 0)
    {
      gboolean is_lost = rules->status (state).outcome == GK_LOST;
      GkInput input = is_lost ? (GkInput) { .command = GK_COMMAND_RESTART_CHECKPOINT }
                              : rules->bot->reckless (memory, state);

      first_score = is_lost ? rules->status (state).score : -1;
      rules->step (state, &input, events);
      gk_recorder_add_step (recorder, &input, state);
    }
  g_assert_cmpint (rules->status (state).score, <, first_score);
  gk_recorder_abandon (recorder, state);
  assert_verifies (gk_recorder_get_replay (recorder));
  g_assert_cmpint (gk_replay_get_result (gk_recorder_get_replay (recorder))->score, ==,
                   first_score);
  g_assert_cmpint (gk_replay_get_result (gk_recorder_get_replay (recorder))->kind, ==,
                   GK_MARK_LOST);
  rules->bot->free (memory);
  rules->free (state);
}

static void
test_gap_is_skipped_and_proves_nothing (void)
{
  const GkRules *rules = gk_games_find ("dungeon", NULL);
  g_autoptr (GkReplay) whole = record_short_run (rules);
  g_autoptr (GkReplay) replay = gk_replay_copy (whole);
  const GkSnapshot *kept = gk_replay_find_snapshot (whole, 30);
  const GkSnapshot *last = gk_replay_find_snapshot (whole, G_MAXINT);
  g_autoptr (GkPlayback) playback = NULL;

  gk_replay_add_snapshot (replay, kept->step, rules->version, g_strdup (kept->text));
  gk_replay_add_snapshot (replay, last->step, rules->version, g_strdup (last->text));
  assert_is_refused (replay, GK_ERROR_UNPROVEN, "was not recorded");
  playback = gk_playback_new (replay, NULL);
  gk_playback_seek (playback, kept->step + 1);
  g_assert_true (gk_playback_is_over (playback));
  g_assert_cmpint (rules->status (gk_playback_get_state (playback)).score, ==,
                   gk_replay_get_result (whole)->score);
}

static void
test_run_past_the_limit_keeps_its_ending (void)
{
  const GkRules *rules = gk_games_find ("dungeon", NULL);
  int limit = gk_replay_get_step_limit (rules);
  GkState *state = create_state (rules, 1, 1);
  g_autoptr (GkRecorder) recorder = gk_recorder_new (SETUP (rules, 1, 1), state, limit - 3);
  g_autoptr (GkReplay) replay = NULL;

  for (int i = 0; i < 10; i++)
    gk_recorder_add_step (recorder, &(GkInput) { 0 }, state);
  gk_recorder_abandon (recorder, state);
  replay = edit_replay (gk_recorder_get_replay (recorder), "game", "game", NULL);
  g_assert_cmpint (replay->last_step, ==, limit);
  g_assert_cmpint (gk_replay_get_result (replay)->kind, ==, GK_MARK_ABANDONED);
  rules->free (state);
}

static void
test_bad_text_is_refused_with_its_cause (void)
{
  static const char *const cases[][3] = {
    { "gemkeep-replay", "something", "not a Gemkeep replay" },
    { "gemkeep-replay 1", "gemkeep-replay 2", "newer Gemkeep" },
    { "game dungeon", "game chess", "newer Gemkeep" },
    { "player  \n", "player fox A\n", "at least 2 characters" },
    { "player  \n", "player fox A\u202eB\n", "invisible" },
    { "inputs 0 ", "inputs 1 ", "at line 5" },
    { "inputs 0 ", "inputs 0 p5 ", "at line 5" },
    { "inputs 0 ", "inputs 0 f1 ", "at line 5" },
    { "inputs 0 ", "inputs 0 x99999999999999999999 ", "at line 5" },
    { "inputs 0 ", "inputs 0 *25001 ", "too long" },
    { "snapshot 0 ", "snapshot 25001 ", "too long" },
    { "abandoned", "hit", "no ending" },
  };
  g_autoptr (GkReplay) replay = record_short_run (gk_games_find ("dungeon", NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (edit_replay (replay, cases[i][0], cases[i][1], &error));
      if (strstr (error->message, cases[i][2]) == NULL)
        g_test_fail_printf ("%s gave: %s", cases[i][1], error->message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("replay",
                     "run-with-crashes-verifies-from-its-file-and-a-changed-score-does-not",
                     test_run_with_crashes_verifies_from_its_file_and_a_changed_score_does_not);
  add_for_each_game ("replay", "changed-input-does-not-verify", test_changed_input_does_not_verify);
  add_for_each_game ("replay", "snapshot-from-another-run-does-not-verify",
                     test_snapshot_from_another_run_does_not_verify);
  add_for_each_game ("replay", "setup-with-no-such-level-is-neither-played-nor-verified",
                     test_setup_with_no_such_level_is_neither_played_nor_verified);
  add_for_each_game ("replay", "playing-and-seeking-give-the-states-of-the-run",
                     test_playing_and_seeking_give_the_states_of_the_run);
  g_test_add_func ("/replay/run-that-goes-on-from-a-checkpoint-has-its-best-ending-as-the-result",
                   test_run_that_goes_on_from_a_checkpoint_has_its_best_ending_as_the_result);
  g_test_add_func ("/replay/gap-is-skipped-and-proves-nothing",
                   test_gap_is_skipped_and_proves_nothing);
  g_test_add_func ("/replay/run-past-the-limit-keeps-its-ending",
                   test_run_past_the_limit_keeps_its_ending);
  g_test_add_func ("/replay/bad-text-is-refused-with-its-cause",
                   test_bad_text_is_refused_with_its_cause);
  return g_test_run ();
}
