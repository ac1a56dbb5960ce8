/* Shows the run on the screen: the card, the panel and the hint. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/card.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* What a newcomer should know just now. */
static const char *
choose_lesson (const Dungeon *game, const DunHero *hero)
{
  const DunActor *threat = dun_find_threat (game, hero);

  if (2 * hero->body.hp <= hero->body.powers.hp)
    return _ (
      "Wounds don’t heal by waiting. To drink a potion, click it, or press {pack} for the pack.");
  if (threat != NULL && dun_span (threat->cell, hero->body.cell) <= 2)
    return _ ("Move into a monster to strike it. {act} waits a turn, so that it comes to you.");
  if (threat != NULL)
    return _ ("Click the red monster, or press {inspect}, to see exactly how a fight would go.");
  if (dun_can_climb (game, hero))
    return _ ("There is no way back down, so take what you want from this floor first.");
  if (dun_find_known (game, DUN_PEDESTAL) != GK_NO_CELL &&
      game->visible[dun_find_known (game, DUN_PEDESTAL)])
    return _ ("You may have only one of the framed items. Click each to compare them.");
  if (dun_find_known (game, DUN_STAIRS) != GK_NO_CELL)
    return _ ("The bright < is the stairs. Click them twice to go there, or press {explore} to "
              "explore on.");
  if (game->turn < 5)
    return _ ("You are the blue @. Move with the arrows or {moves}, or click a cell twice.");
  return _ (
    "Find the stairs, and pick up the yellow items on the way. {explore} explores for you.");
}

static const char *
choose_hint (DunScreen *self, const char *round)
{
  const Dungeon *game = dun_screen_get_dungeon (self);

  if (self->aimed_slot != DUN_NO_SLOT)
    return _ ("Aiming: {confirm} or a click throws, {inspect} picks the next monster, and {back} "
              "puts it away.");
  if (self->topic == DUN_TOPIC_CURSOR)
    return _ ("The arrows move the cursor, {inspect} finds the next monster, {confirm} goes there, "
              "and {back} closes.");
  if (self->topic == DUN_TOPIC_SURVEY)
    return _ ("The arrows pick from the list, {inspect} inspects, {confirm} goes there, and {back} "
              "closes.");
  if (round != NULL)
    return round;
  return game->floor == 1 ? choose_lesson (game, dun_screen_get_hero (self)) : NULL;
}

/* Returns the hit points at stake. */
static int
fill_card (DunScreen *self, GtkBox *card)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  DunViewpoint view = dun_get_viewpoint (self->run);

  if (hero->n_offers > 0 && dun_is_active (hero))
    dun_card_show_offers (card, hero);
  else if (self->topic != DUN_TOPIC_SLOT && dun_pack_get (game, hero, self->previewed_slot) != NULL)
    dun_card_show_slot (card, &view, self->previewed_slot, FALSE);
  else if (self->aimed_slot != DUN_NO_SLOT)
    dun_card_show_throw (card, &view, self->aimed_slot, self->subject);
  else if (dun_screen_is_on_cell (self))
    return dun_card_show_cell (card, &view, self->subject);
  else if (self->topic == DUN_TOPIC_SURVEY)
    dun_card_show_survey (card, &view);
  else if (self->topic == DUN_TOPIC_WORN)
    dun_card_show_worn (card, &view, self->subject);
  else if (self->topic == DUN_TOPIC_SLOT && dun_pack_get (game, hero, self->subject) != NULL)
    dun_card_show_slot (card, &view, self->subject, TRUE);
  else if (self->topic == DUN_TOPIC_UNDERFOOT && dun_is_active (hero) &&
           dun_loot_at (game, hero->body.cell) != NULL)
    dun_card_show_slot (card, &view, DUN_UNDERFOOT, TRUE);
  return 0;
}

/* It is a new box each time, as GTK 4.8 never notices that one which was empty now has text to
 * wrap. Returns the hit points at stake. */
static int
renew_card (DunScreen *self)
{
  g_autoptr (GtkWidget) card = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  int at_stake = fill_card (self, GTK_BOX (card));

  if (self->card != NULL)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->card));
  if (gtk_widget_get_first_child (card) == NULL)
    return 0;
  self->card = card;
  gtk_widget_set_hexpand (card, FALSE);
  gtk_widget_add_css_class (card, "slab");
  gtk_widget_add_css_class (card,
                            dun_screen_get_hero (self)->n_offers > 0 ? "offers" : "inspector");
  gtk_overlay_add_overlay (self->overlay, card);
  return at_stake;
}

