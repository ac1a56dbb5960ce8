#include "app/widgets/gk-podium.h"

#include "model/storage/gk-database-scores.h"
#include "view/paint/gk-art.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

static const struct
{
  const char *style;
  GtkAlign side;
  int pose;
} steps[] = {
  { "first", GTK_ALIGN_CENTER, GK_POSE_CHEER },
  { "second", GTK_ALIGN_START, GK_POSE_STAND },
  { "third", GTK_ALIGN_END, GK_POSE_STAND },
};

/* The widgets on one step. */
typedef struct
{
  GtkWidget *box;
  GtkWidget *plaque;
  GtkLabel *name;
  GtkLabel *points;
  GkImage *figure;
} Place;

struct _GkPodium
{
  AdwBin parent_instance;

  Place places[G_N_ELEMENTS (steps)];
};

G_DEFINE_FINAL_TYPE (GkPodium, gk_podium, ADW_TYPE_BIN)

void
gk_podium_show (GkPodium *self, GListModel *top, int user)
{
  g_return_if_fail (GK_IS_PODIUM (self));

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (GkScore) score = top != NULL ? g_list_model_get_item (top, i) : NULL;
      const Place *place = &self->places[i];

      gtk_widget_set_visible (place->box, score != NULL);
      if (score == NULL)
        continue;
      gk_widget_set_class (place->plaque, "marked", score->user == user);
      gtk_label_set_label (place->name, score->name);
      gk_label_printf (place->points, "%'d", score->points);
      gk_image_set_sprite (place->figure,
                           (GkSprite) { score->character->sprite.sheet, steps[i].pose });
    }
}

static GtkLabel *
add_line (GtkWidget *plaque, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  return GTK_LABEL (gk_box_add (plaque, label, style));
}

static void
gk_podium_class_init (GkPodiumClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "podium");
}

static void
gk_podium_init (GkPodium *self)
{
  GtkOverlay *scene = g_object_new (GTK_TYPE_OVERLAY, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *picture =
    g_object_new (GK_TYPE_IMAGE, "picture", "pages/podium", "valign", GTK_ALIGN_END, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (scene), "scene");
  gtk_widget_add_css_class (picture, "picture");
  gtk_overlay_add_overlay (scene, picture);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      Place *place = &self->places[i];

      place->box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                 steps[i].side, "valign", GTK_ALIGN_END, NULL);
      place->plaque = gk_box_add (place->box, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), "plaque");
      place->name = add_line (place->plaque, NULL);
      place->points = add_line (place->plaque, "points");
      place->figure = GK_IMAGE (gk_box_add (place->box, g_object_new (GK_TYPE_IMAGE, NULL), NULL));
      gtk_widget_add_css_class (place->box, steps[i].style);
      gtk_overlay_add_overlay (scene, place->box);
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (scene));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}
