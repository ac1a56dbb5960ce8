/* A voice of the synthesiser: turns one note into samples, a millisecond at a time. */
#pragma once

#include "devices/audio/gk-sound.h"

#define GK_SAMPLE_RATE 48000
/* Pitches, envelopes and filters are worked out once for each block of a millisecond. */
#define GK_BLOCK_SAMPLES 48
#define GK_MAX_PARTIALS 5
#define GK_N_FORMANTS 3

G_STATIC_ASSERT (GK_BLOCK_SAMPLES * 1000 == GK_SAMPLE_RATE);

/* The state of a band-pass filter. */
typedef struct
{
  float band, low;
} GkFilter;

/* A note that is playing or waiting to start. The members after its age start as zeros. */
typedef struct
{
  GkNote note;
  int age_ms;   /* negative until it starts */
  float level;  /* of its envelope, at the end of the last block */
  float drift;  /* of a growl's pitch, in semitones */
  float offset; /* of its wave from the centre */
  guint32 phases[GK_MAX_PARTIALS];
  GkFilter filters[GK_N_FORMANTS];
} GkVoice;

/* Writes the next GK_BLOCK_SAMPLES of a voice that has started, and ages it. @noise is the state of
 * a random generator. */
void gk_voice_render (GkVoice *self, guint32 *noise, float *samples);
