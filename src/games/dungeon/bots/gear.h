/* How the bots value items and boons, in hit points. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Gear is worth its gain over what is worn. Any other item is worth the hit points that it should
 * save. */
int dun_bot_value_item (const Dungeon *game, const DunHero *hero, const DunItem *item);

/* The hit points that using an item of @kind would heal, if that many were missing. */
int dun_bot_measure_healing (const Dungeon *game, const DunHero *hero, const DunItemKind *kind);

/* The index of the best of the hero's offers. */
int dun_bot_choose_boon (const Dungeon *game, const DunHero *hero);
