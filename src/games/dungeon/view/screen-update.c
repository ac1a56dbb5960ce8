/* Updates DunScreen's card, panel and hint from the state of the run. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/card.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* The tutorial hint that fits the current situation. */
static const char *
choose_tutorial_hint (const Dungeon *game, const DunHero *hero)
{
  const DunActor *threat = dun_find_threat (game, hero);

  if (2 * hero->body.hp <= hero->body.powers.hp)
    return _ (
      "Wounds don’t heal by waiting. To drink a potion, click it, or press {pack} for the pack.");
  if (threat != NULL && dun_distance (threat->cell, hero->body.cell) <= 2)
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
  if (self->card_mode == DUN_CARD_CURSOR)
    return _ ("The arrows move the cursor, {inspect} finds the next monster, {confirm} goes there, "
              "and {back} closes.");
  if (self->card_mode == DUN_CARD_IN_VIEW)
    return _ ("The arrows pick from the list, {inspect} inspects, {confirm} goes there, and {back} "
              "closes.");
  if (round != NULL)
    return round;
  return game->floor == 1 ? choose_tutorial_hint (game, dun_screen_get_hero (self)) : NULL;
}

/* Returns the hit points that a duel with the card's monster would cost, or 0. */
static int
fill_card (DunScreen *self, GtkBox *card)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  DunViewpoint view = dun_get_viewpoint (self->run);

  if (dun_screen_is_choosing (self))
    dun_card_show_offers (card, hero);
  else if (self->aimed_slot != DUN_NO_SLOT)
    dun_card_show_throw (card, &view, self->aimed_slot, self->card_target);
  else if (self->card_mode != DUN_CARD_SLOT &&
           dun_pack_get (game, hero, self->previewed_slot) != NULL)
    dun_card_show_slot (card, &view, self->previewed_slot, FALSE);
  else if (dun_screen_is_on_cell (self))
    return dun_card_show_cell (card, &view, self->card_target);
  else if (self->card_mode == DUN_CARD_IN_VIEW)
    dun_card_show_in_view (card, &view);
  else if (self->card_mode == DUN_CARD_WORN)
    dun_card_show_worn (card, &view, self->card_target);
  else if (self->card_mode == DUN_CARD_SLOT && dun_pack_get (game, hero, self->card_target) != NULL)
    dun_card_show_slot (card, &view, self->card_target, TRUE);
  else if (self->card_mode == DUN_CARD_UNDERFOOT && dun_is_active (hero) &&
           dun_loot_at (game, hero->body.cell) != NULL)
    dun_card_show_slot (card, &view, DUN_UNDERFOOT, TRUE);
  return 0;
}

/* Builds the card in a new box each time, because GTK 4.8 does not notice that a box which was
 * empty now has text to wrap. Returns the same as fill_card(). */
static int
rebuild_card (DunScreen *self)
{
  g_autoptr (GtkWidget) card = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  int hp_at_risk = fill_card (self, GTK_BOX (card));

  if (self->card != NULL)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->card));
  if (gtk_widget_get_first_child (card) == NULL)
    return 0;
  self->card = card;
  gtk_widget_set_hexpand (card, FALSE);
  gtk_widget_add_css_class (card, "slab");
  gtk_widget_add_css_class (card, dun_screen_is_choosing (self) ? "offers" : "inspector");
  gtk_overlay_add_overlay (self->overlay, card);
  return hp_at_risk;
}

static void
show_with_keys (GtkLabel *label, const char *text)
{
  g_autofree char *expanded = text != NULL ? dun_expand_keys (text) : NULL;

  gk_label_set_or_hide (label, expanded);
}

/* The bytes of the state that the card shows and that the friend's steps can change. Comparing them
 * tells whether the card must be rebuilt. */
static GBytes *
copy_card_state (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  int cell = dun_screen_is_on_cell (self) ? self->card_target : hero->body.cell;
  GByteArray *state =
    g_byte_array_append (g_byte_array_new (), (const guint8 *) hero, sizeof *hero);

  if (dun_actor_at (game, cell) != NULL)
    g_byte_array_append (state, (const guint8 *) dun_actor_at (game, cell), sizeof (DunActor));
  if (dun_loot_at (game, cell) != NULL)
    g_byte_array_append (state, (const guint8 *) dun_loot_at (game, cell), sizeof (DunLoot));
  return g_byte_array_free_to_bytes (state);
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
dun_screen_update (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  gboolean on_cell = dun_screen_is_on_cell (self);
  const DunActor *subject = on_cell ? dun_actor_at (game, self->card_target) : NULL;
  const DunActor *threat = dun_find_threat (game, hero);
  int keep_clear = threat != NULL ? threat->cell : hero->body.cell;

  /* Move the focus off the card's buttons, which are about to be destroyed. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->overlay)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->map));

  g_clear_pointer (&self->card_state, g_bytes_unref);
  self->card_state = copy_card_state (self);
  self->shown_floor = game->floor;
  self->shown_turns = hero->turns;
  self->watched =
    subject != NULL && subject->kind != DUN_HERO ? (int) (subject - game->monsters) : -1;

  dun_map_set_cursor (self->map, on_cell ? self->card_target : GK_NO_CELL);
  self->card_on_right = dun_map_is_on_left (self->map, on_cell ? self->card_target : keep_clear);
  dun_panel_show (self->panel, game, hero, rebuild_card (self), self->aimed_slot);
  dun_map_set_card (self->map, self->previewed_slot == DUN_NO_SLOT ? self->card : NULL);
  show_round (self);
  if (self->card_mode == DUN_CARD_IN_VIEW && !dun_screen_is_choosing (self))
    gtk_widget_child_focus (self->card, GTK_DIR_TAB_FORWARD);
  dun_screen_queue_announcement (self);
}

void
dun_screen_update_if_changed (DunScreen *self)
{
  g_autoptr (GBytes) state = copy_card_state (self);

  if (self->has_acted || !g_bytes_equal (state, self->card_state))
    dun_screen_update (self);
  else
    show_round (self);
  if (dun_log_has_unspoken (self->log))
    dun_screen_queue_announcement (self);
}

void
dun_screen_log (DunScreen *self, const char *sentence)
{
  g_return_if_fail (sentence != NULL);

  dun_log_add_text (self->log, sentence);
  dun_screen_queue_announcement (self);
}

void
dun_screen_stop_travel (DunScreen *self)
{
  self->queued_way = GK_NOWHERE;
  if (gk_run_get_mode (self->run) != GK_DEMO)
    g_clear_handle_id (&self->travel_source, g_source_remove);
}

void
dun_screen_set_card (DunScreen *self, DunCardMode card_mode, int card_target)
{
  dun_screen_stop_travel (self);
  self->card_mode = card_mode;
  self->card_target = card_target;
  if (card_mode != DUN_CARD_CURSOR)
    self->aimed_slot = DUN_NO_SLOT;
  dun_screen_update (self);
}

gboolean
dun_screen_dismiss (GtkWidget *screen)
{
  DunScreen *self = (DunScreen *) screen;
  gboolean busy = self->travel_source != 0 ||
                  gtk_widget_get_focus_child (GTK_WIDGET (self->panel)) != NULL ||
                  (self->card != NULL && !dun_screen_is_choosing (self));

  if (!busy || gk_run_get_mode (self->run) == GK_DEMO)
    return FALSE;
  gtk_widget_grab_focus (screen);
  self->previewed_slot = DUN_NO_SLOT;
  dun_screen_set_card (self, DUN_CARD_NONE, 0);
  return TRUE;
}
