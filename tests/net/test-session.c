/* Tests of a host and its clients, in one process and over loopback. */
#include "core/gk-save.h"
#include "core/replay/gk-verify.h"
#include "games/dungeon/dungeon.h"
#include "model/storage/gk-database-scores.h"
#include "model/storage/gk-database-trophies.h"
#include "net/gk-connection.h"
#include "net/gk-net-session.h"
#include "player.h"
#include "support.h"

#include <gdk/gdk.h>

#define PATIENCE_US (30 * G_TIME_SPAN_SECOND)
#define UNTIL(condition)                                                                           \
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE_US; !(condition);)                     \
  spin (deadline)

static const GkRules *const rules = &dungeon_coop_rules;

typedef struct
{
  GkModel *models[3];
  GkNetSession *host, *friend, *third;
  GkInvitation invitation;

  /* A raw link, on which the test sends and receives messages directly. */
  GkLink *link;
  GkPeer *peer;
  int n_received;
  int reason; /* the disconnect reason, or -1 until there is one */
} Fixture;

static void
spin (gint64 deadline)
{
  g_assert_cmpint (g_get_monotonic_time (), <, deadline);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static int
find_free_port (void)
{
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, 0, NULL);
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  g_assert_true (g_socket_bind (socket, any, FALSE, NULL));
  bound = g_socket_get_local_address (socket, NULL);
  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

static void
host (Fixture *f)
{
  gk_net_session_host (f->host, rules, find_free_port ());
  f->invitation = *gk_net_session_get_invitation (f->host);
  g_strlcpy (f->invitation.host, "127.0.0.1", sizeof f->invitation.host);
}

static GkNetSession *
new_session (GkModel *model)
{
  GkNetSession *session = gk_net_session_new (model);

  g_object_set_data (G_OBJECT (session), "runs", model->runs);
  return session;
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  static const char *const names[] = { "Aino", "<b>&Eero", "Third" };

  for (int i = 0; i < 3; i++)
    {
      g_autofree char *file = g_strdup_printf ("%d.db", i);

      f->models[i] = open_model_on (file);
      g_assert_true (gk_users_create (f->models[i]->users, names[i], NULL));
    }
  f->host = new_session (f->models[0]);
  f->friend = new_session (f->models[1]);
  f->third = new_session (f->models[2]);
  f->reason = -1;
  host (f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  if (f->link != NULL)
    gk_link_close (f->link, GK_DISCONNECT_LEFT);
  g_object_unref (f->host);
  g_object_unref (f->friend);
  g_object_unref (f->third);
  for (int i = 0; i < 3; i++)
    close_model (f->models[i]);
}

static void
join (GkNetSession *session, const GkInvitation *invitation)
{
  gk_net_session_join (session, rules, invitation);
  UNTIL (gk_net_session_get_state (session) != GK_NET_SESSION_CONNECTING);
}

static void
assert_refused (GkNetSession *session, const GkInvitation *invitation, const char *message)
{
  join (session, invitation);
  g_assert_cmpint (gk_net_session_get_state (session), ==, GK_NET_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_net_session_get_problem (session), message));
}

static void
begin (Fixture *f)
{
  join (f->friend, &f->invitation);
  gk_net_session_pick (f->friend, gk_content_get (&dun_kits, 2));
  gk_net_session_pick (f->host, gk_content_get (&dun_kits, 0));
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_PLAYING);
}

static GkRun *
get_run (GkNetSession *session)
{
  return gk_run_manager_get_run (g_object_get_data (G_OBJECT (session), "runs"));
}

static Dungeon *
get_dungeon (GkNetSession *session)
{
  return (Dungeon *) gk_run_get_state (get_run (session));
}

static gboolean
agree (Fixture *f)
{
  g_autofree char *one = gk_save_hash (rules, get_dungeon (f->host));
  g_autofree char *other = gk_save_hash (rules, get_dungeon (f->friend));

  return g_str_equal (one, other);
}

