/* Updates DunScreen's card, panel and hint from the state of the run. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/card.h"
#include "games/dungeon/view/lists.h"
#include "games/dungeon/view/outcome-text.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-widgets.h"

const DunActor *
dun_screen_get_card_figure (DunScreen *self)
{
  return dun_screen_is_on_cell (self) && !dun_screen_is_aiming (self)
           ? dun_find_shown (dun_screen_get_dungeon (self), self->card_target)
           : NULL;
}

static void
fill_card_for_mode (DunScreen *self, GtkBox *card, const DunViewpoint *view)
{
  const DunHero *hero = view->hero;
  const char *more_key = self->card_mode == DUN_CARD_CURSOR ? "{explore}" : NULL;
  gboolean is_underfoot = self->card_mode == DUN_CARD_UNDERFOOT && dun_is_active (hero);

  if (self->shows_details)
    dun_card_show_details (card, view, dun_screen_get_card_figure (self), more_key);
  else if (dun_screen_is_on_cell (self))
    dun_card_show_cell (card, view, self->outlook, self->card_target, more_key);
  else if (self->card_mode == DUN_CARD_HISTORY)
    dun_card_show_history (card, gk_run_get_log (self->run));
  else if (self->card_mode == DUN_CARD_IN_VIEW)
    dun_card_show_in_view (card, view);
  else if (self->card_mode == DUN_CARD_WORN)
    dun_card_show_worn (card, view, self->card_target);
  else if (self->card_mode == DUN_CARD_SLOT &&
           dun_pack_get (view->game, hero, self->card_target) != NULL)
    dun_card_show_slot (card, view, self->outlook, self->card_target, TRUE);
  else if (is_underfoot && dun_loot_at (view->game, hero->body.cell) != NULL)
    dun_card_show_slot (card, view, self->outlook, DUN_UNDERFOOT, TRUE);
  else if (is_underfoot && dun_tile_at (view->game, hero->body.cell)->is_altar)
    dun_card_show_altar (card, view);
}

/* A choice, an aim or a button under the pointer comes before what the card's mode shows. */
static void
fill_card (DunScreen *self, GtkBox *card)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  int previewed = self->card_mode != DUN_CARD_SLOT ? self->previewed_slot : DUN_NO_SLOT;

  if (dun_screen_is_choosing (self))
    dun_card_show_offers (card, view.hero);
  else if (dun_screen_is_aiming (self))
    dun_card_show_aimed (card, &view, self->outlook, &self->aimed);
  else if (previewed >= DUN_FIRST_ABILITY_SLOT)
    dun_card_show_ability (card, view.hero, previewed - DUN_FIRST_ABILITY_SLOT);
  else if (dun_pack_get (view.game, view.hero, previewed) != NULL)
    dun_card_show_slot (card, &view, self->outlook, previewed, FALSE);
  else
    fill_card_for_mode (self, card, &view);
}

/* In a small window a card would reach the hero from any corner of the map. The messages and the
 * choice of boons need the map's width. */
static gboolean
belongs_over_panel (DunScreen *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  return window != NULL && gtk_widget_has_css_class (window, "compact") &&
         self->card_mode != DUN_CARD_HISTORY && !dun_screen_is_choosing (self);
}

/* Builds the card in a new box each time, because GTK 4.8 does not notice that a box which was
 * empty now has text to wrap. */
static void
rebuild_card (DunScreen *self)
{
  g_autoptr (GtkWidget) card = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  fill_card (self, GTK_BOX (card));
  if (self->card != NULL)
    gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_widget_get_parent (self->card)), self->card);
  self->card = NULL;
  if (gtk_widget_get_first_child (card) == NULL)
    return;
  self->card = card;
  gtk_widget_set_hexpand (card, FALSE);
  gtk_widget_set_vexpand (card, FALSE);
  /* It may cover the button that it is shown for, which must keep the pointer. */
  gtk_widget_set_can_target (card, self->previewed_slot == DUN_NO_SLOT ||
                                     self->card_mode == DUN_CARD_SLOT ||
                                     dun_screen_is_aiming (self) || !belongs_over_panel (self));
  gtk_widget_add_css_class (card, "slab");
  gtk_widget_add_css_class (card, dun_screen_is_choosing (self) ? "offers" : "inspector");
  gtk_overlay_add_overlay (belongs_over_panel (self) ? self->panel_overlay : self->overlay, card);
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

/* A guardian's bar needs the room, and its arena has no way out to travel to. */
static void
show_minimap (DunScreen *self)
{
  gboolean is_under_card = self->card != NULL && !self->card_on_right && !belongs_over_panel (self);

  gtk_widget_set_visible (self->minimap_frame, !dun_banner_shows_guardian (self->banner) &&
                                                 !is_under_card && !dun_screen_is_choosing (self));
  gk_widget_set_class (gtk_widget_get_parent (GTK_WIDGET (self->minimap)), "see-through",
                       dun_map_is_buried_by (self->map, self->minimap_frame));
}

