#include "app/ending/gk-figures.h"

#include "view/widgets/gk-image.h"

#include <math.h>

double
gk_widget_get_em (GtkWidget *widget)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), 1);

  return pango_units_to_double (pango_font_description_get_size (
    pango_context_get_font_description (gtk_widget_get_pango_context (widget))));
}

GtkWidget *
gk_figure_add (GtkWidget *parent, GkSprite sprite)
{
  g_return_val_if_fail (GTK_IS_WIDGET (parent), NULL);

  GtkWidget *figure = gk_image_new (sprite);

  gtk_widget_set_parent (figure, parent);
  return figure;
}

GtkWidget *
gk_figure_add_hero (GtkWidget *parent, GkRun *run, gboolean friend)
{
  g_return_val_if_fail (GK_IS_RUN (run), NULL);

  const GkEntry *character = gk_run_get_character (run);
  int pose = gk_run_get_status (run)->outcome == GK_WON ? GK_POSE_CHEER : GK_POSE_HURT;

  if (friend)
    character = gk_run_get_friend (run) != NULL ? gk_run_get_friend (run)->character : NULL;
  return character != NULL ? gk_figure_add (parent, (GkSprite) { character->sprite.sheet, pose })
                           : NULL;
}

void
gk_figure_place (GtkWidget *figure, GkPoint feet, double size)
{
  int least;

  if (figure == NULL)
    return;
  gtk_widget_measure (figure, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  size = fmax (round (size), least);
  gtk_widget_size_allocate (figure,
                            &(GtkAllocation) { (int) lround (feet.x - size / 2),
                                               (int) lround (feet.y - size * (0.5 + GK_FEET_DEPTH)),
                                               (int) size, (int) size },
                            -1);
}

void
gk_figures_clear (GtkWidget *parent)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  while (gtk_widget_get_first_child (parent) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (parent));
}
