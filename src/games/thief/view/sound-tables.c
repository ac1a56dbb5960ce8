#include "games/thief/view/sound-tables.h"

#include "devices/audio/gk-sounds.h"

/* clang-format off */
const GkSoundRow thief_guard_sounds[] = {
  /* A whistle with a pea in it. */
  { "watchman", GK_WARNING (
    { GK_WHISTLE, 0, 90, 96, 0.42F, .vibrato = 0.8F, .wobble_hz = 34 },
    { GK_WHISTLE, 130, 240, 96, 0.42F, .vibrato = 0.8F, .tremolo = 0.5F, .wobble_hz = 34 }) },
  { "armour", GK_WARNING (
    { GK_METAL, 0, 180, 67, 0.92F }, { GK_METAL, 150, 280, 63, 0.92F },
    { GK_CLICK, 0, 300, 100, 0.46F, .beats = 4 }) },
  { "hound", GK_WARNING (
    { GK_AH, 0, 400, 55, 0.60F, -2, .beats = 2, .arch = 7 },
    { GK_GROWL, 0, 400, 46, 0.56F, .beats = 2, .arch = 7 }) },
  /* “Miaow.” */
  { "cat", GK_WARNING (
    { GK_EE, 0, 170, 75, 0.40F, 5, .swells = TRUE },
    { GK_AH, 130, 340, 80, 0.50F, -8, .vibrato = 0.3F, .wobble_hz = 7 }) },
  /* Wings, and a coo. */
  { "pigeon", GK_WARNING (
    { GK_NOISE, 0, 240, 84, 0.66F, .beats = 4 },
    { GK_OO, 140, 330, 64, 0.66F, .arch = 3, .tremolo = 0.8F, .wobble_hz = 24 }) },
  { "moth", GK_WARNING (
    { GK_NOISE, 0, 400, 88, 1.50F, .arch = 6, .tremolo = 1, .wobble_hz = 26 },
    { GK_BUZZ, 0, 400, 55, 0.50F, .arch = 2, .tremolo = 1, .wobble_hz = 26 }) },
  /* A slurp. */
  { "snail", GK_WARNING (
    { GK_OO, 0, 340, 55, 0.73F, 12, .tremolo = 0.7F, .wobble_hz = 17, .swells = TRUE },
    { GK_WOOD, 330, 90, 79, 0.81F, 10 }, { GK_NOISE, 0, 340, 92, 0.25F, 8 }) },
  { "scarab", GK_WARNING (
    { GK_BUZZ, 0, 340, 50, 0.98F, .arch = 3, .tremolo = 0.5F, .wobble_hz = 45 },
    { GK_CLICK, 0, 340, 104, 0.98F, .beats = 6 }) },
  /* A groan. */
  { "mummy", GK_WARNING (
    { GK_OO, 0, 520, 47, 0.60F, -4, .arch = 3 }, { GK_GROWL, 0, 520, 47, 0.42F, -4, .arch = 3 },
    { GK_NOISE, 0, 500, 98, 0.10F }) },
  { "yeti", GK_WARNING (
    { GK_GROWL, 0, 200, 45, 0.88F, 7 },
    { GK_AH, 170, 380, 55, 0.72F, -9, .vibrato = 0.5F, .wobble_hz = 8 },
    { GK_DRUM, 0, 200, 40, 0.58F, -5 }) },
  /* A bray. */
  { "penguin", GK_WARNING (
    { GK_BUZZ, 0, 200, 69, 0.62F, .beats = 2, .arch = 3 },
    { GK_AH, 200, 240, 72, 0.71F, .arch = 4, .tremolo = 0.5F, .wobble_hz = 30 }) },
  { "ghost", GK_WARNING (
    { GK_OO, 0, 620, 74, 0.33F, -8, .arch = 4, .vibrato = 0.8F, .wobble_hz = 7 },
    { GK_NOISE, 0, 600, 90, 0.07F, -8 }) },
  /* Bones, and a chain. */
  { "skeleton", GK_WARNING (
    { GK_WOOD, 0, 280, 79, 0.95F, -5, .beats = 6 },
    { GK_METAL, 100, 300, 93, 0.57F, .beats = 4 }) },
  /* It draws breath. */
  { "puffer", GK_WARNING (
    { GK_EE, 0, 560, 60, 0.43F, 14, .tremolo = 0.7F, .wobble_hz = 19, .swells = TRUE },
    { GK_NOISE, 0, 560, 80, 0.36F, 20, .swells = TRUE }) },
  { "crab", GK_WARNING (
    { GK_CLICK, 0, 300, 93, 1.29F, 5, .beats = 6 }, { GK_WOOD, 0, 300, 81, 0.52F, .beats = 3 }) },
  { "spinner", GK_WARNING (
    { GK_WHISTLE, 0, 480, 79, 0.47F, .arch = 3, .vibrato = 1.5F, .wobble_hz = 13 },
    { GK_BUZZ, 0, 480, 67, 0.24F, .arch = 3, .vibrato = 1.5F, .wobble_hz = 13 }) },
  { "cuckoo", GK_WARNING (
    { GK_CLICK, 0, 120, 96, 0.61F, .beats = 3 }, { GK_WHISTLE, 120, 170, 79, 0.55F },
    { GK_WHISTLE, 340, 260, 75, 0.55F }) },
  { NULL },
};

