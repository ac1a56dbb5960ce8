#include "devices/audio/gk-mixer.h"

#include <math.h>

#define CEILING 0.95F
#define GAIN_SMOOTHING 0.004F

void
gk_mixer_play (GkMixer *self, const GkCue *cue)
{
  gk_synth_play (&self->synth, cue, 0);
}

void
gk_mixer_render (GkMixer *self, float *frames, int count)
{
  gk_synth_render (&self->synth, frames, count);
  for (int i = 0; i < count; i++, frames += GK_CHANNELS)
    {
      /* Square the volume to match perceived loudness. tanh() limits loud mixes softly, so that
       * they never clip. */
      self->gain += GAIN_SMOOTHING * (self->volume * self->volume - self->gain);
      for (int side = 0; side < GK_CHANNELS; side++)
        frames[side] = CEILING * self->gain * tanhf (frames[side]);
    }
}
