#include "app/pages/gk-watch-page.h"

#include "app/daily/gk-twist-bar.h"
#include "app/gk-screen-saver.h"
#include "app/widgets/gk-hud.h"
#include "app/widgets/gk-replay-controls.h"
#include "config.h"
#include "core/gk-heap.h"
#include "games/gk-views.h"
#include "model/run/gk-run-replay.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  GkHud *hud;
  GkTwistBar *twist_bar;
  AdwBin *game_area;
  GkReplayControls *controls;

  GkRun *run;
  GkRun *practice; /* waits for the answer to a question */
  GSignalGroup *signals;
  guint inhibit_cookie;
} GkWatchPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GkWatchPage, gk_watch_page, GK_TYPE_PAGE)

static void
keep_screen_on (GkWatchPage *self)
{
  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (self);

  gk_screen_saver_update (GTK_WIDGET (self),
                          priv->run != NULL && !gk_run_get_paused (priv->run) &&
                            !gk_run_is_replay_over (priv->run),
                          &priv->inhibit_cookie);
}

void
gk_watch_page_start (GkWatchPage *self, GkRun *run, GkReplay *way_out)
{
  g_return_if_fail (GK_IS_WATCH_PAGE (self));
  g_return_if_fail (GK_IS_RUN (run) && gk_run_get_mode (run) == GK_REPLAY);

  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (self);
  GkModel *model = gk_page_get_model (self);

  g_return_if_fail (priv->run == NULL);

  priv->run = g_object_ref (run);
  g_signal_group_set_target (priv->signals, run);
  gk_hud_set_run (priv->hud, run);
  gk_twist_bar_set_run (priv->twist_bar, run);
  adw_bin_set_child (priv->game_area,
                     gk_view_for (gk_run_get_rules (run))
                       ->new_widget (run, model->settings, gk_watch_page_get_player (self)));
  GK_WATCH_PAGE_GET_CLASS (self)->start (self, way_out);
  gk_model_set_watched_run (model, run);
}

void
gk_watch_page_stop (GkWatchPage *self)
{
  g_return_if_fail (GK_IS_WATCH_PAGE (self));

  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (self);

  if (GK_WATCH_PAGE_GET_CLASS (self)->stop != NULL)
    GK_WATCH_PAGE_GET_CLASS (self)->stop (self);
  gk_model_set_watched_run (gk_page_get_model (self), NULL);
  g_signal_group_set_target (priv->signals, NULL);
  gk_replay_controls_set_run (priv->controls, NULL, (GkSpan) { 0 });
  gk_hud_set_run (priv->hud, NULL);
  adw_bin_set_child (priv->game_area, NULL);
  g_clear_object (&priv->run);
  g_clear_object (&priv->practice);
  gk_heap_trim ();
}

GkRun *
gk_watch_page_get_run (gpointer self)
{
  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (self);

  g_return_val_if_fail (GK_IS_WATCH_PAGE (self), NULL);

  return priv->run;
}

void
gk_watch_page_play (gpointer self, GkReplay *replay, GkSpan span, const char *name)
{
  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (self);

  g_return_if_fail (GK_IS_WATCH_PAGE (self) && priv->run != NULL);

  gk_run_switch_replay (priv->run, replay, span.first);
  gk_replay_controls_set_run (priv->controls, priv->run, span);
  gk_hud_set_badge (priv->hud, name);
  gk_run_set_paused (priv->run, FALSE);
}

gboolean
gk_watch_page_can_practise (gpointer self)
{
  g_return_val_if_fail (GK_IS_WATCH_PAGE (self), FALSE);

  GkRun *current = gk_page_get_run (self);

  return gk_run_get_friend (gk_watch_page_get_run (self)) == NULL &&
         (current == NULL || gk_run_get_friend (current) == NULL ||
          gk_run_get_status (current)->outcome != GK_PLAYING);
}

static void
practise_anyway (GtkWidget *self, const char *action, GVariant *unused)
{
  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (GK_WATCH_PAGE (self));
  g_autoptr (GkRun) practice = g_steal_pointer (&priv->practice);

  if (practice != NULL)
    gk_run_manager_adopt (gk_page_get_model (self)->runs, practice);
}

void
gk_watch_page_practise (gpointer self, GkRun *practice)
{
  g_return_if_fail (GK_IS_WATCH_PAGE (self));
  g_return_if_fail (GK_IS_RUN (practice));

  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (self);
  GkRun *current = gk_page_get_run (self);

  g_set_object (&priv->practice, practice);
  if (current != NULL && gk_run_get_mode (current) == GK_RANKED && gk_run_can_go_on (current))
    gk_dialog_ask (self,
                   &(GkQuestion) { _ ("Give Up the Checkpoint?"),
                                   _ ("Your score is kept, but after practising you can’t go on "
                                      "from the checkpoint."),
                                   _ ("_Give Up"), "watch.practise-anyway" });
  else
    practise_anyway (self, NULL, NULL);
}

const char *
gk_watch_page_get_player (gpointer self)
{
  g_return_val_if_fail (GK_IS_WATCH_PAGE (self), NULL);

  return gk_replay_name_owner (gk_run_get_replay (gk_watch_page_get_run (self)));
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (GK_WATCH_PAGE (page));

  return GTK_WIDGET (priv->controls);
}

static void
toggle_pause (GtkWidget *self, const char *action, GVariant *unused)
{
  gtk_widget_activate_action (self, "replay.toggle", NULL);
}

static void
gk_watch_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gk_watch_page_parent_class)->root (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (keep_screen_on), widget, G_CONNECT_SWAPPED);
}

static void
gk_watch_page_unmap (GtkWidget *widget)
{
  GkRun *run = gk_watch_page_get_run (widget);

  GTK_WIDGET_CLASS (gk_watch_page_parent_class)->unmap (widget);

  if (run != NULL)
    gk_run_set_paused (run, TRUE);
  keep_screen_on (GK_WATCH_PAGE (widget));
}

static void
gk_watch_page_dispose (GObject *object)
{
  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (GK_WATCH_PAGE (object));

  if (priv->run != NULL)
    gk_watch_page_stop (GK_WATCH_PAGE (object));
  g_clear_object (&priv->signals);

  G_OBJECT_CLASS (gk_watch_page_parent_class)->dispose (object);
}

static void
gk_watch_page_class_init (GkWatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gk_watch_page_dispose;
  widget_class->root = gk_watch_page_root;
  widget_class->unmap = gk_watch_page_unmap;
  GK_PAGE_CLASS (klass)->refresh = refresh;

  g_type_ensure (GK_TYPE_REPLAY_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-watch-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, GkWatchPage, hud);
  gtk_widget_class_bind_template_child_private (widget_class, GkWatchPage, twist_bar);
  gtk_widget_class_bind_template_child_private (widget_class, GkWatchPage, game_area);
  gtk_widget_class_bind_template_child_private (widget_class, GkWatchPage, controls);
  gtk_widget_class_install_action (widget_class, "watch.practise-anyway", NULL, practise_anyway);
  gtk_widget_class_install_action (widget_class, "game.toggle-pause", NULL, toggle_pause);
}

static void
gk_watch_page_init (GkWatchPage *self)
{
  GkWatchPagePrivate *priv = gk_watch_page_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gk_replay_controls_attach (priv->controls, GTK_WIDGET (self));

  priv->signals = g_signal_group_new (GK_TYPE_RUN);
  g_signal_group_connect_swapped (priv->signals, "stepped", G_CALLBACK (keep_screen_on), self);
  g_signal_group_connect_swapped (priv->signals, "notify::paused", G_CALLBACK (keep_screen_on),
                                  self);
}
