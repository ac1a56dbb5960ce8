#include "app/ending/gk-belongings.h"

#include "games/gk-views.h"
#include "view/ending/gk-ending-view.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define BUILD_COLUMNS 7
/* With more things on it, they are smaller. */
#define ROOMY_SHELF 5

struct _GkBelongings
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (GkBelongings, gk_belongings, GTK_TYPE_BOX)

static GtkWidget *
new_icon (const GkBelonging *belonging)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_OVERLAY, "child", gk_image_new (belonging->sprite),
                                  "tooltip-text", belonging->name, "halign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gk_widget_set_spoken_name (icon, belonging->name);
  if (belonging->count > 1)
    {
      GtkWidget *count =
        g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);

      gk_label_printf (GTK_LABEL (count), "%d", belonging->count);
      gtk_overlay_add_overlay (GTK_OVERLAY (icon), count);
    }
  return icon;
}

static void
add_build (GkBelongings *self, const GArray *build)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);

  gk_box_add_label (self, _ ("Your build"), "part-title");
  gk_box_add (self, grid, "build");
  for (int i = 0; i < (int) build->len; i++)
    gtk_grid_attach (GTK_GRID (grid), new_icon (&g_array_index (build, GkBelonging, i)),
                     i % BUILD_COLUMNS, i / BUILD_COLUMNS, 1, 1);
}

static void
add_unused (GkBelongings *self, const GArray *unused)
{
  GtkWidget *shelf = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gk_box_add_label (self, _ ("Left unused"), "part-title");
  gk_box_add (self, shelf, "shelf");
  gk_widget_set_class (shelf, "crowded", unused->len > ROOMY_SHELF);
  for (guint i = 0; i < unused->len; i++)
    gk_box_add (shelf, new_icon (&g_array_index (unused, GkBelonging, i)), NULL);
}

void
gk_belongings_show (GkBelongings *self, GkRun *run)
{
  g_return_if_fail (GK_IS_BELONGINGS (self));
  g_return_if_fail (GK_IS_RUN (run));

  const GkEndingView *ending = gk_view_for (gk_run_get_rules (run))->ending;
  g_autoptr (GArray) build = gk_belonging_list_new ();
  g_autoptr (GArray) unused = gk_belonging_list_new ();

  if (ending != NULL && ending->list_build != NULL)
    ending->list_build (gk_run_get_state (run), gk_run_get_player (run), build);
  if (ending != NULL && ending->list_unused != NULL)
    ending->list_unused (gk_run_get_state (run), gk_run_get_player (run), unused);

  gk_box_clear (GTK_BOX (self));
  gtk_widget_set_visible (GTK_WIDGET (self), build->len > 0 || unused->len > 0);
  if (build->len > 0)
    add_build (self, build);
  if (unused->len > 0)
    add_unused (self, unused);
}

static void
gk_belongings_class_init (GkBelongingsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "belongings");
}

static void
gk_belongings_init (GkBelongings *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
