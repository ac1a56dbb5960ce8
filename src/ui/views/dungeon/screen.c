#include "ui/views/dungeon/screen-private.h"

#include "config.h"
#include "games/dungeon/dungeon.h"
#include "games/dungeon/minds.h"
#include "games/dungeon/pack.h"
#include "ui/views/dungeon/card.h"
#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (DunScreen, dun_screen, GTK_TYPE_BOX)

/* What a newcomer should know just now. */
static const char *
choose_lesson (const Dungeon *game, const DunHero *hero)
{
  const DunActor *threat = dun_find_threat (game, hero);

  if (2 * hero->body.hp <= hero->body.powers.hp)
    return _ ("Wounds don’t heal by waiting. To drink a potion, click it or press its number.");
  if (threat != NULL && dun_span (threat->cell, hero->body.cell) <= 2)
    return _ ("Move into a monster to strike it. Space waits a turn, so that it comes to you.");
  if (threat != NULL)
    return _ ("Click the red monster, or press I, to see exactly how a fight would go.");
  if (dun_find_known (game, DUN_STAIRS) != GK_NO_CELL)
    return _ (
      "The bright < is the stairs. Click them twice to go there, or press X to explore on.");
  if (game->turn < 12)
    return _ ("You are the blue @. Move with the arrow keys or WASD, or click a cell twice.");
  return _ ("Find the stairs, and pick up the yellow items on the way. X explores for you.");
}

static const char *
choose_hint (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);

  if (self->aimed_slot != DUN_NO_SLOT)
    return _ ("Aiming: Enter or a click throws, I picks the next monster, and Esc puts it away.");
  if (self->topic == DUN_TOPIC_CURSOR)
    return _ (
      "The arrows move the cursor, I finds the next monster, Enter goes there, and Esc closes.");
  return game->floor == 1 ? choose_lesson (game, &game->party[0]) : NULL;
}

/* Returns the hit points at stake. */
static int
fill_card (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = &game->party[0];

  gk_box_clear (self->card);
  if (hero->n_offers > 0)
    return 0;
  if (self->topic != DUN_TOPIC_SLOT && dun_pack_get (game, hero, self->previewed_slot) != NULL)
    dun_card_show_slot (self->card, game, self->previewed_slot, FALSE);
  else if (self->topic == DUN_TOPIC_CELL || self->topic == DUN_TOPIC_CURSOR)
    return dun_card_show_cell (self->card, game, self->subject);
  else if (self->topic == DUN_TOPIC_WORN)
    dun_card_show_worn (self->card, game, self->subject);
  else if (self->topic == DUN_TOPIC_SLOT)
    dun_card_show_slot (self->card, game, self->subject, TRUE);
  else if (self->topic == DUN_TOPIC_UNDERFOOT && dun_loot_at (game, hero->body.cell) != NULL)
    dun_card_show_slot (self->card, game, DUN_UNDERFOOT, TRUE);
  return 0;
}

