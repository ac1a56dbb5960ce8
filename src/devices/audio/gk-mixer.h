/* Makes the samples that the device plays. It is plain data, and needs no device. */
#pragma once

#include "devices/audio/gk-synth.h"

/* The mixer's state. A zeroed struct is valid and silent. */
typedef struct
{
  GkSynth synth;
  float volume; /* from 0 to 1 */
  float gain;   /* follows the volume smoothly */
} GkMixer;

/* Starts a sound effect. */
void gk_mixer_play (GkMixer *self, const GkCue *cue);

/* Writes @count frames of a left and a right sample, between -1 and 1. */
void gk_mixer_render (GkMixer *self, float *frames, int count);
