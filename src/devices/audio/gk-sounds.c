#include "devices/audio/gk-sounds.h"

/* clang-format off */
const GkSound gk_sound_pickup = { GK_NOTES (
  { GK_BELL, 0, 380, 72, 0.55F }, { GK_WOOD, 0, 160, 60, 0.35F }), .is_in_key = TRUE };
const GkSound gk_sound_prize = { GK_NOTES (
  { GK_BELL, 0, 400, 76, 0.37F }, { GK_BELL, 60, 400, 79, 0.37F }, { GK_BELL, 120, 700, 84, 0.41F },
  { GK_WOOD, 0, 300, 60, 0.29F }), .is_in_key = TRUE };
const GkSound gk_sound_heal = { GK_NOTES (
  { GK_WOOD, 0, 300, 67, 0.32F }, { GK_WOOD, 80, 300, 72, 0.32F },
  { GK_BELL, 160, 600, 76, 0.28F }), .is_in_key = TRUE };
const GkSound gk_sound_multiplier = { GK_NOTES (
  { GK_PLUCK, 60, 160, 67, 0.39F }, { GK_PLUCK, 120, 160, 72, 0.39F },
  { GK_PLUCK, 180, 380, 79, 0.39F }), .is_in_key = TRUE };
const GkSound gk_sound_cleared = { GK_NOTES (
  { GK_WOOD, 120, 300, 60, 0.50F }, { GK_WOOD, 220, 300, 64, 0.50F },
  { GK_WOOD, 320, 300, 67, 0.50F }, { GK_BELL, 430, 1000, 72, 0.45F },
  { GK_BELL, 430, 1000, 79, 0.25F }, { GK_HORN, 430, 600, 48, 0.25F },
  { GK_HORN, 430, 600, 64, 0.14F }), .is_in_key = TRUE };
/* It starts late, as most trophies come with a sound of the game's own. */
const GkSound gk_sound_trophy = { GK_NOTES (
  { GK_HORN, 550, 130, 67, 0.25F }, { GK_HORN, 680, 500, 72, 0.27F },
  { GK_GLASS, 680, 400, 84, 0.30F }, { GK_GLASS, 770, 400, 88, 0.30F },
  { GK_GLASS, 860, 900, 91, 0.32F, .tremolo = 0.5F, .wobble_hz = 12 },
  { GK_BELL, 860, 900, 79, 0.25F }), .is_in_key = TRUE };

/* Every gem is loudest on the same C, so that a run of mixed gems still climbs the scale. A dearer
 * gem has more to its ring. */
const GkSoundRow gk_treasure_sounds[] = {
  { "coin", GK_IN_KEY (
    { GK_CLICK, 0, 25, 112, 0.30F }, { GK_METAL, 0, 70, 79, 0.30F },
    { GK_METAL, 55, 220, 84, 0.30F }, { GK_GLASS, 55, 260, 84, 0.30F }) },
  { "topaz", GK_IN_KEY ({ GK_WOOD, 0, 170, 72, 0.60F }, { GK_WOOD, 70, 150, 84, 0.30F }) },
  { "emerald", GK_IN_KEY ({ GK_PLUCK, 0, 260, 72, 0.55F }, { GK_PLUCK, 60, 300, 79, 0.35F }) },
  { "sapphire", GK_IN_KEY (
    { GK_GLASS, 0, 480, 72, 0.45F },
    { GK_GLASS, 50, 520, 88, 0.40F, .tremolo = 0.7F, .wobble_hz = 14 }) },
  { "amethyst", GK_IN_KEY (
    { GK_BELL, 0, 400, 72, 0.45F, .vibrato = 0.2F, .wobble_hz = 7 }, { GK_WOOD, 0, 200, 57, 0.25F },
    { GK_BELL, 90, 520, 81, 0.40F, .tremolo = 0.6F, .wobble_hz = 9 }) },
  { "ruby", GK_IN_KEY (
    { GK_BELL, 0, 560, 72, 0.42F }, { GK_BELL, 55, 480, 76, 0.21F }, { GK_HORN, 0, 220, 60, 0.13F },
    { GK_PLUCK, 0, 260, 48, 0.21F }) },
  { "diamond", GK_IN_KEY (
    { GK_GLASS, 0, 340, 72, 0.52F }, { GK_GLASS, 50, 300, 79, 0.35F },
    { GK_GLASS, 100, 300, 84, 0.35F },
    { GK_GLASS, 150, 700, 91, 0.39F, .tremolo = 0.6F, .wobble_hz = 17 },
    { GK_NOISE, 0, 300, 118, 0.06F }) },
  { "key", GK_IN_KEY (
    { GK_CLICK, 0, 180, 110, 0.24F, .beats = 4 }, { GK_METAL, 0, 210, 93, 0.16F, .beats = 3 },
    { GK_METAL, 35, 180, 88, 0.16F, .beats = 2 }, { GK_BELL, 170, 600, 79, 0.28F },
    { GK_BELL, 250, 700, 84, 0.28F }) },
  { NULL },
};