static void
connected (gpointer data, GkPeer *peer)
{
  ((Fixture *) data)->peer = peer;
}

static void
received (gpointer data, GkPeer *peer, const GkMessage *message)
{
  ((Fixture *) data)->n_received++;
}

static void
disconnected (gpointer data, GkPeer *peer, GkDisconnectReason why)
{
  ((Fixture *) data)->reason = (int) why;
}

static const GkLinkHandlers handlers = { connected, received, disconnected };

static void
say_hello (Fixture *f, GkMessage hello)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);

  if (f->link != NULL)
    gk_link_close (f->link, GK_DISCONNECT_LEFT);
  f->peer = NULL;
  f->reason = -1;
  f->link = gk_link_connect (loopback, f->invitation.port, &handlers, f, NULL);
  UNTIL (f->peer != NULL);
  hello.code = hello.code != NULL ? hello.code : f->invitation.code;
  hello.version = hello.version != NULL ? hello.version : GK_WIRE_VERSION;
  gk_peer_send (f->peer, &hello);
}

static void
begin_by_hand (Fixture *f)
{
  say_hello (f, (GkMessage) { 0 });
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_PICK, .pick = "hunter" });
  UNTIL (gk_net_session_get_state (f->host) == GK_NET_SESSION_CHOOSING);
  gk_net_session_pick (f->host, gk_content_get (&dun_kits, 0));
  UNTIL (f->n_received == 3);
}

static void
test_each_refusal_has_its_own_message (Fixture *f, gconstpointer unused)
{
  GkInvitation wrong = f->invitation;

  wrong.code[0] = '0';
  assert_refused (f->friend, &wrong, "wrong join code");
  wrong.port = find_free_port ();
  assert_refused (f->friend, &wrong, "no answer");
  /* A name with an empty part is refused without asking any server. */
  g_strlcpy (wrong.host, "no..where", sizeof wrong.host);
  assert_refused (f->friend, &wrong, "No computer called “no..where”");

  gk_net_session_host (f->third, rules, f->invitation.port);
  g_assert_nonnull (strstr (gk_net_session_get_problem (f->third), "is in use"));
  begin (f);
  assert_refused (f->third, &f->invitation, "is full");
  gk_net_session_end (f->host);
  /* Sending to the closed port causes a "connection refused" error, which must not hide the host's
   * disconnect message. */
  gk_run_submit (get_run (f->friend), (GkInput) { .action = TRUE });
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_IDLE);
  g_assert_true (g_str_has_prefix (gk_net_session_get_problem (f->friend), "The host has left"));
}

static void
test_a_stranger_learns_nothing_and_can_guess_only_slowly (Fixture *f, gconstpointer unused)
{
  int n_guesses = 0;

  begin (f);
  do
    {
      say_hello (f, (GkMessage) { .code = "000000", .version = "0" });
      UNTIL (f->reason >= 0);
    }
  while (f->reason == GK_DISCONNECT_WRONG_CODE && ++n_guesses < 20);
  g_assert_cmpint (f->reason, ==, GK_DISCONNECT_TOO_MANY_GUESSES);
  g_assert_cmpint (n_guesses, >=, 5);
  g_assert_cmpint (f->n_received, ==, 0);
}

static void
test_only_a_sound_greeting_gets_in (Fixture *f, gconstpointer unused)
{
  static const struct
  {
    GkMessage hello;
    GkDisconnectReason answer;
  } cases[] = {
    { { .version = "0.0.1/1" }, GK_DISCONNECT_VERSION },
    { { .name = "A" }, GK_DISCONNECT_INVALID },
    { { .name = "Ai\033no" }, GK_DISCONNECT_INVALID },
    { { GK_MESSAGE_INPUT }, GK_DISCONNECT_INVALID },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      say_hello (f, cases[i].hello);
      UNTIL (f->reason >= 0);
      g_assert_cmpint (f->reason, ==, cases[i].answer);
    }
  g_assert_cmpint (f->n_received, ==, 0);
}

