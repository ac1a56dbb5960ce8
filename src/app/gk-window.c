#include "app/gk-window.h"

#include "app/daily/gk-daily-actions.h"
#include "app/daily/gk-heist-strip.h"
#include "app/daily/gk-twist-bar.h"
#include "app/gk-backdrop.h"
#include "app/gk-coop-actions.h"
#include "app/gk-display-scale.h"
#include "app/gk-frame-queue.h"
#include "app/gk-frame-space.h"
#include "app/gk-navigator.h"
#include "app/gk-page-preloader.h"
#include "app/gk-popovers.h"
#include "app/gk-run-actions.h"
#include "app/gk-stale-buffers.h"
#include "app/gk-toolkit.h"
#include "app/gk-window-size.h"
#include "app/gk-zoom.h"
#include "app/widgets/gk-choice.h"
#include "app/widgets/gk-header.h"
#include "app/widgets/gk-hud.h"
#include "app/widgets/gk-key-list.h"
#include "app/widgets/gk-race-bar.h"
#include "app/widgets/gk-score-list.h"
#include "config.h"
#include "view/gk-accessibility.h"
#include "view/gk-dialogs.h"
#include "view/input/gk-controls.h"
#include "view/input/gk-key-filter.h"
#include "view/input/gk-pad-router.h"
#include "view/widgets/gk-bitmap-bin.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-name-field.h"
#include "view/widgets/gk-paragraph-layout.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* After this delay the menu has its final size and all its images. */
#define DEFERRED_STARTUP_MS 600

struct _GkWindow
{
  AdwApplicationWindow parent_instance;

  GkImage *sky;
  GtkStack *stack;
  GtkWidget *banner;

  GkModel *model;
  GkNavigator *navigator;
  guint startup_source;
};

G_DEFINE_FINAL_TYPE (GkWindow, gk_window, ADW_TYPE_APPLICATION_WINDOW)

/* A problem with the store is shown on every page. Problems with the settings are shown only on the
 * menu. */
static void
show_problem (GkWindow *self)
{
  const char *const *settings_problems = gk_settings_get_problems (self->model->settings);
  g_autofree char *problem = g_strdup (gk_store_get_problem (self->model->store));

  if (problem == NULL && settings_problems[0] != NULL &&
      gk_navigator_is_on (self->navigator, "menu"))
    problem = g_strjoin (" ", settings_problems[0],
                         settings_problems[1] != NULL ? _ ("Preferences lists more.") : NULL, NULL);
  gk_label_set_or_hide (GTK_LABEL (self->banner), problem);
}

static void
follow_page (GkWindow *self)
{
  gboolean playing = gk_navigator_is_playing (self->navigator);

  gtk_widget_set_child_visible (GTK_WIDGET (self->sky), !playing);
  gk_widget_set_class (GTK_WIDGET (self), "playing", playing);
  show_problem (self);
}

