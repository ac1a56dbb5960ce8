/* Tests of loading part of the system's sound font, against FluidSynth's loading of all of it. */
#include "devices/audio/gk-sound-font.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#define N_FRAMES 4096
#define MIDDLE_C 60
#define CELLO 42
#define TRUMPET 56

static const gboolean only_cello[GK_N_PROGRAMS] = { [CELLO] = TRUE };

static const GkFluid *fluid;
static fluid_settings_t *settings;
static char *system_font;

/* Frees @synth. */
static GBytes *
play_note (fluid_synth_t *synth, int program)
{
  float samples[2 * N_FRAMES];

  fluid->fluid_synth_program_change (synth, 0, program);
  g_assert_cmpint (fluid->fluid_synth_noteon (synth, 0, MIDDLE_C, 100), ==, FLUID_OK);
  fluid->fluid_synth_write_float (synth, N_FRAMES, samples, 0, 2, samples, 1, 2);
  fluid->delete_fluid_synth (synth);
  return g_bytes_new (samples, sizeof samples);
}

static gboolean
sounds_as_in_the_whole_font (int program)
{
  fluid_synth_t *whole = fluid->new_fluid_synth (settings);
  fluid_synth_t *part = fluid->new_fluid_synth (settings);
  g_autoptr (GBytes) expected = NULL;
  g_autoptr (GBytes) heard = NULL;

  g_assert_cmpint (gk_sound_font_load (part, settings, system_font, only_cello), !=, FLUID_FAILED);
  g_assert_cmpint (fluid->fluid_synth_sfload (whole, system_font, FALSE), !=, FLUID_FAILED);
  expected = play_note (whole, program);
  heard = play_note (part, program);
  return g_bytes_equal (heard, expected);
}

static void
test_used_program_is_unchanged (void)
{
  g_assert_true (sounds_as_in_the_whole_font (CELLO));
}

static void
test_other_program_is_left_out (void)
{
  g_assert_false (sounds_as_in_the_whole_font (TRUMPET));
}

static void
test_missing_file_is_refused (void)
{
  fluid_synth_t *synth = fluid->new_fluid_synth (settings);

  g_assert_cmpint (gk_sound_font_load (synth, settings, "missing.sf2", only_cello), ==,
                   FLUID_FAILED);
  fluid->delete_fluid_synth (synth);
}

/* The file claims more bytes and generators than it has. Its one preset has instrument 1. */
static void
test_cut_file_is_read_within_its_bounds (void)
{
  static const char start[] = "RIFF\xff\xff\xff\xffsfbkLIST\xff\xff\xff\xffpdta"
                              "pbag\10\0\0\0\0\0\0\0\xff\0\0\0pgen\4\0\0\0\x29\0\1\0phdr\xff\0\0\0";
  const gsize instrument = 50, presets = sizeof start - 1, preset_size = 38, first_zone = 24;
  const gsize whole_size = presets + 2 * preset_size;
  g_autofree char *whole = g_malloc0 (whole_size);

  memcpy (whole, start, presets);
  whole[presets + preset_size + first_zone] = 1;
  for (gsize size = 1; size <= whole_size; size++)
    {
      g_autofree char *cut = g_memdup2 (whole, size);

      gk_sound_font_redirect_presets (cut, size, only_cello);
      if (size == whole_size)
        whole[instrument] = 0;
      g_assert_cmpmem (cut, size, whole, size);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fluid = gk_fluid_get ();
  settings = fluid->new_fluid_settings ();
  fluid->fluid_settings_setint (settings, "synth.dynamic-sample-loading", TRUE);
  fluid->fluid_settings_dupstr (settings, "synth.default-soundfont", &system_font);
#ifdef __SANITIZE_ADDRESS__
  /* libinstpatch leaks each time that FluidSynth starts it, so one synthesizer keeps it started. */
  __lsan_disable ();
  fluid->new_fluid_synth (settings);
  __lsan_enable ();
#endif
  g_test_add_func ("/sound-font/used-program-is-unchanged", test_used_program_is_unchanged);
  g_test_add_func ("/sound-font/other-program-is-left-out", test_other_program_is_left_out);
  g_test_add_func ("/sound-font/missing-file-is-refused", test_missing_file_is_refused);
  g_test_add_func ("/sound-font/cut-file-is-read-within-its-bounds",
                   test_cut_file_is_read_within_its_bounds);
  return g_test_run ();
}
