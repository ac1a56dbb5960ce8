#include "app/widgets/gk-camp.h"

#include "config.h"
#include "view/widgets/gk-image.h"

struct _GkCamp
{
  AdwBin parent_instance;

  GkImage *hero;
};

G_DEFINE_FINAL_TYPE (GkCamp, gk_camp, ADW_TYPE_BIN)

void
gk_camp_show (GkCamp *self, const GkEntry *character)
{
  g_return_if_fail (GK_IS_CAMP (self));
  g_return_if_fail (character != NULL);

  gk_image_set_sprite (self->hero, character->sprite);
}

static void
gk_camp_class_init (GkCampClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-camp.ui");
  gtk_widget_class_bind_template_child (widget_class, GkCamp, hero);
}

static void
gk_camp_init (GkCamp *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
