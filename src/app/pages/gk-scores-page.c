#include "app/pages/gk-scores-page.h"

#include "app/widgets/gk-choice.h"
#include "app/widgets/gk-medal-grid.h"
#include "app/widgets/gk-podium.h"
#include "app/widgets/gk-rank-panel.h"
#include "app/widgets/gk-score-list.h"
#include "config.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkScoresPage
{
  GkPage parent_instance;

  GtkLabel *title;
  GkChoice *board;
  GkChoice *players;
  GtkWidget *switcher;
  GtkWidget *summary;
  GkPodium *podium;
  GkRankPanel *rank;
  GtkStack *tables;
  GkScoreList *top;
  GkScoreList *own;
  GtkStackPage *medals_page;
  GtkBox *medals;

  const GkRules *game;
};

G_DEFINE_FINAL_TYPE (GkScoresPage, gk_scores_page, GK_TYPE_PAGE)

/* The choice between the solo board (index FALSE) and the co-op board (index TRUE). */
static const GkEntry player_counts[] = { { "solo", N_ ("One Hero") },
                                         { "coop", N_ ("Two Heroes") } };
static const GkContentTable player_table = GK_CONTENT_TABLE ("players", NULL, player_counts);
static const GkOption players_option = { .name = N_ ("Players"), .choices = &player_table };

/* Returns a setup for the selected board. */
static GkSetup
get_setup (GkScoresPage *self)
{
  GkSetup setup =
    gk_setup_new (gk_choice_get (self->players) == TRUE ? self->game->coop : self->game, 0, 1);

  gk_choice_apply (self->board, &setup);
  return setup;
}

static const char *
get_board (GkScoresPage *self)
{
  GkSetup setup = get_setup (self);

  return gk_setup_get_board (&setup);
}

static void
show_leaderboard (gpointer page, gpointer answer, const GError *error)
{
  GkScoresPage *self = page;
  const GkLeaderboard *board = answer;
  const GkUser *user = gk_page_get_user (self);
  GListModel *top = board != NULL ? board->top : NULL;
  GkSetup setup = get_setup (self);
  gboolean has_rank = board != NULL && !gk_setup_is_custom (&setup);
  g_autofree char *rank = NULL;

  gk_podium_show (self->podium, top, user->id);
  gtk_widget_set_visible (GTK_WIDGET (self->rank), has_rank);
  if (has_rank)
    {
      gk_rank_panel_show (self->rank, board, user);
      rank = gk_widget_read_labels (GTK_WIDGET (self->rank));
    }
  gk_widget_set_spoken_text (gtk_widget_get_first_child (self->switcher), has_rank ? rank : "");
  if (gtk_stack_get_visible_child (self->tables) == GTK_WIDGET (self->top))
    gk_score_list_show (self->top, top, error,
                        &(GkScoreListStyle) { gk_view_for (self->game), get_board (self),
                                              .unranked = gk_setup_is_custom (&setup),
                                              .marked_user = user->id });
}

static void
show_own (gpointer page, gpointer scores, const GError *error)
{
  GkScoresPage *self = page;

  gk_score_list_show (self->own, scores, error,
                      &(GkScoreListStyle) { gk_view_for (self->game), get_board (self),
                                            .one_user = TRUE, .marked_user = GK_NOBODY });
}

static void
show_medals (gpointer page, gpointer medals, const GError *error)
{
  GkScoresPage *self = page;

  if (medals != NULL && self->game->medals != NULL)
    gk_medal_grid_show (self->medals, gk_view_for (self->game), medals);
}

/* Reads only the visible table, because the user's own list may be long. */
static void
read_store (GkPage *page, const GkRules *game)
{
  GkScoresPage *self = GK_SCORES_PAGE (page);
  GkQuery query = { .game = game->id, .board = get_board (self) };
  gpointer table = gtk_stack_get_visible_child (self->tables);
  gboolean has_scores = table == self->top || table == self->own;

  gtk_widget_set_visible (self->summary, has_scores);
  if (has_scores)
    gk_page_query (self, &gk_query_leaderboard, query, show_leaderboard);
  else
    gk_page_query (self, &gk_query_medals, query, show_medals);
  if (table == self->own)
    gk_page_query (self, &gk_query_own_scores, query, show_own);
}

