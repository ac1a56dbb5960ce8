#include "app/widgets/gk-game-card.h"

#include "app/widgets/gk-card-menu.h"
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
  GtkWidget *summary;
  GtkLabel *title;
  GtkLabel *tagline;
  GtkLabel *saved_level;
  GtkWidget *play_over;
  GtkLabel *board;
  GtkLabel *best;
  GtkWidget *main_button;
  GtkLabel *main_label;
  GtkMenuButton *menu_button;

  GkModel *model; /* outlives the window */
  const GkRules *rules;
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

/* A saved run for two takes the tagline's place. */
static void
show_tagline (GkGameCard *self, const GkView *view)
{
  const GkRules *coop = self->rules->coop;
  int saved_level = coop != NULL ? gk_run_manager_get_saved_level (self->model->runs, coop) : 0;
  g_autofree char *level = saved_level > 0 ? view->name_level (saved_level) : NULL;

  gk_widget_set_class (GTK_WIDGET (self->tagline), "waiting", level != NULL);
  if (level != NULL)
    /* Translators: %s is such as "Floor 3". */
    gk_label_printf (self->tagline, _ ("A run for two is waiting: %s"), level);
  else
    gtk_label_set_label (self->tagline, _ (view->tagline));
}

static void
show_saved_run (GkGameCard *self, const GkView *view)
{
  int saved_level = gk_run_manager_get_saved_level (self->model->runs, self->rules);
  gboolean saved = saved_level > 0;
  g_autofree char *level = saved ? view->name_level (saved_level) : NULL;

  gtk_widget_set_visible (self->play_over, saved);
  gk_label_set_or_hide (self->saved_level, level);
  set_action (self->play_over, _ (view->play_label), "run.play", self->rules);
  gtk_label_set_label (self->main_label, saved ? _ ("Continue") : _ ("Play"));
  set_action (self->main_button, _ (saved ? view->continue_label : view->play_label),
              saved ? "run.continue" : "run.play", self->rules);
}

void
gk_game_card_show (GkGameCard *self, GkModel *model, const GkRules *rules)
{
  g_return_if_fail (GK_IS_GAME_CARD (self));

  const GkView *view = gk_view_for (rules);
  GkSetup setup = gk_settings_get_setup (model->settings, rules);
  const GkEntry *board = gk_setup_get_choice (&setup, GK_OPTION_BOARD);
  /* Translators: %s is a game. This names the button that opens the menu of its card. */
  g_autofree char *menu_name = g_strdup_printf (_ ("More for %s"), _ (view->title));

  self->model = model;
  self->rules = rules;
  gk_image_set_picture (self->picture, view->card);
  gtk_label_set_label (self->title, _ (view->title));
  gk_label_set_or_hide (self->board, board != NULL ? _ (board->name) : NULL);
  gk_widget_set_spoken_name (self->menu_button, menu_name);
  show_tagline (self, view);
  show_saved_run (self, view);
  gk_widget_describe_by_labels (self->main_button, self->summary);
  ask_for_best (self, gk_setup_get_board (&setup));
}

static void
build_menu (GtkMenuButton *button, gpointer card)
{
  GkGameCard *self = card;

  gk_card_menu_build (button, self->model, self->rules);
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
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, summary);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, tagline);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, saved_level);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, play_over);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, board);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, best);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, main_button);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, main_label);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, menu_button);
}

static void
gk_game_card_init (GkGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
  gk_widget_set_quick_tooltip (self->play_over, _ ("Start a New Run"));
  gk_widget_set_quick_tooltip (self->menu_button, _ ("More"));
}
