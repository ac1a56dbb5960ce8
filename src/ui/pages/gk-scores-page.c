#include "ui/pages/gk-scores-page.h"

#include "config.h"
#include "ui/widgets/gk-choice.h"
#include "ui/widgets/gk-medal-grid.h"
#include "ui/widgets/gk-score-list.h"
#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkScoresPage
{
  GkPage parent_instance;

  GtkLabel *title;
  GkChoice *difficulty;
  GkChoice *party;
  GtkWidget *switcher;
  GtkStack *tables;
  GkScoreList *top;
  GkScoreList *own;
  GtkStackPage *medals_page;
  GkMedalGrid *medals;

  const GkRules *topic;
};

G_DEFINE_FINAL_TYPE (GkScoresPage, gk_scores_page, GK_TYPE_PAGE)

static const GkEntry parties[] = { { "solo", N_ ("One Hero") }, { "pair", N_ ("Two Heroes") } };
static const GkChapter party_chapter = GK_CHAPTER ("parties", N_ ("Players"), parties);

static const char *
get_board (GkScoresPage *self)
{
  return gk_rules_get_board (gk_choice_get (self->party) == &parties[1] ? self->topic->pair
                                                                        : self->topic,
                             gk_choice_get (self->difficulty));
}

static void
show_top (gpointer page, gpointer scores, const GError *error)
{
  GkScoresPage *self = page;

  gk_score_list_show (
    self->top, scores, error,
    &(GkScoreListStyle) { gk_view_for (self->topic), get_board (self),
                          .unranked =
                            gk_rules_is_custom (self->topic, gk_choice_get (self->difficulty)),
                          .marked_user = gk_keeper_get_user (gk_page_get_keeper (self))->id });
}

static void
show_own (gpointer page, gpointer scores, const GError *error)
{
  GkScoresPage *self = page;

  gk_score_list_show (self->own, scores, error,
                      &(GkScoreListStyle) { gk_view_for (self->topic), get_board (self),
                                            .one_user = TRUE, .marked_user = GK_NOBODY });
}

static void
show_medals (gpointer page, gpointer medals, const GError *error)
{
  GkScoresPage *self = page;

  if (medals != NULL && self->topic->medals != NULL)
    gk_medal_grid_show (self->medals, gk_view_for (self->topic), medals);
}

/* Only the table on show is read: the user's own may be long. */
static void
read_store (GkPage *page, const GkRules *topic)
{
  GkScoresPage *self = GK_SCORES_PAGE (page);
  GkQuery query = { .game = topic->id, .board = get_board (self) };
  gpointer table = gtk_stack_get_visible_child (self->tables);

  if (table == self->top)
    gk_page_query (self, &gk_query_top_scores, query, show_top);
  else if (table == self->own)
    gk_page_query (self, &gk_query_own_scores, query, show_own);
  else
    gk_page_query (self, &gk_query_medals, query, show_medals);
}

static void
fill_table (GkScoresPage *self)
{
  gk_score_list_clear (self->top);
  gk_score_list_clear (self->own);
  gk_box_clear (GTK_BOX (self->medals));
  read_store (GK_PAGE (self), self->topic);
}

/* The page opens on the board that the user has last played for. */
static void
choose_party (gpointer page, gpointer answer, const GError *error)
{
  GkScoresPage *self = page;
  const gboolean *for_two = answer;

  if (for_two == NULL || !*for_two || self->topic->pair == NULL)
    return;
  gk_choice_show (self->party, _ (party_chapter.title), &party_chapter, &parties[1]);
  fill_table (self);
}

static void
table_changed (GkScoresPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->topic != NULL)
    fill_table (self);
}

void
gk_scores_page_turn_to_own (GkScoresPage *self)
{
  gtk_stack_set_visible_child (self->tables, GTK_WIDGET (self->own));
}

static GtkWidget *
refresh (GkPage *page, const GkRules *topic)
{
  GkScoresPage *self = GK_SCORES_PAGE (page);
  GtkWidget *button = gtk_widget_get_first_child (self->switcher);
  GkKeeper *keeper = gk_page_get_keeper (self);

  if (topic->medals == NULL &&
      gtk_stack_get_visible_child (self->tables) == gtk_stack_page_get_child (self->medals_page))
    gtk_stack_set_visible_child (self->tables, GTK_WIDGET (self->top));
  gtk_stack_page_set_visible (self->medals_page, topic->medals != NULL);
  self->topic = topic;
  gk_choice_show (self->difficulty, _ ("Difficulty"), topic->difficulties,
                  gk_keeper_get_difficulty (keeper, topic));
  gk_choice_show (self->party, _ (party_chapter.title), topic->pair != NULL ? &party_chapter : NULL,
                  &parties[0]);
  if (topic->pair != NULL)
    gk_page_query (self, &gk_query_is_latest_board,
                   (GkQuery) { .board = topic->pair->id, .other_board = topic->id }, choose_party);
  gtk_label_set_label (self->title, _ (gk_view_for (topic)->title));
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
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/gk-scores-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, title);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, difficulty);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, party);
  gtk_widget_class_bind_template_child (widget_class, GkScoresPage, switcher);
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
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_stack_hide_covered_pages (self->tables);
}
