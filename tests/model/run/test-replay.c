/* A run that shows a replay, and the practice that comes of one. */
#include "core/gk-save.h"
#include "core/replay/gk-replay-branch.h"
#include "core/replay/gk-way-out.h"
#include "games/gk-games.h"
#include "model/run/gk-run-practice.h"
#include "model/run/gk-run-replay.h"
#include "model/storage/gk-characters.h"
#include "recording.h"
#include "support.h"

#define WHOLE_RUN 1000000

/* What a run has emitted. */
typedef struct
{
  GChecksum *events;
  int n_finished;
  int n_jumped;
} Heard;

static void
note_event (Heard *heard, const GkEvent *event)
{
  g_checksum_update (heard->events, (const guchar *) event, sizeof *event);
}

static void
count (int *counter)
{
  ++*counter;
}

static void
listen_to (GkRun *run, Heard *heard)
{
  if (heard->events != NULL)
    g_signal_connect_swapped (run, "event", G_CALLBACK (note_event), heard);
  g_signal_connect_swapped (run, "finished", G_CALLBACK (count), &heard->n_finished);
  g_signal_connect_swapped (run, "jumped", G_CALLBACK (count), &heard->n_jumped);
}

static void
assert_same_state (GkRun *run, GkRun *other)
{
  g_autofree char *hash = gk_save_hash (gk_run_get_rules (run), gk_run_get_state (run));
  g_autofree char *expected = gk_save_hash (gk_run_get_rules (run), gk_run_get_state (other));

  g_assert_cmpstr (hash, ==, expected);
  g_assert_cmpint (gk_run_get_status (run)->score, ==, gk_run_get_status (other)->score);
}

static void
play_to_end (GkRun *run)
{
  gk_run_set_paused (run, FALSE);
  gk_run_tick_replay (run, G_MAXINT, NULL, NULL);
  g_assert_true (gk_run_is_replay_over (run));
}

static GkSnapshot *
get_snapshot (GkReplay *replay, guint index)
{
  g_assert_cmpuint (index, <, replay->snapshots->len);
  return &g_array_index (replay->snapshots, GkSnapshot, index);
}

static GkReplay *
record_short_run (const GkRules *rules)
{
  return record_run (SETUP (rules, 3, 1), rules->bot->careful,
                     rules->tick_hz > 0 ? 30 * rules->tick_hz : 200, 0);
}

static GkReplay *
record_death (const char *game)
{
  const GkRules *rules = gk_games_find (game, NULL);

  return record_run (SETUP (rules, 2, 1), rules->bot->reckless, WHOLE_RUN, 0);
}

static GkInput
read_recorded (gpointer data)
{
  GkReplay **replays = data;

  return gk_replay_get_input (replays[0], replays[1]->last_step);
}

/* Plays the inputs of @replay as a player would. */
static void
play_inputs (GkRun *run, GkReplay *replay)
{
  GkReplay *replays[] = { replay, gk_recorder_get_replay (gk_run_get_recorder (run)) };

  if (replay->rules->tick_hz > 0)
    gk_run_tick (run, (GkTicks) { 0, 100, replay->last_step - replays[1]->last_step },
                 read_recorded, replays);
  while (replays[1]->last_step < replay->last_step)
    gk_run_take_turn (run, read_recorded (replays));
}

/* The thread that generates the next level holds a reference to a run. */
static void
release (GkRun *run)
{
  g_object_add_weak_pointer (G_OBJECT (run), (gpointer *) &run);
  g_object_unref (run);
  while (run != NULL)
    g_main_context_iteration (NULL, FALSE);
}

static void
test_has_the_events_and_end_of_the_run_as_played (gconstpointer rules)
{
  g_autoptr (GkReplay) replay = record_short_run (rules);
  g_autoptr (GkRun) watched = gk_run_new_for_replay (replay, NULL);
  GkRun *played = gk_run_new (gk_run_get_setup (watched), GK_PRACTICE, gk_character_find (NULL));
  g_autoptr (GChecksum) seen = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (GChecksum) expected = g_checksum_new (G_CHECKSUM_MD5);
  Heard watching = { seen }, playing = { expected };

  listen_to (watched, &watching);
  listen_to (played, &playing);
  play_inputs (played, replay);
  play_to_end (watched);
  assert_same_state (watched, played);
  g_assert_cmpstr (g_checksum_get_string (seen), ==, g_checksum_get_string (expected));
  g_assert_cmpint (watching.n_jumped, ==, 0);
  release (played);
}

