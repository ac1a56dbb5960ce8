/* Dungeon as a game: from floor to floor, and the score. */
#pragma once

#include "games/dungeon/world.h"

extern const GkRules gk_dungeon_rules;
extern const GkRules gk_dungeon_pair_rules;
extern const GkChapter dun_scoring;

/* Whether no guardian bars the stairs, and the hero stands on them. A hero whose friend is waiting
 * there can follow from anywhere, but during a fight only from close by. */
gboolean dun_can_climb (const Dungeon *game, const DunHero *hero);
