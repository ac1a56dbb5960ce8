#include "model/storage/gk-store-writer.h"

#include "model/storage/gk-backup.h"
#include "model/storage/gk-database-changes.h"
#include "model/storage/gk-database-saves.h"
#include "model/storage/gk-staged-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* What a copy can be made from, the best first. */
typedef enum
{
  SOURCE_OPEN_FILE,  /* readable while it is open, even after it is deleted */
  SOURCE_OWN_BACKUP, /* made by this process; the queued changes complete it */
  SOURCE_OLD_BACKUP, /* made before this process, so it may be missing data */
  SOURCE_NOTHING,
} Source;

struct GkStoreWriter
{
  char *path;
  char *backup_path;
  char *id;
  GPtrArray *changes; /* the changes that are not yet in the backup */
  gboolean has_backed_up;
  gboolean has_seen_files; /* a database or backup existed, so this is not the first start */

  GkDatabase *file; /* kept after an error, as it may be the only copy. May be NULL */
  gboolean file_is_valid;
  GkDatabase *memory_copy;
};

static gboolean
apply_changes (GkStoreWriter *self, GkDatabase *database, GError **error)
{
  return gk_database_apply_changes (database, self->id, self->changes, error);
}

/* Returns NULL without setting @error if @original is NULL. */
static GkDatabase *
make_checked_copy (GkDatabase *original, const char *target, GError **error)
{
  g_autoptr (GkDatabase) copy =
    original != NULL ? gk_database_copy (original, target, error) : NULL;

  return copy != NULL && gk_database_check_integrity (copy, error) ? g_steal_pointer (&copy) : NULL;
}

/* Whether to try the next source after @error, which is then cleared. For a copy on the disk, only
 * a damaged source is skipped. A copy in memory is only for display, so any unreadable source is
 * skipped. */
static gboolean
skip_source (const char *target, GError **error)
{
  if (!g_str_equal (target, GK_IN_MEMORY) && *error != NULL && !gk_error_is_damage (*error))
    return FALSE;
  g_clear_error (error);
  return TRUE;
}

/* @error may be NULL only for a copy in memory. */
static GkDatabase *
copy_best_source (GkStoreWriter *self, const char *target, Source *source, GError **error)
{
  g_autoptr (GkDatabase) backup = NULL;
  GkDatabase *copy = make_checked_copy (self->file, target, error);

  *source = SOURCE_OPEN_FILE;
  if (copy != NULL || !skip_source (target, error))
    return copy;

  *source = self->has_backed_up ? SOURCE_OWN_BACKUP : SOURCE_OLD_BACKUP;
  backup = gk_database_connect (self->backup_path, error);
  copy = make_checked_copy (backup, target, error);
  if (copy != NULL || !skip_source (target, error))
    return copy;

  *source = SOURCE_NOTHING;
  return gk_database_create (target, error);
}

static char *
format_time_of_file (const char *path)
{
  GStatBuf status = { 0 };
  g_autoptr (GDateTime) time = NULL;

  g_stat (path, &status);
  time = g_date_time_new_from_unix_local (status.st_mtime);
  return time != NULL ? g_date_time_format (time, "%x %R") : g_strdup ("?");
}

static void
mention_kept_file (GString *notice, const char *path, const char *keep_as)
{
  g_autofree char *shown = g_filename_display_name (keep_as);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return;
  g_string_append (notice, "\n\n");
  g_string_append_printf (notice, _ ("The damaged file is kept as %s"), shown);
}

/* The message that tells the user about a repair. NULL if nothing was lost and no damaged file is
 * kept, as on the first start. */
static char *
format_notice (GkStoreWriter *self, Source source, const char *keep_as, const char *keep_backup_as)
{
  g_autofree char *backup_time = format_time_of_file (self->backup_path);
  GString *notice;

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS) &&
      (!self->has_seen_files || source == SOURCE_OPEN_FILE))
    return NULL;
  notice =
    g_string_new (_ ("The file that holds users, scores and saved runs was damaged or missing."));
  g_string_append_c (notice, ' ');
  if (source == SOURCE_NOTHING)
    g_string_append (notice,
                     _ ("There is no good backup of it, so Gemkeep has started a new one."));
  else if (source == SOURCE_OLD_BACKUP)
    /* Translators: %s is a date and a time. */
    g_string_append_printf (
      notice,
      _ ("Its backup from %s has taken its place. What was done after that may be missing."),
      backup_time);
  else
    g_string_append (notice, _ ("A good copy has taken its place, and all that you have done since "
                                "has been written again."));
  mention_kept_file (notice, self->path, keep_as);
  if (source == SOURCE_NOTHING)
    mention_kept_file (notice, self->backup_path, keep_backup_as);
  return g_string_free (notice, FALSE);
}