static void
show_with_keys (GtkLabel *label, const char *text)
{
  g_autofree char *expanded = text != NULL ? dun_expand_keys (text) : NULL;

  gk_label_set_or_hide (label, expanded);
}

/* What the card is made from, of all that the friend's steps can change. */
static GBytes *
gather_card_basis (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  int cell = dun_screen_is_on_cell (self) ? self->subject : hero->body.cell;
  GByteArray *basis =
    g_byte_array_append (g_byte_array_new (), (const guint8 *) hero, sizeof *hero);

  if (dun_actor_at (game, cell) != NULL)
    g_byte_array_append (basis, (const guint8 *) dun_actor_at (game, cell), sizeof (DunActor));
  if (dun_loot_at (game, cell) != NULL)
    g_byte_array_append (basis, (const guint8 *) dun_loot_at (game, cell), sizeof (DunLoot));
  return g_byte_array_free_to_bytes (basis);
}

static void
show_round (DunScreen *self)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  g_autofree char *round = dun_describe_round (&view);

  dun_friend_show (self->friend, self->run);
  gk_widget_set_class (GTK_WIDGET (self), "your-turn",
                       view.friend != NULL && dun_is_active (view.friend) &&
                         view.friend->phase != DUN_TO_ACT && dun_is_active (view.hero));
  gtk_widget_set_visible (self->climb, dun_can_climb (view.game, view.hero));
  show_with_keys (self->climb_key, "{confirm}");
  show_with_keys (self->hint, choose_hint (self, round));
}

void
dun_screen_show (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  gboolean on_cell = dun_screen_is_on_cell (self);
  const DunActor *subject = on_cell ? dun_actor_at (game, self->subject) : NULL;
  const DunActor *threat = dun_find_threat (game, hero);
  int keep_clear = threat != NULL ? threat->cell : hero->body.cell;

  /* The buttons that are about to go may have the focus. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->overlay)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->map));

  g_clear_pointer (&self->card_basis, g_bytes_unref);
  self->card_basis = gather_card_basis (self);
  self->shown_floor = game->floor;
  self->shown_turns = hero->turns;
  self->watched =
    subject != NULL && subject->kind != DUN_HERO ? (int) (subject - game->monsters) : -1;

  dun_map_set_cursor (self->map, on_cell ? self->subject : GK_NO_CELL);
  self->card_on_right = dun_map_is_on_left (self->map, on_cell ? self->subject : keep_clear);
  dun_panel_show (self->panel, game, hero, renew_card (self), self->aimed_slot);
  dun_map_set_card (self->map, self->previewed_slot == DUN_NO_SLOT ? self->card : NULL);
  show_round (self);
  if (self->topic == DUN_TOPIC_SURVEY && hero->n_offers == 0)
    gtk_widget_child_focus (self->card, GTK_DIR_TAB_FORWARD);
  dun_screen_speak_soon (self);
}

void
dun_screen_show_changes (DunScreen *self)
{
  g_autoptr (GBytes) basis = gather_card_basis (self);

  if (self->has_acted || !g_bytes_equal (basis, self->card_basis))
    dun_screen_show (self);
  else
    show_round (self);
  if (dun_log_has_unspoken (self->log))
    dun_screen_speak_soon (self);
}

void
dun_screen_remark (DunScreen *self, const char *sentence)
{
  dun_log_say (self->log, sentence);
  dun_screen_speak_soon (self);
}

void
dun_screen_halt (DunScreen *self)
{
  self->queued_way = GK_NOWHERE;
  if (gk_run_get_mode (self->run) != GK_DEMO)
    g_clear_handle_id (&self->journey_source, g_source_remove);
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
  DunScreen *self = (DunScreen *) screen;
  gboolean busy = self->journey_source != 0 ||
                  gtk_widget_get_focus_child (GTK_WIDGET (self->panel)) != NULL ||
                  (self->card != NULL && dun_screen_get_hero (self)->n_offers == 0);

  if (!busy || gk_run_get_mode (self->run) == GK_DEMO)
    return FALSE;
  gtk_widget_grab_focus (screen);
  self->previewed_slot = DUN_NO_SLOT;
  dun_screen_set_topic (self, DUN_TOPIC_NONE, 0);
  return TRUE;
}
