/* DunScreen's GActions, which its buttons and keys activate. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/trade.h"
#include "games/dungeon/view/floor-text.h"

#include <glib/gi18n.h>

/* The cell above or below @gate that the hero can get to. */
static int
find_gate_front (const Dungeon *game, const DunHero *hero, int gate)
{
  int above = dun_beside (gate, GK_UP);

  return dun_route_to (game, hero, above, TRUE) != GK_NOWHERE ? above : dun_beside (gate, GK_DOWN);
}

void
dun_screen_confirm_cell (DunScreen *self, int cell)
{
  g_return_if_fail (dun_is_valid_cell (cell));

  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);

  if (dun_screen_is_aiming (self))
    dun_screen_use_aimed (self, cell);
  else if (cell == hero->body.cell)
    dun_screen_set_card (self, DUN_CARD_UNDERFOOT, 0);
  else if (game->known[cell] == DUN_GATE && dun_distance (cell, hero->body.cell) == 1)
    dun_screen_play (self, (GkInput) { .pressed = dun_direction_to (hero->body.cell, cell) });
  else if (game->known[cell] == DUN_GATE &&
           dun_travel_to (game, hero, find_gate_front (game, hero, cell)) != GK_NOWHERE)
    dun_screen_start_travel (self, find_gate_front (game, hero, cell));
  else if (dun_travel_to (game, hero, cell) == GK_NOWHERE)
    dun_screen_log (self, _ ("You know of no safe way there."));
  else
    dun_screen_start_travel (self, cell);
}

int
dun_screen_find_next_monster (DunScreen *self, int cell)
{
  g_return_val_if_fail (dun_is_valid_cell (cell), cell);

  const Dungeon *game = dun_screen_get_dungeon (self);
  int hero = dun_screen_get_hero (self)->body.cell;
  /* Order the monsters by distance and then by cell. The order wraps around, so that the one on
   * @cell comes last. */
  const int n_ranks = (DUN_WIDTH + DUN_HEIGHT) * DUN_N_CELLS;
  int after = dun_distance (hero, cell) * DUN_N_CELLS + cell;
  int least = G_MAXINT;

  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    {
      int rank =
        (dun_distance (hero, monster->cell) * DUN_N_CELLS + monster->cell - after - 1 + n_ranks) %
        n_ranks;

      if (dun_is_shown (game, monster) && rank < least)
        {
          least = rank;
          cell = monster->cell;
        }
    }
  return cell;
}

static void
play_once (DunScreen *self, GkInput input)
{
  dun_screen_stop_travel (self);
  dun_screen_play (self, input);
}

static void
wait_turn (DunScreen *self, const char *action, GVariant *unused)
{
  play_once (self, (GkInput) { .action = TRUE });
}

static void
climb (DunScreen *self, const char *action, GVariant *unused)
{
  play_once (self, (GkInput) { .command = DUN_CLIMB });
}

static void
choose (DunScreen *self, const char *action, GVariant *offer)
{
  play_once (self, (GkInput) { .command = DUN_CHOOSE_BOON, .value = g_variant_get_int32 (offer) });
}

/* Says why, if the item underfoot can't be had. */
static gboolean
check_underfoot (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  const DunLoot *loot = dun_loot_at (game, hero->body.cell);

  if (loot == NULL || dun_can_claim (game, hero, loot))
    return TRUE;
  dun_screen_log (self, dun_is_reserved (game, hero, loot) ? _ ("That is kept for your friend.")
                                                           : _ ("You can’t afford that."));
  return FALSE;
}

/* Takes the item underfoot or pays the altar there, or drops the item in a slot. */
static void
take_or_drop (DunScreen *self, const char *action, GVariant *parameter)
{
  int slot = g_variant_get_int32 (parameter);

  if (slot != DUN_UNDERFOOT || check_underfoot (self))
    play_once (self,
               (GkInput) { .command = slot == DUN_UNDERFOOT ? DUN_TAKE : DUN_DROP, .value = slot });
}

static void
confirm_fatal_move (DunScreen *self, const char *action, GVariant *unused)
{
  dun_screen_submit (self, self->fatal_input);
}

static void
explore (DunScreen *self, const char *action, GVariant *unused)
{
  if (dun_is_hunted (dun_screen_get_dungeon (self), dun_screen_get_hero (self)))
    dun_screen_log (self, _ ("You can’t explore while a monster is after you."));
  else
    dun_screen_start_travel (self, GK_NO_CELL);
}

/* One step towards the nearest hostile monster, or a blow at it. It enters an ambusher's reach,
 * but no trap or fire, and strikes no peaceful monster that is in the way. While aiming, it moves
 * the cursor to the next monster instead. */
