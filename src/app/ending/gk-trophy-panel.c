#include "app/ending/gk-trophy-panel.h"

#include "core/gk-trophy.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 5

struct _GkTrophyPanel
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (GkTrophyPanel, gk_trophy_panel, GTK_TYPE_BOX)

static void
add_title (gpointer box, guint n_trophies)
{
  gk_box_add_label (box, ngettext ("New trophy", "New trophies", n_trophies), "kind");
}

static void
add_one (GkTrophyPanel *self, const GkEntry *trophy)
{
  GtkWidget *row = gk_box_add (self, g_object_new (GTK_TYPE_BOX, NULL), "one");
  GtkWidget *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_valign (gk_box_add (row, gk_image_new (trophy->sprite), NULL), GTK_ALIGN_CENTER);
  gk_box_add (row, text, NULL);
  add_title (text, 1);
  gk_box_add_paragraph (text, _ (trophy->name), "name");
  gk_box_add_paragraph (text, _ (trophy->description), "quiet");
}

static void
add_several (GkTrophyPanel *self, const GPtrArray *trophies)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < (int) trophies->len; i++)
    {
      const GkEntry *trophy = trophies->pdata[i];
      GtkWidget *picture = gk_image_new (trophy->sprite);
      g_autofree char *tooltip = g_strjoin ("\n", _ (trophy->name), _ (trophy->description), NULL);

      gtk_widget_set_tooltip_text (picture, tooltip);
      gtk_grid_attach (GTK_GRID (grid), picture, i % COLUMNS, i / COLUMNS, 1, 1);
      g_string_append_printf (names, "%s%s", i > 0 ? " · " : "", _ (trophy->name));
    }
  add_title (self, trophies->len);
  gk_box_add (self, grid, NULL);
  gk_box_add_paragraph (self, names->str, "names");
}

void
gk_trophy_panel_show (GkTrophyPanel *self, const GPtrArray *trophies)
{
  g_return_if_fail (GK_IS_TROPHY_PANEL (self));
  g_return_if_fail (trophies != NULL);

  gk_box_clear (GTK_BOX (self));
  gtk_widget_set_visible (GTK_WIDGET (self), trophies->len > 0);
  if (trophies->len == 1)
    add_one (self, trophies->pdata[0]);
  else if (trophies->len > 1)
    add_several (self, trophies);
}

static void
gk_trophy_panel_class_init (GkTrophyPanelClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "trophypanel");
}

static void
gk_trophy_panel_init (GkTrophyPanel *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
