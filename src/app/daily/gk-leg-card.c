#include "app/daily/gk-leg-card.h"

#include "app/daily/gk-heist-text.h"
#include "config.h"
#include "games/gk-views.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkLegCard
{
  GtkBox parent_instance;

  GkImage *picture;
  GtkWidget *summary;
  GtkLabel *title;
  GtkLabel *pick;
  GtkLabel *place;
  GtkLabel *effect;
  GtkLabel *caption;
  GtkLabel *points;
  GtkButton *button;

  GkSetup setup;
};

G_DEFINE_FINAL_TYPE (GkLegCard, gk_leg_card, GTK_TYPE_BOX)

void
gk_leg_card_show_plan (GkLegCard *self, const GkRules *rules, int day)
{
  g_return_if_fail (GK_IS_LEG_CARD (self));

  const GkView *view = gk_view_for (rules);
  GkSetup setup = gk_day_get_setup (day, rules);
  const GkEntry *pick = gk_setup_get_choice (&setup, GK_OPTION_PICK);
  g_autofree char *first = view->name_level (setup.level);
  g_autofree char *effect = gk_format_twist (rules, gk_day_get_twist (day));

  self->setup = setup;
  gk_image_set_picture (self->picture, view->card);
  gtk_label_set_label (self->title, _ (view->title));
  gk_label_set_or_hide (self->pick, pick != NULL ? _ (pick->name) : NULL);
  /* Translators: a place, a first level such as "Floor 4", and the last level's number. */
  gk_label_printf (self->place, _ ("%s · %s–%d"), _ (gk_leg_get_place (&setup)->name), first,
                   gk_setup_get_leg (&setup).last_level);
  gtk_label_set_label (self->effect, effect);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "(is)", day, rules->id);
}

static void
show_points (GkLegCard *self, const GkLegResult *own, GkLegOffer offer)
{
  g_autofree char *level =
    own != NULL ? gk_view_for (self->setup.rules)->name_level (own->score->level) : NULL;

  gk_widget_set_class (GTK_WIDGET (self->points), "points", own != NULL);
  gk_label_printf (self->points, "%'d", own != NULL ? own->points : gk_leg_get_par (&self->setup));
  if (own == NULL)
    /* Translators: this is above the score that is worth 1,000 points. */
    gtk_label_set_label (self->caption, _ ("Par score to aim for"));
  else if (own->outcome == GK_WON)
    gtk_label_set_label (self->caption, _ ("Got away"));
  else
    /* Translators: %s is such as "Floor 3". */
    gk_label_printf (self->caption, offer == GK_LEG_CONTINUE ? _ ("Saved: %s") : _ ("Ended: %s"),
                     level);
}

void
gk_leg_card_show_result (GkLegCard *self, const GkLegResult *own, GkLegOffer offer)
{
  g_return_if_fail (GK_IS_LEG_CARD (self) && self->setup.rules != NULL);

  const GkView *view = gk_view_for (self->setup.rules);
  /* Translators: %s is a game. */
  g_autofree char *practise = g_strdup_printf (_ ("Practise %s"), _ (view->title));
  const struct
  {
    const char *label, *name;
  } texts[] = {
    [GK_LEG_BEGIN] = { _ ("Play"), _ (view->play_label) },
    [GK_LEG_CONTINUE] = { _ ("Continue"), _ (view->continue_label) },
    [GK_LEG_PRACTISE] = { _ ("Practise"), practise },
    [GK_LEG_WAIT] = { _ ("Not Yet"), _ ("Not Yet") },
  };

  show_points (self, own, offer);
  gtk_button_set_label (self->button, texts[offer].label);
  gk_widget_set_spoken_name (self->button, texts[offer].name);
  gk_widget_set_class (GTK_WIDGET (self->button), "suggested-action", offer < GK_LEG_PRACTISE);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button),
                                  offer != GK_LEG_WAIT ? "daily.play" : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->button), offer != GK_LEG_WAIT);
  gk_widget_describe_by_labels (GTK_WIDGET (self->button), self->summary);
}

static gboolean
gk_leg_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GK_LEG_CARD (widget)->button));
}

static void
gk_leg_card_class_init (GkLegCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = gk_leg_card_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/daily/gk-leg-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, picture);
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, summary);
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, title);
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, pick);
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, place);
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, effect);
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, caption);
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, points);
  gtk_widget_class_bind_template_child (widget_class, GkLegCard, button);
}

static void
gk_leg_card_init (GkLegCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
