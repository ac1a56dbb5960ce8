/* Tests of playing together. */
#include "core/replay/gk-verify.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/turn.h"
#include "model/run/gk-run-prediction.h"
#include "model/storage/gk-database-scores.h"
#include "model/storage/gk-database-trophies.h"
#include "model/storage/gk-database-unsent.h"
#include "net/pair.h"
#include "player.h"
#include "support.h"

#include <enet/enet.h>
#include <gdk/gdk.h>

static guint
count_unsent (Fixture *f)
{
  const GPtrArray *records =
    read_stored (f->models[0], &gk_query_unsent_results,
                 (GkQuery) { gk_users_get_current (f->models[0]->users)->id, .board = RULES->id });

  return records->len;
}

static gboolean
count_frame (gpointer frames)
{
  ++*(int *) frames;
  return G_SOURCE_CONTINUE;
}

static void
test_a_game_begins_while_a_frame_is_always_due (Fixture *f, gconstpointer unused)
{
  int frames = 0;
  guint source = g_idle_add_full (GDK_PRIORITY_REDRAW, count_frame, &frames, NULL);

  begin (f);
  g_source_remove (source);
  g_assert_true (agree (f));
  g_assert_cmpint (frames, >, 0);
}

static void
test_a_mismatch_is_resynced_and_never_taken_for_a_death (Fixture *f, gconstpointer unused)
{
  Dungeon *copy;

  begin (f);
  copy = get_dungeon (f->friend);
  copy->heroes[GK_FRIEND].body.hp = 0;
  copy->heroes[GK_HOST].body.hp = copy->heroes[GK_HOST].body.conditions[DUN_POISONED] = 1;
  for (int i = 0; i < 3; i++)
    gk_run_submit (get_run (f->host), (GkInput) { .action = TRUE });
  UNTIL (agree (f));
  g_assert_cmpint (gk_net_session_get_state (f->friend), ==, GK_NET_SESSION_PLAYING);
  g_assert_cmpuint (g_list_model_get_n_items (
                      read_stored (f->models[1], &gk_query_history,
                                   (GkQuery) { gk_users_get_current (f->models[1]->users)->id })),
                    ==, 0);
}

static void
test_the_host_keeps_the_one_save_and_the_friend_returns_to_it (Fixture *f, gconstpointer unused)
{
  guint64 seed;

  begin (f);
  seed = get_dungeon (f->host)->seed;
  gk_run_manager_leave (f->models[1]->runs);
  UNTIL (get_dungeon (f->host)->heroes[GK_FRIEND].away);
  gk_run_submit (get_run (f->host), (GkInput) { .action = TRUE });
  gk_run_manager_leave (f->models[0]->runs);
  assert_refused (f->friend, &f->invitation, "no answer");
  g_assert_cmpint (gk_run_manager_get_saved_level (f->models[0]->runs, RULES), ==, 1);
  g_assert_cmpint (gk_run_manager_get_saved_level (f->models[0]->runs, RULES->solo), ==, 0);
  g_assert_cmpint (gk_run_manager_get_saved_level (f->models[1]->runs, RULES), ==, 0);

  host (f);
  join (f->friend, &f->invitation);
  g_assert_true (agree (f));
  g_assert_cmpuint (get_dungeon (f->friend)->seed, ==, seed);
  g_assert_cmpint (get_dungeon (f->friend)->turn, ==, 1);
  g_assert_false (get_dungeon (f->friend)->heroes[GK_FRIEND].away);
}

static void
assert_on_board (GkModel *model, const char *friend, const char *kit, int points)
{
  GListModel *top =
    read_stored (model, &gk_query_top_scores, (GkQuery) { .board = "dungeon-pair" });
  g_autoptr (GkScore) score = g_list_model_get_item (top, 0);

  g_assert_cmpuint (g_list_model_get_n_items (top), ==, 1);
  g_assert_cmpstr (score->friend.name, ==, friend);
  g_assert_cmpstr (score->pick, ==, kit);
  g_assert_cmpint (score->points, ==, points);
}

static void
test_the_result_goes_on_both_boards_and_they_can_go_again (Fixture *f, gconstpointer unused)
{
  begin (f);
  for (int i = 0; i < 4; i++)
    {
      Dungeon *game = get_dungeon (i < 2 ? f->host : f->friend);

      game->heroes[i % 2].body.hp = game->heroes[i % 2].body.conditions[DUN_POISONED] = 1;
      game->score[DUN_SCORE_TREASURE] = 77;
    }
  gk_run_submit (get_run (f->host), (GkInput) { .action = TRUE });
  gk_run_submit (get_run (f->friend), (GkInput) { .action = TRUE });
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_CHOOSING);
  assert_on_board (f->models[0], "<b>&Eero", "fighter", 77);
  assert_on_board (f->models[1], "Aino", "hunter", 77);
  UNTIL (count_unsent (f) == 0);

  gk_net_session_pick (f->host, gk_content_get (&dun_kits, 1));
  gk_net_session_pick (f->friend, gk_content_get (&dun_kits, 1));
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_PLAYING);
  g_assert_true (agree (f));
}

