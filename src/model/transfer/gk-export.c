#include "model/transfer/gk-export.h"

#include "core/gk-error.h"
#include "model/replay/gk-replay-folder.h"
#include "model/storage/gk-database-export.h"
#include "model/storage/gk-store-reader.h"

#include <glib/gi18n.h>

/* Ten times a store with a million scores. */
#define MAX_UNPACKED_BYTES ((gsize) 2 * 1024 * 1024 * 1024)
#define CHUNK_BYTES 65536
#define SQLITE_SIGNATURE "SQLite format 3"

/* A GFile that is deleted when it is freed. */
typedef GFile ScratchFile;

static ScratchFile *
new_scratch_file (GError **error)
{
  g_autoptr (GFileIOStream) stream = NULL;

  return g_file_new_tmp ("gemkeep-XXXXXX", &stream, error);
}

static void
free_scratch_file (ScratchFile *self)
{
  g_file_delete (self, NULL, NULL);
  g_object_unref (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScratchFile, free_scratch_file)

/* A file that is removed meanwhile, as by packing, is left out. */
static gboolean
add_replay_files (GkDatabase *export, GkReplayFolder *folder, GError **error)
{
  for (GkReplayFile kind = 0; kind < GK_N_REPLAY_FILES; kind++)
    {
      g_autoptr (GHashTable) runs = gk_replay_folder_list (folder, kind);
      g_autofree const char **ids = (const char **) g_hash_table_get_keys_as_array (runs, NULL);

      for (const char **run = ids; *run != NULL; run++)
        {
          g_autoptr (GError) read_error = NULL;
          g_autoptr (GBytes) bytes = gk_replay_folder_read_file (folder, *run, kind, &read_error);

          if (bytes == NULL && !g_error_matches (read_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
            {
              g_propagate_error (error, g_steal_pointer (&read_error));
              return FALSE;
            }
          if (bytes != NULL && !gk_database_add_replay_file (export, *run, kind, bytes, error))
            return FALSE;
        }
    }
  return TRUE;
}

static gboolean
copy_store (const char *store_path, const char *target, GError **error)
{
  g_autoptr (GkReplayFolder) folder = gk_replay_folder_new (store_path, NULL);
  g_autoptr (GkDatabase) store = gk_store_open_for_reading (store_path, error);
  g_autoptr (GkDatabase) export =
    store != NULL ? gk_database_begin_export (store, target, error) : NULL;

  return export != NULL && add_replay_files (export, folder, error) &&
         gk_database_end_export (export, error);
}

/* If it fails, any file that was at @to is still there. */
static gboolean
pack (GFile *from, GFile *to, GError **error)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GFileInputStream) plain = g_file_read (from, NULL, error);
  g_autoptr (GInputStream) packed = NULL;
  g_autoptr (GFileOutputStream) output = NULL;
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (plain == NULL ||
      (output = g_file_replace (to, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error)) == NULL)
    return FALSE;
  packed = g_converter_input_stream_new (G_INPUT_STREAM (plain), G_CONVERTER (gzip));
  if (g_output_stream_splice (G_OUTPUT_STREAM (output), packed, 0, NULL, error) >= 0)
    return g_output_stream_close (G_OUTPUT_STREAM (output), NULL, error);
  g_cancellable_cancel (abandon);
  g_output_stream_close (G_OUTPUT_STREAM (output), abandon, NULL);
  return FALSE;
}

static gboolean
is_in_store_folder (const char *store_path, GFile *file)
{
  g_autoptr (GFile) store = g_file_new_for_path (store_path);
  g_autoptr (GFile) folder = g_file_get_parent (store);

  return g_file_has_prefix (file, folder);
}

gboolean
gk_export_write (const char *store_path, GFile *file, GError **error)
{
  g_return_val_if_fail (store_path != NULL && G_IS_FILE (file), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (ScratchFile) copy = NULL;

  if (is_in_store_folder (store_path, file))
    {
      g_set_error_literal (error, GK_ERROR, GK_ERROR_STORE,
                           _ ("That folder holds Gemkeep’s own files. Choose another."));
      return FALSE;
    }
  copy = new_scratch_file (error);
  return copy != NULL && copy_store (store_path, g_file_peek_path (copy), error) &&
         pack (copy, file, error);
}

static gboolean
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED, reason);
  return FALSE;
}

