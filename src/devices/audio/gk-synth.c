#include "devices/audio/gk-synth.h"

#include <math.h>

#define TWO_PI (2 * (float) G_PI)
#define SAMPLES_PER_MS (GK_SAMPLE_RATE / 1000)
#define ATTACK_SAMPLES (4.0F * GK_SAMPLE_RATE / 1000)
#define SWELL_SAMPLES (28.0F * GK_SAMPLE_RATE / 1000)
#define HEADROOM 0.5F
#define CEILING 0.95F
#define ECHO_FEEDBACK 0.26F
#define ECHO_BRIGHTNESS 0.22F
#define GAIN_SMOOTHING 0.004F

void
gk_synth_play (GkSynth *self, GkSound sound, int semitones)
{
  for (const GkNote *note = gk_sound_get_notes (sound);
       note->length_ms > 0 && self->n_voices < GK_MAX_VOICES; note++)
    {
      GkVoice *voice = &self->voices[self->n_voices++];

      *voice =
        (GkVoice) { *note, -note->start_ms * SAMPLES_PER_MS, note->length_ms * SAMPLES_PER_MS };
      voice->note.pitch += (float) semitones;
    }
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

static float
mix_voices (GkSynth *self)
{
  float sum = 0;

  for (int i = self->n_voices - 1; i >= 0; i--)
    {
      GkVoice *voice = &self->voices[i];

      if (voice->age >= 0)
        sum +=
          voice->note.gain * render_voice (self, voice, (float) voice->age / (float) voice->length);
      if (++voice->age == voice->length)
        *voice = self->voices[--self->n_voices];
    }
  return sum;
}

void
gk_synth_render (GkSynth *self, float *samples, int count, float volume)
{
  for (int i = 0; i < count; i++)
    {
      float *echo = &self->echo[self->echo_index];

      self->echo_low += ECHO_BRIGHTNESS * (*echo - self->echo_low);
      /* Flush tiny values to zero, because arithmetic on denormal floats is very slow. */
      if (fabsf (self->echo_low) < 1e-7F)
        self->echo_low = 0;
      *echo = mix_voices (self) + ECHO_FEEDBACK * self->echo_low;
      self->echo_index = (self->echo_index + 1) % GK_ECHO_SAMPLES;
      /* Square the volume to match perceived loudness. tanh() limits loud mixes softly, so that
       * they never clip. */
      self->gain += GAIN_SMOOTHING * (volume * volume - self->gain);
      samples[i] = CEILING * self->gain * tanhf (HEADROOM * *echo);
    }
}
