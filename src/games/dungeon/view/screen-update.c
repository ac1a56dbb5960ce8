/* Updates DunScreen's card, panel and hint from the state of the run. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/card.h"
#include "games/dungeon/view/outcome-text.h"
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
  if (threat != NULL && dun_distance (threat->cell, hero->body.cell) <= 2 &&
      dun_is_charged (hero, 0))
    return _ ("Press {ability_1} or {ability_2} to aim an ability. You see what it does before you "
              "use it.");
  if (threat != NULL && dun_distance (threat->cell, hero->body.cell) <= 2)
    return _ ("Move into a monster to strike it. Each blow charges your abilities.");
  if (threat != NULL)
    return _ ("A monster’s badge shows what it does if you stay. A number beside you is the cost "
              "of that step.");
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

  if (dun_screen_is_aiming (self))
    return _ (
      "Aim with the arrows or the pointer. {confirm} or a click uses it, and {back} puts it away.");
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

static void
fill_card (DunScreen *self, GtkBox *card)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  DunViewpoint view = dun_get_viewpoint (self->run);

  if (dun_screen_is_choosing (self))
    dun_card_show_offers (card, hero);
  else if (dun_screen_is_aiming (self))
    dun_card_show_aimed (card, &view, self->outlook, &self->aimed);
  else if (self->card_mode != DUN_CARD_SLOT && self->previewed_slot >= DUN_FIRST_ABILITY_SLOT)
    dun_card_show_ability (card, hero, self->previewed_slot - DUN_FIRST_ABILITY_SLOT);
  else if (self->card_mode != DUN_CARD_SLOT &&
           dun_pack_get (game, hero, self->previewed_slot) != NULL)
    dun_card_show_slot (card, &view, self->outlook, self->previewed_slot, FALSE);
  else if (dun_screen_is_on_cell (self))
    dun_card_show_cell (card, &view, self->outlook, self->card_target);
  else if (self->card_mode == DUN_CARD_IN_VIEW)
    dun_card_show_in_view (card, &view);
  else if (self->card_mode == DUN_CARD_WORN)
    dun_card_show_worn (card, &view, self->card_target);
  else if (self->card_mode == DUN_CARD_SLOT && dun_pack_get (game, hero, self->card_target) != NULL)
    dun_card_show_slot (card, &view, self->outlook, self->card_target, TRUE);
  else if (self->card_mode == DUN_CARD_UNDERFOOT && dun_is_active (hero) &&
           dun_loot_at (game, hero->body.cell) != NULL)
    dun_card_show_slot (card, &view, self->outlook, DUN_UNDERFOOT, TRUE);
  else if (self->card_mode == DUN_CARD_UNDERFOOT && dun_is_active (hero) &&
           dun_tile_at (game, hero->body.cell)->is_altar)
    dun_card_show_altar (card, &view);
}

/* Builds the card in a new box each time, because GTK 4.8 does not notice that a box which was
 * empty now has text to wrap. */
static void
rebuild_card (DunScreen *self)
{
  g_autoptr (GtkWidget) card = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  fill_card (self, GTK_BOX (card));
  if (self->card != NULL)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->card));
  if (gtk_widget_get_first_child (card) == NULL)
    return;
  self->card = card;
  gtk_widget_set_hexpand (card, FALSE);
  gtk_widget_add_css_class (card, "slab");
  gtk_widget_add_css_class (card, dun_screen_is_choosing (self) ? "offers" : "inspector");
  gtk_overlay_add_overlay (self->overlay, card);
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
  /* A card tells the outcome of what it shows. This is for a move that is only hovered over. */
  g_autofree char *outcome = self->outlook->pointed != NULL && self->card == NULL &&
                                 (dun_find_threat (view.game, view.hero) != NULL ||
                                  dun_preview_get_damage (self->outlook->pointed) > 0)
                               ? dun_describe_outcome (&view, self->outlook->pointed)
                               : NULL;

  dun_friend_show (self->friend, self->run);
  gk_widget_set_class (GTK_WIDGET (self), "your-turn",
                       view.friend != NULL && dun_is_active (view.friend) &&
                         view.friend->phase != DUN_TO_ACT && dun_is_active (view.hero));
  gtk_widget_set_visible (self->climb, dun_can_climb (view.game, view.hero));
  show_with_keys (self->climb_key, "{confirm}");
  gk_widget_set_class (GTK_WIDGET (self->hint), "outcome", outcome != NULL);
  if (outcome != NULL)
    gk_label_set_or_hide (self->hint, outcome);
  else
    show_with_keys (self->hint, choose_hint (self, round));
}

