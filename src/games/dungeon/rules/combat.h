/* Blows, and what they do besides damage. Nothing here draws a random number. */
#pragma once

#include "games/dungeon/rules/damage.h"

/* Cracks heal after this many whole turns without a blow. */
#define DUN_CRACK_TURNS 5
/* What a heavy attack adds. */
#define DUN_HEAVY_ATTACK 5

typedef enum
{
  DUN_BY_HAND,
  DUN_SHOT,
  DUN_HEAVY,
} DunBlow;

/* As they stand now, with conditions, terrain and cracks. */
int dun_get_attack (const Dungeon *game, const DunActor *actor);
int dun_get_defence (const DunActor *actor);

/* The two numbers that a blow is the difference of, with what depends on the other side. */
int dun_get_attack_on (const Dungeon *game, const DunActor *attacker, const DunActor *target);
int dun_get_defence_from (const DunActor *target, const DunActor *attacker, DunBlow blow);

/* One blow, with @extra attack. */
void dun_strike (Dungeon *game, DunActor *attacker, DunActor *target, DunBlow blow, int extra);

/* A turn's attack by hand to one side, in the pattern of the attacker's weapon. */
void dun_swing (Dungeon *game, DunActor *attacker, GkDirection way);

/* Whether going @way would be a swing rather than a step. */
gboolean dun_can_swing (const Dungeon *game, const DunActor *attacker, GkDirection way);

/* Pushes @actor a cell, if there is room and it can be pushed. */
void dun_shove (Dungeon *game, DunActor *actor, GkDirection way);
