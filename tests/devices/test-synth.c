/* Tests of the samples that the synthesiser produces, and of the sounds that games share. */
#include "devices/audio/gk-mixer.h"
#include "devices/audio/gk-sounds.h"
#include "devices/rendering.h"

#include <math.h>

static void
test_every_shared_sound_is_heard_without_a_click (void)
{
  const GkSound *const sounds[] = {
    &gk_sound_pickup,      &gk_sound_prize,        &gk_sound_heal,      &gk_sound_multiplier,
    &gk_sound_cleared,     &gk_sound_hurt,         &gk_sound_heartbeat, &gk_sound_wind_up,
    &gk_sound_chain_break, &gk_sound_power_fading, &gk_sound_crash,     &gk_sound_swish,
    &gk_sound_magic,       &gk_sound_locked,       &gk_sound_unlocked,  &gk_sound_victory,
    &gk_sound_defeat,      &gk_sound_trophy,
  };

  check_sounds (sounds, G_N_ELEMENTS (sounds));
  check_sound_rows (gk_treasure_sounds);
}

static void
test_sound_is_louder_on_the_side_where_it_happens (void)
{
  for (int dx = -6; dx <= 6; dx += 6)
    {
      g_autofree float *frames = render_cue (gk_cue_at (&gk_sound_crash, dx, 0), 0);

      g_assert_cmpfloat_with_epsilon (measure_loudness (frames, 1) - measure_loudness (frames, 0),
                                      1.6 * dx, 0.5);
    }
}

static void
test_far_sound_is_quiet_unless_it_is_a_warning (void)
{
  g_assert_cmpfloat (gk_cue_at (&gk_sound_crash, 0, 1).gain, ==, 1);
  g_assert_cmpfloat (gk_cue_at (&gk_sound_crash, 0, 12).gain, <, 0.4);
  g_assert_cmpfloat (gk_cue_at (&gk_sound_wind_up, 0, 40).gain, >, 0.7);
}

/* The MIDI pitch that is strongest at the start of @cue. */
static int
find_pitch (GkCue cue, int key)
{
  g_autofree float *frames = render_cue (cue, key);
  double most = 0;
  int strongest = 0;

  for (int pitch = 55; pitch < 100; pitch++)
    {
      double step = 2 * G_PI * 440 * exp2 ((pitch - 69) / 12.0) / GK_SAMPLE_RATE;
      double across = 0, along = 0;

      for (gsize i = 0; i < GK_ECHO_SAMPLES; i++)
        {
          across += frames[GK_CHANNELS * i] * sin (step * (double) i);
          along += frames[GK_CHANNELS * i] * cos (step * (double) i);
        }
      if (hypot (across, along) > most)
        {
          most = hypot (across, along);
          strongest = pitch;
        }
    }
  return strongest;
}

static void
test_pickup_follows_the_key_by_the_nearest_way (void)
{
  static const int pitches[12] = { 72, 73, 74, 75, 76, 77, 78, 67, 68, 69, 70, 71 };

  for (int key = 0; key < 12; key++)
    g_assert_cmpint (find_pitch ((GkCue) { &gk_sound_pickup, .gain = 1 }, key), ==, pitches[key]);
}

static void
test_steps_climb_the_pentatonic_scale (void)
{
  static const int on_f[] = { 77, 79, 81, 84, 86, 89 };
  const GkSound *ruby = gk_sound_find (gk_treasure_sounds, "ruby");

  for (int step = 0; step < (int) G_N_ELEMENTS (on_f); step++)
    g_assert_cmpint (find_pitch ((GkCue) { ruby, 1, .step = step }, 5), ==, on_f[step]);
}

static void
test_other_sounds_ignore_the_key_and_follow_their_detuning (void)
{
  const GkSound beep = { (GkNote[]) { { GK_WHISTLE, 0, 200, 70, 0.5F }, { 0 } } };

  g_assert_cmpint (find_pitch ((GkCue) { &beep, 1, .step = 2 }, 5), ==, 70);
  g_assert_cmpint (find_pitch ((GkCue) { &beep, 1, .detune = 3 }, 5), ==, 73);
}

