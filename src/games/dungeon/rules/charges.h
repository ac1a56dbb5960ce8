/* The charges that abilities need. */
#pragma once

#include "games/dungeon/rules/world.h"

/* The charges that @hero's ability in @slot, 0 or 1, needs. It never holds more. */
int dun_get_charges_needed (const DunHero *hero, int slot);

gboolean dun_is_charged (const DunHero *hero, int slot);

/* Adds @amount to both abilities of @body. Does nothing for a monster, or a hero who is flowing. */
void dun_charge (Dungeon *game, const DunActor *body, int amount);

/* Takes up to @amount from both. Does nothing for a monster. */
void dun_sap (Dungeon *game, const DunActor *body, int amount);

/* Fills both abilities of a hero's @body, even if they are flowing. */
void dun_charge_fully (Dungeon *game, const DunActor *body);
