#include "devices/audio/gk-voice.h"

#include <math.h>

#define PI ((float) G_PI)
/* A phase is an unsigned number that wraps round once in each cycle. */
#define PHASES_PER_CYCLE 4294967296.0F
#define HIGHEST_HZ 15000.0F
#define STRIKE_MS 3
#define FADE_MS 20
/* Formants are written for this pitch. A higher voice comes from a smaller throat. */
#define FORMANT_PITCH 52
#define GROWL_FLUTTER_HZ 31
/* A high-pass filter at 60 Hz. */
#define OFFSET_RATE (2 * PI * 60 / GK_SAMPLE_RATE)

/* What a timbre needs to know about the block that it renders. */
typedef struct
{
  float pitch, hertz;
  float left; /* the share of the beat that is still to come */
  guint32 *noise;
} Block;

/* A sine at @ratio times the pitch. It fades @fade times more steeply than the note. */
typedef struct
{
  float ratio, gain;
  int fade;
} Partial;

typedef struct Timbre Timbre;

struct Timbre
{
  /* Returns the level at @ms into a beat. It is 0 at both ends. */
  float (*envelope) (float ms, float length_ms);
  /* Adds a block to @samples. */
  void (*render) (const Timbre *timbre, GkVoice *voice, const Block *block, float *samples);
  Partial partials[GK_MAX_PARTIALS];
  float formants_hz[GK_N_FORMANTS];
  float roughness; /* of a voice, from 0 to 1 */
  float bandwidth; /* of noise, as a share of its frequency */
};

static float
struck (float ms, float length_ms)
{
  float left = 1 - ms / length_ms;

  return MIN (ms / STRIKE_MS, 1) * left * left * left;
}

static float
held (float ms, float length_ms)
{
  float left = 1 - ms / length_ms;

  return MIN (ms / FADE_MS, 1) * MIN (3 * left, 1) * (0.6F + 0.4F * left);
}

static float
puffed (float ms, float length_ms)
{
  float left = 1 - ms / length_ms;

  return MIN (8 * ms / length_ms, 1) * left * left;
}

static float
swelling (float ms, float length_ms)
{
  return MIN (MIN (ms, length_ms - ms) / FADE_MS, 1) * (0.25F + 0.75F * ms / length_ms);
}

/* Within 0.1% of a sine. Unlike sinf(), the compiler can do several at once. */
static inline float
sine (guint32 phase)
{
  float x = (float) (gint32) phase * (2 / PHASES_PER_CYCLE);
  float parabola = 4 * x * (1 - fabsf (x));

  return parabola * (0.775F + 0.225F * fabsf (parabola));
}

/* A sine that bends its own phase by up to @brightness radians, which must be under pi. */
static inline float
reed (guint32 phase, float brightness)
{
  return sine (phase +
               (guint32) (gint32) (brightness * PHASES_PER_CYCLE / (2 * PI) * sine (phase)));
}

/* From -1 to 1. */
static inline float
white_noise (guint32 *state)
{
  *state = *state * 1664525 + 1013904223;
  return (float) (gint32) *state * (2 / PHASES_PER_CYCLE);
}

static guint32
get_phase_step (float hertz)
{
  return (guint32) (MIN (hertz, HIGHEST_HZ) * (PHASES_PER_CYCLE / GK_SAMPLE_RATE));
}

/* A sine of @hertz, at the age of @voice. */
static float
wobble (const GkVoice *voice, float hertz)
{
  return sine (get_phase_step (hertz) * GK_BLOCK_SAMPLES * (guint32) voice->age_ms);
}

/* Adds the band of @source round @hertz to @samples. This is a trapezoidal state-variable filter,
 * which stays stable while its frequency moves. */
static void
add_band (GkFilter *filter,
          float hertz,
          float bandwidth,
          float gain,
          const float *source,
          float *samples)
{
  float g = tanf (PI * MIN (hertz, HIGHEST_HZ) / GK_SAMPLE_RATE);
  float scale = 1 / (1 + g * (g + bandwidth));
  GkFilter state = *filter;

  for (int i = 0; i < GK_BLOCK_SAMPLES; i++)
    {
      float band = scale * state.band + scale * g * (source[i] - state.low);

      state.band = 2 * band - state.band;
      state.low += 2 * g * band;
      samples[i] += gain * bandwidth * band;
    }
  *filter = state;
}