static void
assert_replay_verifies (GkModel *model, int player, const char *name, const char *friend)
{
  g_autoptr (GkScore) score = g_list_model_get_item (
    read_stored (model, &gk_query_top_scores, (GkQuery) { .board = RULES->id }), 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (GkReplay) replay = NULL;

  gk_store_flush (model->store);
  replay = gk_replay_folder_load (gk_store_get_replays (model->store), score, &error);
  g_assert_no_error (error);
  gk_replay_verify (replay, &error);
  g_assert_no_error (error);
  g_assert_cmpint (gk_replay_get_result (replay)->score, ==, score->points);
  g_assert_cmpint (replay->player, ==, player);
  g_assert_cmpstr (replay->players[0].name, ==, name);
  g_assert_cmpstr (replay->players[1].name, ==, friend);
}

static void
test_each_keeps_a_replay_that_verifies (Fixture *f, gconstpointer unused)
{
  gpointer memory = RULES->bot->create ();

  begin (f);
  while (gk_run_get_status (get_run (f->host))->outcome == GK_PLAYING)
    {
      GkInput input = RULES->bot->reckless (memory, get_dungeon (f->host));

      gk_run_take_turn (get_run (f->host), input);
      UNTIL (agree (f));
    }
  RULES->bot->free (memory);
  assert_replay_verifies (f->models[0], GK_HOST, "Aino", "<b>&Eero");
  assert_replay_verifies (f->models[1], GK_FRIEND, "<b>&Eero", "Aino");
}

/* Stores a win of the host's, which opens the tier after @tier. */
static void
give_host_a_win (Fixture *f, int tier)
{
  GkUser *user = gk_users_get_current (f->models[0]->users);
  GkRecord *win = g_atomic_rc_box_new (GkRecord);

  *win = (GkRecord) { g_strdup ("win"), user->id,       "dungeon",
                      "dungeon",        .tier = tier,   .character = user->character,
                      .ended_at = 1,    .ranked = TRUE, .status.outcome = GK_WON };
  gk_store_change (f->models[0]->store, (GkChange) { GK_CHANGE_RECORD, .record = win });
}

static void
test_the_friend_sees_and_plays_the_hosts_tier (Fixture *f, gconstpointer unused)
{
  give_host_a_win (f, 3);
  host (f);
  join (f->friend, &f->invitation);
  g_assert_cmpint (gk_net_session_get_tier (f->friend), ==, 4);
  gk_net_session_choose_tier (f->host, 2);
  UNTIL (gk_net_session_get_tier (f->friend) == 2);

  gk_net_session_pick (f->friend, gk_content_get (&dun_kits, 0));
  gk_net_session_pick (f->host, gk_content_get (&dun_kits, 0));
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_PLAYING);
  g_assert_cmpint (gk_setup_get_tier (gk_run_get_setup (get_run (f->host))), ==, 2);
  g_assert_cmpint (gk_setup_get_tier (gk_run_get_setup (get_run (f->friend))), ==, 2);
}

static void
test_each_player_learns_of_the_others_pause (Fixture *f, gconstpointer unused)
{
  begin (f);
  for (int i = 0; i < 2; i++)
    {
      GkRun *own = get_run (i == 0 ? f->host : f->friend);
      GkRun *other = get_run (i == 0 ? f->friend : f->host);

      gk_run_set_paused (own, TRUE);
      UNTIL (gk_run_get_friend_paused (other));
      g_assert_false (gk_run_get_paused (other));
      gk_run_set_paused (own, FALSE);
      UNTIL (!gk_run_get_friend_paused (other));
    }
}

static void
test_a_friend_who_returns_is_not_paused_and_sees_the_hosts_pause (Fixture *f, gconstpointer unused)
{
  begin (f);
  gk_run_set_paused (get_run (f->friend), TRUE);
  UNTIL (gk_run_get_friend_paused (get_run (f->host)));
  gk_run_manager_leave (f->models[1]->runs);
  UNTIL (get_dungeon (f->host)->heroes[GK_FRIEND].away);
  g_assert_false (gk_run_get_friend_paused (get_run (f->host)));

  gk_run_set_paused (get_run (f->host), TRUE);
  join (f->friend, &f->invitation);
  UNTIL (gk_run_get_friend_paused (get_run (f->friend)));
}