const GkSound gk_sound_hurt = { GK_NOTES (
  { GK_DRUM, 0, 320, 52, 0.65F, -17 }, { GK_NOISE, 0, 200, 88, 0.61F, -20 },
  { GK_HORN, 0, 240, 69, 0.52F, -7 }), GK_SOUND_WARNING };
/* Small speakers can't play a heart's thud, so a falling whistle goes with it. */
const GkSound gk_sound_heartbeat = { GK_NOTES (
  { GK_DRUM, 0, 1500, 48, 0.58F, .beats = 3 }, { GK_DRUM, 170, 1500, 45, 0.47F, .beats = 3 },
  { GK_WHISTLE, 0, 420, 81, 0.46F, .beats = 2 }, { GK_WHISTLE, 500, 420, 80, 0.46F, .beats = 2 },
  { GK_WHISTLE, 1000, 420, 79, 0.34F, .beats = 2 }), GK_SOUND_WARNING };
const GkSound gk_sound_wind_up = { GK_NOTES (
  { GK_HORN, 0, 420, 57, 0.66F, 7, .swells = TRUE },
  { GK_NOISE, 0, 420, 72, 0.55F, 18, .swells = TRUE }), GK_SOUND_WARNING };
/* A link snaps, and the rest run out on to the floor. */
const GkSound gk_sound_chain_break = { GK_NOTES (
  { GK_CLICK, 0, 40, 103, 1.00F }, { GK_METAL, 0, 180, 83, 0.50F, -3 },
  { GK_METAL, 110, 320, 90, 0.23F, -9, .beats = 4 }, { GK_PLUCK, 20, 380, 62, 0.50F, -12 }) };
const GkSound gk_sound_power_fading = { GK_NOTES (
  { GK_GLASS, 0, 570, 88, 0.77F, -6, .beats = 3 },
  { GK_PLUCK, 0, 570, 76, 0.54F, -6, .beats = 3 }), GK_SOUND_WARNING };

const GkSound gk_sound_crash = { GK_NOTES (
  { GK_DRUM, 0, 480, 47, 0.55F, -14 }, { GK_NOISE, 0, 380, 81, 0.69F, -20 },
  { GK_CLICK, 60, 320, 86, 0.27F, -8, .beats = 4 }) };
const GkSound gk_sound_swish = { GK_NOTES ({ GK_NOISE, 0, 240, 82, 0.64F, 18 }) };
const GkSound gk_sound_magic = { GK_NOTES (
  { GK_NOISE, 0, 420, 80, 0.40F, 24 }, { GK_BELL, 0, 420, 69, 0.33F, 12 },
  { GK_BELL, 130, 500, 88, 0.27F }) };
