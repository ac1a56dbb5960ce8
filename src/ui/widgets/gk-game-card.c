#include "ui/widgets/gk-game-card.h"

#include "config.h"
#include "model/gk-database-scores.h"
#include "ui/views/gk-view.h"
#include "ui/widgets/gk-choice.h"
#include "ui/widgets/gk-image.h"
#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkGameCard
{
  GtkBox parent_instance;

  GkImage *picture;
  GkChoice *difficulty;
  GtkWidget *pair;
  GtkWidget *host;
  GtkWidget *join;
  GtkLabel *title;
  GtkLabel *saved_level;
  GtkLabel *tagline;
  GtkLabel *best;
  GtkWidget *play_over;
  GtkWidget *main_button;
  GtkLabel *main_label;

  GkKeeper *keeper; /* outlives the window */
  GkQuery best_query;
};

G_DEFINE_FINAL_TYPE (GkGameCard, gk_game_card, GTK_TYPE_BOX)

static void
wire (GtkWidget *button, const char *name, const char *action, const GkRules *rules)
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
  GkQuery query = { gk_keeper_get_user (self->keeper)->id, .board = board };

  if (query.user != self->best_query.user || g_strcmp0 (board, self->best_query.board) != 0)
    show_best (self, NULL, NULL);
  self->best_query = query;
  gk_store_query (gk_keeper_get_store (self->keeper), &gk_query_best, query, show_best, self);
}

void
gk_game_card_show (GkGameCard *self, GkKeeper *keeper, const GkRules *rules)
{
  const GkView *view = gk_view_for (rules);
  const GkEntry *difficulty = gk_keeper_get_difficulty (keeper, rules);
  int saved_level = gk_keeper_get_saved_level (keeper, rules);
  gboolean saved = saved_level > 0;
  g_autofree char *level = saved ? view->name_level (saved_level) : NULL;

  gk_image_set_picture (self->picture, view->card);
  self->keeper = keeper;
  gk_choice_show (self->difficulty, _ ("Difficulty"), rules->difficulties, difficulty);
  gtk_label_set_label (self->title, _ (view->title));
  gtk_label_set_label (self->tagline, _ (view->tagline));
  gk_label_set_or_hide (self->saved_level, level);
  ask_for_best (self, gk_rules_get_board (rules, difficulty));

  gtk_widget_set_visible (self->pair, rules->pair != NULL);
  wire (self->host, _ ("Host Game"), "pair.host", rules);
  wire (self->join, _ ("Join Game"), "pair.join", rules);
  gtk_widget_set_visible (self->play_over, saved);
  wire (self->play_over, _ (view->play_label), "run.play", rules);
  gtk_label_set_label (self->main_label, saved ? _ ("Continue") : _ ("Play"));
  wire (self->main_button, _ (saved ? view->continue_label : view->play_label),
        saved ? "run.continue" : "run.play", rules);
}

static void
difficulty_chosen (GkGameCard *self)
{
  gk_keeper_set_difficulty (self->keeper, gk_choice_get (self->difficulty));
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
                                               RESOURCE_PATH "/widgets/gk-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, picture);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, difficulty);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, pair);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, host);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, join);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, saved_level);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, tagline);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, best);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, play_over);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, main_button);
  gtk_widget_class_bind_template_child (widget_class, GkGameCard, main_label);
  gtk_widget_class_bind_template_callback (widget_class, difficulty_chosen);
}

static void
gk_game_card_init (GkGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
