#include "devices/audio/gk-synth.h"

#include <math.h>

#define TWO_PI (2 * (float) G_PI)
#define SAMPLES_PER_MS (GK_SAMPLE_RATE / 1000)
#define ATTACK_SAMPLES (4.0F * GK_SAMPLE_RATE / 1000)
#define SWELL_SAMPLES (28.0F * GK_SAMPLE_RATE / 1000)
#define HEADROOM 0.5F
#define ECHO_FEEDBACK 0.26F
#define ECHO_BRIGHTNESS 0.22F
/* Voices that only warnings may use. */
#define WARNING_VOICES 16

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

/* Returns a free voice, or else the one that is nearest to its end and so the least missed. */
static GkVoice *
take_voice (GkSynth *self)
{
  GkVoice *oldest = &self->voices[0];

  if (self->n_voices < GK_MAX_VOICES)
    return &self->voices[self->n_voices++];
  for (GkVoice *voice = oldest; voice < self->voices + GK_MAX_VOICES; voice++)
    if ((gint64) voice->age * oldest->length > (gint64) oldest->age * voice->length)
      oldest = voice;
  return oldest;
}

void
gk_synth_play (GkSynth *self, const GkCue *cue, int key)
{
  g_return_if_fail (cue != NULL && cue->sound != NULL);
  g_return_if_fail (key >= 0 && key < 12);

  const GkSound *sound = cue->sound;
  gboolean is_warning = sound->role == GK_SOUND_WARNING;
  float pan = CLAMP (cue->pan, -1, 1);

  if (!is_warning && self->n_voices + count_notes (sound) > GK_MAX_VOICES - WARNING_VOICES)
    return;
  for (const GkNote *note = sound->notes; note->length_ms > 0; note++)
    {
      GkVoice *voice = take_voice (self);
      float gain = HEADROOM * cue->gain * note->gain;

      *voice = (GkVoice) { *note,
                           -note->start_ms * SAMPLES_PER_MS,
                           note->length_ms * SAMPLES_PER_MS,
                           { gain * sqrtf (1 - pan), gain * sqrtf (1 + pan) },
                           is_warning };
      if (sound->is_in_key)
        voice->note.pitch = fit_to_key (note->pitch, cue->step, key);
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

/* White noise through a resonant band-pass filter, from -1 to 1. @step is the centre frequency in
 * radians per sample. */
static float
filtered_noise (GkSynth *self, GkVoice *voice, float step)
{
  float white;

  self->noise = self->noise * 1664525 + 1013904223;
  white = (float) self->noise / (float) G_MAXINT32 - 1;
  voice->low += step * voice->band;
  voice->band += step * (white - voice->low - 0.7F * voice->band);
  return voice->band * 0.6F / sqrtf (step);
}

static float
reed_wave (float phase, float brightness)
{
  return sinf (phase + brightness * sinf (phase));
}

/* The next sample of @voice. @progress runs from 0 to 1 over the note. Every envelope starts and
 * ends at zero. */
static float
render_voice (GkSynth *self, GkVoice *voice, float progress)
{
  float step = TWO_PI * 440 / GK_SAMPLE_RATE *
               exp2f ((voice->note.pitch + voice->note.slide * progress - 69) / 12);
  float phase = voice->phase += step;
  float left = 1 - progress;
  float decay = fminf ((float) voice->age / ATTACK_SAMPLES, 1) * left * left * left;
  float swell = fminf ((float) voice->age / SWELL_SAMPLES, 1);

  switch (voice->note.timbre)
    {
    case GK_BELL:
      return decay * (0.8F * sinf (phase) + left * left *
                                              (0.28F * sinf (2.005F * phase) +
                                               0.2F * left * left * sinf (3.98F * phase)));
    case GK_WOOD:
      return decay * (sinf (phase) + 0.35F * powf (left, 10) * sinf (3.93F * phase));
    case GK_HORN:
      return swell * fminf (3 * left, 1) * (0.6F + 0.4F * left) * 0.5F *
             (reed_wave (phase, 0.5F + swell * left) + reed_wave (1.004F * phase, 1.1F * swell));
    case GK_DRUM:
      return decay * (reed_wave (phase, 1.5F * left * left) +
                      0.4F * powf (left, 14) * filtered_noise (self, voice, 8 * step));
    case GK_NOISE:
      return fminf (progress * 8, 1) * left * left * filtered_noise (self, voice, step);
    }
  return 0;
}

static void
mix_voices (GkSynth *self, float *frame)
{
  frame[0] = frame[1] = 0;
  for (int i = self->n_voices - 1; i >= 0; i--)
    {
      GkVoice *voice = &self->voices[i];
      float sample =
        voice->age < 0 ? 0 : render_voice (self, voice, (float) voice->age / (float) voice->length);

      frame[0] += voice->gains[0] * sample;
      frame[1] += voice->gains[1] * sample;
      if (++voice->age == voice->length)
        *voice = self->voices[--self->n_voices];
    }
}

static void
add_echo (GkSynth *self, float *frame)
{
  for (int side = 0; side < GK_CHANNELS; side++)
    {
      float *echo = &self->echo[self->echo_index][side];
      float *low = &self->echo_low[side];

      *low += ECHO_BRIGHTNESS * (*echo - *low);
      /* Flush tiny values to zero, because arithmetic on denormal floats is very slow. */
      if (fabsf (*low) < 1e-7F)
        *low = 0;
      *echo = frame[side] += ECHO_FEEDBACK * *low;
    }
  self->echo_index = (self->echo_index + 1) % GK_ECHO_SAMPLES;
}

void
gk_synth_render (GkSynth *self, float *frames, int count)
{
  for (int i = 0; i < count; i++, frames += GK_CHANNELS)
    {
      mix_voices (self, frames);
      add_echo (self, frames);
    }
}
