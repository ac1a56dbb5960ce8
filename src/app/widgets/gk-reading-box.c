#include "app/widgets/gk-reading-box.h"

struct _GkReadingBox
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (GkReadingBox, gk_reading_box, GTK_TYPE_BOX)

static void
gk_reading_box_class_init (GkReadingBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
gk_reading_box_init (GkReadingBox *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