const GkSoundRow thief_boss_sounds[] = {
  /* A rhinoceros snorts and bellows. */
  { "curator", GK_WARNING (
    { GK_NOISE, 0, 260, 86, 0.85F, .beats = 2 }, { GK_GROWL, 240, 480, 40, 1.00F, 7 },
    { GK_HORN, 240, 480, 52, 0.43F, 7 }) },
  /* A screech, and grinding stone. */
  { "gargoyle", GK_WARNING (
    { GK_GROWL, 0, 460, 68, 0.65F, -6, .arch = 7 },
    { GK_NOISE, 0, 420, 72, 0.56F, .tremolo = 0.9F, .wobble_hz = 28 }) },
  /* Her jaws clap, and she hisses. */
  { "flytrap", GK_WARNING (
    { GK_CLICK, 0, 160, 84, 1.14F, .beats = 2 },
    { GK_EE, 120, 400, 66, 0.45F, 8, .vibrato = 1.5F, .wobble_hz = 12 },
    { GK_NOISE, 120, 380, 105, 0.34F, .swells = TRUE }) },
  /* A chant. */
  { "sphinx", GK_WARNING (
    { GK_AH, 0, 820, 50, 0.48F, .swells = TRUE }, { GK_AH, 0, 820, 57, 0.42F, 1, .swells = TRUE },
    { GK_OO, 0, 820, 63, 0.35F, .vibrato = 0.4F, .wobble_hz = 6, .swells = TRUE },
    { GK_METAL, 0, 700, 62, 0.42F }) },
  /* Three honks. */
  { "walrus", GK_WARNING (
    { GK_OO, 0, 570, 48, 0.78F, -3, .beats = 3, .arch = 6 },
    { GK_GROWL, 0, 570, 41, 0.64F, -3, .beats = 3, .arch = 6 }) },
  /* The ship's bell, and “Arr”. */
  { "captain", GK_WARNING (
    { GK_METAL, 0, 440, 84, 0.52F, .beats = 2 }, { GK_GROWL, 160, 520, 50, 0.69F, -4, .arch = 4 },
    { GK_AH, 160, 520, 50, 0.39F, -4, .arch = 4 }) },
  /* Its lure, and the jaws behind it. */
  { "angler", GK_WARNING (
    { GK_GLASS, 0, 500, 91, 0.57F, .tremolo = 0.7F, .wobble_hz = 8 },
    { GK_OO, 80, 560, 45, 0.71F, 7, .vibrato = 2, .wobble_hz = 10 },
    { GK_GROWL, 80, 560, 38, 0.71F, 7, .swells = TRUE }) },
  /* It ticks, and strikes out of tune. */
  { "timekeeper", GK_WARNING (
    { GK_CLICK, 0, 360, 94, 1.06F, .beats = 6 }, { GK_METAL, 0, 700, 60, 0.79F },
    { GK_METAL, 300, 700, 66, 0.79F }) },
  { NULL },
};

