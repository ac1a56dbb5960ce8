#include "ui/gk-run-actions.h"

#include "games/gk-games.h"
#include "ui/gk-dialogs.h"
#include "ui/views/gk-view.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *window;
  GtkStack *stack;
  GkKeeper *keeper;
} Context;

static const GkRules *
rules_of (GVariant *id)
{
  const char *board = g_variant_get_string (id, NULL);
  g_autofree char *game = g_strndup (board, strcspn (board, ":"));

  return gk_games_find (game, NULL);
}

/* A game that has kits asks for one first. Until that is chosen, any run before it stands. */
static void
start_ranked (const Context *context, const GkRules *rules, const char *difficulty)
{
  if (rules->kits == NULL)
    gk_keeper_start (context->keeper, rules, &(GkSetup) { gk_keeper_draw_seed (), 1, difficulty },
                     GK_RANKED);
  else
    {
      gtk_widget_activate_action (context->window, "win.game", "s", rules->id);
      gtk_widget_activate_action (context->window, "win.show", "s", "kits");
    }
}

static void
play_anyway (GSimpleAction *action, GVariant *id, gpointer data)
{
  const char *colon = strchr (g_variant_get_string (id, NULL), ':');

  if (rules_of (id) != NULL)
    start_ranked (data, rules_of (id), colon != NULL ? colon + 1 : NULL);
}

static void
play (GSimpleAction *action, GVariant *id, gpointer data)
{
  const Context *context = data;

  if (rules_of (id) != NULL && rules_of (id)->party != NULL)
    gtk_widget_activate_action_variant (context->window, "pair.host", id);
  else if (rules_of (id) != NULL && gk_keeper_get_saved_level (context->keeper, rules_of (id)) > 0)
    gk_dialog_ask_to_give_up (gtk_stack_get_visible_child (context->stack), "run.play-anyway", id);
  else
    play_anyway (action, id, data);
}

static void
continue_saved (GSimpleAction *action, GVariant *id, gpointer data)
{
  const Context *context = data;
  g_autoptr (GError) error = NULL;

  g_autofree char *heading = NULL;

  if (rules_of (id) == NULL || gk_keeper_continue (context->keeper, rules_of (id), &error))
    return;
  /* Translators: a game and a username. */
  heading = g_strdup_printf (_ ("Can’t Continue %s for %s"), _ (gk_view_for (rules_of (id))->title),
                             gk_keeper_get_user (context->keeper)->name);
  gk_dialog_tell (context->window, heading, error->message);
}

static void
again_anyway (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;
  GkGame *game = gk_keeper_get_game (context->keeper);
  GkSetup setup;

  if (game == NULL)
    return;

  if (gk_game_get_mode (game) == GK_RANKED)
    {
      start_ranked (context, gk_game_get_rules (game), gk_game_get_setup (game)->difficulty);
      return;
    }
  /* Practice is for trying the same thing again. */
  setup = *gk_game_get_setup (game);
  if (gk_game_get_mode (game) != GK_PRACTICE)
    setup.seed = gk_keeper_draw_seed ();
  gk_keeper_start (context->keeper, gk_game_get_rules (game), &setup, gk_game_get_mode (game));
}

/* A guest who has just given a name may find a saved run under it. */
static gboolean
would_replace_save (const Context *context, GkGame *ended)
{
  return gk_game_get_mode (ended) == GK_RANKED &&
         gk_keeper_get_saved_level (context->keeper, gk_game_get_rules (ended)) > 0;
}

static void
again (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;
  GkGame *game = gk_keeper_get_game (context->keeper);
  const GkStatus *status;

  if (game == NULL)
    return;

  status = gk_game_get_status (game);
  /* One of two can't start over for both. */
  if (gk_game_get_friend (game) != NULL)
    {
      if (status->outcome != GK_PLAYING)
        gtk_widget_activate_action (context->window, "pair.again", NULL);
    }
  else if (status->outcome != GK_PLAYING && would_replace_save (context, game))
    gk_dialog_ask_to_give_up (gtk_stack_get_visible_child (context->stack), "run.again-anyway",
                              NULL);
  else if (status->outcome == GK_PLAYING && status->score > 0 &&
           gk_game_get_mode (game) == GK_RANKED)
    {
      gk_game_set_paused (game, TRUE);
      gk_dialog_ask (gtk_stack_get_visible_child (context->stack),
                     &(GkQuestion) { _ ("Start Over?"),
                                     _ ("This run ends here, and its score goes into your table."),
                                     _ ("_Start Over"), "run.again-anyway" });
    }
  else
    again_anyway (action, unused, data);
}

static gboolean
can_go_on (GkGame *game)
{
  return game != NULL && gk_game_get_status (game)->outcome == GK_LOST &&
         gk_game_get_status (game)->checkpoint_level > 0;
}

static void
go_on_anyway (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;

  if (can_go_on (gk_keeper_get_game (context->keeper)))
    gk_keeper_go_on (context->keeper);
}

static void
go_on (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;
  GkGame *game = gk_keeper_get_game (context->keeper);

  if (can_go_on (game) && would_replace_save (context, game))
    gk_dialog_ask_to_give_up (gtk_stack_get_visible_child (context->stack), "run.go-on-anyway",
                              NULL);
  else
    go_on_anyway (action, unused, data);
}

static void
toggle_pause (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;
  GkGame *game = gk_keeper_get_game (context->keeper);

  if (game != NULL)
    gk_game_set_paused (game, !gk_game_get_paused (game));
}

void
gk_run_actions_install (GtkWidget *window, GtkStack *stack, GkKeeper *keeper)
{
  static const GActionEntry actions[] = {
    { "play", play, "s" },
    { "play-anyway", play_anyway, "s" },
    { "again", again },
    { "again-anyway", again_anyway },
    { "go-on", go_on },
    { "go-on-anyway", go_on_anyway },
    { "continue", continue_saved, "s" },
    { "pause", toggle_pause },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  Context *context = g_new (Context, 1);

  *context = (Context) { window, stack, keeper };
  g_object_set_data_full (G_OBJECT (group), "context", context, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions), context);
  gtk_widget_insert_action_group (window, "run", G_ACTION_GROUP (group));
}