const GkSound gk_sound_locked = { GK_NOTES (
  { GK_DRUM, 0, 90, 55, 0.88F, -2 }, { GK_DRUM, 100, 120, 52, 0.79F, -2 },
  { GK_METAL, 0, 200, 74, 0.26F, .beats = 2 }) };
const GkSound gk_sound_unlocked = { GK_NOTES (
  { GK_CLICK, 200, 60, 92, 0.40F }, { GK_CLICK, 290, 140, 70, 0.55F },
  { GK_BELL, 380, 600, 79, 0.28F }, { GK_BELL, 470, 800, 84, 0.28F }), .is_in_key = TRUE };

const GkSound gk_sound_step_stone = { GK_NOTES (
  { GK_CLICK, 0, 55, 78, 0.37F }, { GK_DRUM, 0, 50, 48, 0.18F, -4 }) };
const GkSound gk_sound_step_marble = { GK_NOTES (
  { GK_CLICK, 0, 40, 93, 0.34F }, { GK_WOOD, 0, 70, 66, 0.10F }, { GK_CLICK, 45, 30, 97, 0.10F }) };
const GkSound gk_sound_step_gravel = { GK_NOTES (
  { GK_CLICK, 0, 90, 96, 0.23F, -6, .beats = 3 }, { GK_NOISE, 0, 100, 80, 0.15F }) };
const GkSound gk_sound_step_sand = { GK_NOTES (
  { GK_NOISE, 0, 120, 88, 0.19F, -8 }, { GK_DRUM, 0, 50, 43, 0.08F }) };
const GkSound gk_sound_step_grass = { GK_NOTES (
  { GK_NOISE, 0, 110, 106, 0.20F, -5 }, { GK_NOISE, 0, 60, 70, 0.12F }) };
const GkSound gk_sound_step_wood = { GK_NOTES (
  { GK_CLICK, 0, 100, 67, 0.22F, -3 }, { GK_WOOD, 0, 40, 62, 0.09F, -7 },
  { GK_CLICK, 45, 40, 83, 0.09F }) };
const GkSound gk_sound_step_iron = { GK_NOTES (
  { GK_METAL, 0, 170, 69, 0.16F }, { GK_CLICK, 0, 30, 88, 0.12F }) };
const GkSound gk_sound_step_wet = { GK_NOTES (
  { GK_NOISE, 0, 100, 95, 0.18F, 7 }, { GK_WOOD, 25, 60, 76, 0.10F, 9 }) };

const GkSound gk_sound_victory = { GK_NOTES (
  { GK_HORN, 0, 170, 67, 0.35F }, { GK_HORN, 170, 170, 72, 0.35F },
  { GK_HORN, 340, 170, 76, 0.35F }, { GK_HORN, 510, 340, 77, 0.35F },
  { GK_HORN, 510, 340, 53, 0.28F }, { GK_HORN, 850, 170, 74, 0.35F },
  { GK_HORN, 1020, 1200, 79, 0.30F }, { GK_HORN, 1020, 1200, 64, 0.20F },
  { GK_HORN, 1020, 1200, 48, 0.28F }, { GK_DRUM, 1020, 500, 43, 0.50F, -7 },
  { GK_BELL, 1120, 1400, 84, 0.30F }, { GK_BELL, 1260, 1400, 91, 0.20F }), GK_SOUND_JINGLE };
const GkSound gk_sound_defeat = { GK_NOTES (
  { GK_WOOD, 300, 450, 64, 0.50F }, { GK_WOOD, 560, 450, 60, 0.50F },
  { GK_WOOD, 820, 450, 59, 0.50F }, { GK_WOOD, 1120, 1100, 57, 0.50F },
  { GK_HORN, 1120, 1000, 45, 0.28F, -0.6F },
  { GK_HORN, 1120, 1000, 52, 0.16F, -0.6F }), GK_SOUND_JINGLE };
/* clang-format on */
