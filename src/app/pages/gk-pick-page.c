#include "app/pages/gk-pick-page.h"

#include "app/widgets/gk-header.h"
#include "app/widgets/gk-look-chooser.h"
#include "app/widgets/gk-pick-card.h"
#include "app/widgets/gk-tier-card.h"
#include "config.h"
#include "games/gk-views.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define NO_TIER (-1)

struct _GkPickPage
{
  GkPage parent_instance;

  GkHeader *header;
  GtkLabel *heading;
  GtkBox *buttons;
  GkPickCard *pick_card;
  GkTierCard *tier_card;
  GkLookChooser *looks;
  GtkWidget *begin;
  GtkLabel *friend_status;

  const GkRules *rules;
  const GkOption *option;
  int chosen;
  int tier; /* NO_TIER while the page is hidden */
};

G_DEFINE_FINAL_TYPE (GkPickPage, gk_pick_page, GK_TYPE_PAGE)

static gboolean
is_for_two (GkPickPage *self)
{
  return gk_net_session_get_state (gk_page_get_session (self)) == GK_NET_SESSION_CHOOSING;
}

/* Gives the text of both cards to a screen reader. The one that has just changed goes @first. */
static void
describe_cards (GkPickPage *self, gpointer first, gpointer second)
{
  g_autofree char *first_text =
    gtk_widget_get_visible (first) ? gk_widget_read_labels (first) : g_strdup ("");
  g_autofree char *second_text =
    gtk_widget_get_visible (second) ? gk_widget_read_labels (second) : NULL;
  g_autofree char *text = g_strjoin (" ", first_text, second_text, NULL);

  gk_widget_set_spoken_text (self->begin, g_strstrip (text));
}

static void
choose (GkPickPage *self, int index)
{
  const GkContentTable *choices = self->option->choices;

  self->chosen = (index + choices->length) % choices->length;
  gk_pick_card_show (self->pick_card, gk_view_for (self->rules), self->chosen,
                     gk_page_get_user (self)->character);
  gk_box_check_toggle (self->buttons, self->chosen);
  describe_cards (self, self->pick_card, self->tier_card);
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

/* Shows @tier, or the nearest one that is open. The friend in a game for two is shown the host's
 * choice, whether it is open to them or not. */
static void
choose_tier (GkPickPage *self, int tier)
{
  GkNetSession *session = gk_page_get_session (self);
  gboolean is_friend = is_for_two (self) && !gk_net_session_is_host (session);
  int highest = gk_run_manager_get_open_tier (gk_page_get_model (self)->runs, self->rules);
  gboolean has_tiers = highest > 0 || (is_friend && tier > 0);
  int before = self->tier;

  self->tier = is_friend ? tier : CLAMP (tier, 0, highest);
  if (is_for_two (self) && !is_friend)
    gk_net_session_choose_tier (session, self->tier);

  gtk_widget_set_visible (GTK_WIDGET (self->tier_card), has_tiers);
  gk_widget_set_class (GTK_WIDGET (self), "with-tiers", has_tiers);
  /* While this is disabled, Up and Down move the focus. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pick.step-tier", has_tiers && !is_friend);
  if (has_tiers && is_friend)
    gk_tier_card_show_hosts_choice (
      self->tier_card, self->rules, self->tier,
      gk_remote_player_get_name (gk_net_session_get_friend (session)));
  else if (has_tiers)
    gk_tier_card_show_choice (self->tier_card, self->rules, self->tier, highest);

  if (before == NO_TIER)
    describe_cards (self, self->pick_card, self->tier_card);
  else if (before != self->tier)
    describe_cards (self, self->tier_card, self->pick_card);
}

static void
step_tier (GkPickPage *self, int steps)
{
  choose_tier (self, self->tier + steps);
}

static void
step_tier_by_key (GtkWidget *widget, const char *action, GVariant *steps)
{
  step_tier (GK_PICK_PAGE (widget), g_variant_get_int32 (steps));
}

static void
forget_tier (GkPickPage *self)
{
  self->tier = NO_TIER;
}

static void
show_tier (GkPage *page, const GkRules *game)
{
  GkPickPage *self = GK_PICK_PAGE (page);

  if (is_for_two (self))
    choose_tier (self, gk_net_session_get_tier (gk_page_get_session (self)));
  else if (self->tier == NO_TIER)
    choose_tier (self, gk_run_manager_get_default_tier (gk_page_get_model (self)->runs, game));
  else
    choose_tier (self, self->tier);
}

static void
begin (GkPickPage *self)
{
  const GkEntry *choice = gk_content_get (self->option->choices, self->chosen);
  GkSetup setup = gk_model_new_setup (gk_page_get_model (self), self->rules);

  gk_setup_choose (&setup, GK_OPTION_PICK, choice->id);
  gk_setup_set_tier (&setup, self->tier);
  if (is_for_two (self))
    gk_net_session_pick (gk_page_get_session (self), choice);
  else
    gk_run_manager_start (gk_page_get_model (self)->runs, &setup, GK_RANKED);
}

static void
add_button (GkPickPage *self, int index)
{
  const GkEntry *choice = gk_content_get (self->option->choices, index);

  gk_box_add_toggle (self->buttons, gk_image_new (choice->sprite), _ (choice->name), "pick.pick",
                     index);
}

static void
show_friend_status (GkPickPage *self)
{
  GkNetSession *session = gk_page_get_session (self);
  const char *name = gk_remote_player_get_name (gk_net_session_get_friend (session));

  if (!is_for_two (self))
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
      self->chosen = self->option->default_value;
      gk_look_chooser_show (self->looks, gk_page_get_model (self)->settings, game->look);
    }
  choose (self, self->chosen);
  show_friend_status (self);
  show_tier (page, game);
  return self->begin;
}

static void
gk_pick_page_class_init (GkPickPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->read_store = show_tier;
  g_type_ensure (GK_TYPE_LOOK_CHOOSER);
  g_type_ensure (GK_TYPE_PICK_CARD);
  g_type_ensure (GK_TYPE_TIER_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-pick-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, header);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, heading);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, pick_card);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, tier_card);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, looks);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, begin);
  gtk_widget_class_bind_template_child (widget_class, GkPickPage, friend_status);
  gtk_widget_class_bind_template_callback (widget_class, begin);
  gtk_widget_class_bind_template_callback (widget_class, step_tier);
  gtk_widget_class_bind_template_callback (widget_class, forget_tier);
  gtk_widget_class_install_action (widget_class, "pick.pick", "i", pick);
  gtk_widget_class_install_action (widget_class, "pick.turn", "i", turn);
  gtk_widget_class_install_action (widget_class, "pick.step-tier", "i", step_tier_by_key);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "pick.turn", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "pick.turn", "i", 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "pick.step-tier", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "pick.step-tier", "i", 1);
}

static void
gk_pick_page_init (GkPickPage *self)
{
  self->tier = NO_TIER;
  gtk_widget_init_template (GTK_WIDGET (self));
}
