/* The sound effects, each defined as a short list of notes for the synthesiser. */
#pragma once

/* A sound effect. */
typedef enum
{
  GK_SILENCE,
  GK_SOUND_PICKUP, /* its pitch rises when pickups follow each other quickly */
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

/* An instrument of the synthesiser. */
typedef enum
{
  GK_BELL,  /* bright, with overtones that fade first */
  GK_WOOD,  /* a marimba */
  GK_HORN,  /* two slightly detuned reed tones that fade in */
  GK_DRUM,  /* a tone with a knock at the start */
  GK_NOISE, /* noise, band-pass filtered at the pitch */
} GkTimbre;

/* One note of a sound effect. */
typedef struct
{
  GkTimbre timbre;
  int start_ms, length_ms;
  float pitch; /* as in MIDI: 60 is middle C */
  float gain;
  float slide; /* in semitones, over its length */
} GkNote;

#define GK_MAX_NOTES 12

/* The notes of @sound. The list ends with a note whose length is 0. */
const GkNote *gk_sound_get_notes (GkSound sound);