static void
test_a_friend_moves_only_their_own_hero (Fixture *f, gconstpointer unused)
{
  begin_by_hand (f);
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_INPUT, .input = { .action = TRUE, .player = GK_HOST } });
  UNTIL (f->n_received == 4);
  g_assert_cmpint (get_dungeon (f->host)->heroes[GK_HOST].turns, ==, 0);
  g_assert_cmpint (get_dungeon (f->host)->heroes[GK_FRIEND].turns, ==, 1);
}

static void
test_a_friend_cannot_give_the_commands_of_shared_code (Fixture *f, gconstpointer unused)
{
  begin_by_hand (f);
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_INPUT, .input.command = GK_COMMAND_FRIEND_JOINS });
  UNTIL (f->reason >= 0);
  g_assert_cmpint (f->reason, ==, GK_DISCONNECT_INVALID);
}

static void
test_an_oversized_message_is_never_read (Fixture *f, gconstpointer unused)
{
  g_autofree char *padding = g_strnfill (GK_MAX_FRIEND_MESSAGE_BYTES, 'x');

  begin_by_hand (f);
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_INPUT, .snapshot = padding, .input.action = TRUE });
  UNTIL (f->reason >= 0);
  g_assert_cmpint (get_dungeon (f->host)->turn, ==, 0);
}

static void
test_a_flood_is_cut_off (Fixture *f, gconstpointer unused)
{
  begin_by_hand (f);
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE_US; f->reason < 0; spin (deadline))
    for (int i = 0; i < 8; i++)
      gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_PICK, .pick = "hunter" });
  g_assert_cmpint (f->reason, ==, GK_DISCONNECT_INVALID);
  g_assert_true (get_dungeon (f->host)->heroes[GK_FRIEND].away);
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
test_a_damaged_snapshot_is_refused (Fixture *f, gconstpointer unused)
{
  f->invitation.port = find_free_port ();
  f->link = gk_link_listen (f->invitation.port, &handlers, f, NULL);
  gk_net_session_join (f->friend, rules, &f->invitation);
  UNTIL (f->n_received == 1);
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_WELCOME, .has_run = TRUE });
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_RUN, .snapshot = "{\"game\":\"\\ud800\\u0041\"}" });
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_net_session_get_problem (f->friend), "made no sense"));
  g_assert_null (gk_run_manager_get_run (f->models[1]->runs));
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
  g_assert_cmpint (gk_run_manager_get_saved_level (f->models[0]->runs, rules), ==, 1);
  g_assert_cmpint (gk_run_manager_get_saved_level (f->models[0]->runs, rules->solo), ==, 0);
  g_assert_cmpint (gk_run_manager_get_saved_level (f->models[1]->runs, rules), ==, 0);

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

  gk_net_session_pick (f->host, gk_content_get (&dun_kits, 1));
  gk_net_session_pick (f->friend, gk_content_get (&dun_kits, 1));
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_PLAYING);
  g_assert_true (agree (f));
}

static void
assert_replay_verifies (GkModel *model, int player, const char *name, const char *friend)
{
  g_autoptr (GkScore) score = g_list_model_get_item (
    read_stored (model, &gk_query_top_scores, (GkQuery) { .board = rules->id }), 0);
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
  gpointer memory = rules->bot->create ();

  begin (f);
  while (gk_run_get_status (get_run (f->host))->outcome == GK_PLAYING)
    {
      GkInput input = rules->bot->reckless (memory, get_dungeon (f->host));

      gk_run_take_turn (get_run (f->host), input);
      UNTIL (agree (f));
    }
  rules->bot->free (memory);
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
test_a_friend_cannot_choose_the_tier (Fixture *f, gconstpointer unused)
{
  say_hello (f, (GkMessage) { 0 });
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_TIER, .tier = 1 });
  UNTIL (f->reason >= 0);
  g_assert_cmpint (f->reason, ==, GK_DISCONNECT_INVALID);
  g_assert_cmpint (gk_net_session_get_tier (f->host), ==, 0);
}

