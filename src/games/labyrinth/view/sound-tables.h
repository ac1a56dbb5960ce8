/* The notes of Labyrinth's own sounds. */
#pragma once

#include "devices/audio/gk-sound.h"
#include "games/labyrinth/rules/world.h"

/* The sounds that have no event. */
typedef enum
{
  LAB_SOUND_GATE_SHUTS,
  LAB_SOUND_GATE_OPENS,
  LAB_SOUND_LOCK_OPENS,
  LAB_SOUND_ONE_WAY,
  LAB_SOUND_DECOY_DROPPED,
  LAB_SOUND_DECOY_RATTLES,
  LAB_SOUND_DASH_READY,
  LAB_SOUND_GLOOM,
  LAB_N_SOUNDS,
} LabSoundId;

extern const GkSound *const lab_state_sounds[LAB_N_SOUNDS];
extern const GkSound *const lab_event_sounds[LAB_N_EVENTS];

/* The alert of each enemy and keeper. */
extern const GkSoundRow lab_enemy_sounds[];

/* These are by theme. */
extern const GkSoundRow lab_footsteps[];
extern const GkSoundRow lab_noisy_floor_sounds[];

/* The sound of taking @item, which is in key. */
const GkSound *lab_find_pickup_sound (LabItem item);
