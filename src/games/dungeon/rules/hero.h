/* A hero's growth. */
#pragma once

#include "games/dungeon/rules/world.h"

/* A hero with @kit, and with about what they would have found on the way to the game's floor. */
void dun_hero_init (Dungeon *game, DunHero *hero, int kit);

/* Works out the body's powers from what the hero has. */
void dun_hero_refresh (DunHero *hero);

/* Heals a share of their health, as a potion or a spring does. */
void dun_hero_drink (Dungeon *game, DunHero *hero, int percent);

/* Adds one to the bonus of what they wear in @slot. */
void dun_hero_improve (DunHero *hero, DunItemClass slot);

/* The offers depend on the seed, the floor and @occasion, and on what the hero has. */
void dun_hero_offer_boons (const Dungeon *game, DunHero *hero, int occasion);
void dun_hero_take_boon (DunHero *hero, int offer);

/* What coming onto a new floor does for them. */
void dun_hero_arrive (Dungeon *game, DunHero *hero);