static void
test_seek_gives_the_state_that_playing_does (gconstpointer rules)
{
  g_autoptr (GkReplay) replay = record_short_run (rules);
  g_autoptr (GkRun) stepped = gk_run_new_for_replay (replay, NULL);
  g_autoptr (GkRun) sought = gk_run_new_for_replay (replay, NULL);

  for (int step = 0; step < replay->last_step; step += replay->last_step / 7)
    {
      while (gk_run_get_replay_step (stepped) < step)
        gk_run_step_replay (stepped);
      gk_log_add (gk_run_get_log (sought), "Of another moment");
      gk_run_seek (sought, step % 2 == 0 ? replay->last_step : 0);
      gk_run_seek (sought, step);
      assert_same_state (sought, stepped);
      g_assert_cmpint (gk_log_get_length (gk_run_get_log (sought)), ==, 0);
    }
}

static GkInput
press_left (gpointer unused)
{
  return (GkInput) { GK_LEFT, GK_LEFT };
}

static void
test_takes_no_input_and_stays_while_paused (gconstpointer rules)
{
  g_autoptr (GkReplay) replay = record_short_run (rules);
  g_autoptr (GkRun) run = gk_run_new_for_replay (replay, NULL);
  g_autoptr (GkRun) untouched = gk_run_new_for_replay (replay, NULL);

  gk_run_tick_replay (run, 100, NULL, NULL);
  gk_run_set_paused (run, FALSE);
  gk_run_submit (run, press_left (NULL));
  gk_run_tick (run, (GkTicks) { 0, 100, 100 }, press_left, NULL);
  assert_same_state (run, untouched);
  g_assert_null (gk_run_get_recorder (run));

  gk_run_tick_replay (run, G_MAXINT, press_left, NULL);
  play_to_end (untouched);
  assert_same_state (run, untouched);
}

static void
test_damaged_snapshot_is_passed_over_unless_it_is_the_first (gconstpointer rules)
{
  g_autoptr (GkReplay) replay = record_short_run (rules);
  g_autoptr (GkRun) run = NULL;
  g_autoptr (GError) error = NULL;

  get_snapshot (replay, 2)->text[0] = '?';
  run = gk_run_new_for_replay (replay, NULL);
  play_to_end (run);
  gk_run_seek (run, get_snapshot (replay, 2)->step + 1);
  play_to_end (run);
  g_assert_cmpint (gk_run_get_status (run)->score, ==, gk_replay_get_result (replay)->score);

  get_snapshot (replay, 0)->text[0] = '?';
  g_assert_null (gk_run_new_for_replay (replay, &error));
  g_assert_nonnull (error);
}

static void
test_shows_the_recorded_players (void)
{
  g_autoptr (GkReplay) replay = record_short_run (gk_games_find ("dungeon-pair", NULL));
  g_autoptr (GkRun) run = NULL;

  gk_replay_set_player (replay, 0, "Aino", "owl");
  gk_replay_set_player (replay, 1, "Eero", "no such character");
  replay->player = GK_FRIEND;
  run = gk_run_new_for_replay (replay, NULL);
  g_assert_cmpstr (gk_run_get_character (run)->id, ==, "owl");
  g_assert_cmpint (gk_run_get_player (run), ==, GK_FRIEND);
  g_assert_cmpstr (gk_run_get_friend (run)->name, ==, "Eero");
  g_assert_true (gk_run_get_friend (run)->character == gk_character_find (NULL));
}

static void
test_can_be_paused_and_sought_after_the_death (void)
{
  g_autoptr (GkReplay) replay = record_death ("thief");
  g_autoptr (GkRun) run = gk_run_new_for_replay (replay, NULL);
  Heard heard = { 0 };

  listen_to (run, &heard);
  play_to_end (run);
  g_assert_cmpint (heard.n_finished, ==, 1);
  gk_run_set_paused (run, TRUE);
  g_assert_true (gk_run_get_paused (run));
  gk_run_seek (run, 1);
  g_assert_cmpint (gk_run_get_status (run)->outcome, ==, GK_PLAYING);
  gk_run_seek (run, G_MAXINT);
  g_assert_cmpint (gk_run_get_status (run)->outcome, ==, GK_LOST);
  g_assert_cmpint (heard.n_finished, ==, 1);
}