const GkSound *const thief_attack_sounds[THIEF_N_ATTACK_SOUNDS] = {
  [THIEF_MOVE_CHARGE] = GK_SOUND (
    { GK_DRUM, 0, 720, 52, 0.56F, .beats = 6 }, { GK_NOISE, 0, 720, 76, 0.52F, 8 }),
  [THIEF_MOVE_LEAP] = &gk_sound_crash,
  [THIEF_MOVE_FAN] = GK_SOUND (
    { GK_CLICK, 0, 240, 86, 0.85F, 6, .beats = 4 },
    { GK_WOOD, 0, 240, 67, 0.42F, .beats = 4, .arch = -6 }),
  [THIEF_MOVE_BEAM] = GK_SOUND (
    { GK_BUZZ, 0, 1300, 57, 0.52F, 5, .tremolo = 0.4F, .wobble_hz = 21 },
    { GK_WHISTLE, 0, 1300, 81, 0.20F, 5, .vibrato = 0.4F, .wobble_hz = 21 }),
  [THIEF_MOVE_RING] = GK_SOUND (
    { GK_DRUM, 0, 240, 50, 0.66F, -9 }, { GK_NOISE, 0, 460, 100, 0.38F, -22 }),
  [THIEF_MOVE_BROADSIDE] = GK_SOUND (
    { GK_DRUM, 0, 660, 47, 0.61F, -5, .beats = 3 },
    { GK_NOISE, 0, 660, 80, 0.75F, -9, .beats = 3 }),
  [THIEF_MOVE_CHASE] = GK_SOUND (
    { GK_NOISE, 0, 700, 70, 0.76F, 10, .tremolo = 0.7F, .wobble_hz = 9 },
    { GK_WOOD, 0, 640, 58, 0.46F, 9, .beats = 8, .arch = 5 }),
  [THIEF_MOVE_SPIRAL] = GK_SOUND (
    { GK_CLICK, 0, 900, 90, 0.87F, 10, .beats = 15 },
    { GK_METAL, 0, 900, 72, 0.36F, 7, .beats = 5 }),
};

const GkSoundRow thief_danger_sounds[] = {
  { "searchlights", GK_WARNING (
    { GK_DRUM, 0, 100, 55, 1.02F },
    { GK_BUZZ, 40, 420, 52, 0.75F, .tremolo = 0.3F, .wobble_hz = 50, .swells = TRUE },
    { GK_METAL, 0, 160, 76, 0.61F }) },
  { "holes", GK_WARNING (
    { GK_CLICK, 0, 300, 92, 1.54F, -5, .beats = 5 }, { GK_NOISE, 330, 360, 84, 1.16F, -18 },
    { GK_WOOD, 360, 300, 76, 0.58F, -12, .beats = 4 }) },
  { "vines", GK_WARNING (
    { GK_BUZZ, 0, 300, 50, 0.48F, 9, .tremolo = 0.9F, .wobble_hz = 30, .swells = TRUE },
    { GK_NOISE, 300, 300, 90, 0.96F, 18 }, { GK_CLICK, 330, 40, 102, 1.28F }) },
  { "boulders", GK_WARNING (
    { GK_NOISE, 0, 1000, 66, 1.23F, .tremolo = 0.7F, .wobble_hz = 11 },
    { GK_GROWL, 200, 800, 30, 0.77F, .tremolo = 0.6F, .wobble_hz = 6 },
    { GK_DRUM, 330, 300, 41, 0.77F, -5 }) },
  { "icicles", GK_WARNING (
    { GK_WHISTLE, 60, 270, 101, 0.24F, -9, .swells = TRUE }, { GK_CLICK, 330, 60, 106, 1.18F },
    { GK_GLASS, 330, 270, 98, 0.59F, 5, .beats = 3 }) },
  { "kegs", GK_WARNING (
    { GK_BUZZ, 0, 520, 50, 1.03F, 6, .tremolo = 0.9F, .wobble_hz = 26 },
    { GK_WOOD, 300, 400, 64, 0.81F, .beats = 4 }) },
  { "current", GK_WARNING (
    { GK_NOISE, 0, 700, 76, 0.93F, .arch = 9 },
    { GK_WOOD, 100, 540, 72, 0.56F, 7, .beats = 6, .arch = 6 }) },
  { "hands", GK_WARNING (
    { GK_CLICK, 0, 320, 86, 1.17F, .beats = 2 }, { GK_METAL, 330, 800, 57, 0.91F }) },
  { NULL },
};

