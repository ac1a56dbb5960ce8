#include "app/gk-replay-files.h"

#include "app/gk-watch.h"
#include "app/pages/gk-page.h"
#include "games/gk-games.h"
#include "model/replay/gk-replay-reader.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

/* The window's GCancellable for the latest request. */
#define LATEST_KEY "gk-replay-request"

/* What to do with a replay once it has been read. */
typedef void (*UseFunc) (GtkWidget *from, GkReplay *replay);

/* A replay to read: a file, or else a score's, or else the whole of a run's recording. */
typedef struct
{
  UseFunc use;
  GFile *file;
  GkReplayFolder *folder;
  GkScore *score;
  char *run;
  GkReplay *recording;

  GtkWidget *from; /* weak, and only for the main thread */
} Request;

static void
free_request (Request *request)
{
  g_clear_object (&request->file);
  g_clear_pointer (&request->folder, gk_replay_folder_unref);
  g_clear_object (&request->score);
  g_free (request->run);
  g_clear_pointer (&request->recording, gk_replay_unref);
  g_clear_weak_pointer (&request->from);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

static void
read_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  GkReplay *replay;

  if (request->file != NULL)
    replay = gk_replay_load (request->file, gk_games, &error);
  else if (request->score != NULL)
    replay = gk_replay_folder_load (request->folder, request->score, &error);
  else
    replay = gk_replay_folder_complete (request->folder, request->run, request->recording);
  if (replay != NULL)
    g_task_return_pointer (task, replay, (GDestroyNotify) gk_replay_unref);
  else
    g_task_return_error (task, error);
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
  g_autoptr (GkReplay) replay = g_task_propagate_pointer (G_TASK (result), &error);

  if (request->from == NULL || !gtk_widget_get_mapped (request->from) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (replay != NULL)
    request->use (request->from, replay);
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

  start_reading (from, (Request) { gk_watch_replay, .folder = ref_folder (from),
                                   .run = g_strdup (gk_run_get_id (run)),
                                   .recording = gk_replay_files_copy_recording (from, run) });
}

void
gk_replay_files_watch_score (GtkWidget *from, GkScore *score)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (GK_IS_SCORE (score));

  start_reading (from, (Request) { gk_watch_replay, .folder = ref_folder (from),
                                   .score = g_object_ref (score) });
}

void
gk_replay_files_save_score (GtkWidget *from, GkScore *score)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (GK_IS_SCORE (score));

  start_reading (from, (Request) { gk_replay_export, .folder = ref_folder (from),
                                   .score = g_object_ref (score) });
}

void
gk_replay_files_open (GtkWindow *window, GFile *file)
{
  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (G_IS_FILE (file));

  gk_dialog_dismiss_all (window);
  start_reading (GTK_WIDGET (window), (Request) { gk_watch_replay, g_object_ref (file) });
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
