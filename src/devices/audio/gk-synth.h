/* Turns sounds into samples, and mixes them. It is plain data, and needs no device. */
#pragma once

#include "devices/audio/gk-sounds.h"

#include <glib.h>

#define GK_SAMPLE_RATE 48000
#define GK_MAX_VOICES 48
/* 79 ms: a small stone room. */
#define GK_ECHO_SAMPLES 3793

typedef struct
{
  GkNote note;
  int age; /* in samples; negative until it starts */
  int length;
  float phase;     /* in radians */
  float low, band; /* of its filter */
} GkVoice;

/* All zero is silence. */
typedef struct
{
  int n_voices;
  GkVoice voices[GK_MAX_VOICES];
  guint32 noise;
  float gain; /* follows the volume smoothly */
  int echo_at;
  float echo_low;
  float echo[GK_ECHO_SAMPLES];
} GkSynth;

/* With no voice to spare the sound is left out, since cutting one short would click. */
void gk_synth_play (GkSynth *self, GkSound sound, int semitones);

/* Writes mono samples between -1 and 1. @volume is from 0 to 1. */
void gk_synth_render (GkSynth *self, float *samples, int count, float volume);
