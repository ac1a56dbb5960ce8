#include "app/daily/gk-daily-actions.h"

#include "games/gk-games.h"
#include "model/run/gk-heist-play.h"
#include "model/storage/gk-database-legs.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

/* Each action first asks the store, so that it never acts on a result that is out of date. */
struct _GkDailyActions
{
  GSimpleActionGroup parent_instance;

  GtkWidget *window;
  GkNavigator *navigator;
  GkModel *model;

  GtkWidget *page;      /* on which a leg was last asked for */
  const GkRules *rules; /* of that leg, or NULL for the next one */
  GkHeistFile *visit;   /* that waits for the store, or NULL */
};

G_DEFINE_FINAL_TYPE (GkDailyActions, gk_daily_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
ask_store (GkDailyActions *self, int day, GkAnswerFunc answered)
{
  gk_store_query (self->model->store, &gk_query_heist,
                  (GkQuery) { gk_users_get_current (self->model->users)->id, .day = day }, answered,
                  self);
}

static void
play_leg (gpointer data, gpointer heist, const GError *error)
{
  GkDailyActions *self = data;
  GkRunManager *runs = self->model->runs;
  const GkRules *rules = self->rules;
  g_autoptr (GError) play_error = NULL;

  if (!gtk_widget_get_mapped (self->window) ||
      gk_navigator_get_page (self->navigator) != self->page)
    return;
  if (error != NULL)
    {
      gk_dialog_show_message (self->window, _ ("Can’t Read the Scores"), error->message);
      return;
    }
  /* Showing the menu ends any co-op session, and leaves the current run. */
  if (gk_run_manager_get_run (runs) != NULL)
    gk_navigator_show (self->navigator, "menu");
  if (rules == NULL)
    rules = gk_heist_find_next_leg (heist, runs, gk_games, gk_today ());
  if (rules != NULL && !gk_heist_play (heist, runs, rules, gk_today (), &play_error))
    gk_dialog_show_message (self->window, _ ("Can’t Continue the Heist"), play_error->message);
  if (gk_run_manager_get_run (runs) == NULL)
    gk_navigator_show_day (self->navigator, ((GkHeist *) heist)->day);
}

static void
play (GSimpleAction *action, GVariant *parameters, gpointer data)
{
  GkDailyActions *self = data;
  const char *id;
  int day;

  g_variant_get (parameters, "(i&s)", &day, &id);
  self->rules = gk_games_find (id, NULL);
  self->page = gk_navigator_get_page (self->navigator);
  if (day >= GK_FIRST_DAY && day <= GK_LAST_DAY &&
      (self->rules == NULL || self->rules->daily != NULL))
    ask_store (self, day, play_leg);
}

static void
add_visitor (gpointer data, gpointer heist, const GError *error)
{
  GkDailyActions *self = data;
  g_autoptr (GkHeistFile) file = g_steal_pointer (&self->visit);
  g_autoptr (GError) add_error = NULL;

  if (error == NULL)
    gk_heist_add_visitor (heist, self->model->store, file, &add_error);
  if (!gtk_widget_get_mapped (self->window))
    return;
  gk_navigator_show_day (self->navigator, file->day);
  if (error != NULL || add_error != NULL)
    gk_dialog_show_message (self->window, _ ("Can’t Add the Visitor"),
                            (error != NULL ? error : add_error)->message);
}

/* Takes ownership of @file. */
static void
visit (GkDailyActions *self, GkHeistFile *file)
{
  g_clear_pointer (&self->visit, gk_heist_file_free);
  self->visit = file;
  ask_store (self, file->day, add_visitor);
}

void
gk_daily_actions_install (GtkWidget *window, GkNavigator *navigator)
{
  g_return_if_fail (GK_IS_NAVIGATOR (navigator));

  static const GActionEntry actions[] = { { "play", play, "(is)" } };
  g_autoptr (GkDailyActions) self = g_object_new (GK_TYPE_DAILY_ACTIONS, NULL);

  self->window = window;
  self->navigator = navigator;
  self->model = gk_navigator_get_model (navigator);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (window, "visit", G_CALLBACK (visit), self, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (window, "daily", G_ACTION_GROUP (self));
}

static void
gk_daily_actions_finalize (GObject *object)
{
  g_clear_pointer (&GK_DAILY_ACTIONS (object)->visit, gk_heist_file_free);

  G_OBJECT_CLASS (gk_daily_actions_parent_class)->finalize (object);
}

static void
gk_daily_actions_class_init (GkDailyActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_daily_actions_finalize;
}

static void
gk_daily_actions_init (GkDailyActions *self)
{
}
