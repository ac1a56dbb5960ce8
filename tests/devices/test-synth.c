/* Tests of the samples that the synthesiser produces. */
#include "devices/audio/gk-mixer.h"
#include "devices/audio/gk-sounds.h"

#include <math.h>

#define N_SAMPLES 384000 /* four seconds */

static const GkSound *const sounds[] = { &gk_sound_pickup, &gk_sound_hurt, &gk_sound_crash,
                                         &gk_sound_victory };

static float *
render (GkMixer *mixer)
{
  float *samples = g_new (float, N_SAMPLES);

  mixer->gain = mixer->volume = 1;
  gk_mixer_render (mixer, samples, N_SAMPLES / GK_CHANNELS);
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
  for (guint i = 0; i < G_N_ELEMENTS (sounds); i++)
    {
      g_autofree GkMixer *mixer = g_new0 (GkMixer, 1);
      g_autofree float *samples = NULL;
      int onset = 0;

      gk_mixer_play (mixer, &(GkCue) { sounds[i], 1 });
      samples = render (mixer);
      g_assert_cmpfloat (find_peak (samples, 0, N_SAMPLES), >, 0.05);
      while (samples[onset] == 0)
        onset++;
      g_assert_cmpfloat (find_peak (samples, onset, onset + 8), <, 0.02);
      g_assert_cmpfloat (find_peak (samples, N_SAMPLES - GK_ECHO_SAMPLES, N_SAMPLES), <, 0.0001);
      g_assert_cmpint (mixer->synth.n_voices, ==, 0);
    }
}

static void
test_all_sounds_at_once_do_not_clip (void)
{
  g_autofree GkMixer *mixer = g_new0 (GkMixer, 1);
  g_autofree float *samples = NULL;

  for (guint i = 0; i < 60; i++)
    gk_mixer_play (mixer, &(GkCue) { sounds[i % G_N_ELEMENTS (sounds)], 1 });
  samples = render (mixer);
  g_assert_cmpfloat (find_peak (samples, 0, N_SAMPLES), <, 0.96);
}

/* The strength of the frequency @hertz in a pickup sound that is raised by @step. */
static double
measure_tone (int step, double hertz)
{
  g_autofree GkMixer *mixer = g_new0 (GkMixer, 1);
  g_autofree float *samples = NULL;
  double across = 0, along = 0;

  gk_mixer_play (mixer, &(GkCue) { &gk_sound_pickup, 1, .step = step });
  samples = render (mixer);
  for (int i = 0; i < GK_ECHO_SAMPLES; i++)
    {
      across += samples[2 * i] * sin (2 * G_PI * hertz * i / GK_SAMPLE_RATE);
      along += samples[2 * i] * cos (2 * G_PI * hertz * i / GK_SAMPLE_RATE);
    }
  return hypot (across, along);
}

static void
test_pickup_rises_from_c_to_g_by_three_steps (void)
{
  g_assert_cmpfloat (measure_tone (0, 523.25), >, 10 * measure_tone (0, 783.99));
  g_assert_cmpfloat (measure_tone (3, 783.99), >, 10 * measure_tone (3, 523.25));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/synth/every-sound-is-heard-and-neither-starts-nor-ends-with-a-click",
                   test_every_sound_is_heard_and_neither_starts_nor_ends_with_a_click);
  g_test_add_func ("/synth/all-sounds-at-once-do-not-clip", test_all_sounds_at_once_do_not_clip);
  g_test_add_func ("/synth/pickup-rises-from-c-to-g-by-three-steps",
                   test_pickup_rises_from_c_to_g_by_three_steps);
  return g_test_run ();
}
