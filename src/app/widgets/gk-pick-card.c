#include "app/widgets/gk-pick-card.h"

#include "config.h"
#include "view/gk-fact.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkPickCard
{
  GtkBox parent_instance;

  GkImage *picture;
  GkImage *hero;
  GkImage *emblem;
  GtkLabel *name;
  GtkLabel *description;
  GtkBox *figures;
  GtkBox *details;
};

G_DEFINE_FINAL_TYPE (GkPickCard, gk_pick_card, GTK_TYPE_BOX)

static void
add_fact (GkPickCard *self, const GkFact *fact)
{
  GtkWidget *row = gk_box_add (fact->text != NULL ? self->details : self->figures,
                               g_object_new (GTK_TYPE_BOX, NULL), NULL);
  g_autofree char *markup = NULL;

  gk_box_add (row, gk_image_new (fact->icon), NULL);
  if (fact->text == NULL)
    {
      gk_box_add_label (row, fact->name, "heading");
      return;
    }
  gtk_widget_set_vexpand (row, TRUE);
  markup = g_markup_printf_escaped ("<b>%s:</b> %s", fact->name, fact->text);
  gtk_label_set_markup (GTK_LABEL (gk_box_add_paragraph (row, NULL, NULL)), markup);
}

void
gk_pick_card_show (GkPickCard *self, const GkView *view, int index, const GkEntry *character)
{
  g_return_if_fail (GK_IS_PICK_CARD (self));
  g_return_if_fail (view != NULL && character != NULL);

  const GkEntry *choice =
    gk_content_get (gk_rules_find_option (view->rules, GK_OPTION_PICK)->choices, index);
  g_autoptr (GArray) facts =
    view->list_pick_facts != NULL ? view->list_pick_facts (index) : gk_facts_new ();

  gk_image_set_picture (self->picture, view->pick_scene);
  gk_image_set_sprite (self->hero, character->sprite);
  gk_image_set_sprite (self->emblem, choice->sprite);
  gtk_label_set_label (self->name, _ (choice->name));
  gk_label_set_or_hide (self->description, _ (choice->description));
  gk_box_clear (self->figures);
  gk_box_clear (self->details);
  for (guint i = 0; i < facts->len; i++)
    add_fact (self, &g_array_index (facts, GkFact, i));
}

static void
gk_pick_card_class_init (GkPickCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-pick-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GkPickCard, picture);
  gtk_widget_class_bind_template_child (widget_class, GkPickCard, hero);
  gtk_widget_class_bind_template_child (widget_class, GkPickCard, emblem);
  gtk_widget_class_bind_template_child (widget_class, GkPickCard, name);
  gtk_widget_class_bind_template_child (widget_class, GkPickCard, description);
  gtk_widget_class_bind_template_child (widget_class, GkPickCard, figures);
  gtk_widget_class_bind_template_child (widget_class, GkPickCard, details);
}

static void
gk_pick_card_init (GkPickCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
