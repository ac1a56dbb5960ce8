/* DunScreen's aiming of abilities and missiles. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/rules/charges.h"
#include "games/dungeon/view/aim-choice.h"

#include <glib/gi18n.h>

/* The ability that is being aimed, or NULL for a missile or nothing. */
static const DunAbilityKind *
get_aimed_ability (DunScreen *self)
{
  return self->aimed.command == DUN_ABILITY
           ? dun_ability (dun_kit (dun_screen_get_hero (self)->kit)->abilities[self->aimed.value])
           : NULL;
}

void
dun_screen_start_aiming (DunScreen *self, int command, int value)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  g_autoptr (DunOutlook) outlook = dun_outlook_new (game, hero);

  self->aimed =
    (GkInput) { .command = command, .value = value, .player = dun_get_player (game, hero) };
  dun_outlook_aim (outlook, game, self->aimed);
  dun_screen_set_card (self, DUN_CARD_CURSOR, dun_choose_aim (game, outlook, self->aimed));
}

/* The first monster in the direction @way, or else the next cell. */
static int
find_target_along (DunScreen *self, GkDirection way)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  int first = dun_beside (dun_screen_get_hero (self)->body.cell, way);

  for (int cell = first; dun_is_inside (cell) && self->outlook->targets[cell];
       cell = dun_beside (cell, way))
    if (dun_actor_at (game, cell) != NULL)
      return cell;
  return first;
}

void
dun_screen_move_cursor (DunScreen *self, GkDirection way)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunAbilityKind *ability = get_aimed_ability (self);
  int cell =
    dun_cell (CLAMP (dun_x (self->card_target) + gk_direction_dx (way), 0, DUN_WIDTH - 1),
              CLAMP (dun_y (self->card_target) + gk_direction_dy (way), 0, DUN_HEIGHT - 1));

  if (dun_is_used_in_place (game, &self->aimed))
    return;
  if (ability != NULL && ability->aim == DUN_AIM_DIRECTION)
    cell = find_target_along (self, way);
  else if (ability != NULL && ability->is_straight)
    cell = dun_turn_aim (game, self->outlook, self->aimed, self->card_target, way);
  dun_screen_set_card (self, DUN_CARD_CURSOR, cell);
}

void
dun_screen_use_aimed (DunScreen *self, int cell)
{
  const DunAbilityKind *ability = get_aimed_ability (self);
  GkInput input = self->aimed;

  input.x = dun_x (cell);
  input.y = dun_y (cell);
  if (self->outlook->targets[cell] || dun_is_used_in_place (dun_screen_get_dungeon (self), &input))
    dun_screen_play (self, input);
  else
    dun_screen_log (self, ability != NULL ? _ (ability->mistake)
                                          : _ ("Pick an open cell in sight, 1 to 7 steps away."));
}

void
dun_screen_press_ability (DunScreen *self, int slot)
{
  g_return_if_fail (slot >= 0 && slot < DUN_ABILITIES_PER_KIT);

  const DunHero *hero = dun_screen_get_hero (self);
  int missing = dun_get_charges_needed (hero, slot) - hero->charges[slot];
  g_autofree char *sentence = NULL;

  if (hero->n_offers > 0 || !dun_is_active (hero))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->previewed_slot = DUN_NO_SLOT;
  if (self->aimed.command == DUN_ABILITY && self->aimed.value == slot)
    dun_screen_use_aimed (self, self->card_target);
  else if (missing <= 0)
    dun_screen_start_aiming (self, DUN_ABILITY, slot);
  else
    {
      /* Translators: %s is the name of an ability. */
      sentence = g_strdup_printf (
        ngettext ("%s needs %d more charge. Each attack by hand gives one.",
                  "%s needs %d more charges. Each attack by hand gives one.", missing),
        _ (dun_ability (dun_kit (hero->kit)->abilities[slot])->entry.name), missing);
      dun_screen_log (self, sentence);
    }
}
