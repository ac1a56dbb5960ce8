/* Which boons a hero is offered. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Picks the boons that @hero may choose from. They depend only on the seed, the floor, what the
 * hero has and has been offered, and @occasion, a number that tells apart the offers of one floor.
 */
void dun_offer_boons (const Dungeon *game, DunHero *hero, int occasion);

/* Whether arriving on @floor brings a boon. After a guardian, its prize takes the place of one. */
gboolean dun_floor_gives_boon (int floor);

/* How many boons of @family @hero has. */
int dun_count_family (const DunHero *hero, DunFamily family);

/* Whether @hero has any way to do what @need asks for. */
gboolean dun_meets_need (const DunHero *hero, DunNeed need);
