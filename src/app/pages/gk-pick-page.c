#include "app/pages/gk-pick-page.h"

#include "app/widgets/gk-header.h"
#include "config.h"
#include "games/gk-views.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkPickPage
{
  GkPage parent_instance;

  GkHeader *header;
  GtkLabel *heading;
  GtkBox *buttons;
  GtkLabel *name;
  GtkBox *description;
  GtkWidget *begin;
  GtkLabel *friend_status;

  const GkRules *rules;
  const GkOption *option;
  int chosen;
};

G_DEFINE_FINAL_TYPE (GkPickPage, gk_pick_page, GK_TYPE_PAGE)

static void
choose (GkPickPage *self, int index)
{
  const GkContentTable *choices = self->option->choices;
  g_autofree char *description = NULL;
  g_auto (GStrv) lines = NULL;

  self->chosen = (index + choices->length) % choices->length;
  description = gk_view_describe (gk_view_for (self->rules), choices, self->chosen);
  gtk_label_set_label (self->name, _ (gk_content_get (choices, self->chosen)->name));
  lines = g_strsplit (description, "\n", -1);
  gk_box_clear (self->description);
  for (int i = 0; lines[i] != NULL; i++)
    gk_box_add_paragraph (self->description, lines[i], NULL);
  gk_box_check_toggle (self->buttons, self->chosen);
  gk_widget_describe_by_labels (self->begin, gtk_widget_get_parent (GTK_WIDGET (self->name)));
}

static void
pick (GtkWidget *widget, const char *action, GVariant *index)
{
  choose (GK_PICK_PAGE (widget), g_variant_get_int32 (index));
}

static void
turn (GtkWidget *widget, const char *action, GVariant *steps)
{
  choose (GK_PICK_PAGE (widget), GK_PICK_PAGE (widget)->chosen + g_variant_get_int32 (steps));
}

static void
begin (GkPickPage *self)
{
  const GkEntry *choice = gk_content_get (self->option->choices, self->chosen);
  GkSetup setup = gk_model_new_setup (gk_page_get_model (self), self->rules);

  gk_setup_choose (&setup, GK_OPTION_PICK, choice->id);
  if (gk_net_session_get_state (gk_page_get_session (self)) == GK_NET_SESSION_CHOOSING)
    gk_net_session_pick (gk_page_get_session (self), choice);
  else
    gk_run_manager_start (gk_page_get_model (self)->runs, &setup, GK_RANKED);
}

static void
add_button (GkPickPage *self, int index)
{
  const GkEntry *choice = gk_content_get (self->option->choices, index);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gk_box_add (column, gk_image_new (choice->sprite), NULL);
  gk_box_add (column, gtk_label_new (_ (choice->name)), NULL);
  gk_box_add_toggle (self->buttons, column, _ (choice->name), "pick.pick", index);
}

static void
show_friend_status (GkPickPage *self)
{
  GkNetSession *session = gk_page_get_session (self);
  const char *name = gk_remote_player_get_name (gk_net_session_get_friend (session));

  if (gk_net_session_get_state (session) != GK_NET_SESSION_CHOOSING)
    gk_label_set_or_hide (self->friend_status, NULL);
  else if (gk_net_session_get_friend_pick (session) != NULL)
    /* Translators: the other player, and a kit. */
    gk_label_printf (self->friend_status, _ ("%s is ready, and has chosen: %s."), name,
                     _ (gk_net_session_get_friend_pick (session)->name));
  else if (!gk_net_session_has_picked (session))
    gk_label_printf (self->friend_status, _ ("%s is here. You begin when both have chosen."), name);
  else
    {
      gk_label_printf (self->friend_status, _ ("Waiting for %s to choose…"), name);
      gk_widget_announce (self->begin, gtk_label_get_label (self->friend_status));
    }
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkPickPage *self = GK_PICK_PAGE (page);

  if (self->rules != game)
    {
      self->rules = game;
      self->option = gk_rules_find_option (game, GK_OPTION_PICK);
      g_object_set (self->header, "title", _ (gk_view_for (game)->title), NULL);
      gtk_label_set_label (self->heading, _ (self->option->heading));
      gk_box_clear (self->buttons);
      for (int i = 0; i < self->option->choices->length; i++)
        add_button (self, i);
      choose (self, self->option->default_value);
    }
  show_friend_status (self);
  return self->begin;
}

static void
gk_pick_page_class_init (GkPickPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-pick-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, header);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, heading);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, name);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, description);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, begin);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, friend_status);
  gtk_widget_class_bind_template_callback (widget_class, begin);
  gtk_widget_class_install_action (widget_class, "pick.pick", "i", pick);
  gtk_widget_class_install_action (widget_class, "pick.turn", "i", turn);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "pick.turn", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "pick.turn", "i", 1);
}

static void
gk_pick_page_init (GkPickPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