/* Explains an error from reading gzip, if that is what @cause is. */
static gboolean
refuse_packing (const GError *cause, gboolean has_begun, GError **error)
{
  gboolean is_invalid = g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
  gboolean is_short = g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT);

  if ((is_invalid || is_short) && !has_begun)
    return gk_import_refuse_as_foreign (error);
  if (is_invalid)
    return refuse (error, _ ("The export is damaged: its checksum does not match."));
  if (is_short)
    return refuse (error, _ ("The export is cut short. Copy it again."));
  g_propagate_error (error, g_error_copy (cause));
  return FALSE;
}

static gboolean
unpack (GFile *from, GFile *to, GError **error)
{
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GFileInputStream) packed = g_file_read (from, NULL, error);
  g_autoptr (GFileOutputStream) output =
    packed != NULL ? g_file_append_to (to, G_FILE_CREATE_PRIVATE, NULL, error) : NULL;
  g_autoptr (GInputStream) plain = NULL;
  g_autofree char *chunk = g_malloc0 (CHUNK_BYTES);
  gsize count = CHUNK_BYTES;

  if (output == NULL)
    return FALSE;
  plain = g_converter_input_stream_new (G_INPUT_STREAM (packed), G_CONVERTER (gzip));
  for (gsize total = 0; count == CHUNK_BYTES; total += count)
    {
      g_autoptr (GError) read_error = NULL;

      if (!g_input_stream_read_all (plain, chunk, CHUNK_BYTES, &count, NULL, &read_error))
        return refuse_packing (read_error, total + count > 0, error);
      if (total == 0 && memcmp (chunk, SQLITE_SIGNATURE, sizeof SQLITE_SIGNATURE) != 0)
        return gk_import_refuse_as_foreign (error);
      if (total + count > MAX_UNPACKED_BYTES)
        return refuse (error, _ ("The export is too large: it unpacks to more than 2 GiB."));
      if (!g_output_stream_write_all (G_OUTPUT_STREAM (output), chunk, count, NULL, NULL, error))
        return FALSE;
    }
  return g_output_stream_close (G_OUTPUT_STREAM (output), NULL, error);
}

/* The replay files of an import that is not yet committed. */
typedef struct
{
  GkReplayFolder *folder;
  GStrvBuilder *runs;
} WrittenFiles;

static gboolean
write_replay_file (gpointer data, const char *run, int kind, GBytes *bytes, GError **error)
{
  WrittenFiles *written = data;

  g_strv_builder_add (written->runs, run);
  return gk_replay_folder_write_file (written->folder, run, kind, bytes, error);
}

static gboolean
add_to_store (const char *store_path,
              const char *export_path,
              GkImportCounts *added,
              GError **error)
{
  g_autoptr (GkReplayFolder) folder = gk_replay_folder_new (store_path, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GkDatabase) store = gk_database_connect (store_path, error);
  g_auto (GStrv) runs = NULL;

  if (store != NULL && gk_database_prepare (store, error) &&
      gk_database_import (store, export_path, write_replay_file,
                          &(WrittenFiles) { folder, builder }, added, error))
    return TRUE;
  runs = g_strv_builder_end (builder);
  for (char **run = runs; *run != NULL; run++)
    gk_replay_folder_remove (folder, *run);
  return FALSE;
}

gboolean
gk_export_import (const char *store_path, GFile *file, GkImportCounts *added, GError **error)
{
  g_return_val_if_fail (store_path != NULL && G_IS_FILE (file) && added != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (ScratchFile) copy = new_scratch_file (error);

  return copy != NULL && unpack (file, copy, error) &&
         gk_database_check_export (g_file_peek_path (copy), error) &&
         add_to_store (store_path, g_file_peek_path (copy), added, error);
}

char *
gk_import_counts_format (const GkImportCounts *added)
{
  g_return_val_if_fail (added != NULL, NULL);

  if (memcmp (added, &(GkImportCounts) { 0 }, sizeof *added) == 0)
    return g_strdup (_ ("Everything in that file is here already."));
  return g_strdup_printf (_ ("Added users: %d, scores: %d, saved runs: %d, heist results: %d, "
                             "steps towards trophies and medals: %d, replays: %d."),
                          added->users, added->scores, added->saves, added->legs, added->progress,
                          added->replays);
}
