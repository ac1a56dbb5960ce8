#include "devices/audio/gk-mixer.h"

#include <math.h>

#define CEILING 0.95F
#define GAIN_SMOOTHING 0.004F

void
gk_mixer_play (GkMixer *self, const GkCue *cue)
{
  if (cue->sound->role != GK_SOUND_JINGLE || !gk_music_is_playing (&self->music))
    gk_synth_play (&self->synth, cue, gk_music_get_key (&self->music));
}

void
gk_mixer_render (GkMixer *self, float *frames, int count)
{
  gk_synth_render (&self->synth, frames, count);
  gk_music_add (&self->music, frames, count, gk_synth_is_warning (&self->synth));
  for (int i = 0; i < count; i++, frames += GK_CHANNELS)
    {
      /* Square the volume to match perceived loudness. tanh() limits loud mixes softly, so that
       * they never clip. */
      self->gain += GAIN_SMOOTHING * (self->volume * self->volume - self->gain);
      for (int side = 0; side < GK_CHANNELS; side++)
        frames[side] = CEILING * self->gain * tanhf (frames[side]);
    }
}

void
gk_mixer_cut_off (GkMixer *self)
{
  self->synth.n_voices = 0;
  self->music.gain = 0;
}
