/* Attacks, their damage and their side effects. Nothing here uses random numbers. */
#pragma once

#include "games/dungeon/rules/damage.h"

/* Cracks heal after this many whole turns without a blow. */
#define DUN_CRACK_TURNS 5
/* The extra attack of a heavy attack. */
#define DUN_HEAVY_ATTACK 5

/* How a blow is delivered. */
typedef enum
{
  DUN_BY_HAND,
  DUN_SHOT,
  DUN_HEAVY,
} DunBlow;

/* The current values, including conditions, terrain and cracks. */
int dun_get_attack (const Dungeon *game, const DunActor *actor);
int dun_get_defence (const DunActor *actor);

/* The same against one opponent, with the traits that depend on both. Damage is the first minus the
 * second. */
int dun_get_attack_on (const Dungeon *game, const DunActor *attacker, const DunActor *target);
int dun_get_defence_from (const DunActor *target, const DunActor *attacker, DunBlow blow);

/* One blow, with @extra attack. */
void dun_strike (Dungeon *game, DunActor *attacker, DunActor *target, DunBlow blow, int extra);

/* A melee attack in the direction @way, on all the cells that the attacker's weapon covers. */
void dun_swing (Dungeon *game, DunActor *attacker, GkDirection way);

/* Whether moving in the direction @way would attack instead of step. */
gboolean dun_can_swing (const Dungeon *game, const DunActor *attacker, GkDirection way);

/* Pushes @actor a cell, if there is room and it can be pushed. */
void dun_shove (Dungeon *game, DunActor *actor, GkDirection way);
