/* Tests of the samples that the music makes, with the scores in tests/data/music. */
#include "devices/audio/gk-mixer.h"
#include "devices/audio/gk-sounds.h"

#include <gio/gio.h>
#include <math.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#define A3_HZ 220.0
#define B4_HZ 493.9
#define E3_HZ 164.8
#define E6_HZ 1318.5
#define DEFAULT_VOLUME 60

static const GkSound siren = { GK_NOTES ({ GK_HORN, 0, 500, 70, 0.3F }), GK_SOUND_WARNING };

typedef struct
{
  GkMixer mixer;
  GArray *left; /* every sample so far */
} Fixture;

static void
set_up (Fixture *self, gconstpointer unused)
{
  self->mixer.volume = self->mixer.gain = 1;
  self->mixer.music.controls.volume = DEFAULT_VOLUME;
  self->left = g_array_new (FALSE, FALSE, sizeof (float));
}

static void
tear_down (Fixture *self, gconstpointer unused)
{
  gk_music_clear (&self->mixer.music);
  g_array_unref (self->left);
}

static GkPiece *
load (const char *name, gboolean loops)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "tests", name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) midi = g_file_load_bytes (file, NULL, NULL, NULL);
  GkPiece *piece = gk_piece_new (midi, loops);

  g_assert_nonnull (piece);
  return piece;
}

static void
change_to (Fixture *self, const char *name, gboolean loops)
{
  gk_music_change (&self->mixer.music, load (name, loops));
}

static guint
to_index (double seconds)
{
  return (guint) (seconds * GK_SAMPLE_RATE);
}

static void
play_until (Fixture *self, double seconds)
{
  while (self->left->len < to_index (seconds))
    {
      float frames[500][GK_CHANNELS];

      gk_mixer_render (&self->mixer, frames[0], G_N_ELEMENTS (frames));
      for (gsize i = 0; i < G_N_ELEMENTS (frames); i++)
        g_array_append_val (self->left, frames[i][0]);
    }
}

static double
get_sample (const Fixture *self, guint index)
{
  return g_array_index (self->left, float, index);
}

/* The amplitude at @hertz, in the tenth of a second from @seconds. */
static double
measure_tone (const Fixture *self, double seconds, double hertz)
{
  double across = 0, along = 0;

  for (guint i = 0; i < to_index (0.1); i++)
    {
      double sample = get_sample (self, to_index (seconds) + i) * sin (G_PI * i / to_index (0.1));

      across += sample * sin (2 * G_PI * hertz * i / GK_SAMPLE_RATE);
      along += sample * cos (2 * G_PI * hertz * i / GK_SAMPLE_RATE);
    }
  return G_PI * hypot (across, along) / to_index (0.1);
}

static double
find_peak (const Fixture *self, double from, double to)
{
  double peak = 0;

  for (guint i = to_index (from); i < to_index (to); i++)
    peak = fmax (peak, fabs (get_sample (self, i)));
  return peak;
}

/* A click is a sudden bend in the wave, which is a large second difference. */
static double
find_sharpest_bend (const Fixture *self, double from, double to)
{
  double bend = 0;

  for (guint i = to_index (from); i < to_index (to); i++)
    bend = fmax (
      bend, fabs (get_sample (self, i) - 2 * get_sample (self, i + 1) + get_sample (self, i + 2)));
  return bend;
}

/* Compares the held chord from @from to @to with how it was from 1 to 2 s. */
static void
assert_no_click (const Fixture *self, double from, double to)
{
  g_assert_cmpfloat (find_sharpest_bend (self, from, to), <, 2 * find_sharpest_bend (self, 1, 2));
}

static void
assert_no_gap (const Fixture *self, double from, double to)
{
  for (int ms = (int) (1000 * from); ms < 1000 * to; ms += 10)
    g_assert_cmpfloat (find_peak (self, ms / 1000.0, ms / 1000.0 + 0.01), >,
                       find_peak (self, 1, 2) / 4);
}

static gboolean
has_layer (const Fixture *self, double seconds)
{
  return measure_tone (self, seconds, B4_HZ) > 0.005;
}

static void
test_layer_comes_and_goes_on_the_bar (Fixture *self, gconstpointer layer)
{
  change_to (self, "layers.mid", TRUE);
  play_until (self, 0.3);
  self->mixer.music.controls.layers = GPOINTER_TO_UINT (layer);
  play_until (self, 0.4);
  self->mixer.music.controls.layers = 0;
  play_until (self, 3);
  g_assert_false (has_layer (self, 0.85));
  g_assert_true (has_layer (self, 1.1));
  g_assert_true (has_layer (self, 1.85));
  g_assert_false (has_layer (self, 2.85));
}

static void
test_lift_does_not_wait_for_the_bar (Fixture *self, gconstpointer unused)
{
  change_to (self, "layers.mid", TRUE);
  play_until (self, 1.2);
  self->mixer.music.controls.layers = GK_LAYER_LIFT;
  play_until (self, 1.5);
  g_assert_false (has_layer (self, 1.1));
  g_assert_true (has_layer (self, 1.35));
}

