#include "app/daily/gk-heist-table.h"

#include "app/daily/gk-heist-row.h"
#include "config.h"
#include "games/gk-games.h"
#include "games/gk-views.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkHeistTable
{
  GtkBox parent_instance;

  GtkBox *headings;
  GtkWidget *scroller;
  GtkBox *rows;
  GtkWidget *vacant; /* in place of the rows */
  GtkLabel *vacant_title;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (GkHeistTable, gk_heist_table, GTK_TYPE_BOX)

/* Rows are reused, since building and styling them takes a good part of the page's opening. */
static void
show_rows (GkHeistTable *self, GkHeist *heist)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  for (guint i = 0; heist != NULL && i < heist->table->len; i++)
    {
      if (row == NULL)
        row = gk_box_add (self->rows, g_object_new (GK_TYPE_HEIST_ROW, NULL), NULL);
      gk_heist_row_show (GK_HEIST_ROW (row), heist, i);
      row = gtk_widget_get_next_sibling (row);
    }
  while (row != NULL)
    {
      GtkWidget *unused = row;

      row = gtk_widget_get_next_sibling (row);
      gtk_box_remove (self->rows, unused);
    }
}

void
gk_heist_table_show (GkHeistTable *self, GkHeist *heist, const GError *error)
{
  g_return_if_fail (GK_IS_HEIST_TABLE (self));
  g_return_if_fail ((heist == NULL) != (error == NULL));

  show_rows (self, heist);
  gtk_widget_set_visible (self->scroller, heist != NULL && heist->table->len > 0);
  gtk_widget_set_visible (self->vacant, !gtk_widget_get_visible (self->scroller));
  gtk_label_set_label (self->vacant_title,
                       error != NULL ? _ ("Can’t Read the Scores") : _ ("No Scores Yet"));
  if (error != NULL)
    gtk_label_set_label (self->note, error->message);
  else
    gtk_label_set_label (self->note,
                         _ ("Drop a friend’s heist replay on this window to put them on "
                            "the table, and race their ghost."));
}

static void
gk_heist_table_class_init (GkHeistTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/daily/gk-heist-table.ui");
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, headings);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, scroller);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, rows);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, vacant);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, vacant_title);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, note);
}

static void
gk_heist_table_init (GkHeistTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < gk_games_count_legs (); i++)
    gtk_label_set_xalign (GTK_LABEL (gk_box_add_label (
                            self->headings, _ (gk_view_for (gk_games_get_leg (i))->title), "leg")),
                          1);
  gtk_label_set_xalign (GTK_LABEL (gk_box_add_label (self->headings, _ ("Total"), "total")), 1);
}