/* The direction in which moving would step onto @cell or strike it, or GK_NOWHERE. */
static GkDirection
find_way_to (const Dungeon *game, const DunActor *body, int cell)
{
  GkDirection way = cell != GK_NO_CELL ? dun_direction_to (body->cell, cell) : GK_NOWHERE;
  int next = dun_beside (body->cell, way);

  return next == cell || (dun_beside (next, way) == cell && dun_actor_at (game, cell) != NULL &&
                          dun_has (body, DUN_LUNGES) && dun_can_swing (game, body, way))
           ? way
           : GK_NOWHERE;
}

/* Sets @input to the move that the player is pointing at. Returns FALSE if there is none. */
static gboolean
get_pointed_input (DunScreen *self, GkInput *input)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  int slot = self->card_mode == DUN_CARD_SLOT ? self->card_target : self->previewed_slot;

  *input = self->aimed;
  input->player = dun_get_player (game, hero);
  if (dun_screen_is_aiming (self))
    {
      input->x = dun_x (self->card_target);
      input->y = dun_y (self->card_target);
    }
  else if (slot < DUN_PACK_SLOTS && dun_pack_get (game, hero, slot) != NULL)
    *input =
      (GkInput) { .command = DUN_USE, .value = slot, .x = GK_NO_CELL, .player = input->player };
  else
    input->pressed = find_way_to (
      game, &hero->body,
      dun_screen_is_on_cell (self) && self->card_points ? self->card_target : self->hovered_cell);
  return input->command != GK_NO_COMMAND || input->pressed != GK_NOWHERE;
}

static void
point (DunScreen *self)
{
  GkInput input;

  dun_outlook_point (self->outlook, dun_screen_get_dungeon (self),
                     get_pointed_input (self, &input) ? &input : NULL);
  dun_map_set_outlook (self->map, self->outlook);
}

static void
update_outlook (DunScreen *self)
{
  g_clear_pointer (&self->outlook, dun_outlook_free);
  self->outlook = dun_outlook_new (dun_screen_get_dungeon (self), dun_screen_get_hero (self));
  if (dun_screen_is_aiming (self))
    dun_outlook_aim (self->outlook, dun_screen_get_dungeon (self), self->aimed);
  point (self);
}

void
dun_screen_update_pointing (DunScreen *self)
{
  gboolean was_pointing = self->outlook->pointed != NULL;

  point (self);
  if (!was_pointing && self->outlook->pointed == NULL)
    return;
  dun_panel_show_risk (self->panel, dun_screen_get_dungeon (self), self->outlook);
  show_round (self);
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
  update_outlook (self);
  rebuild_card (self);
  dun_panel_show (self->panel, game, hero, &self->aimed);
  dun_panel_show_risk (self->panel, game, self->outlook);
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

  update_outlook (self);
  /* A card with an outcome depends on all that the friend does. */
  if (self->has_acted || self->outlook->pointed != NULL || !g_bytes_equal (state, self->card_state))
    dun_screen_update (self);
  else
    {
      dun_panel_show_risk (self->panel, dun_screen_get_dungeon (self), self->outlook);
      show_round (self);
    }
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
  self->card_points = TRUE;
  if (card_mode != DUN_CARD_CURSOR)
    self->aimed = (GkInput) { 0 };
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