static void
test_key_follows_the_guide_which_is_not_heard (Fixture *self, gconstpointer unused)
{
  static const int keys[] = { 0, 2, 7, 9, 0 };

  change_to (self, "layers.mid", TRUE);
  for (int bar = 0; bar < (int) G_N_ELEMENTS (keys); bar++)
    {
      play_until (self, bar + 0.5);
      g_assert_cmpint (gk_music_get_key (&self->mixer.music), ==, keys[bar]);
    }
  g_assert_cmpfloat (measure_tone (self, 2.02, 392), <, measure_tone (self, 2.02, A3_HZ) / 20);
}

static void
test_pickup_is_in_the_key_of_the_bar (Fixture *self, gconstpointer unused)
{
  change_to (self, "layers.mid", TRUE);
  play_until (self, 1.1);
  gk_mixer_play (&self->mixer, &(GkCue) { &gk_sound_pickup, .gain = 1 });
  play_until (self, 1.3);
  g_assert_cmpfloat (measure_tone (self, 1.11, 587.3), >, 10 * measure_tone (self, 1.11, 523.3));
}

/* When the note that is due at @seconds begins. */
static double
find_onset (const Fixture *self, double seconds)
{
  double threshold = 0.7 * find_peak (self, seconds - 0.03, seconds + 0.06);
  guint i = to_index (seconds - 0.03);

  while (fabs (get_sample (self, i)) < threshold)
    i++;
  return (double) i / GK_SAMPLE_RATE;
}

static void
test_loop_keeps_the_beat (Fixture *self, gconstpointer unused)
{
  change_to (self, "layers.mid", TRUE);
  play_until (self, 4.5);
  g_assert_cmpfloat_with_epsilon (find_onset (self, 4) - find_onset (self, 3), 1, 0.006);
}

static void
test_loop_has_no_click_and_no_gap (Fixture *self, gconstpointer unused)
{
  change_to (self, "held.mid", TRUE);
  play_until (self, 6.5);
  /* The chord begins again at the loop, as it does on the last bar. */
  g_assert_cmpfloat (find_sharpest_bend (self, 5.9, 6.2), <,
                     1.25 * find_sharpest_bend (self, 4.9, 5.2));
  assert_no_gap (self, 5.9, 6.2);
}

static void
test_cross_fade_has_no_click_and_no_gap (Fixture *self, gconstpointer unused)
{
  g_autoptr (GkPiece) spent = NULL;

  change_to (self, "held.mid", TRUE);
  play_until (self, 2.1);
  change_to (self, "held.mid", TRUE);
  play_until (self, 2.2);
  change_to (self, "held.mid", TRUE);
  g_assert_null (gk_music_take_spent (&self->mixer.music));
  play_until (self, 4);
  assert_no_click (self, 2, 3.9);
  assert_no_gap (self, 2, 3.9);
  spent = gk_music_take_spent (&self->mixer.music);
  g_assert_nonnull (spent);
}

static void
test_old_piece_fades_out (Fixture *self, gconstpointer unused)
{
  change_to (self, "held.mid", TRUE);
  play_until (self, 1);
  change_to (self, "layers.mid", TRUE);
  play_until (self, 2.5);
  g_assert_cmpfloat (measure_tone (self, 1.3, E6_HZ), >, measure_tone (self, 0.9, E6_HZ) / 3);
  g_assert_cmpfloat (measure_tone (self, 2.3, E6_HZ), <, measure_tone (self, 0.9, E6_HZ) / 50);
  g_assert_cmpfloat (measure_tone (self, 1.5, A3_HZ), >, 0.005);
}

static void
test_muffling_takes_out_the_high_notes (Fixture *self, gconstpointer unused)
{
  change_to (self, "held.mid", TRUE);
  play_until (self, 2);
  self->mixer.music.controls.is_muffled = TRUE;
  play_until (self, 3);
  assert_no_click (self, 1.9, 2.9);
  g_assert_cmpfloat (measure_tone (self, 2.5, E6_HZ), <, measure_tone (self, 1.5, E6_HZ) / 4);
  g_assert_cmpfloat (measure_tone (self, 2.5, E3_HZ), >, measure_tone (self, 1.5, E3_HZ) / 3);
}

static void
test_stopped_music_goes_on_from_where_it_was (Fixture *self, gconstpointer unused)
{
  change_to (self, "layers.mid", TRUE);
  play_until (self, 1.2);
  self->mixer.music.controls.volume = 0;
  play_until (self, 3.5);
  g_assert_cmpfloat (find_peak (self, 1.5, 3.5), ==, 0);
  self->mixer.music.controls.volume = DEFAULT_VOLUME;
  play_until (self, 3.9);
  g_assert_cmpfloat (find_peak (self, 3.5, 3.9), >, 0.01);
  g_assert_cmpint (gk_music_get_key (&self->mixer.music), ==, 2);
}