static void
test_warning_is_never_dropped_for_lack_of_a_voice (void)
{
  g_autofree GkSynth *synth = g_new0 (GkSynth, 1);
  int n_heartbeat_voices = 0;

  for (int i = 0; i < GK_MAX_VOICES; i++)
    gk_synth_play (synth, &(GkCue) { &gk_sound_wind_up, 1, .is_harmless = TRUE }, 0);
  g_assert_false (gk_synth_is_warning (synth));
  for (int i = 0; i < 10; i++)
    gk_synth_play (synth, &(GkCue) { &gk_sound_hurt, .gain = 1 }, 0);
  g_assert_true (gk_synth_is_warning (synth));
  g_assert_cmpint (synth->n_voices, ==, GK_MAX_VOICES);

  gk_synth_play (synth, &(GkCue) { &gk_sound_heartbeat, 1, .delay_ms = 5000 }, 0);
  for (int i = 0; i < GK_MAX_VOICES; i++)
    n_heartbeat_voices += synth->voices[i].voice.age_ms <= -5000;
  g_assert_cmpint (gk_sound_heartbeat.notes[n_heartbeat_voices].length_ms, ==, 0);
}

static void
test_size_of_the_buffers_makes_no_difference (void)
{
  const GkCue cue = { &gk_sound_crash, .gain = 1 };
  g_autofree GkSynth *synth = g_new0 (GkSynth, 1);
  g_autofree float *whole = render_cue (cue, 0);
  float part[100 * GK_CHANNELS];

  gk_synth_play (synth, &cue, 0);
  for (gsize i = 0; i < 200; i++)
    {
      gk_synth_render (synth, part, 100);
      g_assert_cmpmem (part, sizeof part, whole + i * G_N_ELEMENTS (part), sizeof part);
    }
}

static void
test_every_voice_at_once_does_not_clip (void)
{
  g_autofree GkMixer *mixer = g_new0 (GkMixer, 1);
  float frames[GK_ECHO_SAMPLES][GK_CHANNELS];

  mixer->gain = mixer->volume = 1;
  for (int i = 0; i < GK_MAX_VOICES; i++)
    gk_mixer_play (mixer, &(GkCue) { &gk_sound_hurt, 1, .pan = -1 });
  gk_mixer_render (mixer, *frames, GK_ECHO_SAMPLES);
  for (int i = 0; i < GK_ECHO_SAMPLES; i++)
    g_assert_cmpfloat (fabsf (frames[i][0]), <, 0.96);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/synth/every-shared-sound-is-heard-without-a-click",
                   test_every_shared_sound_is_heard_without_a_click);
  g_test_add_func ("/synth/sound-is-louder-on-the-side-where-it-happens",
                   test_sound_is_louder_on_the_side_where_it_happens);
  g_test_add_func ("/synth/far-sound-is-quiet-unless-it-is-a-warning",
                   test_far_sound_is_quiet_unless_it_is_a_warning);
  g_test_add_func ("/synth/pickup-follows-the-key-by-the-nearest-way",
                   test_pickup_follows_the_key_by_the_nearest_way);
  g_test_add_func ("/synth/steps-climb-the-pentatonic-scale",
                   test_steps_climb_the_pentatonic_scale);
  g_test_add_func ("/synth/other-sounds-ignore-the-key-and-follow-their-detuning",
                   test_other_sounds_ignore_the_key_and_follow_their_detuning);
  g_test_add_func ("/synth/warning-is-never-dropped-for-lack-of-a-voice",
                   test_warning_is_never_dropped_for_lack_of_a_voice);
  g_test_add_func ("/synth/size-of-the-buffers-makes-no-difference",
                   test_size_of_the_buffers_makes_no_difference);
  g_test_add_func ("/synth/every-voice-at-once-does-not-clip",
                   test_every_voice_at_once_does_not_clip);
  return g_test_run ();
}
