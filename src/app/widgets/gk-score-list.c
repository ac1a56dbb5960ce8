#include "app/widgets/gk-score-list.h"

#include "app/widgets/gk-score-row.h"
#include "config.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* A list view builds its first 200 rows at once, which would take a third of a second. So it first
 * gets enough rows to fill the window, and then a few more on each frame. */
#define FIRST_ROWS 13
#define ROWS_PER_FRAME 6
#define ROWS_BUILT 205

struct _GkScoreList
{
  GtkBox parent_instance;

  GtkWidget *scroller;
  GtkSliceListModel *rows;
  GtkWidget *empty;
  GtkLabel *empty_title;
  GtkLabel *empty_text;
  GtkButton *play;

  GkScoreListStyle style;
  gboolean has_replays;
  guint growth_callback;
};

G_DEFINE_FINAL_TYPE (GkScoreList, gk_score_list, GTK_TYPE_BOX)

static void
set_up_row (GkScoreList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GK_TYPE_SCORE_ROW, NULL));
}

static void
bind_row (GkScoreList *self, GtkListItem *item)
{
  GkScore *score = gtk_list_item_get_item (item);
  GtkWidget *row = gtk_list_item_get_child (item);

  gk_score_row_show (GK_SCORE_ROW (row), score, self->style.view);
  gk_score_row_set_replay_column (GK_SCORE_ROW (row), self->has_replays);
  gtk_list_item_set_activatable (item, score->has_replay);
  gk_widget_name_by_labels (gtk_widget_get_parent (row));
  gk_widget_set_class (row, "marked", score->user == self->style.marked_user);
}

/* An item takes the focus when it is clicked, too. */
static void
open_menu (GtkWidget *list)
{
  GtkWidget *item = gtk_widget_get_focus_child (list);

  if (item != NULL)
    gk_score_row_open_menu (GK_SCORE_ROW (gtk_widget_get_first_child (item)));
}

static gboolean
has_any_replay (GListModel *scores)
{
  for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (GkScore) score = g_list_model_get_item (scores, i);

      if (score->has_replay)
        return TRUE;
    }
  return FALSE;
}

static gboolean
grow (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GkScoreList *self = GK_SCORE_LIST (widget);
  guint size = gtk_slice_list_model_get_size (self->rows);
  gboolean whole =
    size >= ROWS_BUILT || g_list_model_get_n_items (G_LIST_MODEL (self->rows)) < size;

  gtk_slice_list_model_set_size (self->rows, whole ? G_MAXINT : size + ROWS_PER_FRAME);
  if (whole)
    self->growth_callback = 0;
  return !whole;
}

void
gk_score_list_show (GkScoreList *self,
                    GListModel *scores,
                    const GError *error,
                    const GkScoreListStyle *style)
{
  g_return_if_fail (GK_IS_SCORE_LIST (self));
  g_return_if_fail (style != NULL && style->view != NULL);

  gboolean empty = scores == NULL || g_list_model_get_n_items (scores) == 0;

  self->style = *style;
  self->has_replays = !empty && has_any_replay (scores);
  gtk_slice_list_model_set_size (self->rows, FIRST_ROWS - ROWS_PER_FRAME);
  gtk_slice_list_model_set_model (self->rows, scores);
  if (self->growth_callback == 0)
    self->growth_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), grow, NULL, NULL);
  gtk_widget_set_visible (self->scroller, !empty);
  gtk_widget_set_visible (self->empty, empty);

  gtk_label_set_label (self->empty_title,
                       error != NULL ? _ ("Can’t Read the Scores") : _ ("No Scores Yet"));
  if (error != NULL)
    gtk_label_set_label (self->empty_text, error->message);
  else if (style->unranked)
    gtk_label_set_label (self->empty_text,
                         _ ("Custom runs have no top 10. Yours are under My Scores."));
  else
    gtk_label_set_label (
      self->empty_text,
      style->one_user
        ? _ ("Every run that you finish is kept here.")
        : _ ("The top spot is free. Guests aren’t listed, so give a name to take it."));

  gtk_button_set_label (self->play, style->view->rules->coop != NULL &&
                                        g_str_equal (style->board, style->view->rules->coop->id)
                                      ? _ ("Host Game")
                                      : _ (style->view->play_label));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->play), "s", style->board);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->play), "run.play");
}

void
gk_score_list_clear (GkScoreList *self)
{
  g_return_if_fail (GK_IS_SCORE_LIST (self));

  gtk_widget_set_visible (self->scroller, FALSE);
  gtk_widget_set_visible (self->empty, FALSE);
  gtk_slice_list_model_set_model (self->rows, NULL);
}

static void
gk_score_list_class_init (GkScoreListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-score-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, scroller);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, rows);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, empty);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, empty_title);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, empty_text);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, play);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, open_menu);
}

static void
gk_score_list_init (GkScoreList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
