#include "app/ending/gk-way-out-button.h"

#include "app/gk-replay-files.h"
#include "app/gk-watch.h"
#include "core/replay/gk-way-out.h"
#include "games/gk-views.h"
#include "view/ending/gk-way-out-text.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkWayOutButton
{
  GtkButton parent_instance;

  GkReplay *lost;
  GkReplay *way_out;
  GCancellable *searching;
  char *note;
};

G_DEFINE_FINAL_TYPE (GkWayOutButton, gk_way_out_button, GTK_TYPE_BUTTON)

/* Takes ownership of @note. */
static void
set_note (GkWayOutButton *self, char *note)
{
  g_free (self->note);
  self->note = note;
  gk_widget_set_spoken_text (self, note);
  g_object_notify (G_OBJECT (self), "note");
}

static void
search_in_thread (GTask *task, gpointer self, gpointer lost, GCancellable *cancellable)
{
  GkReplay *way_out = gk_way_out_find (lost, cancellable);

  g_task_return_pointer (task, way_out, way_out != NULL ? (GDestroyNotify) gk_replay_unref : NULL);
}

static void
searched (GObject *object, GAsyncResult *result, gpointer data)
{
  GkWayOutButton *self = GK_WAY_OUT_BUTTON (object);

  if (g_task_had_error (G_TASK (result)))
    return;
  self->way_out = g_task_propagate_pointer (G_TASK (result), NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self), self->way_out != NULL);
  set_note (self, self->way_out != NULL
                    ? gk_way_out_describe (self->lost, self->way_out,
                                           gk_view_for (self->lost->rules)->ending)
                    : g_strdup (_ ("The search found no way out.")));
}

void
gk_way_out_button_search (GkWayOutButton *self, GkRun *run)
{
  g_return_if_fail (GK_IS_WAY_OUT_BUTTON (self));
  g_return_if_fail (GK_IS_RUN (run));

  gboolean is_possible = gk_run_get_status (run)->outcome == GK_LOST &&
                         gk_run_get_rules (run)->way_out != NULL &&
                         gk_run_get_recorder (run) != NULL;
  g_autoptr (GTask) task = NULL;

  gk_way_out_button_clear (self);
  gtk_widget_set_visible (GTK_WIDGET (self), is_possible);
  if (!is_possible)
    return;
  set_note (self, g_strdup (_ ("Searching for a way out…")));
  self->lost = gk_replay_files_copy_recording (GTK_WIDGET (self), run);
  self->searching = g_cancellable_new ();
  task = g_task_new (self, self->searching, searched, NULL);
  g_task_set_task_data (task, gk_replay_ref (self->lost), (GDestroyNotify) gk_replay_unref);
  g_task_run_in_thread (task, search_in_thread);
}

static void
drop_search (GkWayOutButton *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  g_clear_pointer (&self->lost, gk_replay_unref);
  g_clear_pointer (&self->way_out, gk_replay_unref);
}

void
gk_way_out_button_clear (GkWayOutButton *self)
{
  g_return_if_fail (GK_IS_WAY_OUT_BUTTON (self));

  drop_search (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  set_note (self, g_strdup (""));
}

/* A key's click comes after a delay, in which the run may have been left. */
static void
gk_way_out_button_clicked (GtkButton *button)
{
  GkWayOutButton *self = GK_WAY_OUT_BUTTON (button);

  if (self->way_out != NULL)
    gk_watch_way_out (GTK_WIDGET (self), self->lost, self->way_out);
}

static void
gk_way_out_button_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, GK_WAY_OUT_BUTTON (object)->note);
}

static void
gk_way_out_button_dispose (GObject *object)
{
  drop_search (GK_WAY_OUT_BUTTON (object));
  g_clear_pointer (&GK_WAY_OUT_BUTTON (object)->note, g_free);

  G_OBJECT_CLASS (gk_way_out_button_parent_class)->dispose (object);
}

static void
gk_way_out_button_class_init (GkWayOutButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gk_way_out_button_get_property;
  object_class->dispose = gk_way_out_button_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = gk_way_out_button_clicked;
  g_object_class_install_property (
    object_class, 1,
    g_param_spec_string ("note", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
gk_way_out_button_init (GkWayOutButton *self)
{
  self->note = g_strdup ("");
}
