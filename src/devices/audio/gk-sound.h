/* A sound effect is a short list of notes for the synthesiser, and a cue is one playing of it. */
#pragma once

#include <glib.h>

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

/* How a sound is treated beside other sounds and the music. */
typedef enum
{
  GK_SOUND_ORDINARY,
  GK_SOUND_WARNING, /* tells of danger, so it is never dropped and the music makes room for it */
  GK_SOUND_JINGLE,  /* ends a run, unless the music does that */
} GkSoundRole;

/* A sound effect. */
typedef struct
{
  const GkNote *notes; /* see GK_NOTES() */
  GkSoundRole role;
  gboolean is_in_key; /* written with C, D, E, G and A, and played in the music's key */
} GkSound;

/* The notes of a sound that is defined outside any function. A note of no length ends them. */
#define GK_NOTES(...) ((const GkNote[]) { __VA_ARGS__, { 0 } })

/* A sound, and how to play it. */
typedef struct
{
  const GkSound *sound;
  float gain; /* 1 plays it as written */
  float pan;  /* from -1 on the left to 1 on the right */
  int step;   /* raises a sound that is in key by this many notes of its scale */
} GkCue;
