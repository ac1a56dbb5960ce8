#include "app/widgets/gk-medal-grid.h"

#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 5

static GtkWidget *
new_tile (const GkView *view, int level, int won)
{
  const GkContentTable *medals = view->rules->medals->kinds;
  GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = view->name_level (level);
  g_autoptr (GString) summary = g_string_new (name);

  for (int i = 0; i < medals->length; i++)
    {
      const GkEntry *medal = gk_content_get (medals, i);

      gk_box_add (
        row, gk_image_new (won >> i & 1 ? medal->sprite : gk_medal_get_empty_sprite (medals, i)),
        won >> i & 1 ? NULL : "socket");
      if (won >> i & 1)
        g_string_append_printf (summary, "\n%s", _ (medal->name));
    }

  gk_box_add (tile, gtk_label_new (name), "quiet");
  gk_box_add (tile, row, NULL);
  gtk_widget_add_css_class (tile, "tile");
  gtk_widget_set_tooltip_text (tile, summary->str);
  return tile;
}

void
gk_medal_grid_show (GtkBox *box, const GkView *view, const guint8 *medals)
{
  g_return_if_fail (GTK_IS_BOX (box));
  g_return_if_fail (view != NULL && view->rules->medals != NULL);
  g_return_if_fail (medals != NULL);

  const GkRules *rules = view->rules;
  GtkWidget *row = NULL;
  GtkWidget *total = gtk_label_new (NULL);
  int n_won = 0;

  gk_box_clear (box);
  gk_box_add (box, total, "heading");
  for (int i = 0; i < rules->n_levels; i++)
    {
      if (i % N_COLUMNS == 0)
        row = gk_box_add (box, g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL), "medal-row");
      gk_box_add (row, new_tile (view, i + 1, medals[i]), NULL);
      n_won += __builtin_popcount (medals[i]);
    }
  gk_label_printf (GTK_LABEL (total), _ ("Medals won: %d of %d"), n_won,
                   rules->n_levels * rules->medals->kinds->length);
}
