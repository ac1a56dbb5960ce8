#include "ui/widgets/gk-header.h"

#include "config.h"

struct _GkHeader
{
  AdwBin parent_instance;

  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE (GkHeader, gk_header, ADW_TYPE_BIN)

enum
{
  PROP_TITLE = 1,
};

static void
gk_header_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_label (GK_HEADER (object)->title, g_value_get_string (value));
}

static void
gk_header_class_init (GkHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = gk_header_set_property;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_TITLE,
    g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/gk-header.ui");
  gtk_widget_class_bind_template_child (widget_class, GkHeader, title);
}

static void
gk_header_init (GkHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