/* Later rules are stood in for by a snapshot, from which the recorded inputs lead to a death. */
static void
test_death_that_was_not_recorded_is_skipped (void)
{
  g_autoptr (GkReplay) replay = record_death ("thief");
  g_autoptr (GkReplay) alive = record_short_run (replay->rules);
  g_autoptr (GkRun) run = NULL;
  int death = replay->last_step;
  Heard heard = { 0 };

  g_array_set_size (replay->snapshots, replay->snapshots->len - 1);
  gk_replay_add_inputs (replay, &(GkInput) { 0 }, 50);
  gk_replay_add_snapshot (replay, death + 50, 1, g_strdup (get_snapshot (alive, 1)->text));
  gk_replay_add_inputs (replay, &(GkInput) { 0 }, 5);
  run = gk_run_new_for_replay (replay, NULL);
  gk_run_seek (run, death - 1);
  listen_to (run, &heard);
  gk_run_step_replay (run);
  g_assert_cmpint (gk_run_get_replay_step (run), ==, death + 50);
  g_assert_cmpint (gk_run_get_status (run)->outcome, ==, GK_PLAYING);
  play_to_end (run);
  g_assert_cmpint (heard.n_finished, ==, 0);
  g_assert_cmpint (heard.n_jumped, ==, 1);
}

static void
test_seek_without_snapshots_goes_only_part_of_the_way (void)
{
  g_autoptr (GkReplay) replay = record_short_run (gk_games_find ("thief", NULL));
  g_autoptr (GkRun) run = gk_run_new_for_replay (replay, NULL);
  int recorded = replay->last_step;

  gk_replay_add_inputs (replay, &(GkInput) { 0 }, 3600 * replay->rules->tick_hz);
  gk_run_seek (run, replay->last_step);
  g_assert_cmpint (gk_run_get_replay_step (run), >, recorded);
  g_assert_cmpint (gk_run_get_replay_step (run), <, recorded + 60 * replay->rules->tick_hz);
}

static void
test_branch_and_practice_from_its_moment_survive (void)
{
  g_autoptr (GkReplay) lost = record_death ("thief");
  g_autoptr (GkReplay) way_out = gk_way_out_find (lost, NULL);
  g_autoptr (GkReplay) branch = gk_replay_new_branch (lost, way_out);
  g_autoptr (GkRun) watched = gk_run_new_for_replay (lost, NULL);
  g_autoptr (GkRun) tried = gk_run_new_from_moment (way_out, gk_character_find (NULL), NULL);
  g_autoptr (GkRun) again = NULL;
  int parting = gk_replay_get_first_step (way_out);

  gk_run_seek (watched, parting);
  assert_same_state (tried, watched);
  play_inputs (tried, way_out);
  again = gk_run_new_again (tried, gk_character_find (NULL));
  assert_same_state (again, watched);
  g_assert_cmpint (gk_run_get_mode (again), ==, GK_PRACTICE);

  gk_run_switch_replay (watched, branch, parting - 10);
  play_to_end (watched);
  assert_same_state (watched, tried);
  g_assert_cmpint (gk_run_get_status (watched)->outcome, ==, GK_PLAYING);
  g_assert_null (gk_replay_get_result (branch));
}

static void
test_practice_keeps_its_ghost_when_played_again (void)
{
  g_autoptr (GkReplay) ghost = record_death ("thief");
  g_autoptr (GkRun) run = gk_run_new (SETUP (ghost->rules, 2, 1), GK_PRACTICE, NULL);
  g_autoptr (GkRun) again = NULL;

  gk_run_set_ghost_replay (run, ghost);
  again = gk_run_new_again (run, NULL);
  g_assert_true (gk_run_get_ghost_replay (again) == ghost);
  assert_same_state (again, run);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("watching", "has-the-events-and-end-of-the-run-as-played",
                     test_has_the_events_and_end_of_the_run_as_played);
  add_for_each_game ("watching", "seek-gives-the-state-that-playing-does",
                     test_seek_gives_the_state_that_playing_does);
  add_for_each_game ("watching", "takes-no-input-and-stays-while-paused",
                     test_takes_no_input_and_stays_while_paused);
  add_for_each_game ("watching", "damaged-snapshot-is-passed-over-unless-it-is-the-first",
                     test_damaged_snapshot_is_passed_over_unless_it_is_the_first);
  g_test_add_func ("/watching/shows-the-recorded-players", test_shows_the_recorded_players);
  g_test_add_func ("/watching/can-be-paused-and-sought-after-the-death",
                   test_can_be_paused_and_sought_after_the_death);
  g_test_add_func ("/watching/death-that-was-not-recorded-is-skipped",
                   test_death_that_was_not_recorded_is_skipped);
  g_test_add_func ("/watching/seek-without-snapshots-goes-only-part-of-the-way",
                   test_seek_without_snapshots_goes_only_part_of_the_way);
  g_test_add_func ("/watching/branch-and-practice-from-its-moment-survive",
                   test_branch_and_practice_from_its_moment_survive);
  g_test_add_func ("/watching/practice-keeps-its-ghost-when-played-again",
                   test_practice_keeps_its_ghost_when_played_again);
  return g_test_run ();
}
