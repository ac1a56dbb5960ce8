#include "app/pages/gk-users-page.h"

#include "app/widgets/gk-gradual-list.h"
#include "app/widgets/gk-user-row.h"
#include "config.h"
#include "model/storage/gk-name.h"
#include "view/gk-dialogs.h"
#include "view/paint/gk-art.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-name-field.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* Up to this many rows leave room to tell what a name is for. More get a search field instead. */
#define FEW_USERS 5

struct _GkUsersPage
{
  GkPage parent_instance;

  GkImage *newcomer;
  GtkLabel *ribbon;
  GkNameField *field;
  GtkEditable *search;
  GtkWidget *scroller;
  GtkFilterListModel *matches;
  GtkSliceListModel *rows;
  GtkListItemFactory *factory;
  GtkWidget *no_match;
  GtkWidget *benefits;
  AdwToastOverlay *toasts;

  AdwToast *toast; /* the visible toast, which offers to undo the latest deletion */
};

G_DEFINE_FINAL_TYPE (GkUsersPage, gk_users_page, GK_TYPE_PAGE)

static GkUsers *
get_users (gpointer self)
{
  return gk_page_get_model (self)->users;
}

static void
bind_row (GkUsersPage *self, GtkListItem *item)
{
  GkUser *user = gtk_list_item_get_item (item);

  gk_user_row_show (GK_USER_ROW (gtk_list_item_get_child (item)), user,
                    gk_store_get_overview (gk_page_get_model (self)->store),
                    user == gk_users_get_current (get_users (self)));
  gk_widget_name_by_labels (gtk_widget_get_parent (gtk_list_item_get_child (item)));
}

static void
switch_user (GkUsersPage *self, guint position)
{
  g_autoptr (GkUser) user = g_list_model_get_item (G_LIST_MODEL (self->rows), position);

  gk_users_switch (get_users (self), user->id);
  gk_page_go_to (self, "menu");
}

static void
switch_to_first_match (GkUsersPage *self)
{
  if (gtk_editable_get_text (self->search)[0] != '\0' &&
      g_list_model_get_n_items (G_LIST_MODEL (self->rows)) > 0)
    switch_user (self, 0);
}

static gboolean
has_in_name (gpointer user, gpointer key)
{
  g_autofree char *name = gk_name_to_key (GK_USER (user)->name);

  return strstr (name, key) != NULL;
}

static void
show_list_state (GkUsersPage *self)
{
  gboolean has_few = g_list_model_get_n_items (gk_users_get_list (get_users (self))) <= FEW_USERS &&
                     gtk_editable_get_text (self->search)[0] == '\0';
  gboolean has_match = g_list_model_get_n_items (G_LIST_MODEL (self->matches)) > 0;

  gtk_widget_set_visible (self->benefits, has_few);
  gtk_widget_set_visible (GTK_WIDGET (self->search), !has_few);
  gtk_widget_set_visible (self->scroller, has_match);
  gtk_widget_set_visible (self->no_match, !has_match);
  gk_widget_set_spoken_text (self->search,
                             has_match ? "" : gtk_label_get_label (GTK_LABEL (self->no_match)));
}

static void
list_users (GkUsersPage *self)
{
  const char *text = gtk_editable_get_text (self->search);
  g_autoptr (GtkCustomFilter) filter =
    text[0] != '\0' ? gtk_custom_filter_new (has_in_name, gk_name_to_key (text), g_free) : NULL;

  gk_gradual_list_restart (GTK_WIDGET (self), self->rows);
  gtk_filter_list_model_set_filter (self->matches, GTK_FILTER (filter));
  gtk_filter_list_model_set_model (self->matches, gk_users_get_list (get_users (self)));
}

/* Otherwise every change of a user would bind all the rows again. */
static void
free_rows (GkUsersPage *self)
{
  gtk_filter_list_model_set_model (self->matches, NULL);
}