const GkSoundRow thief_footsteps[] = {
  { "hall", &gk_sound_step_marble },
  { "rooftops", &gk_sound_step_stone },
  { "glasshouse", &gk_sound_step_grass },
  { "tomb", &gk_sound_step_sand },
  { "glacier", &gk_sound_step_gravel },
  { "galleon", &gk_sound_step_wood },
  { "reef", &gk_sound_step_wet },
  { "clockwork", &gk_sound_step_iron },
  { NULL },
};

const GkSound *const thief_event_sounds[THIEF_N_EVENTS] = {
  [THIEF_EVENT_CHAIN] = &gk_sound_multiplier,
  [THIEF_EVENT_CHAIN_LOST] = &gk_sound_chain_break,
  [THIEF_EVENT_NEAR_MISS] = &gk_sound_swish,
  [THIEF_EVENT_HIT] = &gk_sound_hurt,
  [THIEF_EVENT_EXTRA_LIFE] = &gk_sound_heal,
  [THIEF_EVENT_CLEARED] = &gk_sound_cleared,
  [THIEF_EVENT_SNATCHED] = &gk_sound_prize,
  [THIEF_EVENT_FADED] = GK_SOUND ({ GK_GLASS, 0, 300, 86, 0.22F, -7 }),
  [THIEF_EVENT_CHANGED] = GK_SOUND (
    { GK_NOISE, 0, 260, 92, 0.33F, -16 }, { GK_WOOD, 0, 120, 62, 0.20F, 7 }),
  [THIEF_EVENT_METER_FULL] = GK_IN_KEY (
    { GK_HORN, 0, 90, 72, 0.28F }, { GK_HORN, 90, 200, 79, 0.28F },
    { GK_GLASS, 90, 600, 91, 0.28F, .tremolo = 0.6F, .wobble_hz = 12 }),
  /* A brass stab, and a cymbal. */
  [THIEF_EVENT_DARING] = GK_IN_KEY (
    { GK_NOISE, 0, 260, 80, 0.57F, 26, .swells = TRUE }, { GK_HORN, 0, 110, 60, 0.43F },
    { GK_HORN, 110, 110, 67, 0.43F },
    { GK_HORN, 220, 480, 72, 0.43F, .tremolo = 0.3F, .wobble_hz = 9 },
    { GK_HORN, 220, 480, 76, 0.32F }, { GK_HORN, 220, 480, 81, 0.23F },
    { GK_NOISE, 220, 700, 115, 0.29F }),
  [THIEF_EVENT_POCKET] = GK_IN_KEY (
    { GK_NOISE, 0, 90, 96, 0.43F, 10 }, { GK_METAL, 60, 210, 88, 0.37F, .beats = 3 },
    { GK_PLUCK, 60, 140, 67, 0.50F }, { GK_PLUCK, 150, 300, 76, 0.50F }),
  [THIEF_EVENT_JEWEL] = GK_IN_KEY (
    { GK_GLASS, 0, 700, 72, 0.43F }, { GK_GLASS, 70, 700, 76, 0.38F },
    { GK_GLASS, 140, 700, 79, 0.38F }, { GK_GLASS, 210, 900, 84, 0.38F },
    { GK_GLASS, 280, 1200, 91, 0.27F, .tremolo = 0.6F, .wobble_hz = 11 },
    { GK_HORN, 210, 700, 60, 0.24F }, { GK_HORN, 210, 700, 67, 0.19F }),
};

const GkSound *const thief_state_sounds[THIEF_N_SOUNDS] = {
  /* An arc crackles. */
  [THIEF_SOUND_BORDER] = GK_WARNING (
    { GK_BUZZ, 0, 110, 69, 1.07F, .vibrato = 1.2F, .tremolo = 0.6F, .wobble_hz = 60 },
    { GK_CLICK, 0, 110, 104, 0.86F, .beats = 4 }),
  [THIEF_SOUND_COUNTDOWN] = GK_IN_KEY (
    { GK_WOOD, 0, 110, 79, 0.66F }, { GK_CLICK, 0, 25, 98, 0.33F }),
};
/* clang-format on */