static void
add_noise (GkVoice *voice, guint32 *noise, float hertz, float bandwidth, float gain, float *samples)
{
  float source[GK_BLOCK_SAMPLES];

  for (int i = 0; i < GK_BLOCK_SAMPLES; i++)
    source[i] = white_noise (noise);
  /* A narrower or lower band holds less of the noise, so it needs more gain. */
  add_band (voice->filters, hertz, bandwidth,
            gain * 0.6F * sqrtf (GK_SAMPLE_RATE / (PI * hertz * bandwidth)), source, samples);
}

static void
add_reed (guint32 *phase, float hertz, float brightness, float gain, float *samples)
{
  guint32 now = *phase, step = get_phase_step (hertz);

  for (int i = 0; i < GK_BLOCK_SAMPLES; i++, now += step)
    samples[i] += gain * reed (now, brightness);
  *phase = now;
}

/* The sawtooth's jump is rounded over two samples, or it would alias. */
static void
write_sawtooth (guint32 *phase, float hertz, float *samples)
{
  guint32 now = *phase, step = get_phase_step (hertz);
  float per_step = 1 / (float) step;

  for (int i = 0; i < GK_BLOCK_SAMPLES; i++, now += step)
    {
      float x = (float) (gint32) now * (2 / PHASES_PER_CYCLE);
      float near = MAX (1 - (1 - fabsf (x)) * (PHASES_PER_CYCLE / 2) * per_step, 0);

      samples[i] = x - copysignf (near * near, x);
    }
  *phase = now;
}

/* A filtered sawtooth is all spikes. Rounding them off makes it louder for the same peak. It
 * also shifts the wave off centre, which would thump, so that offset is followed and taken out. */
static void
saturate (GkVoice *voice, float *samples)
{
  float offset = voice->offset;

  for (int i = 0; i < GK_BLOCK_SAMPLES; i++)
    {
      samples[i] = 2 * samples[i] / (1 + 1.5F * fabsf (samples[i])) - offset;
      offset += OFFSET_RATE * samples[i];
    }
  voice->offset = offset;
}

static void
render_partials (const Timbre *timbre, GkVoice *voice, const Block *block, float *samples)
{
  for (int p = 0; p < GK_MAX_PARTIALS; p++)
    {
      const Partial *partial = &timbre->partials[p];
      float hertz = block->hertz * partial->ratio, gain = partial->gain;
      guint32 now = voice->phases[p], step = get_phase_step (hertz);

      if (gain == 0 || hertz > HIGHEST_HZ)
        continue;
      for (int i = 0; i < partial->fade; i++)
        gain *= block->left;
      for (int i = 0; i < GK_BLOCK_SAMPLES; i++, now += step)
        samples[i] += gain * sine (now);
      voice->phases[p] = now;
    }
}

static void
render_drum (const Timbre *timbre, GkVoice *voice, const Block *block, float *samples)
{
  add_reed (voice->phases, block->hertz, 1.5F * block->left * block->left, 1, samples);
  if (block->left > 0.5F)
    add_noise (voice, block->noise, 8 * block->hertz, timbre->bandwidth,
               0.4F * powf (block->left, 14), samples);
}

static void
render_horn (const Timbre *timbre, GkVoice *voice, const Block *block, float *samples)
{
  add_reed (&voice->phases[0], block->hertz, 0.6F + 1.6F * voice->level, 0.5F, samples);
  add_reed (&voice->phases[1], 1.004F * block->hertz, 1.1F, 0.5F, samples);
}

static void
render_buzz (const Timbre *timbre, GkVoice *voice, const Block *block, float *samples)
{
  float source[GK_BLOCK_SAMPLES];

  write_sawtooth (voice->phases, block->hertz, source);
  add_band (voice->filters, 700 + 2 * block->hertz, timbre->bandwidth, 2, source, samples);
  saturate (voice, samples);
}

/* A sawtooth and some breath, through the resonances of a mouth that opens as it gets louder. */
static void
render_throat (const Timbre *timbre, GkVoice *voice, const Block *block, float *samples)
{
  static const float gains[GK_N_FORMANTS] = { 3.0F, 3.2F, 1.8F };
  float size = exp2f ((block->pitch - FORMANT_PITCH) / 48) * (0.8F + 0.3F * voice->level);
  float flutter = 1 - 0.45F * timbre->roughness * (1 + wobble (voice, GROWL_FLUTTER_HZ));
  float breath = 0.05F + 0.2F * timbre->roughness;
  float source[GK_BLOCK_SAMPLES];

  voice->drift = 0.9F * voice->drift + 0.7F * timbre->roughness * white_noise (block->noise);
  write_sawtooth (voice->phases, block->hertz, source);
  for (int i = 0; i < GK_BLOCK_SAMPLES; i++)
    source[i] = flutter * (source[i] + breath * white_noise (block->noise));
  /* As a singer does, keep the first resonance up with a high note. */
  for (int i = 0; i < GK_N_FORMANTS; i++)
    add_band (&voice->filters[i], MAX (size * timbre->formants_hz[i], block->hertz),
              timbre->bandwidth, gains[i], source, samples);
  saturate (voice, samples);
}

