#include "games/dungeon/view/outlook.h"

#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/sight.h"

#include <string.h>

DunOutlook *
dun_outlook_new (const Dungeon *game, const DunHero *hero)
{
  DunOutlook *self = g_new0 (DunOutlook, 1);

  self->staying = dun_preview_staying (game, hero);
  if (dun_has_talent (&hero->body, DUN_BRACE))
    self->bracing = dun_preview_waiting (game, hero);
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    self->steps[way] =
      dun_preview (game, &(GkInput) { .pressed = way, .player = dun_get_player (game, hero) });
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->visible[cell])
      self->dangers[cell] = dun_get_danger (game, hero, cell);
  return self;
}

void
dun_outlook_free (DunOutlook *self)
{
  g_free (self->staying);
  g_free (self->bracing);
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    g_free (self->steps[way]);
  g_free (self->pointed);
  g_free (self->after_pointed);
  g_free (self);
}

void
dun_outlook_point (DunOutlook *self, const Dungeon *game, const GkInput *input)
{
  g_free (self->pointed);
  self->pointed = input != NULL ? dun_preview (game, input) : NULL;
  if (self->pointed != NULL && !self->pointed->is_possible)
    g_clear_pointer (&self->pointed, g_free);
  self->is_aimed =
    self->pointed != NULL && input->command != GK_NO_COMMAND && !dun_is_used_in_place (game, input);
  g_clear_pointer (&self->after_pointed, g_free);
  if (self->pointed != NULL && !self->pointed->takes_turn)
    self->after_pointed =
      dun_preview_staying (&self->pointed->after, &self->pointed->after.heroes[input->player]);
}

gboolean
dun_is_used_in_place (const Dungeon *game, const GkInput *input)
{
  const DunHero *hero = &game->heroes[input->player];
  const DunItem *item = input->command == DUN_USE ? dun_pack_get (game, hero, input->value) : NULL;

  if (input->command == DUN_ABILITY)
    return dun_ability (dun_kit (hero->kit)->abilities[input->value])->aim == DUN_AIM_SELF;
  return item != NULL && dun_item_kind (item->kind)->class != DUN_MISSILE;
}

void
dun_outlook_aim (DunOutlook *self, const Dungeon *game, GkInput input)
{
  const DunHero *hero = &game->heroes[input.player];

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      g_autofree DunPreview *preview = NULL;

      if (!game->visible[cell] || dun_distance (cell, hero->body.cell) > DUN_THROW_STEPS)
        continue;
      input.x = dun_x (cell);
      input.y = dun_y (cell);
      if (dun_is_used_in_place (game, &input) && cell != hero->body.cell)
        continue;
      preview = dun_preview (game, &input);
      self->targets[cell] = preview->is_possible;
    }
}

const DunPreview *
dun_outlook_get_shown (const DunOutlook *self)
{
  return self->pointed != NULL ? self->pointed : self->staying;
}

DunIntent
dun_outlook_get_intent (const DunOutlook *self, const Dungeon *game, const DunActor *monster)
{
  int index = (int) (monster - game->monsters);
  const DunPreview *shown = dun_outlook_get_shown (self);
  const DunPreview *turn = self->after_pointed != NULL ? self->after_pointed : shown;
  const DunActor *after = &shown->after.monsters[index];
  DunIntent intent = { turn->after.monsters[index].deed, dun_preview_get_damage_from (turn, index),
                       .dies = after->hp == 0 || after->kind != monster->kind };

  /* A preview counts it as dead. */
  if (!dun_is_shown (game, monster))
    return (DunIntent) { DUN_DEED_NONE };
  intent.loss = intent.dies ? monster->hp : monster->hp - after->hp;
  if (after->is_dormant ||
      (intent.deed == DUN_DEED_MOVE && intent.damage == 0 && after->alert_turns == 0))
    intent.deed = DUN_DEED_NONE;
  return intent;
}

gboolean
dun_outlook_is_affected (const DunOutlook *self, const DunPreview *move, int monster)
{
  const DunActor *after = &move->after.monsters[monster];
  const DunActor *anyway = &self->staying->after.monsters[monster];

  return (move->tally.touched >> monster & 1) != 0 ||
         (move->takes_turn &&
          (after->hp != anyway->hp ||
           memcmp (after->conditions, anyway->conditions, sizeof after->conditions) != 0));
}

gboolean
dun_outlook_does_bracing_help (const DunOutlook *self)
{
  return self->bracing != NULL &&
         dun_preview_get_damage (self->bracing) != dun_preview_get_damage (self->staying);
}

int
dun_preview_get_loss (const DunPreview *preview, const Dungeon *game)
{
  return game->heroes[preview->player].body.hp - preview->after.heroes[preview->player].body.hp;
}
