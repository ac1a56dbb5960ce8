#include "app/widgets/gk-user-row.h"

#include "config.h"
#include "games/gk-games.h"
#include "games/gk-views.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkUserRow
{
  GtkBox parent_instance;

  GkImage *portrait;
  GtkLabel *name;
  GtkLabel *progress;
  GtkWidget *playing;
  GtkWidget *buttons;
  GtkActionable *rename;
  GtkActionable *remove;
};

G_DEFINE_FINAL_TYPE (GkUserRow, gk_user_row, GTK_TYPE_BOX)

/* Lists the user's saved runs, or names their character if they have none. */
static void
show_progress (GkUserRow *self, const GkUser *user, const GkOverview *overview)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; gk_games[i] != NULL; i++)
    {
      const GkRecord *save = gk_overview_find_save (overview, user->id, gk_games[i]->id, GK_NO_DAY);
      const GkView *view = gk_view_for (gk_games[i]);
      g_autofree char *level = save != NULL ? view->name_level (save->status.level) : NULL;

      if (level != NULL)
        g_string_append_printf (text, "%s%s: %s", text->len > 0 ? " · " : "", _ (view->title),
                                level);
    }
  gtk_label_set_label (self->progress, text->len > 0 ? text->str : _ (user->character->name));
}

void
gk_user_row_show (GkUserRow *self,
                  const GkUser *user,
                  const GkOverview *overview,
                  gboolean is_current)
{
  g_return_if_fail (GK_IS_USER_ROW (self));
  g_return_if_fail (user != NULL && overview != NULL);

  gk_image_set_sprite (self->portrait, user->character->sprite);
  gtk_label_set_label (self->name, user->name);
  show_progress (self, user, overview);
  gk_widget_set_class (GTK_WIDGET (self), "marked", is_current);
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
  gtk_widget_class_bind_template_child (widget_class, GkUserRow, progress);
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
