/* Plays every piece through the mixer, and prints its length, loudness, peak and cost. Fails if the
 * pieces differ too much in loudness. */
#include "config.h"
#include "devices/audio/gk-mixer.h"

#include <ebur128.h>
#include <gio/gio.h>
#include <math.h>
#include <time.h>

#define FOLDER RESOURCE_PATH "/music/"
#define BUFFER_FRAMES 512
#define DEFAULT_VOLUME 60
#define ALL_LAYERS (GK_LAYER_ACTION | GK_LAYER_STREAK | GK_LAYER_PERIL | GK_LAYER_LIFT)
#define MOST_SPREAD_LU 3

typedef struct
{
  double seconds;
  double lufs;
  double peak; /* before the limiter */
  double core_percent;
} Figures;

/* The seconds include those in which the last notes ring out. */
static Figures
play_once (GBytes *midi, guint layers)
{
  GkPiece *piece = gk_piece_new (midi, FALSE);
  GkMusic music = { { DEFAULT_VOLUME, layers } };
  ebur128_state *meter = ebur128_init (GK_CHANNELS, GK_SAMPLE_RATE, EBUR128_MODE_I);
  Figures figures = { 0 };
  clock_t spent = 0;

  gk_music_change (&music, piece);
  while (gk_music_is_playing (&music))
    {
      float frames[GK_CHANNELS * BUFFER_FRAMES] = { 0 };
      clock_t began = clock ();

      gk_music_add (&music, frames, BUFFER_FRAMES, FALSE);
      spent += clock () - began;
      ebur128_add_frames_float (meter, frames, BUFFER_FRAMES);
      for (gsize i = 0; i < G_N_ELEMENTS (frames); i++)
        figures.peak = fmax (figures.peak, fabsf (frames[i]));
      figures.seconds += (double) BUFFER_FRAMES / GK_SAMPLE_RATE;
    }
  figures.core_percent = 100 * (double) spent / CLOCKS_PER_SEC / figures.seconds;
  ebur128_loudness_global (meter, &figures.lufs);
  ebur128_destroy (&meter);
  gk_music_clear (&music);
  return figures;
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

int
main (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (FOLDER, 0, NULL);
  double least[2] = { 0, 0 }, most[2] = { -100, -100 };
  double seconds = 0;

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  g_print ("%-26s seconds   base: LUFS  core  all layers: LUFS  core  peak\n", "");
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (FOLDER, *name, NULL);
      g_autoptr (GBytes) midi = g_resources_lookup_data (path, 0, NULL);
      Figures base = play_once (midi, 0);
      gboolean has_layers = !g_regex_match_simple ("menu|victory|defeat", *name, 0, 0);
      Figures all = has_layers ? play_once (midi, ALL_LAYERS) : base;

      base.seconds -= GK_PIECE_RING_OUT_SECONDS;
      g_print ("%-26s %7.1f %12.1f %4.1f%% %17.1f %4.1f%% %5.2f\n", *name, base.seconds, base.lufs,
               base.core_percent, all.lufs, all.core_percent, all.peak);
      seconds += base.seconds;
      least[0] = fmin (least[0], base.lufs);
      most[0] = fmax (most[0], base.lufs);
      if (!has_layers)
        continue;
      least[1] = fmin (least[1], all.lufs);
      most[1] = fmax (most[1], all.lufs);
    }
  g_print ("%.1f minutes. The bases are within %.1f LU, and with all layers within %.1f LU\n",
           seconds / 60, most[0] - least[0], most[1] - least[1]);
  return most[0] - least[0] > MOST_SPREAD_LU || most[1] - least[1] > MOST_SPREAD_LU;
}
