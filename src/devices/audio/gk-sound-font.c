#include "devices/audio/gk-sound-font.h"

#include <stdio.h>

/* The layout of a SoundFont 2 file, in bytes. */
#define ID_SIZE 4
#define CHUNK_HEADER_SIZE 8
#define PRESET_SIZE 38
#define PRESET_PROGRAM 20
#define PRESET_FIRST_ZONE 24
#define ZONE_SIZE 4
#define GENERATOR_SIZE 4
#define GENERATOR_AMOUNT 2

typedef struct
{
  guint8 *data;
  gsize size;
} Span;

/* FluidSynth passes no data to open_file(), and it opens the file again for the samples. */
static _Thread_local Span copy_being_loaded;

/* Returns 0 for what is past the end. */
static gsize
read_word (Span span, gsize at)
{
  return at + 1 < span.size ? span.data[at] | span.data[at + 1] << 8 : 0;
}

/* Returns the contents of the chunk or list in @chunks that is called @id, or else an empty span.
 */
static Span
find_chunk (Span chunks, const char *id)
{
  while (chunks.size >= CHUNK_HEADER_SIZE + ID_SIZE)
    {
      gsize size = read_word (chunks, ID_SIZE) | read_word (chunks, ID_SIZE + 2) << 16;
      Span body = { chunks.data + CHUNK_HEADER_SIZE, MIN (size, chunks.size - CHUNK_HEADER_SIZE) };

      if (memcmp (chunks.data, id, ID_SIZE) == 0)
        return body;
      if (body.size >= ID_SIZE && memcmp (body.data, id, ID_SIZE) == 0)
        return (Span) { body.data + ID_SIZE, body.size - ID_SIZE };
      chunks = (Span) { body.data + body.size, chunks.size - CHUNK_HEADER_SIZE - body.size };
    }
  return (Span) { 0 };
}

static gsize
find_first_generator (Span presets, Span zones, gsize preset_at)
{
  gsize zone = read_word (presets, preset_at + PRESET_FIRST_ZONE);

  return read_word (zones, zone * ZONE_SIZE) * GENERATOR_SIZE;
}

void
gk_sound_font_redirect_presets (gpointer contents,
                                gsize size,
                                const gboolean is_used[GK_N_PROGRAMS])
{
  g_return_if_fail (is_used != NULL);

  Span file = { contents, size };
  Span tables = find_chunk (find_chunk (file, "sfbk"), "pdta");
  Span presets = find_chunk (tables, "phdr");
  Span zones = find_chunk (tables, "pbag");
  Span generators = find_chunk (tables, "pgen");

  /* The last preset only marks where the one before it ends. */
  for (gsize next = PRESET_SIZE; next + PRESET_SIZE <= presets.size; next += PRESET_SIZE)
    {
      gsize preset = next - PRESET_SIZE;
      gsize end = MIN (find_first_generator (presets, zones, next), generators.size);

      if (is_used[read_word (presets, preset + PRESET_PROGRAM) % GK_N_PROGRAMS])
        continue;
      for (gsize at = find_first_generator (presets, zones, preset); at + GENERATOR_SIZE <= end;
           at += GENERATOR_SIZE)
        if (read_word (generators, at) == GEN_INSTRUMENT)
          memset (generators.data + at + GENERATOR_AMOUNT, 0, GENERATOR_SIZE - GENERATOR_AMOUNT);
    }
}

static void *
open_file (const char *path)
{
  return copy_being_loaded.data != NULL
           ? fmemopen (copy_being_loaded.data, copy_being_loaded.size, "r")
           : fopen (path, "re");
}

static int
read_file (void *buffer, fluid_long_long_t count, void *file)
{
  return fread (buffer, 1, count, file) == (gsize) count ? FLUID_OK : FLUID_FAILED;
}

static int
seek_file (void *file, fluid_long_long_t offset, int origin)
{
  return fseeko (file, offset, origin) == 0 ? FLUID_OK : FLUID_FAILED;
}

static fluid_long_long_t
tell_file (void *file)
{
  return ftello (file);
}

static int
close_file (void *file)
{
  return fclose (file) == 0 ? FLUID_OK : FLUID_FAILED;
}

/* GLib's mappings are private, so they can be written to even if the file can't. */
static GMappedFile *
map_copy (const char *path)
{
  FILE *file = fopen (path, "re");
  GMappedFile *copy;

  if (file == NULL)
    return NULL;
  copy = g_mapped_file_new_from_fd (fileno (file), TRUE, NULL);
  close_file (file);
  return copy;
}

int
gk_sound_font_load (fluid_synth_t *synth,
                    fluid_settings_t *settings,
                    const char *path,
                    const gboolean is_used[GK_N_PROGRAMS])
{
  g_return_val_if_fail (synth != NULL && settings != NULL, FLUID_FAILED);
  g_return_val_if_fail (path != NULL && is_used != NULL, FLUID_FAILED);

  const GkFluid *fluid = gk_fluid_get ();
  g_autoptr (GMappedFile) copy = map_copy (path);
  fluid_sfloader_t *loader;
  int id;

  if (copy == NULL)
    return FLUID_FAILED;
  loader = fluid->new_fluid_defsfloader (settings);
  fluid->fluid_sfloader_set_callbacks (loader, open_file, read_file, seek_file, tell_file,
                                       close_file);
  fluid->fluid_synth_add_sfloader (synth, loader);

  copy_being_loaded =
    (Span) { (guint8 *) g_mapped_file_get_contents (copy), g_mapped_file_get_length (copy) };
  gk_sound_font_redirect_presets (copy_being_loaded.data, copy_being_loaded.size, is_used);
  id = fluid->fluid_synth_sfload (synth, path, FALSE);
  copy_being_loaded = (Span) { 0 };
  return id;
}
