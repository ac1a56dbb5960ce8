#include "devices/rendering.h"

#include <math.h>

#define WINDOW_FRAMES 9600 /* a fifth of a second */
#define LEAST_WARNING_DB (-24)
#define MOST_FOOTSTEP_DB (-34)

/* A sound's outline is its strength in bands of half an octave, over slices of 50 ms. */
#define N_BANDS 12
#define LOWEST_BAND_HZ 150
#define N_SLICES 24
#define SLICE_FRAMES (GK_SAMPLE_RATE / 20)
#define MOST_LIKENESS 0.96

typedef struct
{
  double levels[N_BANDS * N_SLICES];
} Outline;

typedef float Frame[GK_CHANNELS];

float *
render_cue (GkCue cue, int key)
{
  g_autofree GkSynth *synth = g_new0 (GkSynth, 1);
  Frame *frames = g_new (Frame, N_RENDERED_FRAMES);

  gk_synth_play (synth, &cue, key);
  gk_synth_render (synth, *frames, N_RENDERED_FRAMES);
  g_assert_cmpint (synth->n_voices, ==, 0);
  return *frames;
}

double
measure_loudness (const float *frames, int side)
{
  const Frame *frame = (const Frame *) frames;
  double sum = 0, most = 0;

  for (int i = 0; i < N_RENDERED_FRAMES; i++)
    {
      double leaving = i >= WINDOW_FRAMES ? frame[i - WINDOW_FRAMES][side] : 0;

      sum += frame[i][side] * frame[i][side] - leaving * leaving;
      most = MAX (most, sum);
    }
  return 10 * log10 (most / WINDOW_FRAMES);
}

static float
find_peak (const float *samples, int from, int to)
{
  float peak = 0;

  for (int i = from; i < to; i++)
    {
      g_assert_true (isfinite (samples[i]));
      peak = MAX (peak, fabsf (samples[i]));
    }
  return peak;
}

/* The echo would hide a click at a note's end, so this renders the note's voice alone. */
static void
check_note_has_no_click (const GkNote *note)
{
  GkVoice voice = { *note };
  guint32 noise = 0;
  float samples[GK_BLOCK_SAMPLES];

  gk_voice_render (&voice, &noise, samples);
  g_assert_cmpfloat (find_peak (samples, 0, 4), <, 0.05);
  while (voice.age_ms < note->length_ms)
    gk_voice_render (&voice, &noise, samples);
  g_assert_cmpfloat (find_peak (samples, GK_BLOCK_SAMPLES - 4, GK_BLOCK_SAMPLES), <, 0.05);
}

static void
check_note_is_in_scale (const GkNote *note)
{
  g_assert_nonnull (strchr ("CDEGA", "C.D.E..G.A.."[(int) note->pitch % 12]));
  g_assert_cmpfloat (note->pitch, ==, floorf (note->pitch));
  g_assert_true (note->slide == 0 && note->arch == 0);
}

void
check_sound (const GkSound *sound)
{
  const int end = GK_CHANNELS * N_RENDERED_FRAMES;
  g_autofree float *frames = NULL;

  if (sound == NULL)
    return;
  frames = render_cue ((GkCue) { sound, .gain = 1 }, 0);
  g_assert_cmpfloat (find_peak (frames, 0, end), >, 0.02);
  g_assert_cmpfloat (find_peak (frames, 0, end), <, 0.9);
  g_assert_cmpfloat (find_peak (frames, end - GK_ECHO_SAMPLES, end), <, 0.0001);
  if (sound->role == GK_SOUND_WARNING)
    g_assert_cmpfloat (measure_loudness (frames, 0), >, LEAST_WARNING_DB);
  for (const GkNote *note = sound->notes; note->length_ms > 0; note++)
    {
      check_note_has_no_click (note);
      if (sound->is_in_key && gk_note_is_tone (note))
        check_note_is_in_scale (note);
    }
}

void
check_sounds (const GkSound *const *sounds, int count)
{
  for (int i = 0; i < count; i++)
    check_sound (sounds[i]);
}

void
check_sound_rows (const GkSoundRow *rows)
{
  for (; rows->id != NULL; rows++)
    check_sound (rows->sound);
}

/* The result has a length of 1, so loudness makes no difference. */
static Outline
trace_outline (const GkSound *sound)
{
  g_autofree float *frames = render_cue ((GkCue) { sound, .gain = 1 }, 0);
  const Frame *frame = (const Frame *) frames;
  Outline outline = { 0 };
  double total = 0;

  for (int b = 0; b < N_BANDS; b++)
    {
      double step = 2 * G_PI * LOWEST_BAND_HZ * exp2 (b / 2.0) / GK_SAMPLE_RATE, band = 0, low = 0;

      for (int i = 0; i < N_SLICES * SLICE_FRAMES; i++)
        {
          low += step * band;
          band += step * (frame[i][0] + 1e-9 - low - 0.15 * band);
          outline.levels[b * N_SLICES + i / SLICE_FRAMES] += band * band;
          total += band * band;
        }
    }
  for (int i = 0; i < N_BANDS * N_SLICES; i++)
    outline.levels[i] = sqrt (outline.levels[i] / total);
  return outline;
}

static double
measure_likeness (const Outline *a, const Outline *b)
{
  double likeness = 0;

  for (int i = 0; i < N_BANDS * N_SLICES; i++)
    likeness += a->levels[i] * b->levels[i];
  return likeness;
}

void
check_all_differ (const GkSound *const *sounds, int count)
{
  g_autofree Outline *outlines = g_new (Outline, count);

  for (int i = 0; i < count; i++)
    {
      g_assert_nonnull (sounds[i]);
      outlines[i] = trace_outline (sounds[i]);
      for (int other = 0; other < i; other++)
        {
          double likeness = measure_likeness (&outlines[i], &outlines[other]);

          if (likeness > MOST_LIKENESS)
            g_test_fail_printf ("Sounds %d and %d are %.3f alike", other, i, likeness);
        }
    }
}

void
check_entries_differ (const GkContentTable *table, const GkSoundRow *rows)
{
  g_autofree const GkSound **sounds = g_new (const GkSound *, table->length);

  for (int i = 0; i < table->length; i++)
    sounds[i] = gk_sound_find (rows, gk_content_get (table, i)->id);
  check_all_differ (sounds, table->length);
}

void
check_footsteps (const GkContentTable *places, const GkSoundRow *rows)
{
  check_entries_differ (places, rows);
  for (; rows->id != NULL; rows++)
    {
      g_autofree float *frames = render_cue ((GkCue) { rows->sound, .gain = 1 }, 0);

      check_sound (rows->sound);
      g_assert_cmpfloat (measure_loudness (frames, 0), <, MOST_FOOTSTEP_DB);
    }
}