static void
test_a_tier_that_the_game_lacks_is_refused (Fixture *f, gconstpointer unused)
{
  f->invitation.port = find_free_port ();
  f->link = gk_link_listen (f->invitation.port, &handlers, f, NULL);
  gk_net_session_join (f->friend, rules, &f->invitation);
  UNTIL (f->n_received == 1);
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_WELCOME });
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_TIER, .tier = gk_rules_get_last_tier (rules) + 1 });
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_net_session_get_problem (f->friend), "made no sense"));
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

  gk_net_session_join (freed, rules, &f->invitation);
  g_object_unref (freed);
  gk_net_session_join (f->third, rules, &f->invitation);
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
                     (GkQuery) { gk_users_get_current (model->users)->id, .rules = rules });

      g_assert_cmpint (cabinet->progress[gk_content_find (rules->trophies, "rat-catcher")], ==, 1);
      g_assert_cmpint (cabinet->progress[gk_content_find (rules->trophies, "plain-steel")], ==,
                       player == GK_FRIEND);
      g_assert_cmpint (gk_run_manager_get_saved_level (model->runs, rules), ==,
                       player == GK_HOST ? 4 : 0);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *, gconstpointer);
  } cases[] = {
    { "/session/each-refusal-has-its-own-message", test_each_refusal_has_its_own_message },
    { "/session/a-stranger-learns-nothing-and-can-guess-only-slowly",
      test_a_stranger_learns_nothing_and_can_guess_only_slowly },
    { "/session/only-a-sound-greeting-gets-in", test_only_a_sound_greeting_gets_in },
    { "/session/a-friend-moves-only-their-own-hero", test_a_friend_moves_only_their_own_hero },
    { "/session/a-friend-cannot-give-the-commands-of-shared-code",
      test_a_friend_cannot_give_the_commands_of_shared_code },
    { "/session/an-oversized-message-is-never-read", test_an_oversized_message_is_never_read },
    { "/session/a-flood-is-cut-off", test_a_flood_is_cut_off },
    { "/session/a-game-begins-while-a-frame-is-always-due",
      test_a_game_begins_while_a_frame_is_always_due },
    { "/session/a-damaged-snapshot-is-refused", test_a_damaged_snapshot_is_refused },
    { "/session/a-mismatch-is-resynced-and-never-taken-for-a-death",
      test_a_mismatch_is_resynced_and_never_taken_for_a_death },
    { "/session/the-host-keeps-the-one-save-and-the-friend-returns-to-it",
      test_the_host_keeps_the_one_save_and_the_friend_returns_to_it },
    { "/session/the-result-goes-on-both-boards-and-they-can-go-again",
      test_the_result_goes_on_both_boards_and_they_can_go_again },
    { "/session/each-player-earns-their-own-trophies", test_each_player_earns_their_own_trophies },
    { "/session/each-keeps-a-replay-that-verifies", test_each_keeps_a_replay_that_verifies },
    { "/session/the-friend-sees-and-plays-the-hosts-tier",
      test_the_friend_sees_and_plays_the_hosts_tier },
    { "/session/a-friend-cannot-choose-the-tier", test_a_friend_cannot_choose_the_tier },
    { "/session/a-tier-that-the-game-lacks-is-refused",
      test_a_tier_that_the_game_lacks_is_refused },
    { "/session/each-player-learns-of-the-others-pause",
      test_each_player_learns_of_the_others_pause },
    { "/session/a-friend-who-returns-is-not-paused-and-sees-the-hosts-pause",
      test_a_friend_who_returns_is_not_paused_and_sees_the_hosts_pause },
    { "/session/a-join-that-is-given-up-at-once-never-connects",
      test_a_join_that_is_given_up_at_once_never_connects },
  };

  g_setenv ("GEMKEEP_LISTEN_ADDRESS", "127.0.0.1", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add (cases[i].path, Fixture, NULL, set_up, cases[i].run, tear_down);
  return g_test_run ();
}
