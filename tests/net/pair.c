#include "net/pair.h"

#include "core/gk-save.h"
#include "player.h"
#include "support.h"

void
spin (gint64 deadline)
{
  g_assert_cmpint (g_get_monotonic_time (), <, deadline);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

int
find_free_port (void)
{
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, 0, NULL);
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  g_assert_true (g_socket_bind (socket, any, FALSE, NULL));
  bound = g_socket_get_local_address (socket, NULL);
  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

void
host (Fixture *f)
{
  gk_net_session_host (f->host, RULES, find_free_port ());
  f->invitation = *gk_net_session_get_invitation (f->host);
  g_strlcpy (f->invitation.host, "127.0.0.1", sizeof f->invitation.host);
}

GkNetSession *
new_session (GkModel *model)
{
  GkNetSession *session = gk_net_session_new (model);

  g_object_set_data (G_OBJECT (session), "runs", model->runs);
  return session;
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  const char *const names[] = { "Aino", "<b>&Eero", "Third" };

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

void
join (GkNetSession *session, const GkInvitation *invitation)
{
  gk_net_session_join (session, RULES, invitation);
  UNTIL (gk_net_session_get_state (session) != GK_NET_SESSION_CONNECTING);
}

void
assert_refused (GkNetSession *session, const GkInvitation *invitation, const char *message)
{
  join (session, invitation);
  g_assert_cmpint (gk_net_session_get_state (session), ==, GK_NET_SESSION_IDLE);
  g_assert_nonnull (strstr (gk_net_session_get_problem (session), message));
}

void
begin (Fixture *f)
{
  join (f->friend, &f->invitation);
  gk_net_session_pick (f->friend, gk_content_get (&dun_kits, 2));
  gk_net_session_pick (f->host, gk_content_get (&dun_kits, 0));
  UNTIL (gk_net_session_get_state (f->friend) == GK_NET_SESSION_PLAYING);
}

GkRun *
get_run (GkNetSession *session)
{
  return gk_run_manager_get_run (g_object_get_data (G_OBJECT (session), "runs"));
}

Dungeon *
get_dungeon (GkNetSession *session)
{
  return (Dungeon *) gk_run_get_state (get_run (session));
}

gboolean
agree (Fixture *f)
{
  g_autofree char *one = gk_save_hash (RULES, get_dungeon (f->host));
  g_autofree char *other = gk_save_hash (RULES, get_dungeon (f->friend));

  return g_str_equal (one, other);
}

int
run_cases (int argc, char **argv, const Case *cases, gsize n_cases)
{
  g_setenv ("GEMKEEP_LISTEN_ADDRESS", "127.0.0.1", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < n_cases; i++)
    g_test_add (cases[i].path, Fixture, NULL, set_up, cases[i].run, tear_down);
  return g_test_run ();
}
