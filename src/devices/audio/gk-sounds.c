#include "devices/audio/gk-sounds.h"

/* clang-format off */
const GkSound gk_sound_pickup = { GK_NOTES (
  { GK_BELL, 0, 380, 72, 0.55F }, { GK_WOOD, 0, 160, 60, 0.35F }), .is_in_key = TRUE };
const GkSound gk_sound_prize = { GK_NOTES (
  { GK_BELL, 0, 400, 76, 0.45F }, { GK_BELL, 60, 400, 79, 0.45F }, { GK_BELL, 120, 700, 84, 0.5F },
  { GK_WOOD, 0, 300, 60, 0.35F }), .is_in_key = TRUE };
const GkSound gk_sound_hurt = { GK_NOTES (
  { GK_DRUM, 0, 320, 52, 1.0F, -17 }, { GK_NOISE, 0, 200, 88, 0.6F, -24 },
  { GK_HORN, 0, 240, 57, 0.3F, -5 }), GK_SOUND_WARNING };
const GkSound gk_sound_strike = { GK_NOTES (
  { GK_DRUM, 0, 130, 59, 0.6F, -12 }, { GK_NOISE, 0, 90, 98, 0.45F, -14 }) };
const GkSound gk_sound_clang = { GK_NOTES (
  { GK_BELL, 0, 260, 86, 0.3F }, { GK_BELL, 0, 200, 91.5F, 0.22F }, { GK_DRUM, 0, 70, 64, 0.35F }) };
const GkSound gk_sound_kill = { GK_NOTES (
  { GK_WOOD, 40, 200, 64, 0.45F }, { GK_WOOD, 110, 320, 57, 0.5F }, { GK_NOISE, 40, 280, 84, 0.25F, -20 }) };
const GkSound gk_sound_noticed = { GK_NOTES (
  { GK_WOOD, 0, 120, 69, 0.5F }, { GK_HORN, 70, 190, 74, 0.3F, 2 }), GK_SOUND_WARNING };
const GkSound gk_sound_wind_up = { GK_NOTES (
  { GK_HORN, 0, 420, 45, 0.42F, 7 }, { GK_NOISE, 0, 420, 66, 0.35F, 18 }), GK_SOUND_WARNING };
const GkSound gk_sound_crash = { GK_NOTES (
  { GK_DRUM, 0, 480, 45, 0.9F, -14 }, { GK_NOISE, 0, 380, 76, 0.6F, -24 }) };
const GkSound gk_sound_clatter = { GK_NOTES (
  { GK_WOOD, 0, 70, 88, 0.22F }, { GK_WOOD, 45, 70, 93, 0.18F }, { GK_WOOD, 105, 90, 86, 0.16F },
  { GK_NOISE, 0, 110, 104, 0.14F }) };
const GkSound gk_sound_swish = { GK_NOTES (
  { GK_NOISE, 0, 240, 82, 0.55F, 18 }) };
const GkSound gk_sound_door = { GK_NOTES (
  { GK_DRUM, 0, 110, 50, 0.4F, -3 }, { GK_WOOD, 70, 90, 55, 0.25F }, { GK_NOISE, 0, 180, 70, 0.2F, 5 }) };
const GkSound gk_sound_locked = { GK_NOTES (
  { GK_DRUM, 0, 90, 55, 0.5F, -2 }, { GK_DRUM, 100, 120, 52, 0.45F, -2 }) };
const GkSound gk_sound_unlocked = { GK_NOTES (
  { GK_DRUM, 200, 80, 62, 0.4F }, { GK_DRUM, 290, 160, 50, 0.55F, -4 }, { GK_BELL, 380, 600, 79, 0.35F },
  { GK_BELL, 470, 800, 84, 0.35F }) };
const GkSound gk_sound_magic = { GK_NOTES (
  { GK_NOISE, 0, 420, 80, 0.3F, 24 }, { GK_BELL, 0, 420, 69, 0.25F, 12 }, { GK_BELL, 130, 500, 88, 0.2F }) };
const GkSound gk_sound_heal = { GK_NOTES (
  { GK_WOOD, 0, 300, 67, 0.35F }, { GK_WOOD, 80, 300, 72, 0.35F }, { GK_BELL, 160, 600, 76, 0.3F }), .is_in_key = TRUE };
const GkSound gk_sound_cleared = { GK_NOTES (
  { GK_WOOD, 120, 300, 60, 0.5F }, { GK_WOOD, 220, 300, 64, 0.5F }, { GK_WOOD, 320, 300, 67, 0.5F },
  { GK_BELL, 430, 1000, 72, 0.45F }, { GK_BELL, 430, 1000, 79, 0.25F }, { GK_HORN, 430, 600, 48, 0.25F },
  { GK_HORN, 430, 600, 64, 0.14F }), .is_in_key = TRUE };
const GkSound gk_sound_victory = { GK_NOTES (
  { GK_HORN, 0, 170, 67, 0.35F }, { GK_HORN, 170, 170, 72, 0.35F }, { GK_HORN, 340, 170, 76, 0.35F },
  { GK_HORN, 510, 340, 77, 0.35F }, { GK_HORN, 510, 340, 53, 0.28F }, { GK_HORN, 850, 170, 74, 0.35F },
  { GK_HORN, 1020, 1200, 79, 0.3F }, { GK_HORN, 1020, 1200, 64, 0.2F }, { GK_HORN, 1020, 1200, 48, 0.28F },
  { GK_DRUM, 1020, 500, 43, 0.5F, -7 }, { GK_BELL, 1120, 1400, 84, 0.3F }, { GK_BELL, 1260, 1400, 91, 0.2F }), GK_SOUND_JINGLE };
const GkSound gk_sound_defeat = { GK_NOTES (
  { GK_WOOD, 300, 450, 64, 0.5F }, { GK_WOOD, 560, 450, 60, 0.5F }, { GK_WOOD, 820, 450, 59, 0.5F },
  { GK_WOOD, 1120, 1100, 57, 0.5F }, { GK_HORN, 1120, 1000, 45, 0.28F, -0.6F }, { GK_HORN, 1120, 1000, 52, 0.16F, -0.6F }), GK_SOUND_JINGLE };
/* clang-format on */
