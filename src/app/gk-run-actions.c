#include "app/gk-run-actions.h"

#include "games/gk-games.h"
#include "games/gk-views.h"
#include "model/run/gk-run-practice.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

static GkRunManager *
get_runs (GkNavigator *navigator)
{
  return gk_navigator_get_model (navigator)->runs;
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
start_ranked (GkNavigator *navigator, const GkRules *rules, const char *board)
{
  GkSetup setup = gk_model_new_setup (gk_navigator_get_model (navigator), rules);

  if (board != NULL)
    gk_setup_choose (&setup, GK_OPTION_BOARD, board);
  if (gk_rules_find_option (rules, GK_OPTION_PICK) == NULL)
    gk_run_manager_start (get_runs (navigator), &setup, GK_RANKED);
  else
    {
      gk_navigator_choose_game (navigator, rules);
      gk_navigator_show (navigator, "pick");
    }
}

static void
play_anyway (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  const GkRules *rules = find_rules (id);
  const char *colon = strchr (g_variant_get_string (id, NULL), ':');

  if (rules != NULL)
    start_ranked (navigator, rules, colon != NULL ? colon + 1 : NULL);
}

static void
play (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  const GkRules *rules = find_rules (id);

  if (rules != NULL && rules->solo != NULL)
    gtk_widget_activate_action_variant (gk_navigator_get_page (navigator), "coop.host", id);
  else if (rules != NULL && gk_run_manager_get_saved_level (get_runs (navigator), rules) > 0)
    gk_dialog_ask_to_give_up (gk_navigator_get_page (navigator), "run.play-anyway", id);
  else
    play_anyway (action, id, navigator);
}

static void
continue_saved (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  const GkRules *rules = find_rules (id);
  g_autoptr (GError) error = NULL;
  g_autofree char *heading = NULL;

  if (rules == NULL || gk_run_manager_continue (get_runs (navigator), rules, &error))
    return;
  /* Translators: a game and a username. */
  heading =
    g_strdup_printf (_ ("Can’t Continue %s for %s"), _ (gk_view_for (rules)->title),
                     gk_users_get_current (gk_navigator_get_model (navigator)->users)->name);
  gk_dialog_show_message (GTK_WIDGET (gtk_widget_get_root (gk_navigator_get_page (navigator))),
                          heading, error->message);
}

static void
show_practice (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  const GkRules *rules = find_rules (id);

  if (rules == NULL)
    return;
  gk_navigator_choose_game (navigator, rules);
  gk_navigator_show (navigator, "practice");
}

static void
practise_again (GkNavigator *navigator, GkRun *run)
{
  GkUser *user = gk_users_get_current (gk_navigator_get_model (navigator)->users);
  g_autoptr (GkRun) again = gk_run_new_again (run, user->character);

  gk_run_manager_adopt (get_runs (navigator), again);
}

static void
again_anyway (GSimpleAction *action, GVariant *unused, gpointer navigator)
{
  GkRun *run = gk_run_manager_get_run (get_runs (navigator));
  const GkEntry *board;
  GkSetup setup;

  if (run == NULL)
    return;

  setup = *gk_run_get_setup (run);
  board = gk_setup_get_choice (&setup, GK_OPTION_BOARD);
  if (gk_run_get_mode (run) == GK_RANKED && gk_run_is_leg (run))
    gtk_widget_activate_action (gk_navigator_get_page (navigator), "daily.play", "(is)", setup.day,
                                setup.rules->id);
  else if (gk_run_get_mode (run) == GK_RANKED)
    start_ranked (navigator, setup.rules, board != NULL ? board->id : NULL);
  else if (gk_run_get_mode (run) == GK_PRACTICE)
    practise_again (navigator, run);
  else
    {
      setup.seed = gk_model_new_setup (gk_navigator_get_model (navigator), setup.rules).seed;
      gk_run_manager_start (get_runs (navigator), &setup, GK_DEMO);
    }
}

/* A guest who has just given a name may find a saved run under it. */
static gboolean
would_replace_save (GkNavigator *navigator, GkRun *ended)
{
  return gk_run_get_mode (ended) == GK_RANKED && !gk_run_is_leg (ended) &&
         gk_run_manager_get_saved_level (get_runs (navigator), gk_run_get_rules (ended)) > 0;
}

static void
again (GSimpleAction *action, GVariant *unused, gpointer navigator)
{
  GkRun *run = gk_run_manager_get_run (get_runs (navigator));
  const GkStatus *status;

  if (run == NULL)
    return;

  status = gk_run_get_status (run);
  /* There is only one ranked try at a leg. */
  if (gk_run_is_leg (run) && gk_run_get_mode (run) == GK_RANKED && status->outcome == GK_PLAYING)
    return;
  /* In co-op, one player can't restart a run that is in progress. */
  if (gk_run_get_friend (run) != NULL)
    {
      if (status->outcome != GK_PLAYING)
        gtk_widget_activate_action (gk_navigator_get_page (navigator), "coop.again", NULL);
    }
  else if (status->outcome != GK_PLAYING && would_replace_save (navigator, run))
    gk_dialog_ask_to_give_up (gk_navigator_get_page (navigator), "run.again-anyway", NULL);
  else if (status->outcome == GK_PLAYING && status->score > 0 && gk_run_get_mode (run) == GK_RANKED)
    {
      gk_run_set_paused (run, TRUE);
      gk_dialog_ask (gk_navigator_get_page (navigator),
                     &(GkQuestion) { _ ("Start Over?"),
                                     _ ("This run ends here, and its score goes into your table."),
                                     _ ("_Start Over"), "run.again-anyway" });
    }
  else
    again_anyway (action, unused, navigator);
}

static gboolean
has_checkpoint (GkRun *run)
{
  return run != NULL && gk_run_can_go_on (run);
}

static void
restart_anyway (GSimpleAction *action, GVariant *unused, gpointer navigator)
{
  if (has_checkpoint (gk_run_manager_get_run (get_runs (navigator))))
    gk_run_manager_restart_checkpoint (get_runs (navigator));
}

static void
restart (GSimpleAction *action, GVariant *unused, gpointer navigator)
{
  GkRun *run = gk_run_manager_get_run (get_runs (navigator));

  if (has_checkpoint (run) && would_replace_save (navigator, run))
    gk_dialog_ask_to_give_up (gk_navigator_get_page (navigator), "run.restart-checkpoint-anyway",
                              NULL);
  else
    restart_anyway (action, unused, navigator);
}

static void
toggle_pause (GSimpleAction *action, GVariant *unused, gpointer navigator)
{
  GkRun *run = gk_run_manager_get_run (get_runs (navigator));

  if (run != NULL)
    gk_run_set_paused (run, !gk_run_get_paused (run));
}

void
gk_run_actions_install (GtkWidget *window, GkNavigator *navigator)
{
  g_return_if_fail (GK_IS_NAVIGATOR (navigator));

  static const GActionEntry actions[] = {
    { "play", play, "s" },
    { "play-anyway", play_anyway, "s" },
    { "again", again },
    { "again-anyway", again_anyway },
    { "restart-checkpoint", restart },
    { "restart-checkpoint-anyway", restart_anyway },
    { "continue", continue_saved, "s" },
    { "practice", show_practice, "s" },
    { "pause", toggle_pause },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions),
                                   navigator);
  gtk_widget_insert_action_group (window, "run", G_ACTION_GROUP (group));
}
