#include "ui/gk-pair-actions.h"

#include "games/gk-games.h"
#include "net/gk-session.h"
#include "ui/gk-dialogs.h"

typedef struct
{
  GtkWidget *window;
  GtkStack *stack;
  GkKeeper *keeper;
  const GkRules *rules; /* that were last hosted or joined */
} Context;

static void
show_page (const Context *context, const char *name)
{
  gtk_widget_activate_action (context->window, "win.show", "s", name);
}

static gboolean
is_on_page (const Context *context, const char *name)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (context->stack), name) == 0;
}

/* The page for two who have no run under way. */
static const char *
choose_page (GkSession *session)
{
  if (gk_session_get_state (session) == GK_SESSION_CHOOSING)
    return "kits";
  return gk_session_is_host (session) ? "host" : "join";
}

/* Opens the way to the game for two that goes with @id. */
static gboolean
turn_to (Context *context, const char *id)
{
  const GkRules *rules = gk_games_find (id, NULL);

  if (rules == NULL || gk_rules_get_solo (rules)->pair == NULL)
    return FALSE;
  context->rules = gk_rules_get_solo (rules)->pair;
  gtk_widget_activate_action (context->window, "win.game", "s", gk_rules_get_solo (rules)->id);
  return TRUE;
}

static void
follow_session (GSimpleActionGroup *group, GkSession *session)
{
  Context *context = g_object_get_data (G_OBJECT (group), "context");
  GkSessionState state = gk_session_get_state (session);
  GkGame *game = gk_keeper_get_game (context->keeper);
  gboolean running = game != NULL && gk_game_get_status (game)->outcome == GK_PLAYING;

  if (state == GK_SESSION_IDLE && gk_session_get_problem (session) == NULL)
    return;
  if (state == GK_SESSION_IDLE && running)
    {
      gk_keeper_leave (context->keeper);
      show_page (context, "join");
    }
  else if (!running && context->rules != NULL &&
           (game == NULL || is_on_page (context, "kits") || is_on_page (context, "host") ||
            is_on_page (context, "join")) &&
           turn_to (context, context->rules->id))
    show_page (context, choose_page (session));
}

static void
host_on (GSimpleAction *action, GVariant *parameters, gpointer data)
{
  Context *context = data;
  const char *id;
  int port;

  g_variant_get (parameters, "(&si)", &id, &port);
  if (turn_to (context, id))
    gk_session_host (gk_session_of (context->keeper), context->rules, port);
}

static void
host (GSimpleAction *action, GVariant *id, gpointer data)
{
  gtk_widget_activate_action (((Context *) data)->window, "pair.host-on", "(si)",
                              g_variant_get_string (id, NULL), GK_DEFAULT_PORT);
}

static void
join (GSimpleAction *action, GVariant *id, gpointer context)
{
  if (turn_to (context, g_variant_get_string (id, NULL)))
    show_page (context, "join");
}

static void
again (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;

  if (context->rules != NULL && turn_to (data, context->rules->id))
    show_page (context, choose_page (gk_session_of (context->keeper)));
}

static void
give_up (GSimpleAction *action, GVariant *unused, gpointer data)
{
  gk_dialog_ask_to_give_up (gtk_stack_get_visible_child (((Context *) data)->stack),
                            "pair.give-up-anyway", NULL);
}

static void
give_up_anyway (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;

  gk_keeper_give_up (context->keeper, context->rules);
  show_page (context, "host");
}

void
gk_pair_actions_install (GtkWidget *window, GtkStack *stack, GkKeeper *keeper)
{
  static const GActionEntry actions[] = {
    { "host", host, "s" }, { "host-on", host_on, "(si)" }, { "join", join, "s" },
    { "again", again },    { "give-up", give_up },         { "give-up-anyway", give_up_anyway },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  Context *context = g_new (Context, 1);

  *context = (Context) { window, stack, keeper };
  g_object_set_data_full (G_OBJECT (group), "context", context, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions), context);
  gtk_widget_insert_action_group (window, "pair", G_ACTION_GROUP (group));
  g_signal_connect_object (gk_session_of (keeper), "changed", G_CALLBACK (follow_session), group,
                           G_CONNECT_SWAPPED);
}
