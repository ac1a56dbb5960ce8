/* Mixes the sound effects and the music for the device. It needs no device. */
#pragma once

#include "devices/audio/gk-music.h"
#include "devices/audio/gk-synth.h"

/* The mixer's state. A zeroed struct is valid and silent. Its owner clears the music. */
typedef struct
{
  GkSynth synth;
  GkMusic music;
  float volume; /* from 0 to 1 */
  float gain;   /* follows the volume smoothly */
  float peak;   /* the limiter's memory of the loudest recent sample */
} GkMixer;

/* Starts a sound effect, in the music's key. A jingle plays only in place of music. */
void gk_mixer_play (GkMixer *self, const GkCue *cue);

/* Writes @count frames of a left and a right sample, between -1 and 1. */
void gk_mixer_render (GkMixer *self, float *frames, int count);

/* For when the device has gone: drops the effects, and has the music fade in when it goes on. */
void gk_mixer_cut_off (GkMixer *self);
