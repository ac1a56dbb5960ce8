#include "app/widgets/gk-tier-card.h"

#include "config.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkTierCard
{
  GtkBox parent_instance;

  GtkLabel *number;
  GtkLabel *bonus;
  GtkWidget *lower;
  GtkWidget *higher;
  GkImage *picture;
  GtkLabel *name;
  GtkLabel *description;
  GtkLabel *others;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (GkTierCard, gk_tier_card, GTK_TYPE_BOX)

/* Names the hardships of the tiers below @tier. */
static void
show_others (GkTierCard *self, const GkContentTable *tiers, int tier)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 1; i < tier; i++)
    g_string_append_printf (names, "%s%s", i > 1 ? ", " : "", _ (gk_content_get (tiers, i)->name));
  if (names->len > 0)
    /* Translators: a list of hardships. */
    gk_label_printf (self->others, _ ("Also: %s."), names->str);
  else
    gk_label_set_or_hide (self->others, NULL);
}

static void
show_tier (GkTierCard *self, const GkRules *rules, int tier, gboolean with_buttons)
{
  const GkOption *option = gk_rules_find_option (rules, GK_OPTION_TIER);
  const GkEntry *entry = gk_content_get (option->choices, tier);

  gk_label_printf (self->number, _ ("Tier %d"), tier);
  if (tier > 0)
    gk_label_printf (self->bonus, _ ("Score +%d%%"), tier * option->bonus_percent);
  else
    gk_label_set_or_hide (self->bonus, NULL);
  gk_image_set_sprite (self->picture, entry->sprite);
  gtk_label_set_label (self->name, _ (entry->name));
  gtk_label_set_label (self->description, _ (entry->description));
  show_others (self, option->choices, tier);
  gtk_widget_set_visible (self->lower, with_buttons);
  gtk_widget_set_visible (self->higher, with_buttons);
}

void
gk_tier_card_show_choice (GkTierCard *self, const GkRules *rules, int tier, int highest)
{
  g_return_if_fail (GK_IS_TIER_CARD (self));
  g_return_if_fail (tier >= 0 && tier <= highest);

  show_tier (self, rules, tier, TRUE);
  if (tier == highest && tier < gk_rules_get_last_tier (rules))
    gk_label_printf (self->note, _ ("A win here opens tier %d."), tier + 1);
  else
    gk_label_set_or_hide (self->note, NULL);
  /* Only dimmed, because an insensitive button would lose the focus. */
  gk_widget_set_class (self->lower, "dim-label", tier == 0);
  gk_widget_set_class (self->higher, "dim-label", tier == highest);
  gk_widget_describe_by_labels (self->lower, GTK_WIDGET (self));
  gk_widget_describe_by_labels (self->higher, GTK_WIDGET (self));
}

void
gk_tier_card_show_hosts_choice (GkTierCard *self, const GkRules *rules, int tier, const char *host)
{
  g_return_if_fail (GK_IS_TIER_CARD (self));
  g_return_if_fail (host != NULL);

  show_tier (self, rules, tier, FALSE);
  /* Translators: %s is the other player's name. */
  gk_label_printf (self->note, _ ("%s chooses the tier."), host);
}

static void
step (GkTierCard *self, GtkWidget *button)
{
  g_signal_emit_by_name (self, "step", button == self->higher ? 1 : -1);
}

static void
gk_tier_card_class_init (GkTierCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-tier-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, number);
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, bonus);
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, lower);
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, higher);
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, picture);
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, name);
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, description);
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, others);
  gtk_widget_class_bind_template_child (widget_class, GkTierCard, note);
  gtk_widget_class_bind_template_callback (widget_class, step);
  g_signal_new ("step", GK_TYPE_TIER_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
}

static void
gk_tier_card_init (GkTierCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
