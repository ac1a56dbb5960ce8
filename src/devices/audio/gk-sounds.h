/* Every sound, as a short score for the synthesiser. */
#pragma once

typedef enum
{
  GK_SILENCE,
  GK_SOUND_PICKUP, /* rises with a chain */
  GK_SOUND_PRIZE,
  GK_SOUND_HURT,
  GK_SOUND_STRIKE,
  GK_SOUND_CLANG,
  GK_SOUND_KILL,
  GK_SOUND_NOTICED,
  GK_SOUND_WIND_UP,
  GK_SOUND_CRASH,
  GK_SOUND_CLATTER,
  GK_SOUND_SWISH,
  GK_SOUND_DOOR,
  GK_SOUND_LOCKED,
  GK_SOUND_UNLOCKED,
  GK_SOUND_MAGIC,
  GK_SOUND_HEAL,
  GK_SOUND_CLEARED,
  GK_SOUND_VICTORY,
  GK_SOUND_DEFEAT,
  GK_N_SOUNDS,
} GkSound;

typedef enum
{
  GK_BELL,   /* glassy, with overtones that die first */
  GK_WOOD,   /* a marimba */
  GK_HORN,   /* two reeds a little out of tune, which swell */
  GK_DRUM,   /* a tone with a knock at the start */
  GK_BREATH, /* noise, filtered at the pitch */
} GkTimbre;

typedef struct
{
  GkTimbre timbre;
  int start_ms, length_ms;
  float pitch; /* as in MIDI: 60 is middle C */
  float gain;
  float slide; /* in semitones, over its length */
} GkNote;

#define GK_MAX_NOTES 12

/* Its notes end with one that has no length. */
const GkNote *gk_sound_get_notes (GkSound sound);
