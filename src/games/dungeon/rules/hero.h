/* Creating a hero, and changing their powers with gear, boons and new floors. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Sets up @hero with @kit. On a floor above the first, they also get about the upgrades that they
 * would have found on the way there. */
void dun_hero_init (Dungeon *game, DunHero *hero, int kit);

/* Recomputes the hero's powers from their kit, the floor, potions, gear and boons. */
void dun_hero_refresh (const Dungeon *game, DunHero *hero);

/* The hit points that a potion or spring of @percent heals. */
int dun_hero_measure_healing (const Dungeon *game, const DunHero *hero, int percent);

void dun_hero_heal (Dungeon *game, DunHero *hero, int percent);

/* Adds one to the bonus of what they wear in @slot. */
void dun_hero_improve (const Dungeon *game, DunHero *hero, DunItemClass slot);

/* @offer is an index into DunHero.offers. */
void dun_hero_take_boon (const Dungeon *game, DunHero *hero, int offer);

/* Prepares @hero for a new floor: revives and heals them, charges their abilities, refills their
 * supply, and offers boons. */
void dun_hero_arrive (Dungeon *game, DunHero *hero);
