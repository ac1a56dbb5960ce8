#include "app/gk-run-actions.h"

#include "games/gk-games.h"
#include "games/gk-views.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  GkNavigator *navigator;
  GkModel *model;
} Context;

static GtkWidget *
get_page (const Context *context)
{
  return gk_navigator_get_page (context->navigator);
}

static const GkRules *
find_rules (GVariant *id)
{
  const char *board = g_variant_get_string (id, NULL);
  g_autofree char *game = g_strndup (board, strcspn (board, ":"));

  return gk_games_find (game, NULL);
}

/* @board is a value of the game's GK_OPTION_BOARD, or NULL for the one in the settings. A game with
 * a GK_OPTION_PICK shows the pick page first, and any earlier run is kept until the player has
 * picked. */
static void
start_ranked (const Context *context, const GkRules *rules, const char *board)
{
  GkSetup setup = gk_model_new_setup (context->model, rules);

  if (board != NULL)
    gk_setup_choose (&setup, GK_OPTION_BOARD, board);
  if (gk_rules_find_option (rules, GK_OPTION_PICK) == NULL)
    gk_run_manager_start (context->model->runs, &setup, GK_RANKED);
  else
    {
      gk_navigator_choose_game (context->navigator, rules);
      gk_navigator_show (context->navigator, "pick");
    }
}

static void
play_anyway (GSimpleAction *action, GVariant *id, gpointer data)
{
  const GkRules *rules = find_rules (id);
  const char *colon = strchr (g_variant_get_string (id, NULL), ':');

  if (rules != NULL)
    start_ranked (data, rules, colon != NULL ? colon + 1 : NULL);
}

static void
play (GSimpleAction *action, GVariant *id, gpointer data)
{
  const Context *context = data;
  const GkRules *rules = find_rules (id);

  if (rules != NULL && rules->solo != NULL)
    gtk_widget_activate_action_variant (get_page (context), "coop.host", id);
  else if (rules != NULL && gk_run_manager_get_saved_level (context->model->runs, rules) > 0)
    gk_dialog_ask_to_give_up (get_page (context), "run.play-anyway", id);
  else
    play_anyway (action, id, data);
}

static void
continue_saved (GSimpleAction *action, GVariant *id, gpointer data)
{
  const Context *context = data;
  const GkRules *rules = find_rules (id);
  g_autoptr (GError) error = NULL;
  g_autofree char *heading = NULL;

  if (rules == NULL || gk_run_manager_continue (context->model->runs, rules, &error))
    return;
  /* Translators: a game and a username. */
  heading = g_strdup_printf (_ ("Can’t Continue %s for %s"), _ (gk_view_for (rules)->title),
                             gk_users_get_current (context->model->users)->name);
  gk_dialog_show_message (GTK_WIDGET (gtk_widget_get_root (get_page (context))), heading,
                          error->message);
}

static void
again_anyway (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;
  GkRun *run = gk_run_manager_get_run (context->model->runs);
  const GkEntry *board;
  GkSetup setup;

  if (run == NULL)
    return;

  setup = *gk_run_get_setup (run);
  board = gk_setup_get_choice (&setup, GK_OPTION_BOARD);
  /* Only a demo gets a new seed here. Practice keeps its seed, so that the player can try again. */
  if (gk_run_get_mode (run) == GK_DEMO)
    setup.seed = gk_model_new_setup (context->model, setup.rules).seed;
  if (gk_run_get_mode (run) == GK_RANKED)
    start_ranked (context, setup.rules, board != NULL ? board->id : NULL);
  else
    gk_run_manager_start (context->model->runs, &setup, gk_run_get_mode (run));
}

/* A guest who has just given a name may find a saved run under it. */
static gboolean
would_replace_save (const Context *context, GkRun *ended)
{
  return gk_run_get_mode (ended) == GK_RANKED &&
         gk_run_manager_get_saved_level (context->model->runs, gk_run_get_rules (ended)) > 0;
}

static void
again (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;
  GkRun *run = gk_run_manager_get_run (context->model->runs);
  const GkStatus *status;

  if (run == NULL)
    return;

  status = gk_run_get_status (run);
  /* In co-op, one player can't restart a run that is in progress. */
  if (gk_run_get_friend (run) != NULL)
    {
      if (status->outcome != GK_PLAYING)
        gtk_widget_activate_action (get_page (context), "coop.again", NULL);
    }
  else if (status->outcome != GK_PLAYING && would_replace_save (context, run))
    gk_dialog_ask_to_give_up (get_page (context), "run.again-anyway", NULL);
  else if (status->outcome == GK_PLAYING && status->score > 0 && gk_run_get_mode (run) == GK_RANKED)
    {
      gk_run_set_paused (run, TRUE);
      gk_dialog_ask (get_page (context),
                     &(GkQuestion) { _ ("Start Over?"),
                                     _ ("This run ends here, and its score goes into your table."),
                                     _ ("_Start Over"), "run.again-anyway" });
    }
  else
    again_anyway (action, unused, data);
}

static gboolean
has_checkpoint (GkRun *run)
{
  return run != NULL && gk_run_get_status (run)->outcome == GK_LOST &&
         gk_run_get_checkpoint (run).level > 0;
}

static void
restart_anyway (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;

  if (has_checkpoint (gk_run_manager_get_run (context->model->runs)))
    gk_run_manager_restart_checkpoint (context->model->runs);
}

static void
restart (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;
  GkRun *run = gk_run_manager_get_run (context->model->runs);

  if (has_checkpoint (run) && would_replace_save (context, run))
    gk_dialog_ask_to_give_up (get_page (context), "run.restart-checkpoint-anyway", NULL);
  else
    restart_anyway (action, unused, data);
}

static void
toggle_pause (GSimpleAction *action, GVariant *unused, gpointer data)
{
  const Context *context = data;
  GkRun *run = gk_run_manager_get_run (context->model->runs);

  if (run != NULL)
    gk_run_set_paused (run, !gk_run_get_paused (run));
}

void
gk_run_actions_install (GtkWidget *window, GkNavigator *navigator, GkModel *model)
{
  g_return_if_fail (GK_IS_NAVIGATOR (navigator));
  g_return_if_fail (GK_IS_MODEL (model));

  static const GActionEntry actions[] = {
    { "play", play, "s" },
    { "play-anyway", play_anyway, "s" },
    { "again", again },
    { "again-anyway", again_anyway },
    { "restart-checkpoint", restart },
    { "restart-checkpoint-anyway", restart_anyway },
    { "continue", continue_saved, "s" },
    { "pause", toggle_pause },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  Context *context = g_new (Context, 1);

  *context = (Context) { navigator, model };
  g_object_set_data_full (G_OBJECT (group), "context", context, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions), context);
  gtk_widget_insert_action_group (window, "run", G_ACTION_GROUP (group));
}
