/* Turns sounds into samples, and mixes them. It is plain data, and needs no device. */
#pragma once

#include "devices/audio/gk-sound.h"

#define GK_SAMPLE_RATE 48000
#define GK_CHANNELS 2
#define GK_MAX_VOICES 64
/* The echo's delay: 79 ms, like a small stone room. */
#define GK_ECHO_SAMPLES 3793

/* A note that is playing or waiting to start. */
typedef struct
{
  GkNote note;
  int age; /* in samples; negative until it starts */
  int length;
  float gains[GK_CHANNELS];
  gboolean is_warning;
  float phase;     /* in radians */
  float low, band; /* the state of its noise filter */
} GkVoice;

/* The synthesiser's state. A zeroed struct is valid and silent. */
typedef struct
{
  int n_voices;
  GkVoice voices[GK_MAX_VOICES];
  guint32 noise;
  int echo_index;
  float echo_low[GK_CHANNELS];
  float echo[GK_ECHO_SAMPLES][GK_CHANNELS];
} GkSynth;

/* Starts the sound of @cue. @key is from 0 (C) to 11: the root of the major pentatonic scale for a
 * sound that is in key. If too few voices are free the sound is dropped, unless it is a warning. */
void gk_synth_play (GkSynth *self, const GkCue *cue, int key);

/* Writes @count frames of a left and a right sample, before any volume or limiting. */
void gk_synth_render (GkSynth *self, float *frames, int count);

/* Whether a warning is sounding. */
gboolean gk_synth_is_warning (const GkSynth *self);
