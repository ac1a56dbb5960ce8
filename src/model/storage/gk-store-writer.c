#include "model/storage/gk-store-writer.h"

#include "model/storage/gk-backup.h"
#include "model/storage/gk-database-changes.h"
#include "model/storage/gk-database-saves.h"
#include "model/storage/gk-draft.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* What a copy can be made from, the best first. */
typedef enum
{
  SOURCE_OPEN_FILE,  /* it can be read for as long as it is open, even after it is deleted */
  SOURCE_OWN_BACKUP, /* with the changes that are kept here, it has everything */
  SOURCE_OLD_BACKUP, /* from before this process, so it is not known what it lacks */
  SOURCE_NOTHING,
} Source;

struct GkStoreWriter
{
  char *path;
  char *backup_path;
  char *id;
  GPtrArray *changes; /* those that the backup lacks */
  gboolean has_backed_up;
  gboolean has_seen_files; /* so this is not the very first start */

  GkDatabase *file; /* kept after a fault, as it may be the only copy. NULL if none would open */
  gboolean is_trusted;
  gboolean has_had_fault;
  GkDatabase *stand_in;
};

static gboolean
catch_up (GkStoreWriter *self, GkDatabase *database, GError **error)
{
  return gk_database_catch_up (database, self->id, self->changes, error);
}

static GkDatabase *
make_checked_copy (GkDatabase *original, const char *target, GError **error)
{
  g_autoptr (GkDatabase) copy = gk_database_copy (original, target, error);

  return copy != NULL && gk_database_check_through (copy, error) ? g_steal_pointer (&copy) : NULL;
}

/* A copy on the disk passes over only a source that is damaged. One in memory is just for show, and
 * passes over any that can't be read. */
static gboolean
may_pass_over (GError **fault, const char *target, GError **error)
{
  if (*fault == NULL || gk_error_is_damage (*fault) || g_str_equal (target, GK_IN_MEMORY))
    {
      g_clear_error (fault);
      return TRUE;
    }
  g_propagate_error (error, g_steal_pointer (fault));
  return FALSE;
}

static GkDatabase *
copy_best_source (GkStoreWriter *self, const char *target, Source *source, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GkDatabase) backup = NULL;
  GkDatabase *copy = self->file != NULL ? make_checked_copy (self->file, target, &fault) : NULL;

  *source = SOURCE_OPEN_FILE;
  if (copy != NULL || !may_pass_over (&fault, target, error))
    return copy;

  *source = self->has_backed_up ? SOURCE_OWN_BACKUP : SOURCE_OLD_BACKUP;
  backup = gk_database_connect (self->backup_path, &fault);
  copy = backup != NULL ? make_checked_copy (backup, target, &fault) : NULL;
  if (copy != NULL || !may_pass_over (&fault, target, error))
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
mention_kept_file (GString *notice, const char *path, const char *aside)
{
  g_autofree char *shown = g_filename_display_name (aside);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return;
  g_string_append (notice, "\n\n");
  g_string_append_printf (notice, _ ("The damaged file is kept as %s"), shown);
}

/* NULL if nothing is lost and nothing is set aside, as on the very first start. */
static char *
write_notice (GkStoreWriter *self, Source source, const char *aside, const char *backup_aside)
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
  mention_kept_file (notice, self->path, aside);
  if (source == SOURCE_NOTHING)
    mention_kept_file (notice, self->backup_path, backup_aside);
  return g_string_free (notice, FALSE);
}

/* The old file stays until the new one is whole, as the disk may be full. */
static gboolean
rebuild (GkStoreWriter *self, GkDraft *draft, GError **error)
{
  g_autofree char *aside = gk_name_damaged_file (self->path);
  g_autofree char *backup_aside = gk_name_damaged_file (self->backup_path);
  g_autofree char *notice = NULL;
  Source source;
  g_autoptr (GkDatabase) copy = NULL;

  /* SQLite can't read a deleted file whose journal has been left behind. */
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS) &&
      !gk_set_database_aside (self->path, aside, error))
    return FALSE;
  copy = copy_best_source (self, gk_draft_get_path (draft), &source, error);
  if (copy == NULL || !catch_up (self, copy, error))
    return FALSE;
  notice = write_notice (self, source, aside, backup_aside);
  if (notice != NULL && !gk_database_add_notice (copy, notice, error))
    return FALSE;
  g_clear_pointer (&copy, gk_database_free);
  return gk_draft_put_in_place (draft, aside, error) &&
         (source != SOURCE_NOTHING ||
          gk_set_database_aside (self->backup_path, backup_aside, error));
}

