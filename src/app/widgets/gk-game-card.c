#include "app/widgets/gk-game-card.h"

#include "app/widgets/gk-choice.h"
#include "config.h"
#include "games/gk-views.h"
#include "model/storage/gk-database-scores.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkGameCard
{
  GtkBox parent_instance;

  GkImage *picture;
  GkChoice *board;
  GtkWidget *coop;
  GtkWidget *host;
  GtkWidget *join;
  GtkLabel *title;
  GtkLabel *saved_level;
  GtkLabel *tagline;
  GtkLabel *best;
  GtkWidget *play_over;
  GtkWidget *main_button;
  GtkLabel *main_label;

  GkModel *model; /* outlives the window */
  GkQuery best_query;
};

G_DEFINE_FINAL_TYPE (GkGameCard, gk_game_card, GTK_TYPE_BOX)

static void
set_action (GtkWidget *button, const char *name, const char *action, const GkRules *rules)
{
  gk_widget_set_spoken_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", rules->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
show_best (gpointer self, gpointer answer, const GError *error)
{
  const int *best = answer;

  if (best != NULL && *best > 0)
    gk_label_printf (GK_GAME_CARD (self)->best, "%'d", *best);
  else
    gtk_label_set_label (GK_GAME_CARD (self)->best, "–");
}

static void
ask_for_best (GkGameCard *self, const char *board)
{
  GkQuery query = { gk_users_get_current (self->model->users)->id, .board = board };

  if (query.user != self->best_query.user || g_strcmp0 (board, self->best_query.board) != 0)
    show_best (self, NULL, NULL);
  self->best_query = query;
  gk_store_query (self->model->store, &gk_query_best, query, show_best, self);
}

void
gk_game_card_show (GkGameCard *self, GkModel *model, const GkRules *rules)
{
  g_return_if_fail (GK_IS_GAME_CARD (self));

  const GkView *view = gk_view_for (rules);
  GkSetup setup = gk_settings_get_setup (model->settings, rules);
  int saved_level = gk_run_manager_get_saved_level (model->runs, rules);
  gboolean saved = saved_level > 0;
  g_autofree char *level = saved ? view->name_level (saved_level) : NULL;

  gk_image_set_picture (self->picture, view->card);
  self->model = model;
  gk_choice_show_setup (self->board, &setup, GK_OPTION_BOARD);
  gtk_label_set_label (self->title, _ (view->title));
  gtk_label_set_label (self->tagline, _ (view->tagline));
  gk_label_set_or_hide (self->saved_level, level);
  ask_for_best (self, gk_setup_get_board (&setup));

  gtk_widget_set_visible (self->coop, rules->coop != NULL);
  set_action (self->host, _ ("Host Game"), "coop.host", rules);
  set_action (self->join, _ ("Join Game"), "coop.join", rules);
  gtk_widget_set_visible (self->play_over, saved);
  set_action (self->play_over, _ (view->play_label), "run.play", rules);
  gtk_label_set_label (self->main_label, saved ? _ ("Continue") : _ ("Play"));
  set_action (self->main_button, _ (saved ? view->continue_label : view->play_label),
              saved ? "run.continue" : "run.play", rules);
}

static void
board_chosen (GkGameCard *self)
{
  gk_choice_store (self->board, self->model->settings);
}

static gboolean
gk_game_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GK_GAME_CARD (widget)->main_button);
}

static void
gk_game_card_class_init (GkGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = gk_game_card_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, picture);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, board);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, coop);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, host);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, join);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, saved_level);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, tagline);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, best);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, play_over);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, main_button);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, main_label);
  gtk_widget_class_bind_template_callback (widget_class, board_chosen);
}

static void
gk_game_card_init (GkGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
