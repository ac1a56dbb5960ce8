#include "app/widgets/gk-user-row.h"

#include "config.h"
#include "view/widgets/gk-image.h"

struct _GkUserRow
{
  GtkBox parent_instance;

  GkImage *portrait;
  GtkLabel *name;
  GtkWidget *playing;
  GtkWidget *buttons;
  GtkActionable *rename;
  GtkActionable *remove;
};

G_DEFINE_FINAL_TYPE (GkUserRow, gk_user_row, GTK_TYPE_BOX)

void
gk_user_row_show (GkUserRow *self, const GkUser *user, gboolean is_current)
{
  g_return_if_fail (GK_IS_USER_ROW (self));
  g_return_if_fail (user != NULL);

  gk_image_set_sprite (self->portrait, user->character->sprite);
  gtk_label_set_label (self->name, user->name);
  gtk_widget_set_visible (self->playing, is_current);
  gtk_widget_set_visible (self->buttons, user->id != GK_GUEST);
  gtk_actionable_set_action_target (self->rename, "i", user->id);
  gtk_actionable_set_action_target (self->remove, "i", user->id);
}

static void
gk_user_row_class_init (GkUserRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-user-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GkUserRow, portrait);
  gtk_widget_class_bind_template_child (widget_class, GkUserRow, name);
  gtk_widget_class_bind_template_child (widget_class, GkUserRow, playing);
  gtk_widget_class_bind_template_child (widget_class, GkUserRow, buttons);
  gtk_widget_class_bind_template_child (widget_class, GkUserRow, rename);
  gtk_widget_class_bind_template_child (widget_class, GkUserRow, remove);
}

static void
gk_user_row_init (GkUserRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
