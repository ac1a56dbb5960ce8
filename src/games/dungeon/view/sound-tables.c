#include "games/dungeon/view/sound-tables.h"

#include "devices/audio/gk-sounds.h"

/* clang-format off */
static const GkSound clang = { GK_NOTES (
  { GK_METAL, 0, 280, 84, 0.56F }, { GK_BELL, 0, 200, 91.5F, 0.28F },
  { GK_DRUM, 0, 70, 64, 0.49F }) };
static const GkSound door = { GK_NOTES (
  { GK_CLICK, 0, 40, 88, 0.71F },
  { GK_BUZZ, 30, 190, 54, 0.26F, 6, .tremolo = 0.8F, .wobble_hz = 32 },
  { GK_DRUM, 0, 110, 50, 0.62F, -3 }) };

const GkSound *const dun_ability_sounds[DUN_N_ABILITIES] = {
  [DUN_BASH] = GK_SOUND (
    { GK_METAL, 0, 340, 57, 0.73F }, { GK_DRUM, 0, 220, 48, 0.73F, -10 },
    { GK_NOISE, 40, 220, 84, 0.31F, -10 }),
  [DUN_GUARD] = GK_SOUND (
    { GK_NOISE, 0, 120, 98, 0.35F, 10, .swells = TRUE }, { GK_METAL, 110, 620, 74, 0.59F },
    { GK_HORN, 110, 320, 55, 0.23F }),
  [DUN_DASH] = GK_SOUND (
    { GK_NOISE, 0, 260, 80, 0.95F, 30 }, { GK_CLICK, 60, 200, 104, 0.64F, .beats = 3 }),
  [DUN_DECOY] = GK_SOUND (
    { GK_WOOD, 0, 110, 55, 0.65F },
    { GK_PLUCK, 70, 480, 62, 0.59F, 5, .vibrato = 2, .wobble_hz = 13 }),
  [DUN_PIERCING_SHOT] = GK_SOUND (
    { GK_PLUCK, 0, 240, 52, 0.78F, -2 }, { GK_WHISTLE, 30, 300, 100, 0.20F, -12 },
    { GK_NOISE, 20, 260, 104, 0.33F, -10 }),
  [DUN_JAW_TRAP] = GK_SOUND (
    { GK_CLICK, 0, 240, 92, 1.14F, 8, .beats = 5 }, { GK_BUZZ, 0, 240, 60, 0.23F, 7 },
    { GK_METAL, 260, 200, 86, 0.73F }),
  [DUN_FLAME_JET] = GK_SOUND (
    { GK_NOISE, 0, 620, 70, 1.04F, 14, .tremolo = 0.5F, .wobble_hz = 19 },
    { GK_CLICK, 80, 520, 100, 0.52F, .beats = 9 }, { GK_DRUM, 0, 200, 40, 0.52F, 7 }),
  [DUN_CONCUSSION] = GK_SOUND (
    { GK_DRUM, 0, 560, 55, 0.56F, -22 }, { GK_NOISE, 0, 240, 80, 0.57F, -16 },
    { GK_GLASS, 100, 700, 100, 0.11F }),
  [DUN_HOOK] = GK_SOUND (
    { GK_METAL, 0, 320, 91, 0.66F, -5, .beats = 8 }, { GK_NOISE, 0, 200, 88, 0.56F, 12 },
    { GK_DRUM, 300, 150, 55, 1.12F, -7 }),
  [DUN_HURL] = GK_SOUND (
    { GK_AH, 0, 180, 50, 0.59F, 5 }, { GK_NOISE, 100, 340, 76, 0.74F, .arch = 16 },
    { GK_DRUM, 400, 240, 45, 1.03F, -9 }),
  [DUN_CHAIN_LIGHTNING] = GK_SOUND (
    { GK_BUZZ, 0, 450, 76, 0.40F, -10, .beats = 3, .vibrato = 7, .wobble_hz = 53 },
    { GK_CLICK, 0, 450, 106, 0.69F, .beats = 3 }, { GK_NOISE, 200, 500, 64, 0.40F, -8 }),
  [DUN_SWITCH] = GK_SOUND (
    { GK_WHISTLE, 0, 320, 67, 0.30F, 19 }, { GK_WHISTLE, 0, 320, 86, 0.30F, -19 },
    { GK_WOOD, 310, 120, 79, 0.55F }),
};

