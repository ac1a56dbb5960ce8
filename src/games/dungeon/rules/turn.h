/* Taking a turn: a hero's action, and then the monsters, fire and conditions. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Whether @hero is active, and has a turn to take or a boon to choose. */
gboolean dun_can_act (const DunHero *hero);

/* What came of an input. */
typedef enum
{
  DUN_REFUSED,
  DUN_WAS_FREE, /* it was done, and the hero can act again */
  DUN_TOOK_TURN,
} DunResult;

/* Performs @input for @hero. If that takes their turn, the world
 * advances: at once, or when the round is complete. It does not climb stairs or update what the
 * heroes see. */
DunResult dun_take_turn (Dungeon *game, DunHero *hero, const GkInput *input);

/* Advances the world for each hero who has acted and need not wait for the other. */
void dun_advance_world (Dungeon *game);

/* Whether the guardian, if any, is dead and @hero stands on the stairs. If the friend is already
 * waiting there, @hero can follow from anywhere, but during a fight only from close by. */
gboolean dun_can_climb (const Dungeon *game, const DunHero *hero);