void
dun_screen_show (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = &game->party[0];
  gboolean on_cell = self->topic == DUN_TOPIC_CELL || self->topic == DUN_TOPIC_CURSOR;
  const DunActor *threat = dun_find_threat (game, hero);
  int keep_clear = threat != NULL ? threat->cell : hero->body.cell;

  /* The buttons that are about to go may have the focus. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->card)) != NULL ||
      gtk_widget_get_focus_child (GTK_WIDGET (self->offers)) != NULL ||
      gtk_widget_has_focus (self->climb))
    gtk_widget_grab_focus (GTK_WIDGET (self->map));

  dun_map_set_cursor (self->map, on_cell ? self->subject : GK_NO_CELL);
  dun_panel_show (self->panel, game, fill_card (self));
  gtk_widget_set_visible (self->card_frame,
                          gtk_widget_get_first_child (GTK_WIDGET (self->card)) != NULL);
  gtk_widget_set_halign (self->card_frame,
                         dun_map_is_on_left (self->map, on_cell ? self->subject : keep_clear)
                           ? GTK_ALIGN_END
                           : GTK_ALIGN_START);
  if (hero->n_offers > 0)
    dun_card_show_offers (self->offers, hero);
  gtk_widget_set_visible (GTK_WIDGET (self->offers), hero->n_offers > 0);
  gtk_widget_set_visible (self->climb, dun_can_climb (game, hero));
  gk_label_set_or_hide (self->hint, choose_hint (self));
}

void
dun_screen_set_topic (DunScreen *self, DunTopic topic, int subject)
{
  dun_screen_halt (self);
  self->topic = topic;
  self->subject = subject;
  if (topic != DUN_TOPIC_CURSOR)
    self->aimed_slot = DUN_NO_SLOT;
  dun_screen_show (self);
}

gboolean
dun_screen_dismiss (GtkWidget *screen)
{
  DunScreen *self = DUN_SCREEN (screen);
  gboolean busy = self->journey_source != 0 || gtk_widget_get_visible (self->card_frame);

  if (!busy || gk_game_get_mode (self->game) == GK_DEMO)
    return FALSE;
  self->previewed_slot = DUN_NO_SLOT;
  dun_screen_set_topic (self, DUN_TOPIC_NONE, 0);
  return TRUE;
}

/* A click explains, and a second goes. */
static void
cell_pressed (DunScreen *self, int cell)
{
  gboolean again =
    (self->topic == DUN_TOPIC_CELL || self->topic == DUN_TOPIC_CURSOR) && self->subject == cell;

  if (cell == GK_NO_CELL)
    dun_screen_set_topic (self, DUN_TOPIC_UNDERFOOT, 0);
  else if (again || self->aimed_slot != DUN_NO_SLOT)
    dun_screen_confirm_cell (self, cell);
  else
    dun_screen_set_topic (self, DUN_TOPIC_CELL, cell);
}

/* An overlay would make these as tall as their text is at its narrowest. */
static gboolean
place_overlay (DunScreen *self, GtkWidget *child, GdkRectangle *place)
{
  if (child == self->climb)
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &place->width, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, &place->height, NULL, NULL,
                      NULL);
  place->x = gtk_widget_get_width (GTK_WIDGET (self->map)) - place->width;
  place->y = 0;
  if (child != self->card_frame)
    {
      place->x /= 2;
      place->y = (gtk_widget_get_height (GTK_WIDGET (self->map)) - place->height) / 2;
    }
  else if (gtk_widget_get_halign (child) == GTK_ALIGN_START)
    place->x = 0;
  return TRUE;
}

GtkWidget *
dun_screen_new (GkGame *game, const char *player)
{
  DunScreen *self = g_object_new (DUN_TYPE_SCREEN, NULL);

  self->game = g_object_ref (game);
  dun_map_set_game (self->map, game);
  dun_panel_set_player (self->panel, player, gk_game_get_character (game));
  g_signal_connect_object (game, "event", G_CALLBACK (dun_log_tell), self->log, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::paused", G_CALLBACK (dun_screen_halt), self,
                           G_CONNECT_SWAPPED);
  dun_log_say (self->log,
               _ ("The Hollow King waits on floor 15, with every gem that he ever took."));
  dun_screen_show (self);
  if (gk_game_get_mode (game) == GK_DEMO)
    dun_screen_start_demo (self);
  return GTK_WIDGET (self);
}

static gboolean
dun_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DUN_SCREEN (widget)->map));
}

static void
dun_screen_dispose (GObject *object)
{
  DunScreen *self = DUN_SCREEN (object);

  g_clear_handle_id (&self->journey_source, g_source_remove);
  G_OBJECT_CLASS (dun_screen_parent_class)->dispose (object);
}

static void
dun_screen_finalize (GObject *object)
{
  g_clear_object (&DUN_SCREEN (object)->game);
  G_OBJECT_CLASS (dun_screen_parent_class)->finalize (object);
}

static void
dun_screen_class_init (DunScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dun_screen_dispose;
  G_OBJECT_CLASS (klass)->finalize = dun_screen_finalize;
  widget_class->grab_focus = dun_screen_grab_focus;
  g_type_ensure (DUN_TYPE_LOG);
  g_type_ensure (DUN_TYPE_MAP);
  g_type_ensure (DUN_TYPE_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/views/dungeon/screen.ui");
  gtk_widget_class_bind_template_child (widget_class, DunScreen, map);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, card);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, card_frame);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, offers);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, climb);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, hint);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, log);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, panel);
  gtk_widget_class_bind_template_callback (widget_class, cell_pressed);
  gtk_widget_class_bind_template_callback (widget_class, place_overlay);
  dun_screen_install_actions (widget_class);
}

static void
dun_screen_init (DunScreen *self)
{
  self->previewed_slot = self->aimed_slot = DUN_NO_SLOT;
  gtk_widget_init_template (GTK_WIDGET (self));
  dun_screen_attach_keys (self);
}
