/* A host and those who call it, in one process and on loopback. */
#include "core/gk-save.h"
#include "games/dungeon/dungeon.h"
#include "model/gk-database-scores.h"
#include "net/gk-session-private.h"
#include "player.h"
#include "support.h"

#define PATIENCE_US (30 * G_TIME_SPAN_SECOND)
#define UNTIL(condition)                                                                           \
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE_US; !(condition);)                     \
  spin (deadline)

static const GkRules *const rules = &gk_dungeon_pair_rules;

typedef struct
{
  GkKeeper *keepers[3];
  GkSession *host, *friend, *third;
  GkInvitation invitation;

  /* The other end of a link that the test speaks on by itself. */
  GkLink *link;
  GkPeer *peer;
  int n_received;
  int parting; /* -1 until there has been one */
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
  gk_session_host (f->host, rules, find_free_port ());
  f->invitation = *gk_session_get_invitation (f->host);
  g_strlcpy (f->invitation.host, "127.0.0.1", sizeof f->invitation.host);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  static const char *const names[] = { "Aino", "<b>&Eero", "Third" };

  for (int i = 0; i < 3; i++)
    {
      g_autofree char *file = g_strdup_printf ("%d.db", i);

      f->keepers[i] = open_keeper_on (file);
      g_assert_true (gk_users_create (gk_keeper_get_users (f->keepers[i]), names[i], NULL));
    }
  f->host = gk_session_of (f->keepers[0]);
  f->friend = gk_session_of (f->keepers[1]);
  f->third = gk_session_of (f->keepers[2]);
  f->parting = -1;
  host (f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  if (f->link != NULL)
    gk_link_close (f->link, GK_PARTING_LEFT);
  for (int i = 0; i < 3; i++)
    close_keeper (f->keepers[i]);
}

static void
join (GkSession *session, const GkInvitation *invitation)
{
  gk_session_join (session, rules, invitation);
  UNTIL (gk_session_get_state (session) != GK_SESSION_CALLING);
}

static void
assert_refused (GkSession *session, const GkInvitation *invitation, const char *message)
{
  join (session, invitation);
  g_assert_cmpint (gk_session_get_state (session), ==, GK_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_session_get_problem (session), message));
}

static void
begin (Fixture *f)
{
  join (f->friend, &f->invitation);
  gk_session_choose_kit (f->friend, gk_chapter_get (rules->kits, 2));
  gk_session_choose_kit (f->host, gk_chapter_get (rules->kits, 0));
  UNTIL (gk_session_get_state (f->friend) == GK_SESSION_PLAYING);
}

static Dungeon *
get_dungeon (GkSession *session)
{
  return (Dungeon *) gk_game_get_state (session->game);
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
parted (gpointer data, GkPeer *peer, GkParting why)
{
  ((Fixture *) data)->parting = (int) why;
}

static const GkLinkHandlers handlers = { connected, received, parted };

static void
say_hello (Fixture *f, GkMessage hello)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);

  if (f->link != NULL)
    gk_link_close (f->link, GK_PARTING_LEFT);
  f->peer = NULL;
  f->parting = -1;
  f->link = gk_link_call (loopback, f->invitation.port, &handlers, f, NULL);
  UNTIL (f->peer != NULL);
  hello.code = hello.code != NULL ? hello.code : f->invitation.code;
  hello.version = hello.version != NULL ? hello.version : GK_WIRE_VERSION;
  gk_peer_send (f->peer, &hello);
}

static void
begin_by_hand (Fixture *f)
{
  say_hello (f, (GkMessage) { 0 });
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_KIT, .kit = "hunter" });
  UNTIL (gk_session_get_state (f->host) == GK_SESSION_CHOOSING);
  gk_session_choose_kit (f->host, gk_chapter_get (rules->kits, 0));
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

  gk_session_host (f->third, rules, f->invitation.port);
  g_assert_nonnull (strstr (gk_session_get_problem (f->third), "is in use"));
  begin (f);
  assert_refused (f->third, &f->invitation, "is full");
  gk_session_end (f->host);
  /* This draws a refusal from the closed port, which must not hide the farewell. */
  gk_game_act (f->friend->game, (GkInput) { .action = TRUE });
  UNTIL (gk_session_get_state (f->friend) == GK_SESSION_IDLE);
  g_assert_true (g_str_has_prefix (gk_session_get_problem (f->friend), "The host has left"));
}

