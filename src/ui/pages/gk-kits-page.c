#include "ui/pages/gk-kits-page.h"

#include "config.h"
#include "net/gk-session.h"
#include "ui/views/gk-view.h"
#include "ui/widgets/gk-image.h"
#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkKitsPage
{
  GkPage parent_instance;

  GtkBox *kits;
  GtkLabel *name;
  GtkBox *description;
  GtkWidget *begin;
  GtkLabel *company;

  const GkRules *rules;
  int chosen;
};

G_DEFINE_FINAL_TYPE (GkKitsPage, gk_kits_page, GK_TYPE_PAGE)

static void
choose (GkKitsPage *self, int index)
{
  const GkChapter *kits = self->rules->kits;
  g_autofree char *description = NULL;
  g_auto (GStrv) lines = NULL;

  self->chosen = (index + kits->length) % kits->length;
  description = gk_view_describe (gk_view_for (self->rules), kits, self->chosen);
  gtk_label_set_label (self->name, _ (gk_chapter_get (kits, self->chosen)->name));
  lines = g_strsplit (description, "\n", -1);
  gk_box_clear (self->description);
  for (int i = 0; lines[i] != NULL; i++)
    gk_box_add_paragraph (self->description, lines[i], NULL);
  gk_box_check_toggle (self->kits, self->chosen);
  gk_widget_describe_by_labels (self->begin, gtk_widget_get_parent (GTK_WIDGET (self->name)));
}

static void
pick (GtkWidget *widget, const char *action, GVariant *index)
{
  choose (GK_KITS_PAGE (widget), g_variant_get_int32 (index));
}

static void
turn (GtkWidget *widget, const char *action, GVariant *steps)
{
  choose (GK_KITS_PAGE (widget), GK_KITS_PAGE (widget)->chosen + g_variant_get_int32 (steps));
}

static void
begin (GkKitsPage *self)
{
  GkSetup setup = { gk_keeper_draw_seed (), 1,
                    .kit = gk_chapter_get (self->rules->kits, self->chosen)->id };

  GkSession *session = gk_session_of (gk_page_get_keeper (self));

  if (gk_session_get_state (session) == GK_SESSION_CHOOSING)
    gk_session_choose_kit (session, gk_chapter_get (self->rules->kits, self->chosen));
  else
    gk_keeper_start (gk_page_get_keeper (self), self->rules, &setup, GK_RANKED);
}

static void
add_kit (GkKitsPage *self, int index)
{
  const GkEntry *kit = gk_chapter_get (self->rules->kits, index);
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gk_box_add (column, gk_image_new (kit->sprite), NULL);
  gk_box_add (column, gtk_label_new (_ (kit->name)), NULL);
  gk_box_add_toggle (self->kits, column, _ (kit->name), "kits.pick", index);
}

static void
show_company (GkKitsPage *self)
{
  GkSession *session = gk_session_of (gk_page_get_keeper (self));
  const char *name = gk_player_get_name (gk_session_get_friend (session));

  if (gk_session_get_state (session) != GK_SESSION_CHOOSING)
    gk_label_set_or_hide (self->company, NULL);
  else if (gk_session_get_friend_kit (session) != NULL)
    /* Translators: the other player, and a kit. */
    gk_label_printf (self->company, _ ("%s is ready, and has chosen: %s."), name,
                     _ (gk_session_get_friend_kit (session)->name));
  else if (!gk_session_has_chosen (session))
    gk_label_printf (self->company, _ ("%s is here. You begin when both have chosen."), name);
  else
    {
      gk_label_printf (self->company, _ ("Waiting for %s to choose…"), name);
      gk_widget_announce (self->begin, gtk_label_get_label (self->company));
    }
}

static GtkWidget *
refresh (GkPage *page, const GkRules *topic)
{
  GkKitsPage *self = GK_KITS_PAGE (page);

  if (self->rules != topic)
    {
      self->rules = topic;
      gk_box_clear (self->kits);
      for (int i = 0; i < topic->kits->length; i++)
        add_kit (self, i);
      choose (self, 0);
    }
  show_company (self);
  return self->begin;
}

static void
gk_kits_page_class_init (GkKitsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/gk-kits-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkKitsPage, kits);
  gtk_widget_class_bind_template_child (widget_class, GkKitsPage, name);
  gtk_widget_class_bind_template_child (widget_class, GkKitsPage, description);
  gtk_widget_class_bind_template_child (widget_class, GkKitsPage, begin);
  gtk_widget_class_bind_template_child (widget_class, GkKitsPage, company);
  gtk_widget_class_bind_template_callback (widget_class, begin);
  gtk_widget_class_install_action (widget_class, "kits.pick", "i", pick);
  gtk_widget_class_install_action (widget_class, "kits.turn", "i", turn);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "kits.turn", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "kits.turn", "i", 1);
}

static void
gk_kits_page_init (GkKitsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
