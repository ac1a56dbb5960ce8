#include "ui/pages/gk-users-page.h"

#include "config.h"
#include "ui/gk-dialogs.h"
#include "ui/widgets/gk-name-field.h"
#include "ui/widgets/gk-user-row.h"
#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkUsersPage
{
  GkPage parent_instance;

  GkNameField *field;
  GtkNoSelection *rows;
};

G_DEFINE_FINAL_TYPE (GkUsersPage, gk_users_page, GK_TYPE_PAGE)

static GkUsers *
get_users (gpointer self)
{
  return gk_keeper_get_users (gk_page_get_keeper (self));
}

static void
set_up_row (GkUsersPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GK_TYPE_USER_ROW, NULL));
}

static void
bind_row (GkUsersPage *self, GtkListItem *item)
{
  GkUser *user = gtk_list_item_get_item (item);

  gk_user_row_show (GK_USER_ROW (gtk_list_item_get_child (item)), user,
                    user == gk_users_get_current (get_users (self)));
  gk_widget_name_by_labels (gtk_widget_get_parent (gtk_list_item_get_child (item)));
}

static void
switch_user (GkUsersPage *self, guint position)
{
  g_autoptr (GkUser) user = g_list_model_get_item (G_LIST_MODEL (self->rows), position);
  g_autoptr (GError) error = NULL;

  if (!gk_users_switch (get_users (self), user->id, &error))
    gk_dialog_tell (GTK_WIDGET (self), _ ("Can’t Remember the User"), error->message);
  gk_page_go_to (self, "menu");
}

static gboolean
create_user (GkUsers *users, int user, const char *typed, GError **error, gpointer self)
{
  if (!gk_users_create (users, typed, error))
    return FALSE;
  gk_page_go_to (self, "menu");
  return TRUE;
}

static void
ask_for_new_name (GtkWidget *self, const char *action, GVariant *id)
{
  gk_dialog_rename_user (self, get_users (self),
                         gk_users_get (get_users (self), g_variant_get_int32 (id)));
}

static void
ask_to_delete (GtkWidget *self, const char *action, GVariant *id)
{
  /* Translators: %s is a username. */
  g_autofree char *heading = g_strdup_printf (
    _ ("Delete “%s”?"), gk_users_get (get_users (self), g_variant_get_int32 (id))->name);

  gk_dialog_ask (
    self, &(GkQuestion) { heading, _ ("Their scores, medals and saved runs will be gone for good."),
                          _ ("_Delete"), "users.delete-anyway", id });
}

static void
delete_user (GtkWidget *self, const char *action, GVariant *id)
{
  g_autoptr (GError) error = NULL;

  if (!gk_users_delete (get_users (self), g_variant_get_int32 (id), &error))
    gk_dialog_tell (self, _ ("Can’t Delete the User"), error->message);
  gk_page_go_to (self, "users");
}

static GtkWidget *
refresh (GkPage *page, const GkRules *topic)
{
  GkUsersPage *self = GK_USERS_PAGE (page);

  gtk_no_selection_set_model (self->rows, gk_users_get_list (get_users (self)));
  gk_name_field_reset (
    self->field, &(GkNamePurpose) { get_users (self), GK_NOBODY, FALSE, create_user, self }, "");
  return GTK_WIDGET (self->field);
}

static void
gk_users_page_class_init (GkUsersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/gk-users-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, field);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, rows);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, switch_user);
  gtk_widget_class_install_action (widget_class, "users.rename", "i", ask_for_new_name);
  gtk_widget_class_install_action (widget_class, "users.delete", "i", ask_to_delete);
  gtk_widget_class_install_action (widget_class, "users.delete-anyway", "i", delete_user);
}

static void
gk_users_page_init (GkUsersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