static void
fight (DunScreen *self, const char *action, GVariant *unused)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  const DunActor *threat = dun_find_threat (game, hero);
  GkDirection way = threat != NULL ? dun_route_to (game, hero, threat->cell, TRUE) : GK_NOWHERE;
  int next = dun_beside (hero->body.cell, way);
  const DunActor *other = dun_actor_at (game, next);

  if (dun_screen_is_aiming (self))
    dun_screen_set_card (self, DUN_CARD_CURSOR,
                         dun_screen_find_next_monster (self, self->card_target));
  else if (threat == NULL)
    dun_screen_log (self, _ ("There is no hostile monster in sight."));
  else if (way == GK_NOWHERE ||
           (other != NULL && other->kind != DUN_HERO && !dun_is_hostile (other)) ||
           (!dun_can_swing (game, &hero->body, way) && dun_is_hazard (game, &hero->body, next) &&
            (dun_find_ambusher (game, next) == NULL || dun_tile_at (game, next)->is_trap)))
    dun_screen_log (self, _ ("You know of no safe way there."));
  else
    play_once (self, (GkInput) { .pressed = way });
}

static void
use_ability (DunScreen *self, const char *action, GVariant *slot)
{
  if (!dun_screen_is_replay (self))
    dun_screen_press_ability (self, g_variant_get_int32 (slot) - DUN_FIRST_ABILITY_SLOT);
}

static void
toggle_list (DunScreen *self, DunCardMode list)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  dun_screen_set_card (self, self->card_mode == list ? DUN_CARD_NONE : list, 0);
}

static void
toggle_in_view_list (DunScreen *self, const char *action, GVariant *unused)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  g_autoptr (GArray) cells = dun_list_notable_cells (&view);

  if (cells->len == 0 && self->card_mode != DUN_CARD_IN_VIEW)
    dun_screen_log (self, _ ("There is nothing of note in view."));
  toggle_list (self, DUN_CARD_IN_VIEW);
}

static void
toggle_history (DunScreen *self, const char *action, GVariant *unused)
{
  toggle_list (self, DUN_CARD_HISTORY);
}

static void
toggle_details (DunScreen *self, const char *action, GVariant *unused)
{
  self->shows_details = !self->shows_details;
  dun_screen_update (self);
}

static void
switch_look (DunScreen *self, const char *action, GVariant *unused)
{
  gk_settings_set (self->settings, gk_settings_find_option (self->settings, &dun_look_option),
                   (self->look + 1) % DUN_N_LOOKS);
}

static void
highlight (DunScreen *self, const char *action, GVariant *cell)
{
  dun_map_highlight (self->map, g_variant_get_int32 (cell));
}

/* While aiming, this picks the target. */
static void
inspect (DunScreen *self, const char *action, GVariant *cell)
{
  dun_screen_set_card (self, dun_screen_is_aiming (self) ? DUN_CARD_CURSOR : DUN_CARD_CELL,
                       g_variant_get_int32 (cell));
}

static void
go (DunScreen *self, const char *action, GVariant *cell)
{
  if (dun_screen_is_replay (self))
    {
      inspect (self, action, cell);
      return;
    }
  dun_screen_set_card (self, DUN_CARD_NONE, 0);
  dun_screen_confirm_cell (self, g_variant_get_int32 (cell));
}

static void
move_cursor (DunScreen *self, const char *action, GVariant *cell)
{
  dun_map_set_cursor (self->map, g_variant_get_int32 (cell));
}

static const DunItem *
get_item (DunScreen *self, GVariant *slot)
{
  return dun_pack_get (dun_screen_get_dungeon (self), dun_screen_get_hero (self),
                       g_variant_get_int32 (slot));
}

static void
give (DunScreen *self, const char *action, GVariant *slot)
{
  DunViewpoint view = dun_get_viewpoint (self->run);

  if (view.friend == NULL || get_item (self, slot) == NULL)
    return;
  if (!dun_is_active (view.friend) ||
      !dun_can_throw_at (view.game, view.hero, view.friend->body.cell))
    dun_screen_log (self, _ ("Your friend has to be in sight, up to 7 steps away."));
  else if (!dun_pack_has_room (view.friend, get_item (self, slot)))
    dun_screen_log (self, _ ("Your friend’s pack is full."));
  else
    play_once (self, (GkInput) { .command = DUN_GIVE, .value = g_variant_get_int32 (slot) });
}

static void
flag (DunScreen *self, const char *action, GVariant *parameter)
{
  int cell = g_variant_get_int32 (parameter);

  if (gk_run_get_friend (self->run) != NULL)
    play_once (self, (GkInput) { .command = DUN_FLAG, .x = dun_x (cell), .y = dun_y (cell) });
}

static void
find_friend (DunScreen *self, const char *action, GVariant *unused)
{
  DunViewpoint view = dun_get_viewpoint (self->run);

  if (view.friend == NULL || view.friend->away)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  dun_screen_set_card (self, DUN_CARD_CURSOR, view.friend->body.cell);
}