/* Updates all that depends on the outlook, but for the card. */
static void
show_outlook (DunScreen *self)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  g_autofree char *round = dun_describe_round (&view);
  /* A card tells the outcome of what it shows. This is for a move that is only hovered over. */
  g_autofree char *outcome = self->outlook->pointed != NULL && self->card == NULL &&
                                 (dun_find_threat (view.game, view.hero) != NULL ||
                                  dun_preview_get_damage (self->outlook->pointed) > 0)
                               ? dun_describe_outcome (&view, self->outlook)
                               : NULL;

  dun_panel_show_outlook (self->panel, &view, self->outlook, self->look == DUN_LETTERS);
  dun_banner_show (self->banner, &view, self->outlook);
  show_minimap (self);
  dun_friend_show (self->friend, self->run);
  gk_widget_set_class (GTK_WIDGET (self->friend), "see-through",
                       dun_map_is_buried_by (self->map, GTK_WIDGET (self->friend)));
  gk_widget_set_class (GTK_WIDGET (self), "your-turn",
                       view.friend != NULL && dun_is_active (view.friend) &&
                         view.friend->phase != DUN_TO_ACT && dun_is_active (view.hero));
  gtk_widget_set_visible (self->climb,
                          dun_can_climb (view.game, view.hero) && !dun_screen_is_replay (self));
  show_with_keys (self->climb_key, "{confirm}");
  gk_widget_set_class (GTK_WIDGET (self->hint), "outcome", outcome != NULL);
  if (outcome != NULL)
    gk_label_set_or_hide (self->hint, outcome);
  else
    show_with_keys (self->hint, dun_screen_choose_hint (self, round));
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
  show_outlook (self);
}

/* The card goes on the side away from its cell, or else from most of the monsters. With nothing to
 * keep clear of, it leaves the small map in view. */
static gboolean
prefers_right (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  int balance = dun_screen_is_on_cell (self)
                  ? DUN_MAX_MONSTERS * dun_map_get_side (self->map, self->card_target)
                  : 0;

  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (dun_is_shown (game, monster))
      balance += dun_map_get_side (self->map, monster->cell);
  return balance <= 0;
}

void
dun_screen_update (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  gboolean on_cell = dun_screen_is_on_cell (self);
  const DunActor *subject = on_cell ? dun_actor_at (game, self->card_target) : NULL;

  g_clear_handle_id (&self->update_source, g_source_remove);
  /* Move the focus off the card's buttons, which are about to be destroyed. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->overlay)) != NULL ||
      (self->card != NULL && gtk_widget_get_focus_child (self->card) != NULL))
    gtk_widget_grab_focus (GTK_WIDGET (self->map));

  g_clear_pointer (&self->card_state, g_bytes_unref);
  self->card_state = copy_card_state (self);
  self->shows_details &= dun_screen_get_card_figure (self) != NULL;
  self->shown_floor = game->floor;
  self->shown_turns = hero->turns;
  self->watched =
    subject != NULL && subject->kind != DUN_HERO ? (int) (subject - game->monsters) : -1;

  dun_map_set_cursor (self->map, on_cell ? self->card_target : GK_NO_CELL);
  self->card_on_right = prefers_right (self);
  update_outlook (self);
  rebuild_card (self);
  dun_panel_show (self->panel, game, hero, &self->aimed);
  dun_map_set_card (self->map, self->previewed_slot == DUN_NO_SLOT ? self->card : NULL);
  show_outlook (self);
  if (dun_screen_is_listing (self) && !dun_screen_is_choosing (self))
    gtk_widget_child_focus (self->card, GTK_DIR_TAB_FORWARD);
  dun_screen_queue_announcement (self);
}

static gboolean
update_now (gpointer self)
{
  dun_screen_update (self);
  return G_SOURCE_REMOVE;
}

void
dun_screen_queue_update (DunScreen *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_full (G_PRIORITY_DEFAULT, update_now, self, NULL);
}

void
dun_screen_follow_size (DunScreen *self)
{
  if (self->card == NULL || belongs_over_panel (self) !=
                              gtk_widget_is_ancestor (self->card, GTK_WIDGET (self->panel_overlay)))
    dun_screen_queue_update (self);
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
    show_outlook (self);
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
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (screen));
  gboolean is_on_button = GTK_IS_BUTTON (focus) && gtk_widget_is_ancestor (focus, screen) &&
                          !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->overlay));
  gboolean busy = self->travel_source != 0 || is_on_button ||
                  (self->card != NULL && !dun_screen_is_choosing (self));

  if (!busy || gk_run_get_mode (self->run) == GK_DEMO)
    return FALSE;
  gtk_widget_grab_focus (screen);
  self->previewed_slot = DUN_NO_SLOT;
  dun_screen_set_card (self, DUN_CARD_NONE, 0);
  return TRUE;
}