const GkSound *const dun_item_sounds[DUN_GOLD] = {
  [DUN_WEAPON] = GK_SOUND (
    { GK_NOISE, 0, 160, 102, 0.34F, 9, .swells = TRUE }, { GK_METAL, 140, 420, 90, 0.34F }),
  [DUN_ARMOUR] = GK_SOUND (
    { GK_METAL, 0, 300, 68, 0.66F, .beats = 3 }, { GK_NOISE, 0, 240, 84, 0.38F }),
  [DUN_RING] = GK_SOUND ({ GK_GLASS, 0, 460, 96, 0.37F }, { GK_CLICK, 0, 25, 108, 0.31F }),
  [DUN_POTION] = GK_SOUND (
    { GK_WOOD, 0, 60, 74, 0.46F, 12 }, { GK_WOOD, 120, 390, 55, 0.46F, 5, .beats = 3, .arch = 8 }),
  [DUN_SCROLL] = GK_SOUND (
    { GK_NOISE, 0, 200, 106, 0.31F, .beats = 3 },
    { GK_GLASS, 160, 520, 81, 0.37F, 7, .tremolo = 0.6F, .wobble_hz = 13 },
    { GK_OO, 160, 420, 62, 0.20F }),
  [DUN_MISSILE] = &gk_sound_swish,
};

const GkSound *const dun_condition_sounds[DUN_N_CONDITIONS] = {
  [DUN_POISONED] = GK_SOUND ({ GK_WOOD, 80, 320, 72, 0.30F, -9, .beats = 4, .arch = 5 }),
  [DUN_BURNING] = GK_SOUND (
    { GK_NOISE, 40, 320, 78, 0.33F, 12 }, { GK_CLICK, 80, 300, 101, 0.33F, .beats = 5 }),
  [DUN_STUNNED] = GK_SOUND ({ GK_WHISTLE, 80, 420, 93, 0.12F, .vibrato = 2, .wobble_hz = 9 }),
  [DUN_SNARED] = GK_SOUND ({ GK_PLUCK, 60, 260, 50, 0.41F, 5 }),
  [DUN_WEAK] = GK_SOUND ({ GK_HORN, 80, 340, 62, 0.25F, -7 }),
  [DUN_AFRAID] = GK_SOUND ({ GK_OO, 80, 320, 74, 0.11F, 4, .vibrato = 1.2F, .wobble_hz = 15 }),
  [DUN_EXPOSED] = GK_SOUND ({ GK_CLICK, 80, 120, 96, 0.66F, -8, .beats = 2 }),
  [DUN_FURIOUS] = GK_SOUND ({ GK_GROWL, 80, 320, 48, 0.31F, 7, .swells = TRUE }),
  [DUN_STONY] = GK_SOUND ({ GK_NOISE, 80, 300, 66, 0.85F, .tremolo = 1, .wobble_hz = 24 }),
  [DUN_UNSEEN] = GK_SOUND ({ GK_NOISE, 80, 460, 108, 0.33F, -24 }),
  [DUN_MENDING] = GK_IN_KEY ({ GK_GLASS, 80, 420, 79, 0.32F, .tremolo = 0.6F, .wobble_hz = 8 }),
  [DUN_HASTED] = GK_SOUND ({ GK_WOOD, 80, 260, 79, 0.31F, 12, .beats = 6 }),
};

