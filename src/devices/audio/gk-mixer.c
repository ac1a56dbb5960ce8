#include "devices/audio/gk-mixer.h"

#include <math.h>

#define CEILING 0.9F
/* The limiter lets go over about 100 ms. */
#define PEAK_DECAY 0.9998F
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
      /* Square the volume to match perceived loudness. */
      self->gain += GAIN_SMOOTHING * (self->volume * self->volume - self->gain);
      /* Turn a loud mix down as a whole. Bending its peaks would distort the music under it. */
      self->peak = fmaxf (fmaxf (self->peak * PEAK_DECAY, CEILING),
                          self->gain * fmaxf (fabsf (frames[0]), fabsf (frames[1])));
      for (int side = 0; side < GK_CHANNELS; side++)
        frames[side] *= self->gain * CEILING / self->peak;
    }
}

void
gk_mixer_cut_off (GkMixer *self)
{
  self->synth.n_voices = 0;
  gk_music_cut_off (&self->music);
}