/* A file that is locked, read-only or too new is held open too, in case it is deleted next. Only
 * the start skips the thorough check, which it leaves to the first backup. */
static gboolean
open_file (GkStoreWriter *self, GError **error)
{
  g_autoptr (GkDatabase) file = gk_database_connect (self->path, error);
  gboolean ok = file != NULL && (self->has_had_fault ? gk_database_check_through (file, error)
                                                     : gk_database_prepare (file, error));

  if (file != NULL && !gk_error_is_damage (*error))
    {
      g_clear_pointer (&self->file, gk_database_free);
      self->file = g_steal_pointer (&file);
    }
  return ok;
}

/* The draft comes first: it keeps another process from rebuilding the file at the same time. */
static gboolean
recover (GkStoreWriter *self, GError **error)
{
  g_autoptr (GkDraft) draft = gk_draft_new (self->path, error);

  if (draft == NULL)
    return FALSE;
  self->has_seen_files |= self->file != NULL || g_file_test (self->path, G_FILE_TEST_EXISTS) ||
                          g_file_test (self->backup_path, G_FILE_TEST_EXISTS);
  if (!open_file (self, error) && gk_error_is_damage (*error))
    {
      g_clear_error (error);
      if (rebuild (self, draft, error))
        open_file (self, error);
    }
  return *error == NULL && catch_up (self, self->file, error);
}

gboolean
gk_store_writer_write (GkStoreWriter *self, gboolean *has_news, GError **error)
{
  g_return_val_if_fail (error != NULL && *error == NULL, FALSE);

  /* A write can succeed in a file that is deleted under it. */
  if (gk_store_writer_get_file (self) == NULL || !catch_up (self, self->file, NULL) ||
      gk_database_has_moved (self->file))
    {
      self->has_had_fault |= self->file != NULL;
      self->is_trusted = recover (self, error);
    }
  if (!self->is_trusted)
    return FALSE;
  g_clear_pointer (&self->stand_in, gk_database_free);
  *has_news |= gk_database_take_foreign_writes (self->file);
  return TRUE;
}

GkDatabase *
gk_store_writer_get_file (GkStoreWriter *self)
{
  return self->is_trusted && !gk_database_has_moved (self->file) ? self->file : NULL;
}

void
gk_store_writer_distrust_file (GkStoreWriter *self)
{
  self->is_trusted = FALSE;
}

GkDatabase *
gk_store_writer_get_stand_in (GkStoreWriter *self)
{
  if (self->stand_in == NULL)
    {
      Source source;

      self->stand_in = copy_best_source (self, GK_IN_MEMORY, &source, NULL);
      /* The file may have later saves of these runs, or their ends. */
      if (source == SOURCE_OLD_BACKUP)
        gk_database_drop_saves (self->stand_in, NULL);
    }
  catch_up (self, self->stand_in, NULL);
  return self->stand_in;
}

void
gk_store_writer_add (GkStoreWriter *self, GkChange *change)
{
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
  GkStoreWriter *self = g_new (GkStoreWriter, 1);

  *self = (GkStoreWriter) { g_strdup (path), gk_backup_get_path (path), g_uuid_string_random (),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) gk_change_free) };
  return self;
}

void
gk_store_writer_free (GkStoreWriter *self)
{
  g_clear_pointer (&self->file, gk_database_free);
  g_clear_pointer (&self->stand_in, gk_database_free);
  g_ptr_array_unref (self->changes);
  g_free (self->path);
  g_free (self->backup_path);
  g_free (self->id);
  g_free (self);
}