static void
test_piece_that_does_not_loop_ends (Fixture *self, gconstpointer unused)
{
  g_autoptr (GkPiece) spent = NULL;

  change_to (self, "layers.mid", FALSE);
  play_until (self, 7.5);
  g_assert_cmpfloat (find_peak (self, 3.75, 4), >, 0.01);
  g_assert_cmpfloat (find_peak (self, 6.5, 7.5), <, 0.0001);
  g_assert_false (gk_music_is_playing (&self->mixer.music));
  spent = gk_music_take_spent (&self->mixer.music);
  g_assert_nonnull (spent);
}

static void
test_music_gives_way_to_a_warning (Fixture *self, gconstpointer unused)
{
  change_to (self, "held.mid", TRUE);
  play_until (self, 2);
  gk_mixer_play (&self->mixer, &(GkCue) { &siren, .gain = 1 });
  play_until (self, 3.7);
  g_assert_cmpfloat (measure_tone (self, 2.1, E3_HZ), <, 0.55 * measure_tone (self, 1.8, E3_HZ));
  g_assert_cmpfloat (measure_tone (self, 3.5, E3_HZ), >, 0.7 * measure_tone (self, 1.8, E3_HZ));
}

static void
test_loudest_music_under_a_pile_of_effects_does_not_clip (Fixture *self, gconstpointer unused)
{
  int n_at_ceiling = 0;

  self->mixer.music.controls = (GkMusicControls) { 100, GK_LAYER_LIFT };
  change_to (self, "held.mid", TRUE);
  play_until (self, 1);
  for (int i = 0; i < GK_MAX_VOICES; i++)
    gk_mixer_play (&self->mixer, &(GkCue) { i % 2 ? &gk_sound_hurt : &gk_sound_prize, .gain = 1 });
  play_until (self, 2);
  g_assert_cmpfloat (find_peak (self, 0, 2), >, 0.85);
  g_assert_cmpfloat (find_peak (self, 0, 2), <, 0.91);
  /* Clipping would hold every loud wave at the ceiling. The limiter does that only to the first. */
  for (guint i = to_index (1.02); i < to_index (2); i++)
    n_at_ceiling += fabs (get_sample (self, i)) > 0.89;
  g_assert_cmpint (n_at_ceiling, <, to_index (0.01));
}

static void
test_jingle_plays_only_in_place_of_music (Fixture *self, gconstpointer unused)
{
  GkCue cue = { &gk_sound_victory, .gain = 1 };

  change_to (self, "held.mid", TRUE);
  gk_mixer_play (&self->mixer, &cue);
  g_assert_cmpint (self->mixer.synth.n_voices, ==, 0);
  self->mixer.music.controls.volume = 0;
  gk_mixer_play (&self->mixer, &cue);
  g_assert_cmpint (self->mixer.synth.n_voices, >, 0);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer), GkLayer layer)
{
  g_test_add (path, Fixture, GUINT_TO_POINTER (layer), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
#ifdef __SANITIZE_ADDRESS__
  /* libinstpatch leaks each time that FluidSynth starts it, so one piece keeps it started. */
  __lsan_disable ();
  G_GNUC_UNUSED g_autoptr (GkPiece) kept = load ("held.mid", TRUE);
  __lsan_enable ();
#endif
  add ("/music/action-is-on-the-bar", test_layer_comes_and_goes_on_the_bar, GK_LAYER_ACTION);
  add ("/music/streak-is-on-the-bar", test_layer_comes_and_goes_on_the_bar, GK_LAYER_STREAK);
  add ("/music/peril-is-on-the-bar", test_layer_comes_and_goes_on_the_bar, GK_LAYER_PERIL);
  add ("/music/lift-does-not-wait-for-the-bar", test_lift_does_not_wait_for_the_bar, 0);
  add ("/music/key-follows-the-guide", test_key_follows_the_guide_which_is_not_heard, 0);
  add ("/music/pickup-is-in-the-key-of-the-bar", test_pickup_is_in_the_key_of_the_bar, 0);
  add ("/music/loop-keeps-the-beat", test_loop_keeps_the_beat, 0);
  add ("/music/loop-has-no-click-and-no-gap", test_loop_has_no_click_and_no_gap, 0);
  add ("/music/cross-fade-has-no-click-and-no-gap", test_cross_fade_has_no_click_and_no_gap, 0);
  add ("/music/old-piece-fades-out", test_old_piece_fades_out, 0);
  add ("/music/muffling-takes-out-the-high-notes", test_muffling_takes_out_the_high_notes, 0);
  add ("/music/stopped-music-goes-on", test_stopped_music_goes_on_from_where_it_was, 0);
  add ("/music/piece-that-does-not-loop-ends", test_piece_that_does_not_loop_ends, 0);
  add ("/music/gives-way-to-a-warning", test_music_gives_way_to_a_warning, 0);
  add ("/music/does-not-clip", test_loudest_music_under_a_pile_of_effects_does_not_clip, 0);
  add ("/music/jingle-plays-only-in-place-of-music", test_jingle_plays_only_in_place_of_music, 0);
  return g_test_run ();
}