/* Keep the old file until the new one is complete, because the disk may be full. */
static gboolean
rebuild (GkStoreWriter *self, GkStagedFile *staged, GError **error)
{
  g_autofree char *keep_as = gk_get_damaged_file_path (self->path);
  g_autofree char *keep_backup_as = gk_get_damaged_file_path (self->backup_path);
  g_autofree char *notice = NULL;
  Source source;
  g_autoptr (GkDatabase) copy = NULL;

  /* SQLite can't read a deleted file whose journal has been left behind. */
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS) &&
      !gk_move_database_files (self->path, keep_as, error))
    return FALSE;
  copy = copy_best_source (self, gk_staged_file_get_path (staged), &source, error);
  if (copy == NULL || !apply_changes (self, copy, error))
    return FALSE;
  notice = format_notice (self, source, keep_as, keep_backup_as);
  if (notice != NULL && !gk_database_add_notice (copy, notice, error))
    return FALSE;
  g_clear_pointer (&copy, gk_database_free);
  return gk_staged_file_commit (staged, keep_as, error) &&
         (source != SOURCE_NOTHING ||
          gk_move_database_files (self->backup_path, keep_backup_as, error));
}

/* A file that is locked, read-only or too new is also kept open, so that it can be copied if it is
 * then deleted. The slow integrity check is skipped only when no file has been open yet, where the
 * first backup does it. */
static gboolean
open_file (GkStoreWriter *self, GError **error)
{
  g_autoptr (GkDatabase) file = gk_database_connect (self->path, error);
  gboolean ok = file != NULL && (self->file != NULL ? gk_database_check_integrity (file, error)
                                                    : gk_database_prepare (file, error));

  if (file != NULL && !gk_error_is_damage (*error))
    {
      g_clear_pointer (&self->file, gk_database_free);
      self->file = g_steal_pointer (&file);
    }
  return ok;
}

/* Create the staged file first: its lock stops another process from rebuilding the file at the same
 * time. */
static gboolean
recover (GkStoreWriter *self, GError **error)
{
  g_autoptr (GkStagedFile) staged = gk_staged_file_new (self->path, error);

  if (staged == NULL)
    return FALSE;
  self->has_seen_files |= self->file != NULL || g_file_test (self->path, G_FILE_TEST_EXISTS) ||
                          g_file_test (self->backup_path, G_FILE_TEST_EXISTS);
  if (!open_file (self, error) && gk_error_is_damage (*error))
    {
      g_clear_error (error);
      if (rebuild (self, staged, error))
        open_file (self, error);
    }
  return *error == NULL && apply_changes (self, self->file, error);
}

gboolean
gk_store_writer_write (GkStoreWriter *self, gboolean *has_external_changes, GError **error)
{
  g_return_val_if_fail (has_external_changes != NULL, FALSE);
  g_return_val_if_fail (error != NULL && *error == NULL, FALSE);

  /* A write can succeed even though the file was deleted meanwhile, so check again afterwards. */
  if (gk_store_writer_get_file (self) == NULL || !apply_changes (self, self->file, NULL) ||
      gk_database_has_moved (self->file))
    self->file_is_valid = recover (self, error);
  if (!self->file_is_valid)
    return FALSE;
  g_clear_pointer (&self->memory_copy, gk_database_free);
  *has_external_changes |= gk_database_poll_external_writes (self->file);
  return TRUE;
}

GkDatabase *
gk_store_writer_get_file (GkStoreWriter *self)
{
  return self->file_is_valid && !gk_database_has_moved (self->file) ? self->file : NULL;
}

void
gk_store_writer_invalidate_file (GkStoreWriter *self)
{
  self->file_is_valid = FALSE;
}

GkDatabase *
gk_store_writer_get_memory_copy (GkStoreWriter *self)
{
  if (self->memory_copy == NULL)
    {
      Source source;

      self->memory_copy = copy_best_source (self, GK_IN_MEMORY, &source, NULL);
      /* Hide the saves of an old backup: the real file may have newer saves or results for these
       * runs. */
      if (source == SOURCE_OLD_BACKUP)
        gk_database_drop_saves (self->memory_copy, NULL);
    }
  apply_changes (self, self->memory_copy, NULL);
  return self->memory_copy;
}

void
gk_store_writer_add (GkStoreWriter *self, GkChange *change)
{
  g_return_if_fail (change != NULL);

  for (guint i = self->changes->len; change->record != NULL && i-- > 0;)
    {
      const GkChange *older = self->changes->pdata[i];

      if (gk_change_is_save (older) && g_str_equal (older->record->run, change->record->run))
        g_ptr_array_remove_index (self->changes, i);
    }
  g_ptr_array_add (self->changes, change);
}

void
gk_store_writer_note_backup (GkStoreWriter *self, int serial)
{
  self->has_backed_up = TRUE;
  while (self->changes->len > 0 && ((const GkChange *) self->changes->pdata[0])->serial <= serial)
    g_ptr_array_remove_index (self->changes, 0);
}

GkStoreWriter *
gk_store_writer_new (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  GkStoreWriter *self = g_new (GkStoreWriter, 1);

  *self = (GkStoreWriter) { g_strdup (path), gk_backup_get_path (path), g_uuid_string_random (),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) gk_change_free) };
  return self;
}

void
gk_store_writer_free (GkStoreWriter *self)
{
  g_clear_pointer (&self->file, gk_database_free);
  g_clear_pointer (&self->memory_copy, gk_database_free);
  g_ptr_array_unref (self->changes);
  g_free (self->path);
  g_free (self->backup_path);
  g_free (self->id);
  g_free (self);
}