const GkSound *const dun_tile_sounds[DUN_N_TILES] = {
  [DUN_KEG] = GK_SOUND (
    { GK_DRUM, 0, 760, 43, 0.68F, -17 }, { GK_NOISE, 0, 700, 84, 0.61F, -30 },
    { GK_CLICK, 120, 560, 88, 0.27F, -10, .beats = 7 }),
  [DUN_GATE] = GK_SOUND (
    { GK_CLICK, 0, 120, 95, 0.98F, .beats = 2 },
    { GK_BUZZ, 130, 480, 49, 0.41F, 8, .tremolo = 0.8F, .wobble_hz = 27 },
    { GK_METAL, 580, 380, 60, 0.73F }),
  /* A portcullis falls. */
  [DUN_BARS] = GK_WARNING (
    { GK_CLICK, 0, 280, 92, 0.56F, -8, .beats = 8 }, { GK_METAL, 270, 700, 63, 0.84F },
    { GK_DRUM, 270, 320, 45, 0.39F, -7 }),
  /* It is wound up again. */
  [DUN_PORTCULLIS] = GK_SOUND (
    { GK_CLICK, 0, 720, 84, 0.95F, 7, .beats = 10 }, { GK_METAL, 0, 720, 65, 0.35F, 4, .beats = 5 },
    { GK_DRUM, 720, 160, 50, 0.63F }),
  [DUN_SPIKES] = GK_SOUND (
    { GK_NOISE, 0, 70, 102, 0.52F, 10, .swells = TRUE }, { GK_METAL, 60, 240, 88, 0.59F },
    { GK_DRUM, 60, 90, 57, 0.46F }),
  [DUN_FIRE_TRAP] = GK_SOUND (
    { GK_CLICK, 0, 40, 90, 0.75F },
    { GK_NOISE, 40, 460, 68, 1.04F, 20, .tremolo = 0.4F, .wobble_hz = 17 }),
  [DUN_WEB] = GK_SOUND (
    { GK_PLUCK, 0, 320, 55, 0.68F, 7, .vibrato = 0.8F, .wobble_hz = 18 },
    { GK_NOISE, 0, 200, 104, 0.24F }),
  [DUN_JAWS] = GK_SOUND (
    { GK_CLICK, 0, 50, 96, 1.24F },
    { GK_METAL, 0, 260, 72, 0.83F, .tremolo = 0.7F, .wobble_hz = 28 }),
  [DUN_RUNE] = GK_WARNING (
    { GK_HORN, 0, 720, 74, 0.52F, .beats = 3, .arch = 3 },
    { GK_GLASS, 0, 800, 92, 0.59F, .tremolo = 0.8F, .wobble_hz = 13 }),
  [DUN_PEDESTAL] = GK_WARNING (
    { GK_NOISE, 0, 620, 68, 1.10F, .tremolo = 0.9F, .wobble_hz = 19 },
    { GK_HORN, 200, 560, 56, 0.55F, .swells = TRUE },
    { GK_HORN, 200, 560, 62, 0.55F, .swells = TRUE }),
  [DUN_SPRING] = GK_IN_KEY (
    { GK_NOISE, 0, 380, 98, 0.24F, .tremolo = 0.7F, .wobble_hz = 12 },
    { GK_WOOD, 0, 300, 79, 0.36F, .beats = 3 }, { GK_GLASS, 200, 700, 84, 0.42F }),
  [DUN_ANVIL] = GK_IN_KEY (
    { GK_METAL, 0, 240, 84, 0.38F }, { GK_METAL, 240, 700, 84, 0.38F },
    { GK_BELL, 300, 600, 79, 0.19F }),
  [DUN_ALTAR] = GK_IN_KEY (
    { GK_OO, 0, 900, 60, 0.29F }, { GK_AH, 100, 800, 67, 0.19F, .vibrato = 0.2F, .wobble_hz = 5 },
    { GK_BELL, 0, 900, 72, 0.29F }),
  [DUN_GOLD_ALTAR] = GK_IN_KEY (
    { GK_METAL, 0, 300, 91, 0.18F, .beats = 5 }, { GK_OO, 150, 800, 64, 0.22F },
    { GK_BELL, 250, 800, 79, 0.22F }),
  [DUN_HUNGRY_ALTAR] = GK_IN_KEY (
    { GK_GROWL, 0, 420, 36, 0.44F }, { GK_OO, 300, 700, 57, 0.30F },
    { GK_BELL, 380, 700, 69, 0.30F }),
};

const GkSound *const dun_tile_footsteps[DUN_N_TILES] = {
  [DUN_ASH] = &gk_sound_step_sand,
  [DUN_BRIDGE] = &gk_sound_step_wood,
  [DUN_GRASS] = &gk_sound_step_grass,
  [DUN_TRAMPLED] = &gk_sound_step_grass,
  [DUN_CRACKS] = &gk_sound_step_gravel,
  [DUN_BONES] = GK_SOUND (
    { GK_WOOD, 0, 100, 84, 0.13F, -5, .beats = 3 }, { GK_CLICK, 0, 60, 97, 0.19F, .beats = 2 }),
  [DUN_WATER] = GK_SOUND (
    { GK_NOISE, 0, 190, 92, 0.14F, -8 },
    { GK_WOOD, 40, 120, 70, 0.06F, 10, .beats = 2, .arch = 4 }),
};