static void
test_a_join_that_is_given_up_at_once_never_connects (Fixture *f, gconstpointer unused)
{
  GkNetSession *freed = new_session (f->models[2]);

  gk_net_session_join (freed, RULES, &f->invitation);
  g_object_unref (freed);
  gk_net_session_join (f->third, RULES, &f->invitation);
  gk_net_session_end (f->third);

  join (f->friend, &f->invitation);
  g_assert_cmpint (gk_net_session_get_state (f->friend), ==, GK_NET_SESSION_CHOOSING);
  g_assert_cmpint (gk_net_session_get_state (f->third), ==, GK_NET_SESSION_IDLE);
  g_assert_null (gk_net_session_get_problem (f->third));
}

/* The host uses an ability, and the friend does not. */
static void
test_each_player_earns_their_own_trophies (Fixture *f, gconstpointer unused)
{
  begin (f);
  for (int player = GK_HOST; player <= GK_FRIEND; player++)
    {
      Dungeon *game = get_dungeon (player == GK_HOST ? f->host : f->friend);

      game->floor = 3;
      game->n_monsters = game->heroes[GK_HOST].n_offers = game->heroes[GK_FRIEND].n_offers = 0;
      game->tiles[game->heroes[GK_FRIEND].body.cell] = DUN_STAIRS;
    }
  gk_run_submit (get_run (f->host), (GkInput) { .command = DUN_ABILITY, .value = 1 });
  gk_run_submit (get_run (f->friend), (GkInput) { .command = DUN_CLIMB });
  UNTIL (get_dungeon (f->host)->heroes[GK_FRIEND].ready_to_climb);
  gk_run_submit (get_run (f->host), (GkInput) { .command = DUN_CLIMB });
  UNTIL (get_dungeon (f->friend)->floor == 4);

  for (int player = GK_HOST; player <= GK_FRIEND; player++)
    {
      GkModel *model = f->models[player];
      const GkCabinet *cabinet =
        read_stored (model, &gk_query_cabinet,
                     (GkQuery) { gk_users_get_current (model->users)->id, .rules = RULES });

      g_assert_cmpint (cabinet->progress[gk_content_find (RULES->trophies, "rat-catcher")], ==, 1);
      g_assert_cmpint (cabinet->progress[gk_content_find (RULES->trophies, "plain-steel")], ==,
                       player == GK_FRIEND);
      g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, RULES), ==,
                       player == GK_HOST ? 4 : 0);
    }
}

static void
clear_floor (Fixture *f)
{
  get_dungeon (f->host)->n_monsters = get_dungeon (f->friend)->n_monsters = 0;
}

static void
test_the_friends_own_steps_show_at_once (Fixture *f, gconstpointer unused)
{
  GkRun *run;

  begin (f);
  clear_floor (f);
  run = get_run (f->friend);
  for (int turns = 1; turns <= 3; turns++)
    {
      gk_run_submit (run, (GkInput) { .action = TRUE });
      g_assert_cmpint (get_dungeon (f->friend)->heroes[GK_FRIEND].turns, ==, turns);
      g_assert_false (gk_run_is_waiting (run));
    }
  g_assert_cmpint (gk_recorder_get_replay (gk_run_get_recorder (run))->last_step, ==, 0);

  /* The host's own step gets in before them. */
  gk_run_submit (get_run (f->host), (GkInput) { .action = TRUE });
  UNTIL (gk_recorder_get_replay (gk_run_get_recorder (run))->last_step == 4);
  g_assert_true (gk_run_get_state (run) == gk_run_get_confirmed_state (run));
  g_assert_true (agree (f));
}

static void
test_the_friend_gets_only_so_far_ahead (Fixture *f, gconstpointer unused)
{
  begin (f);
  clear_floor (f);
  for (int i = 0; i < 20; i++)
    gk_run_submit (get_run (f->friend), (GkInput) { .action = TRUE });
  g_assert_cmpint (get_dungeon (f->friend)->heroes[GK_FRIEND].turns, ==, 8);
  UNTIL (!gk_run_is_waiting (get_run (f->friend)) && agree (f));
}

/* Only ENet's clock is moved on, so the test does not wait. */
static void
take_a_tenth_of_a_second (void)
{
  enet_time_set (enet_time_get () + 100);
}

static void
test_a_friend_who_is_far_behind_stays_connected (Fixture *f, gconstpointer unused)
{
  const int n_steps = 150;
  g_autoptr (GkRun) run = NULL;

  begin (f);
  clear_floor (f);
  run = g_object_ref (get_run (f->friend));
  g_signal_connect (run, "acted", take_a_tenth_of_a_second, NULL);
  for (int i = 0; i < n_steps; i++)
    gk_run_submit (get_run (f->host), (GkInput) { .action = TRUE });
  UNTIL (gk_recorder_get_replay (gk_run_get_recorder (run))->last_step >= n_steps);
  g_assert_false (get_dungeon (f->host)->heroes[GK_FRIEND].away);
  g_assert_true (agree (f));
}

