#include "app/gk-transfer-dialogs.h"

#include "model/storage/gk-heist.h"
#include "model/transfer/gk-export.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

/* An export or an import. */
typedef struct
{
  GWeakRef window;
  GkStore *store;
  gboolean is_import;
  GFile *file;
} Transfer;

static void
free_transfer (Transfer *self)
{
  g_weak_ref_clear (&self->window);
  g_object_unref (self->store);
  g_clear_object (&self->file);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Transfer, free_transfer)

/* Returns the text to show. */
static void
transfer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Transfer *self = data;
  g_autofree char *name = g_file_get_parse_name (self->file);
  GkImportCounts added;
  GError *error = NULL;

  if (self->is_import &&
      gk_export_import (gk_store_get_path (self->store), self->file, &added, &error))
    g_task_return_pointer (task, gk_import_counts_format (&added), g_free);
  else if (!self->is_import &&
           gk_export_write (gk_store_get_path (self->store), self->file, &error))
    g_task_return_pointer (
      task,
      g_strdup_printf (_ ("Copy %s to the other computer, and choose Import in its Preferences."),
                       name),
      g_free);
  else
    g_task_return_error (task, error);
}

static void
show_outcome (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Transfer) self = data;
  g_autoptr (GtkWidget) window = g_weak_ref_get (&self->window);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), &error);

  g_application_release (g_application_get_default ());
  gk_store_reload (self->store);
  if (window == NULL)
    return;
  gtk_widget_set_cursor (window, NULL);
  if (text != NULL)
    gk_dialog_show_message (window, self->is_import ? _ ("Import Finished") : _ ("Export Finished"),
                            text);
  else
    gk_dialog_show_message (
      window, self->is_import ? _ ("Nothing Was Imported") : _ ("Nothing Was Exported"),
      error->message);
}

static void
start (GtkWindow *window, GFile *file, gpointer data)
{
  g_autoptr (Transfer) self = data;
  g_autoptr (GTask) task = NULL;

  if (file == NULL || window == NULL)
    return;
  self->file = g_object_ref (file);
  g_weak_ref_set (&self->window, window);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (window), "progress");
  g_application_hold (g_application_get_default ());
  task = g_task_new (NULL, NULL, show_outcome, self);
  g_task_set_task_data (task, g_steal_pointer (&self), NULL);
  g_task_run_in_thread (task, transfer_in_thread);
}

static Transfer *
new_transfer (GkStore *store, gboolean is_import)
{
  Transfer *self = g_new (Transfer, 1);

  *self = (Transfer) { .store = g_object_ref (store), .is_import = is_import };
  return self;
}

void
gk_transfer_export (GtkWidget *from, GkStore *store)
{
  g_return_if_fail (GTK_IS_WIDGET (from) && GK_IS_STORE (store));

  g_autofree char *date = gk_day_to_text (gk_today ());
  g_autofree char *name = g_strconcat (date, GK_EXPORT_SUFFIX, NULL);

  gk_dialog_choose_file (from, _ ("Export"), name, start, new_transfer (store, FALSE));
}

void
gk_transfer_import (GtkWidget *from, GkStore *store)
{
  g_return_if_fail (GTK_IS_WIDGET (from) && GK_IS_STORE (store));

  gk_dialog_choose_file (from, _ ("Import"), NULL, start, new_transfer (store, TRUE));
}
