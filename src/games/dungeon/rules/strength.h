/* Attack, defence and the damage of a blow. These only compute, and change nothing. */
#pragma once

#include "games/dungeon/rules/world.h"

/* How a blow is delivered. */
typedef enum
{
  DUN_BY_HAND,
  DUN_BY_ABILITY,
  DUN_SHOT, /* or thrown */
  DUN_HEAVY,
} DunBlow;

/* The current values, including conditions, terrain, allies and cracks. */
int dun_get_attack (const Dungeon *game, const DunActor *actor);
int dun_get_defence (const Dungeon *game, const DunActor *actor);

/* What a nearby leader adds to a monster's attack, and a protector to its defence. */
int dun_get_rally (const Dungeon *game, const DunActor *actor);
int dun_get_protection (const Dungeon *game, const DunActor *actor);

/* Whether @blow has the effects of the attacker's traits. What a hero throws has none. */
gboolean dun_blow_has_traits (const DunActor *attacker, DunBlow blow);

/* The two sides of one blow, with all that depends on the other and on the kind of blow. */
int dun_get_attack_on (const Dungeon *game,
                       const DunActor *attacker,
                       const DunActor *target,
                       DunBlow blow);
int dun_get_defence_from (const Dungeon *game,
                          const DunActor *target,
                          const DunActor *attacker,
                          DunBlow blow);

/* Whether @target's raised guard stops @blow. A hero's stops any, and a monster's those by hand. */
gboolean dun_is_blocked (const DunActor *target, DunBlow blow);

/* The hit points that one blow with @extra attack takes. */
int dun_measure_blow (const Dungeon *game,
                      const DunActor *attacker,
                      const DunActor *target,
                      DunBlow blow,
                      int extra);

/* The damage of a collision on this floor. Spikes, jaws and kegs deal multiples of it. */
int dun_get_impact (const Dungeon *game);
int dun_get_spike_damage (const Dungeon *game, const DunActor *actor);
