/* Tests of the samples that the synthesiser produces. */
#include "devices/audio/gk-synth.h"

#include <math.h>

#define N_SAMPLES 192000 /* four seconds */

static float *
render (GkSynth *synth, float volume)
{
  float *samples = g_new (float, N_SAMPLES);

  synth->gain = volume * volume;
  gk_synth_render (synth, samples, N_SAMPLES, volume);
  return samples;
}

static float
find_peak (const float *samples, int from, int to)
{
  float peak = 0;

  for (int i = from; i < to; i++)
    {
      g_assert_true (isfinite (samples[i]));
      peak = fmaxf (peak, fabsf (samples[i]));
    }
  return peak;
}

static void
test_every_sound_is_heard_and_neither_starts_nor_ends_with_a_click (void)
{
  for (GkSound sound = GK_SILENCE + 1; sound < GK_N_SOUNDS; sound++)
    {
      g_autofree GkSynth *synth = g_new0 (GkSynth, 1);
      g_autofree float *samples = NULL;
      int onset = 0;

      gk_synth_play (synth, sound, 0);
      samples = render (synth, 1);
      g_assert_cmpfloat (find_peak (samples, 0, N_SAMPLES), >, 0.05);
      while (samples[onset] == 0)
        onset++;
      g_assert_cmpfloat (find_peak (samples, onset, onset + 8), <, 0.02);
      g_assert_cmpfloat (find_peak (samples, N_SAMPLES - GK_ECHO_SAMPLES, N_SAMPLES), <, 0.0001);
      g_assert_cmpint (synth->n_voices, ==, 0);
    }
}

static void
test_all_sounds_at_once_do_not_clip (void)
{
  g_autofree GkSynth *synth = g_new0 (GkSynth, 1);
  g_autofree float *samples = NULL;

  for (int i = 0; i < 3 * GK_N_SOUNDS; i++)
    gk_synth_play (synth, i % GK_N_SOUNDS, 0);
  samples = render (synth, 1);
  g_assert_cmpfloat (find_peak (samples, 0, N_SAMPLES), <, 0.96);
}

/* The strength of the frequency @hertz in a pickup sound that is raised by @semitones. */
static double
measure_tone (int semitones, double hertz)
{
  g_autofree GkSynth *synth = g_new0 (GkSynth, 1);
  g_autofree float *samples = NULL;
  double across = 0, along = 0;

  gk_synth_play (synth, GK_SOUND_PICKUP, semitones);
  samples = render (synth, 1);
  for (int i = 0; i < GK_ECHO_SAMPLES; i++)
    {
      across += samples[i] * sin (2 * G_PI * hertz * i / GK_SAMPLE_RATE);
      along += samples[i] * cos (2 * G_PI * hertz * i / GK_SAMPLE_RATE);
    }
  return hypot (across, along);
}

static void
test_pickup_rises_from_c_to_g_by_seven_semitones (void)
{
  g_assert_cmpfloat (measure_tone (0, 523.25), >, 10 * measure_tone (0, 783.99));
  g_assert_cmpfloat (measure_tone (7, 783.99), >, 10 * measure_tone (7, 523.25));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/synth/every-sound-is-heard-and-neither-starts-nor-ends-with-a-click",
                   test_every_sound_is_heard_and_neither_starts_nor_ends_with_a_click);
  g_test_add_func ("/synth/all-sounds-at-once-do-not-clip", test_all_sounds_at_once_do_not_clip);
  g_test_add_func ("/synth/pickup-rises-from-c-to-g-by-seven-semitones",
                   test_pickup_rises_from_c_to_g_by_seven_semitones);
  return g_test_run ();
}
