#include "devices/audio/gk-synth.h"

#include <math.h>

#define HEADROOM 0.5F
#define ECHO_FEEDBACK 0.26F
#define ECHO_BRIGHTNESS 0.22F
/* Voices that only warnings may use. */
#define WARNING_VOICES 16

G_STATIC_ASSERT (GK_ECHO_SAMPLES % GK_BLOCK_SAMPLES == 0);

/* Returns @pitch, a note of the pentatonic scale on C, raised by @step notes of that scale and then
 * moved to @key by the nearest way. */
static float
fit_to_key (float pitch, int step, int key)
{
  static const gboolean is_in_scale[12] = {
    [0] = TRUE, [2] = TRUE, [4] = TRUE, [7] = TRUE, [9] = TRUE
  };
  int note = (int) pitch;

  while (step > 0)
    step -= is_in_scale[++note % 12];
  return (float) (note + (key > 6 ? key - 12 : key));
}

static int
count_notes (const GkSound *sound)
{
  int count = 0;

  while (sound->notes[count].length_ms > 0)
    count++;
  return count;
}

/* How little @mixed would be missed: most if it is no warning, and then the nearer to its end. */
static float
rate_as_spare (const GkMixedVoice *mixed)
{
  return (float) MAX (mixed->voice.age_ms, 0) / (float) mixed->voice.note.length_ms +
         (mixed->is_warning ? 0.0F : 1.0F);
}

/* Returns a free voice, or else the one that will be least missed. */
static GkMixedVoice *
take_voice (GkSynth *self)
{
  GkMixedVoice *spare = self->voices;

  if (self->n_voices < GK_MAX_VOICES)
    return &self->voices[self->n_voices++];
  for (int i = 1; i < GK_MAX_VOICES; i++)
    if (rate_as_spare (&self->voices[i]) > rate_as_spare (spare))
      spare = &self->voices[i];
  return spare;
}

void
gk_synth_play (GkSynth *self, const GkCue *cue, int key)
{
  g_return_if_fail (cue != NULL && cue->sound != NULL);
  g_return_if_fail (key >= 0 && key < 12);

  const GkSound *sound = cue->sound;
  gboolean is_warning = gk_cue_is_warning (cue);
  float pan = CLAMP (cue->pan, -1, 1);

  if (!is_warning && self->n_voices + count_notes (sound) > GK_MAX_VOICES - WARNING_VOICES)
    return;
  for (const GkNote *note = sound->notes; note->length_ms > 0; note++)
    {
      GkVoice voice = { *note, -note->start_ms - cue->delay_ms };
      float gain = HEADROOM * cue->gain * note->gain;

      if (!sound->is_in_key)
        voice.note.pitch += cue->detune;
      else if (gk_note_is_tone (note))
        voice.note.pitch = fit_to_key (note->pitch, cue->step, key);
      /* The two sides always add up to the same power. */
      *take_voice (self) =
        (GkMixedVoice) { voice, { gain * sqrtf (1 - pan), gain * sqrtf (1 + pan) }, is_warning };
    }
}

gboolean
gk_synth_is_warning (const GkSynth *self)
{
  for (int i = 0; i < self->n_voices; i++)
    if (self->voices[i].is_warning)
      return TRUE;
  return FALSE;
}

static void
mix_block (GkSynth *self)
{
  memset (self->block, 0, sizeof self->block);
  for (int v = self->n_voices - 1; v >= 0; v--)
    {
      GkMixedVoice *mixed = &self->voices[v];
      float samples[GK_BLOCK_SAMPLES];

      if (mixed->voice.age_ms < 0)
        {
          mixed->voice.age_ms++;
          continue;
        }
      gk_voice_render (&mixed->voice, &self->noise, samples);
      for (int side = 0; side < GK_CHANNELS; side++)
        for (int i = 0; i < GK_BLOCK_SAMPLES; i++)
          self->block[side][i] += mixed->gains[side] * samples[i];
      if (mixed->voice.age_ms == mixed->voice.note.length_ms)
        *mixed = self->voices[--self->n_voices];
    }
}

static float
add_echo (GkSynth *self, int side, float sample)
{
  float *echo = &self->echo[self->echo_index][side];
  float *low = &self->echo_low[side];

  *low += ECHO_BRIGHTNESS * (*echo - *low);
  /* Flush tiny values to zero, because arithmetic on denormal floats is very slow. */
  if (fabsf (*low) < 1e-7F)
    *low = 0;
  return *echo = sample + ECHO_FEEDBACK * *low;
}

void
gk_synth_render (GkSynth *self, float *frames, int count)
{
  g_return_if_fail (frames != NULL && count >= 0);

  for (int i = 0; i < count; i++, frames += GK_CHANNELS)
    {
      int offset = self->echo_index % GK_BLOCK_SAMPLES;

      if (offset == 0)
        mix_block (self);
      for (int side = 0; side < GK_CHANNELS; side++)
        frames[side] = add_echo (self, side, self->block[side][offset]);
      self->echo_index = (self->echo_index + 1) % GK_ECHO_SAMPLES;
    }
}
