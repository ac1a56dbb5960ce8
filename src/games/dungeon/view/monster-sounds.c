#include "games/dungeon/view/sound-tables.h"

/* clang-format off */
const GkSoundRow dun_monster_sounds[] = {
  /* The Undercroft */
  { "rat", GK_WARNING (
    { GK_WHISTLE, 0, 240, 99, 0.30F, .beats = 3, .arch = 4 },
    { GK_EE, 0, 240, 87, 0.11F, .beats = 3, .arch = 4 }) },
  { "goblin", GK_WARNING ({ GK_EE, 0, 110, 60, 0.59F, 4 }, { GK_GROWL, 100, 220, 59, 0.87F, -5 }) },
  { "beetle", GK_WARNING (
    { GK_CLICK, 0, 280, 90, 1.44F, .beats = 5 }, { GK_BUZZ, 60, 220, 45, 0.36F }) },
  { "bat", GK_WARNING (
    { GK_WHISTLE, 0, 200, 104, 0.42F, -5, .beats = 4, .arch = -4 },
    { GK_NOISE, 60, 300, 82, 0.54F, .beats = 4 }) },
  { "slinger", GK_WARNING (
    { GK_NOISE, 0, 420, 86, 0.67F, 8, .beats = 3, .arch = 6 },
    { GK_AH, 300, 130, 71, 0.67F, .arch = 5 }) },
  { "pikeman", GK_WARNING (
    { GK_METAL, 0, 200, 80, 0.40F }, { GK_AH, 60, 200, 60, 0.70F, 5 },
    { GK_DRUM, 0, 100, 52, 0.34F }) },
  { "cutpurse", GK_WARNING (
    { GK_EE, 0, 330, 66, 0.68F, -4, .beats = 4 }, { GK_METAL, 240, 180, 93, 0.37F, .beats = 2 }) },
  { "ogre", GK_WARNING (
    { GK_OO, 0, 300, 45, 0.67F, 5 }, { GK_GROWL, 380, 420, 38, 1.04F, -3, .arch = 3 }) },
  { "drummer", GK_WARNING (
    { GK_DRUM, 0, 240, 62, 0.68F, .beats = 4 }, { GK_DRUM, 260, 260, 55, 1.02F, -3 },
    { GK_CLICK, 0, 320, 92, 0.68F, .beats = 4 }) },
  { "toad", GK_WARNING (
    { GK_AH, 0, 170, 43, 1.43F, 3, .tremolo = 1, .wobble_hz = 36 },
    { GK_AH, 220, 200, 48, 1.43F, 5, .tremolo = 1, .wobble_hz = 36 }) },

  /* The Wild Caves */
  { "wolf", GK_WARNING (
    { GK_OO, 0, 760, 66, 0.35F, 2, .arch = 7, .vibrato = 0.2F, .wobble_hz = 5 },
    { GK_AH, 0, 300, 62, 0.11F, 9 }) },
  { "spider", GK_WARNING (
    { GK_CLICK, 0, 360, 103, 1.47F, -7, .beats = 9 }, { GK_NOISE, 150, 280, 108, 0.46F }) },
  { "slime", GK_WARNING (
    { GK_WOOD, 0, 330, 57, 0.60F, 9, .beats = 3, .arch = 9 },
    { GK_OO, 60, 340, 52, 0.45F, 8, .vibrato = 3, .wobble_hz = 11 }) },
  { "snapvine", GK_WARNING (
    { GK_NOISE, 0, 200, 102, 0.32F, .swells = TRUE }, { GK_CLICK, 200, 140, 85, 0.74F, .beats = 2 },
    { GK_PLUCK, 200, 200, 64, 0.76F, -7 }) },
  { "puffball", GK_WARNING (
    { GK_NOISE, 0, 420, 82, 0.61F, 12, .swells = TRUE }, { GK_OO, 400, 130, 69, 0.61F, -7 }) },
  { "boar", GK_WARNING (
    { GK_GROWL, 0, 270, 45, 0.97F, .beats = 3, .arch = 4 },
    { GK_EE, 270, 220, 76, 0.50F, .arch = 5, .tremolo = 0.5F, .wobble_hz = 32 }) },
  { "viper", GK_WARNING (
    { GK_NOISE, 0, 560, 106, 0.61F, -3, .swells = TRUE },
    { GK_CLICK, 0, 480, 98, 0.61F, .beats = 16 }) },
  { "shaman", GK_WARNING (
    { GK_OO, 0, 480, 57, 0.73F, 3, .beats = 3, .arch = 2 },
    { GK_CLICK, 0, 480, 106, 0.58F, .beats = 8 }) },
  { "bear", GK_WARNING (
    { GK_GROWL, 0, 640, 43, 0.91F, -7, .arch = 5 }, { GK_DRUM, 0, 200, 38, 0.35F }) },
  { "hornet", GK_WARNING (
    { GK_BUZZ, 0, 480, 59, 0.72F, 3, .arch = 4, .vibrato = 0.5F, .wobble_hz = 15 }) },
  { "tortoise", GK_WARNING (
    { GK_WOOD, 0, 260, 64, 0.87F, .beats = 2 }, { GK_AH, 200, 400, 44, 0.72F, -2 },
    { GK_NOISE, 200, 400, 84, 0.21F }) },

  /* The Flooded Crypt */
  { "skeleton", GK_WARNING (
    { GK_WOOD, 0, 350, 82, 0.87F, -8, .beats = 7 }, { GK_CLICK, 20, 350, 95, 0.87F, .beats = 5 }) },
  { "eel", GK_WARNING (
    { GK_NOISE, 0, 200, 94, 0.63F, -8 },
    { GK_BUZZ, 100, 300, 71, 0.63F, .vibrato = 4, .wobble_hz = 27 }) },
  { "rust-crab", GK_WARNING (
    { GK_METAL, 0, 280, 75, 1.18F, .beats = 4 },
    { GK_BUZZ, 200, 220, 78, 0.39F, -3, .tremolo = 0.9F, .wobble_hz = 42 }) },
  { "wraith", GK_WARNING (
    { GK_EE, 0, 680, 73, 0.41F, -7, .vibrato = 0.7F, .wobble_hz = 6, .swells = TRUE },
    { GK_NOISE, 0, 680, 96, 0.35F, -10, .swells = TRUE }) },
  { "leech", GK_WARNING (
    { GK_OO, 0, 420, 52, 0.67F, 15, .beats = 2, .swells = TRUE },
    { GK_NOISE, 0, 420, 90, 0.33F, 10, .beats = 2, .swells = TRUE }) },
  { "necromancer", GK_WARNING (
    { GK_AH, 0, 620, 47, 0.52F, .beats = 2 }, { GK_OO, 0, 620, 53, 0.46F, -1 },
    { GK_BELL, 0, 600, 77, 0.29F }) },
  { "troll", GK_WARNING (
    { GK_GROWL, 0, 390, 46, 0.83F, -5, .beats = 2, .arch = 3 },
    { GK_EE, 0, 390, 50, 0.53F, .beats = 2 }) },
  { "bellringer", GK_WARNING (
    { GK_METAL, 0, 900, 64, 0.65F },
    { GK_BELL, 0, 900, 76, 0.33F, .tremolo = 0.5F, .wobble_hz = 5 }) },
  { "angler", GK_WARNING (
    { GK_GLASS, 0, 380, 88, 0.67F, .vibrato = 0.5F, .wobble_hz = 9 },
    { GK_OO, 240, 200, 55, 0.74F, -10 }, { GK_CLICK, 420, 70, 80, 1.48F }) },

  /* The Ember Forge */
  { "imp", GK_WARNING ({ GK_EE, 0, 420, 81, 0.46F, -7, .beats = 6, .arch = 3 }) },
  { "hellhound", GK_WARNING (
    { GK_GROWL, 0, 390, 53, 0.88F, -2, .beats = 3, .arch = 6 },
    { GK_NOISE, 0, 460, 100, 0.32F, .tremolo = 0.8F, .wobble_hz = 30 }) },
  { "golem", GK_WARNING (
    { GK_METAL, 0, 520, 65, 1.08F, .beats = 2 }, { GK_NOISE, 300, 320, 104, 0.36F, -5 }) },
  { "salamander", GK_WARNING (
    { GK_NOISE, 0, 520, 74, 0.64F, 16, .swells = TRUE }, { GK_GROWL, 240, 300, 57, 0.43F, 4 }) },
  { "mimic", GK_WARNING (
    { GK_BUZZ, 0, 240, 52, 0.58F, 9, .tremolo = 0.9F, .wobble_hz = 33 },
    { GK_GROWL, 200, 240, 49, 1.01F, -4 }, { GK_WOOD, 430, 140, 65, 0.81F }) },
  { "crossbowman", GK_WARNING (
    { GK_CLICK, 0, 300, 88, 1.19F, 6, .beats = 6 }, { GK_PLUCK, 310, 260, 62, 1.04F, 1 }) },
  { "bomber", GK_WARNING (
    { GK_NOISE, 0, 500, 110, 0.37F, .tremolo = 0.7F, .wobble_hz = 37 },
    { GK_AH, 120, 360, 68, 0.54F, 4, .beats = 4, .arch = 2 }) },
  { "slag", GK_WARNING (
    { GK_WOOD, 0, 480, 57, 0.62F, 5, .beats = 4, .arch = 10 }, { GK_NOISE, 0, 540, 99, 0.52F, -6 },
    { GK_GROWL, 0, 500, 33, 0.68F }) },
  { "foreman", GK_WARNING (
    { GK_OO, 0, 130, 55, 0.56F, 3 }, { GK_EE, 110, 230, 59, 0.56F, -3 },
    { GK_GROWL, 0, 320, 50, 0.39F }, { GK_WHISTLE, 340, 160, 94, 0.28F }) },

  /* The Starlit Spire */
  { "gargoyle", GK_WARNING (
    { GK_NOISE, 0, 300, 70, 0.82F, .tremolo = 1, .wobble_hz = 23 },
    { GK_GROWL, 220, 340, 71, 0.59F, -9 }) },
  { "duellist", GK_WARNING (
    { GK_CLICK, 0, 90, 99, 0.83F }, { GK_CLICK, 180, 90, 91, 0.83F },
    { GK_NOISE, 300, 140, 106, 0.46F, 7 }, { GK_METAL, 380, 340, 91, 0.85F }) },
  { "watcher", GK_WARNING (
    { GK_WHISTLE, 0, 560, 83, 0.50F, 5, .tremolo = 0.8F, .wobble_hz = 16, .swells = TRUE },
    { GK_HORN, 0, 560, 59, 0.50F, -1, .swells = TRUE }) },
  { "vampire", GK_WARNING (
    { GK_NOISE, 0, 200, 104, 0.44F }, { GK_AH, 160, 480, 52, 0.87F, -5, .beats = 3, .arch = 2 }) },
  { "wisp", GK_WARNING (
    { GK_GLASS, 0, 420, 91, 0.74F, 9, .beats = 5 },
    { GK_WHISTLE, 0, 420, 86, 0.21F, .vibrato = 1, .wobble_hz = 9 }) },
  { "royal-guard", GK_WARNING (
    { GK_HORN, 0, 200, 67, 0.84F, .beats = 2 }, { GK_HORN, 200, 260, 74, 0.84F },
    { GK_METAL, 0, 200, 70, 0.56F }) },
  { "lancer", GK_WARNING (
    { GK_DRUM, 0, 360, 57, 0.41F, .beats = 4 },
    { GK_EE, 200, 440, 80, 0.33F, -9, .vibrato = 1.8F, .wobble_hz = 14 }) },
  { "astrologer", GK_WARNING (
    { GK_OO, 0, 420, 60, 0.45F, .arch = 3 }, { GK_GLASS, 100, 400, 86, 0.45F },
    { GK_GLASS, 220, 460, 92, 0.45F }) },
  { "zephyr", GK_WARNING (
    { GK_NOISE, 0, 680, 82, 0.84F, .arch = 12 },
    { GK_WHISTLE, 0, 680, 79, 0.25F, .arch = 9, .vibrato = 0.4F, .wobble_hz = 4 }) },

  /* The guardians */
  { "rat-king", GK_WARNING (
    { GK_EE, 0, 700, 82, 0.33F, -5, .beats = 5, .arch = 5 },
    { GK_WHISTLE, 40, 630, 97, 0.22F, .beats = 7, .arch = 4 },
    { GK_GROWL, 200, 620, 52, 0.51F, .arch = 6 }, { GK_METAL, 0, 400, 86, 0.22F }) },
  { "briar-mother", GK_WARNING (
    { GK_BUZZ, 0, 700, 43, 0.54F, 8, .tremolo = 1, .wobble_hz = 21 },
    { GK_AH, 250, 750, 65, 0.60F, -6, .arch = 4, .vibrato = 0.7F, .wobble_hz = 6 },
    { GK_NOISE, 0, 1000, 104, 0.33F, .tremolo = 0.7F, .wobble_hz = 9 }) },
  { "drowned-bishop", GK_WARNING (
    { GK_METAL, 0, 1200, 55, 0.74F },
    { GK_OO, 100, 1000, 50, 0.55F, .vibrato = 1.2F, .wobble_hz = 12 },
    { GK_AH, 100, 1000, 57, 0.43F, -2, .tremolo = 0.7F, .wobble_hz = 12 },
    { GK_WOOD, 200, 720, 67, 0.31F, 10, .beats = 8, .arch = 6 }) },
  { "forgemaster", GK_WARNING (
    { GK_METAL, 0, 600, 79, 0.72F, .beats = 2 }, { GK_DRUM, 0, 600, 43, 0.61F, .beats = 2 },
    { GK_GROWL, 450, 700, 36, 0.81F, .arch = 7 }, { GK_NOISE, 450, 700, 78, 0.31F, 10 }) },
  { "king", GK_WARNING (
    { GK_HORN, 0, 1100, 50, 0.41F }, { GK_HORN, 0, 1100, 57, 0.35F, -1 },
    { GK_AH, 200, 880, 43, 0.82F, -4, .beats = 4, .arch = 2 }, { GK_METAL, 0, 900, 69, 0.41F }) },
  { "king-unbound", GK_WARNING (
    { GK_EE, 0, 1100, 69, 0.30F, -5, .arch = 10, .vibrato = 0.8F, .wobble_hz = 7 },
    { GK_OO, 0, 1100, 62, 0.30F, -5, .arch = 10, .vibrato = 0.8F, .wobble_hz = 5 },
    { GK_GROWL, 0, 1100, 44, 0.39F, .swells = TRUE }) },
  { "gem-dragon", GK_WARNING (
    { GK_GROWL, 0, 1300, 38, 0.84F, -5, .arch = 10 },
    { GK_GROWL, 80, 1100, 57, 0.48F, -7, .arch = 8 },
    { GK_GLASS, 300, 1000, 98, 0.27F, -10, .beats = 9 }, { GK_DRUM, 0, 500, 36, 0.54F, -7 }) },
  { NULL },
};
/* clang-format on */
