/* The sound effects that games share. A game's own are in its view. */
#pragma once

#include "devices/audio/gk-sound.h"

extern const GkSound gk_sound_pickup;
extern const GkSound gk_sound_prize;
extern const GkSound gk_sound_hurt;
extern const GkSound gk_sound_strike;
extern const GkSound gk_sound_clang;
extern const GkSound gk_sound_kill;
extern const GkSound gk_sound_noticed;
extern const GkSound gk_sound_wind_up;
extern const GkSound gk_sound_crash;
extern const GkSound gk_sound_clatter;
extern const GkSound gk_sound_swish;
extern const GkSound gk_sound_door;
extern const GkSound gk_sound_locked;
extern const GkSound gk_sound_unlocked;
extern const GkSound gk_sound_magic;
extern const GkSound gk_sound_heal;
extern const GkSound gk_sound_cleared;
extern const GkSound gk_sound_victory;
extern const GkSound gk_sound_defeat;
