#include "app/pages/gk-menu-page.h"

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

  GkImage *user_portrait;
  GtkLabel *user_name;
  GtkLabel *greeting;
  GtkWidget *cards;
  GkImage *character;
  GtkMenuButton *menu_button;
  GMenuModel *primary_menu;
};

G_DEFINE_FINAL_TYPE (GkMenuPage, gk_menu_page, GK_TYPE_PAGE)

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkMenuPage *self = GK_MENU_PAGE (page);
  GkModel *model = gk_page_get_model (self);
  GkUser *user = gk_users_get_current (model->users);
  GtkWidget *card = gtk_widget_get_first_child (self->cards);
  GtkWidget *focus = card;

  gk_image_set_sprite (self->user_portrait, user->character->sprite);
  gk_image_set_sprite (self->character, user->character->sprite);
  gtk_label_set_label (self->user_name, user->name);
  if (user->id == GK_GUEST)
    gtk_label_set_label (self->greeting,
                         _ ("Get rich after dark. Play at once, and sign your score at the end."));
  else
    /* Translators: %s is a username. */
    gk_label_printf (self->greeting, _ ("A fine night for treasure, %s."), user->name);

  for (int i = 0; gk_games[i] != NULL; i++, card = gtk_widget_get_next_sibling (card))
    {
      gk_game_card_show (GK_GAME_CARD (card), model, gk_games[i]);
      if (gk_games[i] == game)
        focus = card;
    }
  return focus;
}

static void
read_store (GkPage *page, const GkRules *game)
{
  refresh (page, game);
}

static void
gk_menu_page_class_init (GkMenuPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->read_store = read_store;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-menu-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, user_portrait);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, user_name);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, greeting);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, cards);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, character);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GkMenuPage, primary_menu);
}

/* The menu is built when it is first opened, to keep startup fast. */
static void
build_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

static void
gk_menu_page_init (GkMenuPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self->primary_menu, NULL);
  for (int i = 0; gk_games[i] != NULL; i++)
    gtk_grid_attach (GTK_GRID (self->cards), g_object_new (GK_TYPE_GAME_CARD, NULL),
                     i % CARDS_PER_ROW, i / CARDS_PER_ROW, 1, 1);
}