static void
clear_tables (GkScoresPage *self)
{
  gk_score_list_clear (self->top);
  gk_score_list_clear (self->own);
  gk_box_clear (self->medals);
}

/* Frees the rows once the user has left. While they only watch a replay, the table stays as it is
 * for their return. */
static void
follow_stack (GkScoresPage *self, GParamSpec *property, GtkStack *stack)
{
  const char *name = gtk_stack_get_visible_child_name (stack);

  if (g_strcmp0 (name, "menu") == 0 || g_strcmp0 (name, "game") == 0)
    clear_tables (self);
}

static void
parent_changed (GtkWidget *self)
{
  if (gtk_widget_get_parent (self) != NULL)
    g_signal_connect_object (gtk_widget_get_parent (self), "notify::visible-child-name",
                             G_CALLBACK (follow_stack), self, G_CONNECT_SWAPPED);
}

static void
fill_table (GkScoresPage *self)
{
  clear_tables (self);
  read_store (GK_PAGE (self), self->game);
}

/* Selects the co-op board if the user played on it more recently than on the solo board. */
static void
choose_players (gpointer page, gpointer answer, const GError *error)
{
  GkScoresPage *self = page;
  const gboolean *is_coop = answer;

  if (is_coop == NULL || !*is_coop || self->game->coop == NULL)
    return;
  gk_choice_show (self->players, &players_option, TRUE);
  fill_table (self);
}

static void
table_changed (GkScoresPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->game != NULL)
    fill_table (self);
}

/* GTK would move among the switcher's own buttons, and so never come to the rows. */
static gboolean
enter_table (GtkWidget *switcher, GVariant *unused, gpointer tables)
{
  return gtk_widget_child_focus (tables, GTK_DIR_TAB_FORWARD);
}

void
gk_scores_page_show_own_scores (GkScoresPage *self)
{
  g_return_if_fail (GK_IS_SCORES_PAGE (self));

  gtk_stack_set_visible_child (self->tables, GTK_WIDGET (self->own));
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkScoresPage *self = GK_SCORES_PAGE (page);
  GtkWidget *button = gtk_widget_get_first_child (self->switcher);
  GkSetup setup = gk_settings_get_setup (gk_page_get_model (self)->settings, game);

  if (game->medals == NULL &&
      gtk_stack_get_visible_child (self->tables) == gtk_stack_page_get_child (self->medals_page))
    gtk_stack_set_visible_child (self->tables, GTK_WIDGET (self->top));
  gtk_stack_page_set_visible (self->medals_page, game->medals != NULL);
  self->game = game;
  /* They may still show another user or game. */
  gk_podium_show (self->podium, NULL, GK_NOBODY);
  gtk_widget_set_visible (GTK_WIDGET (self->rank), FALSE);
  gk_choice_show_setup (self->board, &setup, GK_OPTION_BOARD);
  gk_choice_show (self->players, game->coop != NULL ? &players_option : NULL, FALSE);
  if (game->coop != NULL)
    gk_page_query (self, &gk_query_is_latest_board,
                   (GkQuery) { .board = game->coop->id, .other_board = game->id }, choose_players);
  gtk_label_set_label (self->title, _ (gk_view_for (game)->title));
  fill_table (self);

  while (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    button = gtk_widget_get_next_sibling (button);
  return button;
}

static void
gk_scores_page_class_init (GkScoresPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->read_store = read_store;
  g_type_ensure (GK_TYPE_PODIUM);
  g_type_ensure (GK_TYPE_RANK_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-scores-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, title);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, board);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, players);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, summary);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, podium);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, rank);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, tables);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, top);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, own);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, medals_page);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, medals);
  gtk_widget_class_bind_template_callback (widget_class, table_changed);
}

static void
gk_scores_page_init (GkScoresPage *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Down, 0),
                      gtk_callback_action_new (enter_table, self->tables, NULL)));
  gtk_widget_add_controller (self->switcher, keys);
  gk_stack_hide_covered_pages (self->tables);
  g_signal_connect (self, "notify::parent", G_CALLBACK (parent_changed), NULL);
}
