/* Tests of whom and what a host and a client refuse. */
#include "model/storage/gk-database-unsent.h"
#include "net/pair.h"

#include <enet/enet.h>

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
key_made (GObject *source, GAsyncResult *result, gpointer key)
{
  *(GkTlsKey **) key = gk_tls_key_new_finish (result, NULL);
}

static void
use_link (Fixture *f, GkLink *link, const char *code)
{
  GkTlsKey *key = NULL;

  if (f->link != NULL)
    gk_link_close (f->link, GK_DISCONNECT_LEFT);
  f->peer = NULL;
  f->reason = -1;
  f->link = link;
  gk_tls_key_new_async (code, NULL, key_made, (gpointer) &key);
  UNTIL (g_atomic_pointer_get (&key) != NULL);
  gk_link_set_key (link, key);
}

static void
call (Fixture *f, const char *code)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);

  use_link (f, gk_link_connect (loopback, f->invitation.port, &handlers, f, NULL), code);
  UNTIL (f->peer != NULL || f->reason >= 0);
}

static void
say_hello (Fixture *f, GkMessage hello)
{
  call (f, f->invitation.code);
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

  gk_net_session_host (f->third, RULES, f->invitation.port);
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
    call (f, "000000000000");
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

static void
test_a_damaged_snapshot_is_refused (Fixture *f, gconstpointer unused)
{
  f->invitation.port = find_free_port ();
  use_link (f, gk_link_listen (f->invitation.port, &handlers, f, NULL), f->invitation.code);
  gk_net_session_join (f->friend, RULES, &f->invitation);
  UNTIL (f->n_received == 1);
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_WELCOME, .has_run = TRUE });
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_RUN, .snapshot = "{\"game\":\"\\ud800\\u0041\"}" });
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_net_session_get_problem (f->friend), "made no sense"));
  g_assert_null (gk_run_manager_get_run (f->models[1]->runs));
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
  use_link (f, gk_link_listen (f->invitation.port, &handlers, f, NULL), f->invitation.code);
  gk_net_session_join (f->friend, RULES, &f->invitation);
  UNTIL (f->n_received == 1);
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_WELCOME });
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_TIER, .tier = gk_rules_get_last_tier (RULES) + 1 });
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_net_session_get_problem (f->friend), "made no sense"));
}

static void
test_an_older_caller_is_told_that_the_versions_differ (Fixture *f, gconstpointer unused)
{
  ENetHost *old = enet_host_create (NULL, 1, 1, 0, 0);
  ENetAddress address = { .port = f->invitation.port };
  ENetEvent event = { 0 };

  enet_address_set_host_ip (&address, "127.0.0.1");
  enet_host_connect (old, &address, 1, 0);
  UNTIL (enet_host_service (old, &event, 0) > 0 && event.type == ENET_EVENT_TYPE_DISCONNECT);
  g_assert_cmpuint (event.data, ==, GK_DISCONNECT_VERSION);
  enet_host_destroy (old);
}

/* It takes the handshake for a message, and answers that it is not valid. */
static void
test_an_older_host_is_known_by_its_answer (Fixture *f, gconstpointer unused)
{
  ENetAddress address = { .port = find_free_port () };
  ENetEvent event = { 0 };
  ENetHost *old;

  enet_address_set_host_ip (&address, "127.0.0.1");
  old = enet_host_create (&address, 1, 1, 0, 0);
  gk_net_session_join (f->friend, RULES, &(GkInvitation) { "127.0.0.1", address.port, "K7M4PX" });
  UNTIL (enet_host_service (old, &event, 0) > 0 && event.type == ENET_EVENT_TYPE_RECEIVE);
  enet_packet_destroy (event.packet);
  enet_peer_disconnect_now (event.peer, GK_DISCONNECT_INVALID);
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_net_session_get_problem (f->friend), "different version"));
  enet_host_destroy (old);
}

static void
test_a_host_cannot_send_results_without_end (Fixture *f, gconstpointer unused)
{
  f->invitation.port = find_free_port ();
  use_link (f, gk_link_listen (f->invitation.port, &handlers, f, NULL), f->invitation.code);
  gk_net_session_join (f->friend, RULES, &f->invitation);
  UNTIL (f->n_received == 1);
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_WELCOME });
  for (int i = 0; i <= GK_MAX_UNSENT_RESULTS; i++)
    gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_RESULT, .snapshot = "{}" });
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_net_session_get_problem (f->friend), "made no sense"));
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/guards/each-refusal-has-its-own-message", test_each_refusal_has_its_own_message },
    { "/guards/a-stranger-learns-nothing-and-can-guess-only-slowly",
      test_a_stranger_learns_nothing_and_can_guess_only_slowly },
    { "/guards/only-a-sound-greeting-gets-in", test_only_a_sound_greeting_gets_in },
    { "/guards/a-friend-moves-only-their-own-hero", test_a_friend_moves_only_their_own_hero },
    { "/guards/a-friend-cannot-give-the-commands-of-shared-code",
      test_a_friend_cannot_give_the_commands_of_shared_code },
    { "/guards/an-oversized-message-is-never-read", test_an_oversized_message_is_never_read },
    { "/guards/a-flood-is-cut-off", test_a_flood_is_cut_off },
    { "/guards/a-damaged-snapshot-is-refused", test_a_damaged_snapshot_is_refused },
    { "/guards/a-friend-cannot-choose-the-tier", test_a_friend_cannot_choose_the_tier },
    { "/guards/a-tier-that-the-game-lacks-is-refused", test_a_tier_that_the_game_lacks_is_refused },
    { "/guards/an-older-caller-is-told-that-the-versions-differ",
      test_an_older_caller_is_told_that_the_versions_differ },
    { "/guards/an-older-host-is-known-by-its-answer", test_an_older_host_is_known_by_its_answer },
    { "/guards/a-host-cannot-send-results-without-end",
      test_a_host_cannot_send_results_without_end },
  };

  return run_cases (argc, argv, cases, G_N_ELEMENTS (cases));
}