static void
render_noise (const Timbre *timbre, GkVoice *voice, const Block *block, float *samples)
{
  add_noise (voice, block->noise, block->hertz, timbre->bandwidth, 1, samples);
}

/* clang-format off */
static const Timbre timbres[GK_N_TIMBRES] = {
  [GK_BELL] =    { struck, render_partials, { { 1, 0.8F }, { 2.005F, 0.28F, 2 }, { 3.98F, 0.2F, 4 } } },
  [GK_WOOD] =    { struck, render_partials, { { 1, 1 }, { 3.93F, 0.35F, 10 } } },
  [GK_GLASS] =   { struck, render_partials, { { 1, 0.6F }, { 1.006F, 0.3F }, { 3.01F, 0.14F, 2 }, { 6.04F, 0.1F, 6 } } },
  [GK_METAL] =   { struck, render_partials, { { 1, 0.5F }, { 1.51F, 0.25F, 1 }, { 2.32F, 0.3F, 1 }, { 3.73F, 0.22F, 3 },
                                              { 5.41F, 0.16F, 5 } } },
  [GK_PLUCK] =   { struck, render_partials, { { 1, 0.6F }, { 2, 0.4F, 1 }, { 3, 0.3F, 3 }, { 4, 0.2F, 5 }, { 6, 0.14F, 8 } } },
  [GK_DRUM] =    { struck, render_drum, .bandwidth = 0.7F },
  [GK_WHISTLE] = { held, render_partials, { { 1, 0.8F }, { 2, 0.1F }, { 3, 0.05F } } },
  [GK_HORN] =    { held, render_horn },
  [GK_BUZZ] =    { held, render_buzz, .bandwidth = 1 },
  [GK_AH] =      { held, render_throat, .formants_hz = { 760, 1180, 2600 }, .bandwidth = 0.16F, .roughness = 0.12F },
  [GK_EE] =      { held, render_throat, .formants_hz = { 340, 2150, 2950 }, .bandwidth = 0.14F, .roughness = 0.06F },
  [GK_OO] =      { held, render_throat, .formants_hz = { 360, 760, 1100 }, .bandwidth = 0.16F, .roughness = 0.04F },
  [GK_GROWL] =   { held, render_throat, .formants_hz = { 620, 1150, 2400 }, .bandwidth = 0.25F, .roughness = 1 },
  [GK_NOISE] =   { puffed, render_noise, .bandwidth = 0.7F },
  [GK_CLICK] =   { struck, render_noise, .bandwidth = 0.25F },
};
/* clang-format on */

void
gk_voice_render (GkVoice *self, guint32 *noise, float *samples)
{
  g_return_if_fail (self->age_ms >= 0 && self->age_ms < self->note.length_ms);

  const GkNote *note = &self->note;
  const Timbre *timbre = &timbres[note->timbre];
  int beats = MAX (note->beats, 1);
  float progress = (float) self->age_ms / (float) note->length_ms;
  float beat_ms = (float) note->length_ms / (float) beats;
  /* At the end of this block. It is exactly 0 at the end of the note. */
  float ms = (float) ((self->age_ms + 1) * beats % note->length_ms) / (float) beats;
  float level = (note->swells ? swelling : timbre->envelope) (ms, beat_ms);
  float swing = wobble (self, note->wobble_hz), before = self->level;
  Block block;
  float waveform[GK_BLOCK_SAMPLES] = { 0 };

  block.noise = noise;
  block.left = 1 - (float) (self->age_ms * beats % note->length_ms) / (float) note->length_ms;
  block.pitch = note->pitch + note->slide * progress + note->vibrato * swing + self->drift +
                note->arch * 4 * block.left * (1 - block.left);
  block.hertz = 440 * exp2f ((block.pitch - 69) / 12);
  timbre->render (timbre, self, &block, waveform);

  level *= 1 - note->tremolo * (1 - swing) / 2;
  for (int i = 0; i < GK_BLOCK_SAMPLES; i++)
    samples[i] = waveform[i] * (before + (level - before) * (float) i * (1.0F / GK_BLOCK_SAMPLES));
  self->level = level;
  self->age_ms++;
}
