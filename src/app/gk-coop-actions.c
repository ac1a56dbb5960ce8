#include "app/gk-coop-actions.h"

#include "games/gk-games.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  GkNavigator *navigator;
  GkRunManager *runs;
  GkNetSession *session;
  const GkRules *rules; /* of the game that was last hosted or joined */
} Context;

/* The page to show while a co-op session has no run in progress. */
static const char *
choose_page (GkNetSession *session)
{
  if (gk_net_session_get_state (session) == GK_NET_SESSION_CHOOSING)
    return "pick";
  return gk_net_session_is_host (session) ? "host" : "join";
}

/* Selects the co-op version of the game @id. Returns FALSE if there is none. */
static gboolean
choose_game (Context *context, const char *id)
{
  const GkRules *rules = gk_games_find (id, NULL);

  if (rules == NULL || gk_rules_get_solo (rules)->coop == NULL)
    return FALSE;
  context->rules = gk_rules_get_solo (rules)->coop;
  gk_navigator_choose_game (context->navigator, rules);
  return TRUE;
}

static void
follow_session (GSimpleActionGroup *group, GkNetSession *session)
{
  Context *context = g_object_get_data (G_OBJECT (group), "context");
  GkNetSessionState state = gk_net_session_get_state (session);
  GkRun *run = gk_run_manager_get_run (context->runs);
  gboolean running = run != NULL && gk_run_get_status (run)->outcome == GK_PLAYING;

  if (state == GK_NET_SESSION_IDLE && gk_net_session_get_problem (session) == NULL)
    return;
  if (state == GK_NET_SESSION_IDLE && running)
    {
      gk_run_manager_leave (context->runs);
      gk_navigator_show (context->navigator, "join");
    }
  else if (!running && context->rules != NULL &&
           (run == NULL || gk_navigator_is_on (context->navigator, "pick") ||
            gk_navigator_is_on (context->navigator, "host") ||
            gk_navigator_is_on (context->navigator, "join")) &&
           choose_game (context, context->rules->id))
    gk_navigator_show (context->navigator, choose_page (session));
}

static void
host_on (GSimpleAction *action, GVariant *parameters, gpointer data)
{
  Context *context = data;
  const char *id;
  int port;

  g_variant_get (parameters, "(&si)", &id, &port);
  if (choose_game (context, id))
    gk_net_session_host (context->session, context->rules, port);
}

static void
host (GSimpleAction *action, GVariant *id, gpointer data)
{
  Context *context = data;

  if (choose_game (context, g_variant_get_string (id, NULL)))
    gk_net_session_host (context->session, context->rules, GK_DEFAULT_PORT);
}

static void
join (GSimpleAction *action, GVariant *id, gpointer data)
{
  Context *context = data;

  if (choose_game (context, g_variant_get_string (id, NULL)))
    gk_navigator_show (context->navigator, "join");
}

static void
again (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;

  if (context->rules != NULL && choose_game (data, context->rules->id))
    gk_navigator_show (context->navigator, choose_page (context->session));
}

static void
give_up (GSimpleAction *action, GVariant *unused, gpointer data)
{
  gk_dialog_ask_to_give_up (gk_navigator_get_page (((Context *) data)->navigator),
                            "coop.give-up-anyway", NULL);
}

static void
give_up_anyway (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;

  gk_run_manager_give_up (context->runs, context->rules);
  gk_navigator_show (context->navigator, "host");
}

static void
tell_of_missed_result (GtkWidget *window, int score)
{
  g_autofree char *body =
    g_strdup_printf (ngettext ("Its %'d point is now on your Two Heroes board.",
                               "Its %'d points are now on your Two Heroes board.", score),
                     score);

  if (score > 0)
    gk_dialog_show_message (window, _ ("A Run Ended While You Were Away"), body);
}

void
gk_coop_actions_install (GtkWidget *window, GkNavigator *navigator, GkNetSession *session)
{
  g_return_if_fail (GK_IS_NAVIGATOR (navigator));
  g_return_if_fail (GK_IS_NET_SESSION (session));

  static const GActionEntry actions[] = {
    { "host", host, "s" }, { "host-on", host_on, "(si)" }, { "join", join, "s" },
    { "again", again },    { "give-up", give_up },         { "give-up-anyway", give_up_anyway },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  Context *context = g_new (Context, 1);

  *context = (Context) { navigator, gk_navigator_get_model (navigator)->runs, session };
  g_object_set_data_full (G_OBJECT (group), "context", context, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions), context);
  gtk_widget_insert_action_group (window, "coop", G_ACTION_GROUP (group));
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_session), group,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "missed-result", G_CALLBACK (tell_of_missed_result), window,
                           G_CONNECT_SWAPPED);
}
