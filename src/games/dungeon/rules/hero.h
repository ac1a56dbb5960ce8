/* Creating a hero, and changing their powers with gear, boons and new floors. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Sets up @hero with @kit. On a floor above the first, they also get about the upgrades that they
 * would have found on the way there. */
void dun_hero_init (Dungeon *game, DunHero *hero, int kit);

/* Recomputes the hero's powers from their kit, potions, gear and boons. */
void dun_hero_refresh (DunHero *hero);

/* Heals @percent of the hero's full health, or more with DUN_HERBS. For potions and springs. */
void dun_hero_heal (Dungeon *game, DunHero *hero, int percent);

/* Adds one to the bonus of what they wear in @slot. */
void dun_hero_improve (DunHero *hero, DunItemClass slot);

/* Picks the boons that @hero may choose from. They depend only on the seed, the floor, what the
 * hero has, and @occasion, a number that tells apart the offers of one floor. */
void dun_hero_offer_boons (const Dungeon *game, DunHero *hero, int occasion);

/* @offer is an index into DunHero.offers. */
void dun_hero_take_boon (DunHero *hero, int offer);

/* Prepares @hero for a new floor: revives and heals them, refills their supply, and offers
 * boons. */
void dun_hero_arrive (Dungeon *game, DunHero *hero);