static void
greet_newcomer (GkUsersPage *self, const char *typed, gboolean is_valid)
{
  const GkEntry *character = gk_users_get_new_character (get_users (self));

  gtk_label_set_label (self->ribbon, typed[0] != '\0' ? typed : _ ("Who goes there?"));
  gk_image_set_sprite (self->newcomer, (GkSprite) { character->sprite.sheet,
                                                    is_valid ? GK_POSE_CHEER : GK_POSE_STAND });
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
reset_field (GkUsersPage *self)
{
  gk_name_field_reset (
    self->field, &(GkNamePurpose) { get_users (self), GK_NOBODY, FALSE, create_user, self }, "");
}

static void
ask_for_new_name (GtkWidget *self, const char *action, GVariant *id)
{
  GkUser *user = gk_users_get (get_users (self), g_variant_get_int32 (id));

  if (user != NULL)
    gk_dialog_rename_user (self, get_users (self), user);
}

/* The confirmation passes the name shown in the question, not the id, so that it can never delete a
 * different user. */
static void
ask_to_delete (GtkWidget *self, const char *action, GVariant *id)
{
  const GkUser *user = gk_users_get (get_users (self), g_variant_get_int32 (id));
  g_autofree char *heading = NULL;

  if (user == NULL)
    return;
  /* Translators: %s is a username. */
  heading = g_strdup_printf (_ ("Delete “%s”?"), user->name);
  gk_dialog_ask (self, &(GkQuestion) { heading,
                                       _ ("Their scores, trophies, replays and saved runs go with "
                                          "them. You can undo this until you quit Gemkeep."),
                                       _ ("_Delete"), "users.delete-anyway",
                                       g_variant_new_string (user->name) });
}

static GkUser *
dup_last_deleted (GkUsersPage *self)
{
  GListModel *deleted = gk_users_get_deleted (get_users (self));
  guint count = g_list_model_get_n_items (deleted);

  return count > 0 ? g_list_model_get_item (deleted, count - 1) : NULL;
}

static void
forget_toast (GkUsersPage *self, AdwToast *toast)
{
  if (self->toast == toast)
    self->toast = NULL;
}

/* Names the buttons of the newest toast, which is the overlay's last child, and returns its Undo
 * button. libadwaita 1.2 gives them no names that a screen reader could use. */
static GtkWidget *
name_toast_buttons (GkUsersPage *self, const char *text)
{
  g_autoptr (GPtrArray) parts =
    gk_widget_list_visible (gtk_widget_get_last_child (GTK_WIDGET (self->toasts)));
  GtkWidget *undo = NULL;

  for (guint i = 0; i < parts->len; i++)
    if (GTK_IS_BUTTON (parts->pdata[i]) && gtk_button_get_label (parts->pdata[i]) != NULL)
      undo = parts->pdata[i];
    else if (GTK_IS_BUTTON (parts->pdata[i]))
      gk_widget_set_spoken_name (parts->pdata[i], _ ("Dismiss"));
  g_return_val_if_fail (undo != NULL, NULL);
  gk_widget_set_spoken_name (undo, _ ("Undo"));
  gk_widget_set_spoken_text (undo, text);
  return undo;
}

/* Shows a toast that offers to undo the latest deletion, and returns its button, or NULL if there
 * is nothing to undo. A closed toast is shown again whenever the page is opened. */
static GtkWidget *
offer_undo (GkUsersPage *self)
{
  g_autoptr (GkUser) user = dup_last_deleted (self);
  g_autofree char *text = NULL, *markup = NULL;

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  if (user == NULL)
    return NULL;
  /* Translators: %s is a username. */
  text = g_strdup_printf (_ ("“%s” deleted"), user->name);
  markup = g_markup_escape_text (text, -1);
  self->toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("Undo"),
                              "action-name", "users.undelete", "timeout", 0, NULL);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  return name_toast_buttons (self, text);
}

static void
delete_user (GtkWidget *widget, const char *action, GVariant *name)
{
  GkUsersPage *self = GK_USERS_PAGE (widget);
  GtkWidget *undo;

  gk_users_delete (get_users (self),
                   gk_users_find (get_users (self), g_variant_get_string (name, NULL)));
  reset_field (self);
  undo = offer_undo (self);
  gtk_widget_grab_focus (undo != NULL ? undo : GTK_WIDGET (self->field));
}

static void
undelete_user (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GkUser) user = dup_last_deleted (GK_USERS_PAGE (widget));

  if (user != NULL)
    gk_users_undelete (get_users (widget), user->id);
  gk_page_go_to (widget, "users");
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkUsersPage *self = GK_USERS_PAGE (page);

  gtk_editable_set_text (self->search, "");
  show_list_state (self);
  reset_field (self);
  offer_undo (self);
  return GTK_WIDGET (self->field);
}

static void
gk_users_page_class_init (GkUsersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-users-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, newcomer);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, ribbon);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, field);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, search);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, matches);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, rows);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, factory);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, no_match);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, benefits);
  gtk_widget_class_bind_template_child (widget_class, GkUsersPage, toasts);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, switch_user);
  gtk_widget_class_bind_template_callback (widget_class, switch_to_first_match);
  gtk_widget_class_bind_template_callback (widget_class, show_list_state);
  gtk_widget_class_bind_template_callback (widget_class, list_users);
  gtk_widget_class_bind_template_callback (widget_class, free_rows);
  gtk_widget_class_bind_template_callback (widget_class, greet_newcomer);
  gtk_widget_class_install_action (widget_class, "users.rename", "i", ask_for_new_name);
  gtk_widget_class_install_action (widget_class, "users.delete", "i", ask_to_delete);
  gtk_widget_class_install_action (widget_class, "users.delete-anyway", "s", delete_user);
  gtk_widget_class_install_action (widget_class, "users.undelete", NULL, undelete_user);
}

static void
gk_users_page_init (GkUsersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_gradual_list_set_row_type (self->factory, GK_TYPE_USER_ROW);
}
