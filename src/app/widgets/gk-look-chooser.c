#include "app/widgets/gk-look-chooser.h"

#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkLookChooser
{
  GtkBox parent_instance;

  GkSettings *settings;
  const GkOption *look;
};

G_DEFINE_FINAL_TYPE (GkLookChooser, gk_look_chooser, GTK_TYPE_BOX)

static void
check_chosen (GkLookChooser *self)
{
  if (self->look != NULL)
    gk_box_check_toggle (
      self, gk_settings_get (self->settings, gk_settings_find_option (self->settings, self->look)));
}

static void
choose (GtkWidget *widget, const char *action, GVariant *value)
{
  GkLookChooser *self = GK_LOOK_CHOOSER (widget);

  gk_settings_set (self->settings, gk_settings_find_option (self->settings, self->look),
                   g_variant_get_int32 (value));
  check_chosen (self);
}

void
gk_look_chooser_show (GkLookChooser *self, GkSettings *settings, const GkOption *look)
{
  g_return_if_fail (GK_IS_LOOK_CHOOSER (self));
  g_return_if_fail (GK_IS_SETTINGS (settings));

  if (g_set_object (&self->settings, settings))
    g_signal_connect_object (settings, "changed", G_CALLBACK (check_chosen), self,
                             G_CONNECT_SWAPPED);
  self->look = look;
  gk_box_clear (GTK_BOX (self));
  for (int i = 0; look != NULL && i < look->choices->length; i++)
    {
      const GkEntry *entry = gk_content_get (look->choices, i);
      GtkWidget *picture = g_object_new (GK_TYPE_IMAGE, "picture", entry->sprite.sheet, NULL);

      gk_box_add_toggle (self, picture, _ (entry->name), "look.choose", i);
    }
  check_chosen (self);
}

static void
gk_look_chooser_finalize (GObject *object)
{
  g_clear_object (&GK_LOOK_CHOOSER (object)->settings);
  G_OBJECT_CLASS (gk_look_chooser_parent_class)->finalize (object);
}

static void
gk_look_chooser_class_init (GkLookChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_look_chooser_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "looks");
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "look.choose", "i", choose);
}

static void
gk_look_chooser_init (GkLookChooser *self)
{
}
