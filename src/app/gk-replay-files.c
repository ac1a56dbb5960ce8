#include "app/gk-replay-files.h"

#include "app/gk-watch.h"
#include "app/pages/gk-page.h"
#include "games/gk-games.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

/* The window's GCancellable for the latest request. */
#define LATEST_KEY "gk-replay-request"

/* What to do with the replays once they have been read. It takes ownership of them. */
typedef void (*UseFunc) (GtkWidget *from, GkHeistFile *replays);

/* What to read: a file, or else the replays of scores, or else the whole of a run's recording. */
typedef struct
{
  UseFunc use;
  GFile *file;
  GkReplayFolder *folder;
  GPtrArray *scores;
  int day; /* if the scores are the legs of a heist */
  char *run;
  GkReplay *recording;

  GtkWidget *from; /* weak, and only for the main thread */
} Request;

static void
free_request (Request *request)
{
  g_clear_object (&request->file);
  g_clear_pointer (&request->folder, gk_replay_folder_unref);
  g_clear_pointer (&request->scores, g_ptr_array_unref);
  g_free (request->run);
  g_clear_pointer (&request->recording, gk_replay_unref);
  g_clear_weak_pointer (&request->from);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

/* A heist is verified, as it is to go on a table. */
static GkHeistFile *
read_file (GFile *file, GError **error)
{
  g_autoptr (GkHeistFile) read = gk_heist_file_load (file, gk_games, error);

  return read != NULL && (read->day == GK_NO_DAY || gk_heist_file_verify (read, error))
           ? g_steal_pointer (&read)
           : NULL;
}

static GkHeistFile *
read_stored (const Request *request, GError **error)
{
  g_autoptr (GkHeistFile) read = gk_heist_file_new (request->day);

  if (request->recording != NULL)
    g_ptr_array_add (read->replays,
                     gk_replay_folder_complete (request->folder, request->run, request->recording));
  for (guint i = 0; request->scores != NULL && i < request->scores->len; i++)
    {
      GkReplay *replay = gk_replay_folder_load (request->folder, request->scores->pdata[i], error);

      if (replay == NULL)
        return NULL;
      g_ptr_array_add (read->replays, replay);
    }
  return g_steal_pointer (&read);
}

static void
read_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  GkHeistFile *read =
    request->file != NULL ? read_file (request->file, &error) : read_stored (request, &error);

  if (read != NULL)
    g_task_return_pointer (task, read, (GDestroyNotify) gk_heist_file_free);
  else
    g_task_return_error (task, error);
}

static void
watch_or_visit (GtkWidget *from, GkHeistFile *replays)
{
  g_autoptr (GkHeistFile) read = replays;

  if (read->day == GK_NO_DAY)
    gk_watch_replay (from, read->replays->pdata[0]);
  else
    g_signal_emit_by_name (gtk_widget_get_root (from), "visit", g_steal_pointer (&read));
}

static void
export_replay (GtkWidget *from, GkHeistFile *replays)
{
  g_autoptr (GkHeistFile) read = replays;

  gk_replay_export (from, read->replays->pdata[0]);
}

static void
show_error (const Request *request, const GError *error)
{
  g_autofree char *name = request->file != NULL ? g_file_get_parse_name (request->file) : NULL;
  /* GIO's own messages name the file. */
  g_autofree char *body = name != NULL && error->domain != G_IO_ERROR
                            ? g_strdup_printf (_ ("%s File: %s"), error->message, name)
                            : g_strdup (error->message);

  gk_dialog_show_message (request->from, _ ("Can’t Open the Replay"), body);
}

static void
use_replay (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GkHeistFile) read = g_task_propagate_pointer (G_TASK (result), &error);

  if (request->from == NULL || !gtk_widget_get_mapped (request->from) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (read != NULL)
    request->use (request->from, g_steal_pointer (&read));
  else
    show_error (request, error);
}

/* Takes ownership of what @wanted has. */
static void
start_reading (GtkWidget *from, Request wanted)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (from));
  GCancellable *cancellable = g_cancellable_new ();
  Request *request = g_memdup2 (&wanted, sizeof wanted);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, use_replay, request);

  g_cancellable_cancel (g_object_get_data (window, LATEST_KEY));
  g_object_set_data_full (window, LATEST_KEY, cancellable, g_object_unref);
  g_set_weak_pointer (&request->from, from);
  g_task_set_task_data (task, request, NULL);
  g_task_run_in_thread (task, read_in_thread);
}

static GkReplayFolder *
ref_folder (GtkWidget *from)
{
  GkModel *model = gk_page_get_model (gtk_widget_get_ancestor (from, GK_TYPE_PAGE));

  return gk_replay_folder_ref (gk_store_get_replays (model->store));
}

GkReplay *
gk_replay_files_copy_recording (GtkWidget *from, GkRun *run)
{
  g_return_val_if_fail (GTK_IS_WIDGET (from), NULL);
  g_return_val_if_fail (GK_IS_RUN (run) && gk_run_get_recorder (run) != NULL, NULL);

  const GkUser *user = gk_page_get_user (gtk_widget_get_ancestor (from, GK_TYPE_PAGE));
  const GkRemotePlayer *friend = gk_run_get_friend (run);
  GkReplay *recording = gk_replay_copy (gk_recorder_get_replay (gk_run_get_recorder (run)));

  recording->player = gk_run_get_player (run);
  gk_replay_set_player (recording, 0, user->id != GK_GUEST ? user->name : NULL,
                        gk_run_get_character (run)->id);
  if (friend != NULL && friend->character != NULL)
    gk_replay_set_player (recording, 1, friend->name, friend->character->id);
  return recording;
}

void
gk_replay_files_watch_run (GtkWidget *from, GkRun *run)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (GK_IS_RUN (run));

  start_reading (from, (Request) { watch_or_visit, .folder = ref_folder (from),
                                   .run = g_strdup (gk_run_get_id (run)),
                                   .recording = gk_replay_files_copy_recording (from, run) });
}

static GPtrArray *
list_score (GkScore *score)
{
  GPtrArray *scores = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (scores, g_object_ref (score));
  return scores;
}

void
gk_replay_files_watch_score (GtkWidget *from, GkScore *score)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (GK_IS_SCORE (score));

  start_reading (
    from, (Request) { watch_or_visit, .folder = ref_folder (from), .scores = list_score (score) });
}

void
gk_replay_files_save_score (GtkWidget *from, GkScore *score)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (GK_IS_SCORE (score));

  start_reading (
    from, (Request) { export_replay, .folder = ref_folder (from), .scores = list_score (score) });
}

void
gk_replay_files_save_heist (GtkWidget *from, const GkHeist *heist)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (heist != NULL);

  start_reading (from,
                 (Request) { gk_replay_export_heist, .folder = ref_folder (from),
                             .scores = gk_attempt_list_replays (heist->own), .day = heist->day });
}

void
gk_replay_files_open (GtkWindow *window, GFile *file)
{
  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (G_IS_FILE (file));

  gk_dialog_dismiss_all (window);
  start_reading (GTK_WIDGET (window), (Request) { watch_or_visit, g_object_ref (file) });
}

static gboolean
open_dropped_file (GtkWindow *window, const GValue *file)
{
  gk_replay_files_open (window, g_value_get_object (file));
  return TRUE;
}

void
gk_replay_files_accept_drops (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_dropped_file), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