static void
test_a_stranger_learns_nothing_and_can_guess_only_slowly (Fixture *f, gconstpointer unused)
{
  int n_guesses = 0;

  begin (f);
  do
    {
      say_hello (f, (GkMessage) { .code = "000000", .version = "0" });
      UNTIL (f->parting >= 0);
    }
  while (f->parting == GK_PARTING_WRONG_CODE && ++n_guesses < 20);
  g_assert_cmpint (f->parting, ==, GK_PARTING_GUESSING);
  g_assert_cmpint (n_guesses, >=, 5);
  g_assert_cmpint (f->n_received, ==, 0);
}

static void
test_only_a_sound_greeting_gets_in (Fixture *f, gconstpointer unused)
{
  static const struct
  {
    GkMessage hello;
    GkParting answer;
  } cases[] = {
    { { .version = "0.0.1/1" }, GK_PARTING_VERSION },
    { { .name = "A" }, GK_PARTING_NONSENSE },
    { { .name = "Ai\033no" }, GK_PARTING_NONSENSE },
    { { GK_MESSAGE_INPUT }, GK_PARTING_NONSENSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      say_hello (f, cases[i].hello);
      UNTIL (f->parting >= 0);
      g_assert_cmpint (f->parting, ==, cases[i].answer);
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
  g_assert_cmpint (get_dungeon (f->host)->party[GK_HOST].turns, ==, 0);
  g_assert_cmpint (get_dungeon (f->host)->party[GK_FRIEND].turns, ==, 1);
}

static void
test_an_oversized_message_is_never_read (Fixture *f, gconstpointer unused)
{
  g_autofree char *padding = g_strnfill (GK_MAX_FRIEND_MESSAGE_BYTES, 'x');

  begin_by_hand (f);
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_INPUT, .snapshot = padding, .input.action = TRUE });
  UNTIL (f->parting >= 0);
  g_assert_cmpint (get_dungeon (f->host)->turn, ==, 0);
}

static void
test_a_flood_is_cut_off (Fixture *f, gconstpointer unused)
{
  begin_by_hand (f);
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE_US; f->parting < 0; spin (deadline))
    for (int i = 0; i < 8; i++)
      gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_KIT, .kit = "hunter" });
  g_assert_cmpint (f->parting, ==, GK_PARTING_NONSENSE);
  g_assert_true (get_dungeon (f->host)->party[GK_FRIEND].away);
}

static void
test_a_damaged_snapshot_is_refused (Fixture *f, gconstpointer unused)
{
  f->invitation.port = find_free_port ();
  f->link = gk_link_listen (f->invitation.port, &handlers, f, NULL);
  gk_session_join (f->friend, rules, &f->invitation);
  UNTIL (f->n_received == 1);
  gk_peer_send (f->peer, &(GkMessage) { GK_MESSAGE_WELCOME, .has_run = TRUE });
  gk_peer_send (f->peer,
                &(GkMessage) { GK_MESSAGE_RUN, .snapshot = "{\"game\":\"\\ud800\\u0041\"}" });
  UNTIL (gk_session_get_state (f->friend) == GK_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_session_get_problem (f->friend), "made no sense"));
  g_assert_null (gk_keeper_get_game (f->keepers[1]));
}

static void
test_a_mismatch_is_mended_and_never_taken_for_a_death (Fixture *f, gconstpointer unused)
{
  Dungeon *copy;

  begin (f);
  copy = get_dungeon (f->friend);
  copy->party[GK_FRIEND].body.hp = 0;
  copy->party[GK_HOST].body.hp = copy->party[GK_HOST].body.conditions[DUN_POISONED] = 1;
  for (int i = 0; i < 3; i++)
    gk_game_act (f->host->game, (GkInput) { .action = TRUE });
  UNTIL (agree (f));
  g_assert_cmpint (gk_session_get_state (f->friend), ==, GK_SESSION_PLAYING);
  g_assert_cmpuint (
    g_list_model_get_n_items (read_stored (f->keepers[1], &gk_query_history,
                                           (GkQuery) { gk_keeper_get_user (f->keepers[1])->id })),
    ==, 0);
}