const GkSoundRow dun_zone_footsteps[] = {
  { "undercroft", &gk_sound_step_stone },
  { "caves", &gk_sound_step_gravel },
  { "crypt", &gk_sound_step_wet },
  { "forge", &gk_sound_step_iron },
  { "spire", &gk_sound_step_marble },
  { NULL },
};

const GkSound *const dun_event_sounds[DUN_N_EVENTS] = {
  [DUN_EVENT_CRACKED] = &clang,
  [DUN_EVENT_BLOCKED] = &clang,
  [DUN_EVENT_DOOR] = &door,
  [DUN_EVENT_ROSE] = &gk_sound_magic,
  [DUN_EVENT_APPEARED] = &gk_sound_magic,
  [DUN_EVENT_WINDS_UP] = &gk_sound_wind_up,
  [DUN_EVENT_STAGE] = &gk_sound_crash,
  [DUN_EVENT_SMASHED] = &gk_sound_crash,
  [DUN_EVENT_COLLIDED] = &gk_sound_crash,
  [DUN_EVENT_GAVE] = &gk_sound_pickup,
  [DUN_EVENT_HURT] = GK_SOUND (
    { GK_DRUM, 0, 130, 59, 0.91F, -12 }, { GK_NOISE, 0, 90, 98, 0.69F, -14 }),
  [DUN_EVENT_DIED] = GK_SOUND (
    { GK_DRUM, 120, 200, 48, 0.62F, -7 }, { GK_NOISE, 40, 280, 84, 0.35F, -20 }),
  [DUN_EVENT_CORRODED] = GK_SOUND (
    { GK_NOISE, 40, 420, 109, 0.50F, .tremolo = 0.7F, .wobble_hz = 41 }),
  [DUN_EVENT_STOLE] = GK_SOUND (
    { GK_NOISE, 0, 130, 92, 0.68F, 12 }, { GK_METAL, 60, 320, 93, 0.68F, -7, .beats = 5 }),
  [DUN_EVENT_SHOVED] = GK_SOUND (
    { GK_NOISE, 0, 170, 74, 0.95F, -6, .tremolo = 0.6F, .wobble_hz = 35 }),
  [DUN_EVENT_FELL] = GK_SOUND (
    { GK_WHISTLE, 0, 620, 88, 0.29F, -22 }, { GK_DRUM, 660, 240, 38, 0.50F, -5 }),
};

const GkSound *const dun_hero_event_sounds[DUN_N_EVENTS] = {
  [DUN_EVENT_HURT] = &gk_sound_hurt,
  [DUN_EVENT_HEALED] = &gk_sound_heal,
  [DUN_EVENT_ROSE] = &gk_sound_prize,
  [DUN_EVENT_JOINED] = &gk_sound_prize,
  [DUN_EVENT_ARRIVED] = &gk_sound_cleared,
  [DUN_EVENT_PACK_FULL] = &gk_sound_locked,
  [DUN_EVENT_LOCKED] = &gk_sound_locked,
  [DUN_EVENT_LEFT] = &gk_sound_locked,
  [DUN_EVENT_SWAPPED] = &gk_sound_swish,
  [DUN_EVENT_READY] = &door,
  [DUN_EVENT_CHARGED] = GK_IN_KEY (
    { GK_PLUCK, 120, 110, 76, 0.31F }, { GK_GLASS, 190, 320, 84, 0.31F }),
  [DUN_EVENT_PAID] = GK_SOUND (
    { GK_METAL, 0, 280, 89, 0.62F, -3, .beats = 4 }, { GK_CLICK, 0, 280, 110, 0.52F, .beats = 6 },
    { GK_WOOD, 280, 110, 57, 0.62F }),
  [DUN_EVENT_FLAGGED] = GK_IN_KEY (
    { GK_WHISTLE, 0, 90, 81, 0.36F }, { GK_WHISTLE, 110, 160, 88, 0.36F }),
};
/* clang-format on */
