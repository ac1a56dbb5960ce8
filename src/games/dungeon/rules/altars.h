/* Altars, which ask a price. Each hero can use a floor's altar once. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Whether @hero has yet to use this floor's altar, and has what an @altar asks. */
gboolean dun_can_pay_altar (const DunHero *hero, DunTile altar);

/* Uses the altar that @hero stands on. Returns FALSE if there is none, or they can't pay. */
gboolean dun_pay_altar (Dungeon *game, DunHero *hero);
