#include "app/pages/gk-menu-page.h"

#include "app/daily/gk-heist-strip.h"
#include "app/gk-popovers.h"
#include "app/widgets/gk-game-card.h"
#include "config.h"
#include "games/gk-games.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define CARDS_PER_ROW 3

struct _GkMenuPage
{
  GkPage parent_instance;

  AdwHeaderBar *header;
  GtkWidget *user_button;
  GkImage *user_portrait;
  GtkLabel *user_name;
  GtkMenuButton *menu_button;
  GMenuModel *primary_menu;
  GtkLabel *greeting;
  GtkWidget *card_rows;
  GkHeistStrip *heist;
  GtkWidget *invitation;
  GtkWidget *invitation_text;
  GtkWidget *invitation_button;
  GtkWidget *page_buttons;

  GkImage *character;
  GPtrArray *cards; /* in the order of gk_games */
};

G_DEFINE_FINAL_TYPE (GkMenuPage, gk_menu_page, GK_TYPE_PAGE)

/* Until somebody has a name, the invitation is shown in place of the greeting. */
static void
show_user (GkMenuPage *self)
{
  GkUsers *users = gk_page_get_model (self)->users;
  GkUser *user = gk_users_get_current (users);
  gboolean has_only_guest = g_list_model_get_n_items (gk_users_get_list (users)) == 1;

  gk_image_set_sprite (self->user_portrait, user->character->sprite);
  gk_image_set_sprite (self->character, user->character->sprite);
  gtk_label_set_label (self->user_name, user->name);
  if (user->id == GK_GUEST)
    gtk_label_set_label (self->greeting,
                         _ ("Get rich after dark. Play at once, and sign your score at the end."));
  else
    /* Translators: %s is a username. */
    gk_label_printf (self->greeting, _ ("A fine night for treasure, %s."), user->name);
  gtk_widget_set_visible (GTK_WIDGET (self->greeting), !has_only_guest);
  gtk_widget_set_visible (self->invitation, has_only_guest);
  gk_widget_set_class (GTK_WIDGET (self), "inviting", has_only_guest);
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkMenuPage *self = GK_MENU_PAGE (page);
  GkModel *model = gk_page_get_model (self);
  GtkWidget *focus = self->cards->pdata[0];

  show_user (self);
  gk_heist_strip_show (self->heist, model);
  for (guint i = 0; i < self->cards->len; i++)
    {
      gk_game_card_show (self->cards->pdata[i], model, gk_games[i]);
      if (gk_games[i] == game)
        focus = self->cards->pdata[i];
    }
  return focus;
}

static void
read_store (GkPage *page, const GkRules *game)
{
  refresh (page, game);
}

static void
gk_menu_page_finalize (GObject *object)
{
  g_ptr_array_unref (GK_MENU_PAGE (object)->cards);

  G_OBJECT_CLASS (gk_menu_page_parent_class)->finalize (object);
}

static void
gk_menu_page_class_init (GkMenuPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_menu_page_finalize;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->read_store = read_store;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-menu-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, header);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, user_button);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, user_portrait);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, user_name);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, greeting);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, card_rows);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, heist);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, invitation_text);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, invitation_button);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, page_buttons);
}

/* The menu is built when it is first opened, to keep startup fast. */
static void
build_menu (GtkMenuButton *button, gpointer model)
{
  gk_menu_button_set_menu (button, model);
}

static GtkWidget *
new_button (GtkWidget *image, const char *label, const char *detailed_action)
{
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, NULL);

  gtk_widget_add_css_class (content, "icon-and-text");
  gk_box_add (content, image, NULL);
  gk_box_add_label (content, label, NULL);
  gk_widget_set_spoken_name (button, label);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed_action);
  return button;
}

static void
add_quit_button (GkMenuPage *self)
{
  GtkWidget *button =
    new_button (gk_image_new ((GkSprite) { "items/door" }), _ ("Quit"), "app.quit");

  gtk_widget_add_css_class (button, "quit-button");
  adw_header_bar_pack_end (self->header, button);
}

static void
add_page_buttons (GkMenuPage *self)
{
  static const struct
  {
    const char *label;
    const char *action;
    const char *sheet; /* NULL for the user's character */
  } buttons[] = {
    { N_ ("Choose Character"), "win.show::characters" },
    { N_ ("Leaderboard"), "win.show::scores", "items/cup" },
    { N_ ("Rules"), "win.show::rules", "items/book" },
    { N_ ("Profile"), "win.show::profile", "items/medals" },
    { N_ ("Preferences"), "win.show::preferences", "items/gear" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *image = gk_image_new ((GkSprite) { buttons[i].sheet });
      GtkWidget *button = new_button (image, _ (buttons[i].label), buttons[i].action);

      gtk_widget_set_hexpand (gk_box_add (self->page_buttons, button, NULL), TRUE);
      if (buttons[i].sheet == NULL)
        self->character = GK_IMAGE (image);
    }
}

/* Not in a GtkGrid, which gives as its least height the one at its least width. GTK 4.18 warns when
 * the window's height is just under that. */
static void
add_cards (GkMenuPage *self)
{
  GtkWidget *row = NULL;

  self->cards = g_ptr_array_new ();
  for (int i = 0; gk_games[i] != NULL; i++)
    {
      if (i % CARDS_PER_ROW == 0)
        row = gk_box_add (
          self->card_rows,
          g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "halign", GTK_ALIGN_CENTER, NULL),
          "cards");
      g_ptr_array_add (self->cards, gk_box_add (row, g_object_new (GK_TYPE_GAME_CARD, NULL), NULL));
    }
}

static void
gk_menu_page_init (GkMenuPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self->primary_menu, NULL);
  gk_widget_describe_by_labels (self->invitation_button, self->invitation_text);
  gk_widget_set_quick_tooltip (self->user_button, _ ("Switch User"));
  gk_widget_set_quick_tooltip (self->menu_button, _ ("Main Menu"));
  add_quit_button (self);
  add_page_buttons (self);
  add_cards (self);
}
