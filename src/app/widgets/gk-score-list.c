#include "app/widgets/gk-score-list.h"

#include "app/widgets/gk-gradual-list.h"
#include "app/widgets/gk-score-row.h"
#include "config.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkScoreList
{
  GtkBox parent_instance;

  GtkWidget *scroller;
  GtkSliceListModel *rows;
  GtkListItemFactory *factory;
  GtkWidget *free_area;
  GtkBox *free_places;
  GtkWidget *empty;
  GkImage *picture;
  GtkLabel *empty_title;
  GtkLabel *empty_text;
  GtkButton *play;

  GkScoreListStyle style;
  gboolean has_replays;
};

G_DEFINE_FINAL_TYPE (GkScoreList, gk_score_list, GTK_TYPE_BOX)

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

/* Draws the rest of a table of ten, after its @n_taken rows. */
static void
show_free_places (GkScoreList *self, guint n_taken)
{
  gboolean has_any = n_taken > 0 && n_taken < GK_TOP_LENGTH;

  gtk_widget_set_visible (self->free_area, has_any);
  gtk_widget_set_vexpand (self->scroller, !has_any);
  gk_box_clear (self->free_places);
  for (guint rank = n_taken + 1; has_any && rank <= GK_TOP_LENGTH; rank++)
    {
      GtkWidget *row =
        gk_box_add (self->free_places, g_object_new (GTK_TYPE_BOX, NULL), "score-row");

      gk_label_printf (GTK_LABEL (gk_box_add (row, gtk_label_new (NULL), "rank")), "%u", rank);
    }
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
  gk_gradual_list_restart (GTK_WIDGET (self), self->rows);
  gtk_slice_list_model_set_model (self->rows, scores);
  show_free_places (self, empty ? 0 : g_list_model_get_n_items (scores));
  gtk_widget_set_visible (self->scroller, !empty);
  gtk_widget_set_visible (self->empty, empty);

  gk_image_set_picture (self->picture, style->view->card);
  gtk_label_set_label (self->empty_title,
                       error != NULL ? _ ("Can’t Read the Scores") : _ ("No Scores Yet"));
  if (error != NULL)
    gtk_label_set_label (self->empty_text, error->message);
  else if (style->unranked)
    gtk_label_set_label (self->empty_text,
                         _ ("Custom runs have no top 10. Yours are under My Scores."));
  else
    gtk_label_set_label (self->empty_text, style->one_user
                                             ? _ ("Every run that you finish is kept here.")
                                             : _ ("The top spot is free."));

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
  show_free_places (self, 0);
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
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, factory);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, free_area);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, free_places);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, empty);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, picture);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, empty_title);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, empty_text);
  gtk_widget_class_bind_template_child (widget_class, GkScoreList, play);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, open_menu);
}

static void
gk_score_list_init (GkScoreList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_gradual_list_set_row_type (self->factory, GK_TYPE_SCORE_ROW);
}