static gboolean
is_wasted (const DunHero *hero, const DunItemKind *kind)
{
  return hero->body.hp == hero->body.powers.hp && kind->use.spell == DUN_NO_SPELL &&
         (kind->use.heal_percent > 0 || kind->use.condition == DUN_MENDING);
}

/* A missile is aimed first, and a scroll shows its outcome first in a fight. Using either again
 * goes ahead. */
static gboolean
is_shown_first (DunScreen *self, const DunItem *item)
{
  DunItemClass class = dun_item_kind (item->kind)->class;

  return class == DUN_MISSILE ||
         (class == DUN_SCROLL &&
          dun_find_threat (dun_screen_get_dungeon (self), dun_screen_get_hero (self)) != NULL);
}

static void
use (DunScreen *self, const char *action, GVariant *parameter)
{
  const DunItem *item = get_item (self, parameter);
  int slot = g_variant_get_int32 (parameter);

  if (item == NULL || dun_screen_is_replay (self) || dun_screen_get_hero (self)->n_offers > 0 ||
      (slot == DUN_UNDERFOOT && !check_underfoot (self)))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->previewed_slot = DUN_NO_SLOT;
  if (is_wasted (dun_screen_get_hero (self), dun_item_kind (item->kind)))
    dun_screen_log (self, _ ("You are unhurt, so you keep that for later."));
  else if (!dun_item_is_packed (item))
    play_once (self, (GkInput) { .command = DUN_TAKE });
  else if (!is_shown_first (self, item))
    play_once (self, (GkInput) { .command = DUN_USE, .value = slot });
  else if (self->aimed.command == DUN_USE && self->aimed.value == slot)
    dun_screen_use_aimed (self, self->card_target);
  else
    dun_screen_start_aiming (self, DUN_USE, slot);
}

/* The pointer may be on its way from the button to the card. GTK crashes if that is destroyed
 * before it has told them both, so the card is rebuilt afterwards. */
static void
preview (DunScreen *self, const char *action, GVariant *slot)
{
  if (self->previewed_slot == g_variant_get_int32 (slot))
    return;
  self->previewed_slot = g_variant_get_int32 (slot);
  /* Keep a card that has buttons, because the player may be moving the focus to them. */
  if (self->card_mode != DUN_CARD_SLOT && !dun_screen_is_listing (self) &&
      !dun_screen_is_choosing (self))
    dun_screen_queue_update (self);
}

static void
examine (DunScreen *self, const char *action, GVariant *slot)
{
  if (get_item (self, slot) != NULL)
    dun_screen_set_card (self, DUN_CARD_SLOT, g_variant_get_int32 (slot));
}

static void
examine_worn (DunScreen *self, const char *action, GVariant *slot)
{
  if (dun_screen_get_hero (self)->worn[g_variant_get_int32 (slot)].count > 0)
    dun_screen_set_card (self, DUN_CARD_WORN, g_variant_get_int32 (slot));
}

static void
close_card (DunScreen *self, const char *action, GVariant *unused)
{
  dun_screen_dismiss (GTK_WIDGET (self));
}

void
dun_screen_disable_moves (DunScreen *self)
{
  static const char *const moves[] = { "dungeon.wait", "dungeon.explore", "dungeon.shift" };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), moves[i], FALSE);
}

void
dun_screen_install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    const char *parameter;
    void (*activate) (DunScreen *self, const char *action, GVariant *parameter);
  } actions[] = {
    { "dungeon.wait", NULL, wait_turn },
    { "dungeon.climb", NULL, climb },
    { "dungeon.explore", NULL, explore },
    { "dungeon.fight", NULL, fight },
    { "dungeon.ability", "i", use_ability },
    { "dungeon.insist", NULL, confirm_fatal_move },
    { "dungeon.close", NULL, close_card },
    { "dungeon.survey", NULL, toggle_in_view_list },
    { "dungeon.history", NULL, toggle_history },
    { "dungeon.details", "i", toggle_details },
    { "dungeon.switch-look", NULL, switch_look },
    { "dungeon.highlight", "i", highlight },
    { "dungeon.inspect", "i", inspect },
    { "dungeon.go", "i", go },
    { "dungeon.point", "i", move_cursor },
    { "dungeon.choose", "i", choose },
    { "dungeon.use", "i", use },
    { "dungeon.shift", "i", take_or_drop },
    { "dungeon.give", "i", give },
    { "dungeon.flag", "i", flag },
    { "dungeon.find-friend", NULL, find_friend },
    { "dungeon.preview", "i", preview },
    { "dungeon.examine", "i", examine },
    { "dungeon.examine-worn", "i", examine_worn },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                     (GtkWidgetActionActivateFunc) actions[i].activate);
}
