/* The sound effects that games share. A game's own are in its view. */
#pragma once

#include "devices/audio/gk-sound.h"

/* Rewards, which are in key. */
extern const GkSound gk_sound_pickup;
extern const GkSound gk_sound_prize;
extern const GkSound gk_sound_heal;
extern const GkSound gk_sound_multiplier;
extern const GkSound gk_sound_cleared;
extern const GkSound gk_sound_trophy;
/* A coin, a key and each kind of gem, by the id that games give it. */
extern const GkSoundRow gk_treasure_sounds[];

/* Losses and dangers. */
extern const GkSound gk_sound_hurt;
extern const GkSound gk_sound_heartbeat;
extern const GkSound gk_sound_wind_up;
extern const GkSound gk_sound_chain_break;
extern const GkSound gk_sound_power_fading;

/* Things that happen. */
extern const GkSound gk_sound_crash;
extern const GkSound gk_sound_swish;
extern const GkSound gk_sound_magic;
extern const GkSound gk_sound_locked;
extern const GkSound gk_sound_unlocked;

/* A footstep on each kind of floor. */
extern const GkSound gk_sound_step_stone;
extern const GkSound gk_sound_step_marble;
extern const GkSound gk_sound_step_gravel;
extern const GkSound gk_sound_step_sand;
extern const GkSound gk_sound_step_grass;
extern const GkSound gk_sound_step_wood;
extern const GkSound gk_sound_step_iron;
extern const GkSound gk_sound_step_wet;

/* Jingles. */
extern const GkSound gk_sound_victory;
extern const GkSound gk_sound_defeat;
