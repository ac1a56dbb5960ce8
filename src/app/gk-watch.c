#include "app/gk-watch.h"

#include "model/run/gk-run-replay.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

static void
watch (GtkWidget *from, GkReplay *replay, GkReplay *way_out)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (from));
  g_autoptr (GError) error = NULL;
  g_autoptr (GkRun) run = gk_run_new_for_replay (replay, &error);

  if (run != NULL)
    g_signal_emit_by_name (window, "watch", run, way_out);
  else
    gk_dialog_show_message (window, _ ("Can’t Play the Replay"), error->message);
}

void
gk_watch_replay (GtkWidget *from, GkReplay *replay)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (replay != NULL);

  watch (from, replay, NULL);
}

void
gk_watch_way_out (GtkWidget *from, GkReplay *lost, GkReplay *way_out)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (lost != NULL && way_out != NULL);

  watch (from, lost, way_out);
}
