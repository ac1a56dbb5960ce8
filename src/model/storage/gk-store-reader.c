#include "model/storage/gk-store-reader.h"

#include "model/storage/gk-backup.h"

#include <glib/gi18n.h>

GkDatabase *
gk_store_open_for_reading (const char *path, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autofree char *backup = gk_backup_get_path (path);
  g_autoptr (GError) open_error = NULL;
  g_autoptr (GkDatabase) file = gk_database_connect (path, &open_error);
  g_autoptr (GkDatabase) copy = NULL;

  if (file == NULL && gk_error_is_damage (open_error) && !g_file_test (backup, G_FILE_TEST_EXISTS))
    return gk_database_create (GK_IN_MEMORY, error);
  if (file != NULL && gk_database_prepare (file, &open_error))
    return g_steal_pointer (&file);
  copy = file != NULL ? gk_database_copy (file, GK_IN_MEMORY, NULL) : NULL;
  if (copy != NULL && gk_database_prepare (copy, NULL))
    return g_steal_pointer (&copy);

  if (gk_error_is_damage (open_error) && g_file_test (backup, G_FILE_TEST_EXISTS))
    g_prefix_error (&open_error, "%s ",
                    _ ("Start Gemkeep to restore the scores from their backup."));
  g_propagate_error (error, g_steal_pointer (&open_error));
  return NULL;
}