static void
test_a_step_in_a_shared_fight_waits_for_the_host (Fixture *f, gconstpointer unused)
{
  gpointer memory = RULES->bot->create ();
  int turns;

  begin (f);
  while (!dun_share_fight (get_dungeon (f->host)) ||
         !dun_can_act (&get_dungeon (f->host)->heroes[GK_FRIEND]))
    {
      g_assert_cmpint (gk_run_get_status (get_run (f->host))->outcome, ==, GK_PLAYING);
      gk_run_take_turn (get_run (f->host), RULES->bot->careful (memory, get_dungeon (f->host)));
      UNTIL (agree (f));
    }
  RULES->bot->free (memory);
  turns = get_dungeon (f->friend)->heroes[GK_FRIEND].turns;
  gk_run_submit (get_run (f->friend), (GkInput) { .action = TRUE });
  g_assert_true (gk_run_is_waiting (get_run (f->friend)));
  g_assert_cmpint (get_dungeon (f->friend)->heroes[GK_FRIEND].turns, ==, turns);
  UNTIL (!gk_run_is_waiting (get_run (f->friend)));
  g_assert_true (agree (f));
}

static void
note_score (int *noted, int score)
{
  *noted = score;
}

static void
test_a_missed_result_reaches_only_that_friend_and_only_once (Fixture *f, gconstpointer unused)
{
  int noted = 0;
  Dungeon *game;

  begin (f);
  game = get_dungeon (f->host);
  gk_run_manager_leave (f->models[1]->runs);
  UNTIL (game->heroes[GK_FRIEND].away);
  game->heroes[GK_HOST].body.hp = game->heroes[GK_HOST].body.conditions[DUN_POISONED] = 1;
  game->score[DUN_SCORE_TREASURE] = 77;
  gk_run_submit (get_run (f->host), (GkInput) { .action = TRUE });
  assert_on_board (f->models[0], "<b>&Eero", "fighter", 77);

  host (f);
  g_signal_connect_swapped (f->third, "missed-result", G_CALLBACK (note_score), &noted);
  join (f->third, &f->invitation);
  g_assert_cmpuint (count_unsent (f), ==, 1);
  gk_net_session_pick (f->host, gk_content_get (&dun_kits, 0));
  UNTIL (gk_net_session_get_friend_pick (f->third) != NULL);
  g_assert_cmpint (noted, ==, 0);

  host (f);
  g_signal_connect_swapped (f->friend, "missed-result", G_CALLBACK (note_score), &noted);
  join (f->friend, &f->invitation);
  UNTIL (count_unsent (f) == 0);
  g_assert_cmpint (noted, ==, 77);
  assert_on_board (f->models[1], "Aino", "hunter", 77);
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/session/a-game-begins-while-a-frame-is-always-due",
      test_a_game_begins_while_a_frame_is_always_due },
    { "/session/a-mismatch-is-resynced-and-never-taken-for-a-death",
      test_a_mismatch_is_resynced_and_never_taken_for_a_death },
    { "/session/the-host-keeps-the-one-save-and-the-friend-returns-to-it",
      test_the_host_keeps_the_one_save_and_the_friend_returns_to_it },
    { "/session/the-result-goes-on-both-boards-and-they-can-go-again",
      test_the_result_goes_on_both_boards_and_they_can_go_again },
    { "/session/each-keeps-a-replay-that-verifies", test_each_keeps_a_replay_that_verifies },
    { "/session/the-friend-sees-and-plays-the-hosts-tier",
      test_the_friend_sees_and_plays_the_hosts_tier },
    { "/session/each-player-learns-of-the-others-pause",
      test_each_player_learns_of_the_others_pause },
    { "/session/a-friend-who-returns-is-not-paused-and-sees-the-hosts-pause",
      test_a_friend_who_returns_is_not_paused_and_sees_the_hosts_pause },
    { "/session/a-join-that-is-given-up-at-once-never-connects",
      test_a_join_that_is_given_up_at_once_never_connects },
    { "/session/each-player-earns-their-own-trophies", test_each_player_earns_their_own_trophies },
    { "/session/the-friends-own-steps-show-at-once", test_the_friends_own_steps_show_at_once },
    { "/session/the-friend-gets-only-so-far-ahead", test_the_friend_gets_only_so_far_ahead },
    { "/session/a-friend-who-is-far-behind-stays-connected",
      test_a_friend_who_is_far_behind_stays_connected },
    { "/session/a-step-in-a-shared-fight-waits-for-the-host",
      test_a_step_in_a_shared_fight_waits_for_the_host },
    { "/session/a-missed-result-reaches-only-that-friend-and-only-once",
      test_a_missed_result_reaches_only_that_friend_and_only_once },
  };

  return run_cases (argc, argv, cases, G_N_ELEMENTS (cases));
}
