/* Turns cues into samples, and mixes them. It is plain data, and needs no device. */
#pragma once

#include "devices/audio/gk-voice.h"

#define GK_CHANNELS 2
#define GK_MAX_VOICES 64
/* The echo's delay: 79 ms, like a small stone room. */
#define GK_ECHO_SAMPLES 3792

/* A voice, and its place in the mix. */
typedef struct
{
  GkVoice voice;
  float gains[GK_CHANNELS];
  gboolean is_warning;
} GkMixedVoice;

/* The synthesiser's state. A zeroed struct is valid and silent. */
typedef struct
{
  int n_voices;
  GkMixedVoice voices[GK_MAX_VOICES];
  guint32 noise;
  float block[GK_CHANNELS][GK_BLOCK_SAMPLES]; /* the voices' latest mix */
  int echo_index;                             /* also counts off the block */
  float echo_low[GK_CHANNELS];
  float echo[GK_ECHO_SAMPLES][GK_CHANNELS];
} GkSynth;

/* Starts the sound of @cue. @key is from 0 (C) to 11: the root of the major pentatonic scale for a
 * sound that is in key. If too few voices are free the sound is dropped, unless it is a warning. */
void gk_synth_play (GkSynth *self, const GkCue *cue, int key);

/* Writes @count frames of a left and a right sample, before any volume or limiting. */
void gk_synth_render (GkSynth *self, float *frames, int count);

/* Whether a warning is sounding, or about to. */
gboolean gk_synth_is_warning (const GkSynth *self);
