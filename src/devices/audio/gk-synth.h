/* Turns sounds into samples, and mixes them. It is plain data, and needs no device. */
#pragma once

#include "devices/audio/gk-sounds.h"

#include <glib.h>

#define GK_SAMPLE_RATE 48000
#define GK_MAX_VOICES 48
/* The echo's delay: 79 ms, like a small stone room. */
#define GK_ECHO_SAMPLES 3793

/* A note that is playing or waiting to start. */
typedef struct
{
  GkNote note;
  int age; /* in samples; negative until it starts */
  int length;
  float phase;     /* in radians */
  float low, band; /* the state of its noise filter */
} GkVoice;

/* The synthesiser's state. A zeroed struct is valid and silent. */
typedef struct
{
  int n_voices;
  GkVoice voices[GK_MAX_VOICES];
  guint32 noise;
  float gain; /* follows the volume smoothly */
  int echo_index;
  float echo_low;
  float echo[GK_ECHO_SAMPLES];
} GkSynth;

/* Starts @sound. Notes for which no voice is free are dropped, because cutting off a playing note
 * would cause a click. */
void gk_synth_play (GkSynth *self, GkSound sound, int semitones);

/* Writes mono samples between -1 and 1. @volume is from 0 to 1. */
void gk_synth_render (GkSynth *self, float *samples, int count, float volume);
