/* The notes of Dungeon's own sounds. A table has NULL for what makes no sound. */
#pragma once

#include "devices/audio/gk-sound.h"
#include "games/dungeon/rules/world.h"

/* The voice of each monster and guardian. */
extern const GkSoundRow dun_monster_sounds[];

extern const GkSound *const dun_ability_sounds[DUN_N_ABILITIES];
/* For using an item, by its DunItemClass. Gold and keys are not used. */
extern const GkSound *const dun_item_sounds[DUN_GOLD];
extern const GkSound *const dun_condition_sounds[DUN_N_CONDITIONS];
/* For a tile that is triggered. */
extern const GkSound *const dun_tile_sounds[DUN_N_TILES];

/* A tile that has no footstep of its own has that of its zone. */
extern const GkSound *const dun_tile_footsteps[DUN_N_TILES];
extern const GkSoundRow dun_zone_footsteps[];

/* For an event about a hero, the second of these comes before the first. */
extern const GkSound *const dun_event_sounds[DUN_N_EVENTS];
extern const GkSound *const dun_hero_event_sounds[DUN_N_EVENTS];
