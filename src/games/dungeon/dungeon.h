/* Dungeon as a game: from floor to floor, and the score. */
#pragma once

#include "games/dungeon/world.h"

extern const GkRules gk_dungeon_rules;
extern const GkChapter dun_scoring;

/* Whether the hero stands on the stairs, and no guardian bars them. */
gboolean dun_can_climb (const Dungeon *game, const DunHero *hero);