static void
test_the_host_keeps_the_one_save_and_the_friend_returns_to_it (Fixture *f, gconstpointer unused)
{
  guint64 seed;

  begin (f);
  seed = get_dungeon (f->host)->seed;
  gk_keeper_leave (f->keepers[1]);
  UNTIL (get_dungeon (f->host)->party[GK_FRIEND].away);
  gk_game_act (f->host->game, (GkInput) { .action = TRUE });
  gk_keeper_leave (f->keepers[0]);
  assert_refused (f->friend, &f->invitation, "no answer");
  g_assert_cmpint (gk_keeper_get_saved_level (f->keepers[0], rules), ==, 1);
  g_assert_cmpint (gk_keeper_get_saved_level (f->keepers[0], rules->party->solo), ==, 0);
  g_assert_cmpint (gk_keeper_get_saved_level (f->keepers[1], rules), ==, 0);

  host (f);
  join (f->friend, &f->invitation);
  g_assert_true (agree (f));
  g_assert_cmpuint (get_dungeon (f->friend)->seed, ==, seed);
  g_assert_cmpint (get_dungeon (f->friend)->turn, ==, 1);
  g_assert_false (get_dungeon (f->friend)->party[GK_FRIEND].away);
}

static void
assert_on_board (GkKeeper *keeper, const char *friend, const char *kit, int points)
{
  GListModel *top =
    read_stored (keeper, &gk_query_top_scores, (GkQuery) { .board = "dungeon-pair" });
  g_autoptr (GkScore) score = g_list_model_get_item (top, 0);

  g_assert_cmpuint (g_list_model_get_n_items (top), ==, 1);
  g_assert_cmpstr (score->friend.name, ==, friend);
  g_assert_cmpstr (score->kit, ==, kit);
  g_assert_cmpint (score->points, ==, points);
}

static void
test_the_result_goes_on_both_boards_and_they_can_go_again (Fixture *f, gconstpointer unused)
{
  begin (f);
  for (int i = 0; i < 4; i++)
    {
      Dungeon *game = get_dungeon (i < 2 ? f->host : f->friend);

      game->party[i % 2].body.hp = game->party[i % 2].body.conditions[DUN_POISONED] = 1;
      game->score[DUN_SCORE_TREASURE] = 77;
    }
  gk_game_act (f->host->game, (GkInput) { .action = TRUE });
  gk_game_act (f->friend->game, (GkInput) { .action = TRUE });
  UNTIL (gk_session_get_state (f->friend) == GK_SESSION_CHOOSING);
  assert_on_board (f->keepers[0], "<b>&Eero", "fighter", 77);
  assert_on_board (f->keepers[1], "Aino", "hunter", 77);

  gk_session_choose_kit (f->host, gk_chapter_get (rules->kits, 1));
  gk_session_choose_kit (f->friend, gk_chapter_get (rules->kits, 1));
  UNTIL (gk_session_get_state (f->friend) == GK_SESSION_PLAYING);
  g_assert_true (agree (f));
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
    { "/session/an-oversized-message-is-never-read", test_an_oversized_message_is_never_read },
    { "/session/a-flood-is-cut-off", test_a_flood_is_cut_off },
    { "/session/a-damaged-snapshot-is-refused", test_a_damaged_snapshot_is_refused },
    { "/session/a-mismatch-is-mended-and-never-taken-for-a-death",
      test_a_mismatch_is_mended_and_never_taken_for_a_death },
    { "/session/the-host-keeps-the-one-save-and-the-friend-returns-to-it",
      test_the_host_keeps_the_one_save_and_the_friend_returns_to_it },
    { "/session/the-result-goes-on-both-boards-and-they-can-go-again",
      test_the_result_goes_on_both_boards_and_they_can_go_again },
  };

  g_setenv ("GEMKEEP_LISTEN_ADDRESS", "127.0.0.1", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add (cases[i].path, Fixture, NULL, set_up, cases[i].run, tear_down);
  return g_test_run ();
}
