#include "app/daily/gk-twist-bar.h"

#include "app/daily/gk-heist-text.h"
#include "view/widgets/gk-bitmap-bin.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkTwistBar
{
  AdwBin parent_instance;

  GkImage *emblem;
  GtkLabel *name;
  GtkLabel *effect;
};

G_DEFINE_FINAL_TYPE (GkTwistBar, gk_twist_bar, ADW_TYPE_BIN)

void
gk_twist_bar_set_run (GkTwistBar *self, GkRun *run)
{
  g_return_if_fail (GK_IS_TWIST_BAR (self));

  g_autofree char *effect = NULL;
  const GkEntry *twist;

  gtk_widget_set_visible (GTK_WIDGET (self), run != NULL && gk_run_is_leg (run));
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  twist = gk_day_get_twist_entry (gk_run_get_setup (run)->day);
  effect = gk_format_twist (gk_run_get_rules (run), gk_day_get_twist (gk_run_get_setup (run)->day));
  gk_image_set_sprite (self->emblem, twist->sprite);
  gtk_label_set_label (self->name, _ (twist->name));
  gtk_label_set_label (self->effect, effect);
}

static void
gk_twist_bar_class_init (GkTwistBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "twistbar");
}

static void
gk_twist_bar_init (GkTwistBar *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, NULL);

  self->emblem = GK_IMAGE (gk_box_add (box, gk_image_new ((GkSprite) { 0 }), NULL));
  self->name = GTK_LABEL (gk_box_add_label (box, NULL, "heading"));
  self->effect = GTK_LABEL (gk_box_add_label (box, NULL, NULL));
  gtk_label_set_wrap (self->effect, TRUE);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GK_TYPE_BITMAP_BIN, "child", box, "halign",
                                                   GTK_ALIGN_CENTER, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