static void
show_notice (GkWindow *self)
{
  GkStore *store = self->model->store;
  const char *notice = gk_store_get_overview (store)->notice;

  if (notice == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gk_dialog_show_message (GTK_WIDGET (self), _ ("A Damaged File Was Replaced"), notice);
  gk_store_dismiss_notice (store);
}

static void
follow_style (GkWindow *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gk_widget_set_class (GTK_WIDGET (self), "dark", dark);
  gk_widget_set_class (GTK_WIDGET (self), "high-contrast", gk_accessibility_get ().high_contrast);
  gk_image_set_picture (self->sky, dark ? "menu/skyline" : "menu/skyline-day");
}

/* GTK would hide the focus ring a few seconds after the last key press. */
static void
keep_focus_visible (GtkWindow *self)
{
  if (!gtk_window_get_focus_visible (self))
    gtk_window_set_focus_visible (self, TRUE);
}

static void
finish_startup (gpointer data)
{
  GkWindow *self = data;

  self->startup_source = 0;
  gk_toolkit_load_icon ();
  gk_pad_router_attach (GTK_WINDOW (self));
  if (gk_navigator_is_on (self->navigator, "menu"))
    gk_image_save_for_next_start (GTK_WIDGET (self));
  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    gk_page_preloader_attach (self->stack, self->navigator);
}

GkWindow *
gk_window_new (GtkApplication *application, GkModel *model, GkNetSession *session)
{
  g_return_val_if_fail (GTK_IS_APPLICATION (application), NULL);
  g_return_val_if_fail (GK_IS_MODEL (model), NULL);
  g_return_val_if_fail (GK_IS_NET_SESSION (session), NULL);

  GkWindow *self = g_object_new (GK_TYPE_WINDOW, "application", application, NULL);

  self->model = g_object_ref (model);
  gk_window_size_attach (GTK_WINDOW (self), model->settings);
  gk_zoom_attach (GTK_WINDOW (self));
  gk_backdrop_attach (GTK_WINDOW (self));
  gk_display_scale_attach (GTK_WINDOW (self));
  gk_stale_buffers_attach (GTK_WINDOW (self));
  gk_frame_space_attach (GTK_WINDOW (self));
  /* The menu is built while the window manager places the window, and before the first frame. */
  gtk_window_present (GTK_WINDOW (self));
  gdk_display_flush (gtk_widget_get_display (GTK_WIDGET (self)));

  gk_controls_set_default (gk_controls_new (model->settings));
  gk_key_filter_install ();
  gk_popovers_watch (GTK_WINDOW (self));
  gk_controls_add_shortcut (GTK_WIDGET (self), GK_ACTION_RESTART, "run.again");
  self->navigator = gk_navigator_new (self->stack, model, session);
  g_signal_connect_swapped (self, "watch", G_CALLBACK (gk_navigator_watch), self->navigator);
  gk_run_actions_install (GTK_WIDGET (self), self->navigator);
  gk_daily_actions_install (GTK_WIDGET (self), self->navigator);
  gk_coop_actions_install (GTK_WIDGET (self), self->navigator, session);
  /* After the actions: a button without its action can't take the focus. */
  gk_navigator_show (self->navigator, "menu");

  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (follow_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->store, "notify::problem", G_CALLBACK (show_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->store, "reloaded", G_CALLBACK (show_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->settings, "changed", G_CALLBACK (show_problem), self,
                           G_CONNECT_SWAPPED);
  self->startup_source = g_timeout_add_once (DEFERRED_STARTUP_MS, finish_startup, self);
  follow_page (self);
  show_notice (self);
  return self;
}

static void
gk_window_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gk_backdrop_snapshot (GTK_WINDOW (widget), snapshot);
  GTK_WIDGET_CLASS (gk_window_parent_class)->snapshot (widget, snapshot);
  gk_frame_queue_snapshot (GTK_WINDOW (widget), snapshot);
  gk_frame_space_release (GTK_WINDOW (widget));
}

static void
gk_window_finalize (GObject *object)
{
  g_clear_handle_id (&GK_WINDOW (object)->startup_source, g_source_remove);
  g_clear_object (&GK_WINDOW (object)->navigator);
  g_clear_object (&GK_WINDOW (object)->model);

  G_OBJECT_CLASS (gk_window_parent_class)->finalize (object);
}

/* Makes the widgets that templates use known to GtkBuilder. */
static void
register_widgets (void)
{
  g_type_ensure (GK_TYPE_BITMAP_BIN);
  g_type_ensure (GK_TYPE_CHOICE);
  g_type_ensure (GK_TYPE_HEADER);
  g_type_ensure (GK_TYPE_HEIST_STRIP);
  g_type_ensure (GK_TYPE_HUD);
  g_type_ensure (GK_TYPE_IMAGE);
  g_type_ensure (GK_TYPE_PARAGRAPH_LAYOUT);
  g_type_ensure (GK_TYPE_KEY_LIST);
  g_type_ensure (GK_TYPE_NAME_FIELD);
  g_type_ensure (GK_TYPE_RACE_BAR);
  g_type_ensure (GK_TYPE_SCORE_LIST);
  g_type_ensure (GK_TYPE_TWIST_BAR);
}

static void
gk_window_class_init (GkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_window_finalize;
  widget_class->snapshot = gk_window_snapshot;

  register_widgets ();
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/app/gk-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GkWindow, sky);
  gtk_widget_class_bind_template_child (widget_class, GkWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, GkWindow, banner);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
  g_signal_new ("watch", GK_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                GK_TYPE_RUN, G_TYPE_POINTER);
  g_signal_new ("visit", GK_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
gk_window_init (GkWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_label_announce_changes (GTK_LABEL (self->banner));
  gk_stack_hide_covered_pages (self->stack);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  gk_accessibility_follow (self, G_CALLBACK (follow_style));
  g_signal_connect (self, "notify::focus-visible", G_CALLBACK (keep_focus_visible), NULL);
  follow_style (self);
}
