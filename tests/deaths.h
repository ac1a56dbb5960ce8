/* Deaths of the bots that play as people do, to look for ways out of. */
#pragma once

#include "core/replay/gk-replay.h"

/* The replay of a run that ends in a death, or NULL if the bot of this @seed does not die soon.
 * Dungeon's `habit` plays from the first floor. Labyrinth's `human` and Jewel Thief's `careful`,
 * which play the same however many lives they have, begin on their last, at a level that the seed
 * picks. */
GkReplay *record_death (const GkRules *rules, int seed);

/* The death of the first seed after @seed that has one. It sets @seed to that. */
GkReplay *record_next_death (const GkRules *rules, int *seed);
