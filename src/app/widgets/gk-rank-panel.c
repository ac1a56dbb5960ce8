#include "app/widgets/gk-rank-panel.h"

#include "config.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkRankPanel
{
  GtkBox parent_instance;

  GkImage *portrait;
  GtkLabel *heading;
  GtkLabel *best;
  GtkLabel *advice;
  GtkWidget *create;
};

G_DEFINE_FINAL_TYPE (GkRankPanel, gk_rank_panel, GTK_TYPE_BOX)

/* Names the score to beat: the next better one in the top 10, or the last one there. */
static void
show_advice (GkRankPanel *self, GListModel *top, const GkScore *own)
{
  int rank = own != NULL ? MIN (own->rank - 1, GK_TOP_LENGTH) : GK_TOP_LENGTH;
  g_autoptr (GkScore) target = rank > 0 ? g_list_model_get_item (top, rank - 1) : NULL;

  if (rank == 0)
    gtk_label_set_label (self->advice, _ ("Nobody has done better."));
  else if (target == NULL)
    gtk_label_set_label (self->advice, _ ("Finish a run to enter the top 10."));
  else if (rank == GK_TOP_LENGTH)
    gk_label_printf (self->advice, _ ("Beat %'d to enter the top 10."), target->points);
  else
    /* Translators: a score, and a username. */
    gk_label_printf (self->advice, _ ("Beat %'d to pass %s."), target->points, target->name);
}

void
gk_rank_panel_show (GkRankPanel *self, const GkLeaderboard *board, const GkUser *user)
{
  g_return_if_fail (GK_IS_RANK_PANEL (self));
  g_return_if_fail (board != NULL && user != NULL);

  const GkScore *own = board->own_best;
  gboolean is_guest = user->id == GK_GUEST;
  gboolean is_listed = own != NULL && !is_guest;

  gk_image_set_sprite (self->portrait, user->character->sprite);
  gk_widget_set_class (GTK_WIDGET (self), "marked", is_listed);
  if (is_listed)
    gk_label_printf (self->heading, _ ("Your Rank: %'d"), own->rank);
  else
    gtk_label_set_label (self->heading, _ ("No Rank Yet"));
  if (own != NULL)
    gk_label_printf (self->best, _ ("Your best: %'d"), own->points);
  else
    gtk_label_set_label (self->best, user->name);

  gtk_widget_set_visible (self->create, is_guest);
  if (is_guest)
    gtk_label_set_label (self->advice, _ ("Guests aren’t in the top 10."));
  else
    show_advice (self, board->top, own);
}

static void
gk_rank_panel_class_init (GkRankPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-rank-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GkRankPanel, portrait);
  gtk_widget_class_bind_template_child (widget_class, GkRankPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, GkRankPanel, best);
  gtk_widget_class_bind_template_child (widget_class, GkRankPanel, advice);
  gtk_widget_class_bind_template_child (widget_class, GkRankPanel, create);
}

static void
gk_rank_panel_init (GkRankPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
