/* Attacks and their side effects. Nothing here uses random numbers. */
#pragma once

#include "games/dungeon/rules/damage.h"
#include "games/dungeon/rules/strength.h"

/* Cracks heal after this many whole turns without a blow. */
#define DUN_CRACK_TURNS 5

/* One blow, with @extra attack. Returns whether it killed. */
gboolean dun_strike (Dungeon *game, DunActor *attacker, DunActor *target, DunBlow blow, int extra);

/* A melee attack in the direction @way, on all the cells that the attacker's weapon covers. It
 * charges a hero's abilities. Returns whether it killed anyone. */
gboolean dun_swing (Dungeon *game, DunActor *attacker, GkDirection way);

/* Whether moving in the direction @way would attack instead of step. */
gboolean dun_can_swing (const Dungeon *game, const DunActor *attacker, GkDirection way);
