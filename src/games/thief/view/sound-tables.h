/* The notes of Jewel Thief's own sounds. */
#pragma once

#include "devices/audio/gk-sound.h"
#include "games/thief/rules/boss-moves.h"

#define THIEF_N_ATTACK_SOUNDS (THIEF_MOVE_SPIRAL + 1)

/* A danger's sound starts this long before the danger hurts, and its blow is timed to match. */
#define THIEF_DANGER_LEAD_TICKS 20

/* The sounds that have no event. */
typedef enum
{
  THIEF_SOUND_BORDER,
  THIEF_SOUND_COUNTDOWN,
  THIEF_N_SOUNDS,
} ThiefSoundId;

extern const GkSound *const thief_state_sounds[THIEF_N_SOUNDS];
extern const GkSound *const thief_event_sounds[THIEF_N_EVENTS];
/* By ThiefMoveId. */
extern const GkSound *const thief_attack_sounds[THIEF_N_ATTACK_SOUNDS];

extern const GkSoundRow thief_guard_sounds[];
extern const GkSoundRow thief_boss_sounds[];
extern const GkSoundRow thief_danger_sounds[];
/* By theme. */
extern const GkSoundRow thief_footsteps[];
