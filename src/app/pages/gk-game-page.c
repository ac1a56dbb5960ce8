#include "app/pages/gk-game-page.h"

#include "app/daily/gk-twist-bar.h"
#include "app/gk-screen-saver.h"
#include "app/pages/gk-victory-page.h"
#include "app/widgets/gk-hud.h"
#include "app/widgets/gk-race-bar.h"
#include "config.h"
#include "core/gk-heap.h"
#include "games/gk-views.h"
#include "view/input/gk-controls.h"
#include "view/input/gk-key-filter.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* The delay before the result page, so that the player can see what happened and release the
 * keys. */
#define RESULT_DELAY_MS 1100

struct _GkGamePage
{
  GkPage parent_instance;

  GkHud *hud;
  GkTwistBar *twist_bar;
  GkRaceBar *race_bar;
  GtkOverlay *game_area;
  GtkRevealer *hint;
  GkImage *hint_picture;
  GtkLabel *hint_name;
  GtkLabel *hint_text;
  GtkWidget *pause_screen;
  GtkWidget *resume;
  GtkButton *leave;
  GtkWidget *start_over;
  GtkLabel *rejoin_notice;

  GkRun *run;
  GSignalGroup *signals;
  gboolean release_resumes; /* the right button went down during a pause */
  guint result_source;
  guint inhibit_cookie; /* not 0 while the screen is kept on */
};

G_DEFINE_FINAL_TYPE (GkGamePage, gk_game_page, GK_TYPE_PAGE)

static GtkWidget *
get_focus_widget (GkGamePage *self)
{
  return gk_run_get_paused (self->run) ? self->resume : gtk_overlay_get_child (self->game_area);
}

static void
keep_screen_on (GkGamePage *self)
{
  gk_screen_saver_update (GTK_WIDGET (self), self->run != NULL && !gk_run_get_paused (self->run),
                          &self->inhibit_cookie);
}

static void
show_pause (GkGamePage *self)
{
  keep_screen_on (self);
  gtk_widget_set_visible (self->pause_screen, gk_run_get_paused (self->run));
  gk_key_filter_leave_page (self->pause_screen);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (get_focus_widget (self));
}

static void
show_hint (GkGamePage *self)
{
  const GkView *view = gk_view_for (gk_run_get_rules (self->run));
  const GkEntry *hint =
    view->get_hint != NULL ? view->get_hint (gk_run_get_state (self->run)) : NULL;
  g_autofree char *text = NULL;

  gtk_revealer_set_reveal_child (self->hint, hint != NULL);
  if (hint == NULL)
    return;
  gk_image_set_sprite (self->hint_picture, hint->sprite);
  gtk_label_set_label (self->hint_name, _ (hint->name));
  text = gk_controls_expand (gk_controls_get_default (), view->rules, _ (hint->description));
  gtk_label_set_label (self->hint_text, text);
}

/* The host has to be able to tell the friend how to get back in. */
static void
show_rejoin_notice (GkGamePage *self, GkNetSession *session)
{
  const GkInvitation *invitation = gk_net_session_get_invitation (session);
  g_autofree char *code = gk_invitation_format_code (invitation);
  g_autofree char *addresses = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->rejoin_notice), FALSE);
  if (self->run == NULL || gk_net_session_get_state (session) != GK_NET_SESSION_LISTENING)
    return;
  addresses = g_strdelimit (gk_net_session_list_addresses (session), "\n", '/');
  gk_label_printf (self->rejoin_notice, _ ("%s can join again. Address %s, port %d, join code %s."),
                   gk_remote_player_get_name (gk_run_get_friend (self->run)), addresses,
                   invitation->port, code);
}

static void
leave_finished_run (gpointer data)
{
  GkGamePage *self = data;

  self->result_source = 0;
  if (gk_run_get_mode (self->run) == GK_DEMO)
    gtk_widget_activate_action (GTK_WIDGET (self), "run.again", NULL);
  else
    gk_page_go_to (self, gk_victory_page_can_show (self->run) ? "victory" : "result");
}

static void
finished (GkGamePage *self)
{
  self->result_source = g_timeout_add_once (RESULT_DELAY_MS, leave_finished_run, self);
}

static void
set_run (GkGamePage *self, GkRun *run)
{
  const GkView *view;

  g_clear_handle_id (&self->result_source, g_source_remove);
  g_set_object (&self->run, run);
  g_signal_group_set_target (self->signals, run);
  gk_hud_set_run (self->hud, run);
  gk_twist_bar_set_run (self->twist_bar, run);
  gk_race_bar_set_run (self->race_bar, run);
  gtk_overlay_set_child (self->game_area, NULL);
  gk_heap_trim ();
  if (run == NULL)
    return;

  view = gk_view_for (gk_run_get_rules (run));
  gtk_overlay_set_child (self->game_area, view->new_widget (run, gk_page_get_model (self)->settings,
                                                            gk_page_get_user (self)->name));

  gtk_button_set_label (self->leave,
                        gk_run_get_mode (run) == GK_RANKED && gk_run_get_player (run) == GK_HOST
                          ? _ ("Save and Leave")
                          : _ ("Leave"));
  gtk_widget_set_visible (self->start_over,
                          gk_run_get_friend (run) == NULL &&
                            (!gk_run_is_leg (run) || gk_run_get_mode (run) != GK_RANKED));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->leave), "s",
                                    gk_run_is_leg (run) ? "daily" : "menu");
  show_rejoin_notice (self, gk_page_get_session (self));
  gtk_widget_set_visible (self->pause_screen, gk_run_get_paused (run));
  gk_key_filter_leave_page (self->pause_screen);
  gtk_widget_set_visible (GTK_WIDGET (self->hint), view->get_hint != NULL);
  gtk_widget_set_valign (GTK_WIDGET (self->hint),
                         view->hints_on_top ? GTK_ALIGN_START : GTK_ALIGN_END);
  show_hint (self);
}

/* Slowed play takes a run out of the top 10, which the player should see before going on. */
static void
show_speed (GkGamePage *self, GkRun *run)
{
  int speed = gk_settings_get (gk_page_get_model (self)->settings, GK_SETTING_SPEED);
  g_autofree char *badge = speed < 100 ? g_strdup_printf (_ ("%d%% speed"), speed) : NULL;

  if (run != NULL && gk_run_get_mode (run) == GK_RANKED && !gk_run_is_leg (run) &&
      gk_run_get_rules (run)->tick_hz > 0)
    gk_hud_set_badge (self->hud, badge);
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkGamePage *self = GK_GAME_PAGE (page);
  GkRun *run = gk_page_get_run (self);

  if (run != self->run)
    set_run (self, run);
  show_speed (self, run);
  keep_screen_on (self);
  return get_focus_widget (self);
}

static gboolean
dismiss (GkPage *page)
{
  GkGamePage *self = GK_GAME_PAGE (page);
  const GkView *view = gk_view_for (gk_run_get_rules (self->run));

  if (gk_run_get_paused (self->run))
    return FALSE;
  if (view->dismiss != NULL && view->dismiss (gtk_overlay_get_child (self->game_area)))
    return TRUE;
  /* In co-op, pause first, so that one accidental press does not end the game for both players. */
  if (gk_net_session_get_state (gk_page_get_session (self)) == GK_NET_SESSION_PLAYING)
    gk_run_set_paused (self->run, TRUE);
  return gk_run_get_paused (self->run);
}

/* Pauses a real-time game. A demo needs no player, and a turn-based game waits anyway. */
static void
auto_pause (GkGamePage *self)
{
  if (self->run != NULL && gk_run_get_mode (self->run) != GK_DEMO &&
      gk_run_get_rules (self->run)->tick_hz > 0)
    gk_run_set_paused (self->run, TRUE);
}

static void
follow_window_focus (GkGamePage *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    auto_pause (self);
  keep_screen_on (self);
}

static void
right_pressed (GkGamePage *self)
{
  gboolean pauses =
    self->run != NULL && gk_view_for (gk_run_get_rules (self->run))->holds_pointer != NULL;

  self->release_resumes = pauses && gk_run_get_paused (self->run);
  if (pauses)
    gk_run_set_paused (self->run, TRUE);
}

/* GTK 4.18 warns if the pause screen goes while a button is down on it. */
static void
right_released (GkGamePage *self)
{
  if (self->release_resumes && self->run != NULL)
    gk_run_set_paused (self->run, FALSE);
  self->release_resumes = FALSE;
}

/* After a layout GTK makes up a motion from the pointer's present state. If that falls within a
 * click as quick as a tap, it lacks the button, and so cancels the gesture. */
static void
released_after_cancel (GkGamePage *self, double x, double y, guint button)
{
  if (button == GDK_BUTTON_SECONDARY)
    right_released (self);
}

static void
toggle_pause (GtkWidget *self, const char *action, GVariant *unused)
{
  gtk_widget_activate_action (self, "run.pause", NULL);
}

static void
interrupt (GtkWidget *self, const char *action, GVariant *unused)
{
  gk_run_set_paused (GK_GAME_PAGE (self)->run, TRUE);
}

static void
gk_game_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gk_game_page_parent_class)->root (widget);

  g_signal_connect_object (gk_page_get_session (widget), "changed", G_CALLBACK (show_rejoin_notice),
                           widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (gk_page_get_model (widget)->new_trophies, "earned",
                           G_CALLBACK (gk_hud_announce_trophy), GK_GAME_PAGE (widget)->hud,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (follow_window_focus), widget, G_CONNECT_SWAPPED);
}

/* A run that is only covered by another page keeps its canvas, and so its rendered background. */
static void
gk_game_page_unmap (GtkWidget *widget)
{
  GkGamePage *self = GK_GAME_PAGE (widget);

  GTK_WIDGET_CLASS (gk_game_page_parent_class)->unmap (widget);

  keep_screen_on (self);
  if (self->run != NULL && self->run == gk_page_get_run (self) &&
      gk_run_get_status (self->run)->outcome == GK_PLAYING)
    auto_pause (self);
  else
    set_run (self, NULL);
}

static void
gk_game_page_dispose (GObject *object)
{
  GkGamePage *self = GK_GAME_PAGE (object);

  g_clear_handle_id (&self->result_source, g_source_remove);
  g_clear_object (&self->signals);
  g_clear_object (&self->run);

  G_OBJECT_CLASS (gk_game_page_parent_class)->dispose (object);
}

static void
gk_game_page_class_init (GkGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gk_game_page_dispose;
  widget_class->root = gk_game_page_root;
  widget_class->unmap = gk_game_page_unmap;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->dismiss = dismiss;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, hud);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, twist_bar);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, race_bar);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, game_area);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, hint);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, hint_picture);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, hint_name);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, hint_text);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, pause_screen);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, resume);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, leave);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, start_over);
  gtk_widget_class_bind_template_child (widget_class, GkGamePage, rejoin_notice);
  gtk_widget_class_install_action (widget_class, "game.toggle-pause", NULL, toggle_pause);
  gtk_widget_class_install_action (widget_class, "game.interrupt", NULL, interrupt);
}

static void
gk_game_page_init (GkGamePage *self)
{
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (right_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (right_released), self);
  g_signal_connect_swapped (click, "unpaired-release", G_CALLBACK (released_after_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self->game_area), GTK_EVENT_CONTROLLER (click));
  gk_label_announce_changes (self->rejoin_notice);
  gk_controls_add_shortcut (GTK_WIDGET (self), GK_ACTION_PAUSE, "run.pause");

  self->signals = g_signal_group_new (GK_TYPE_RUN);
  g_signal_group_connect_swapped (self->signals, "notify::paused", G_CALLBACK (show_pause), self);
  g_signal_group_connect_swapped (self->signals, "stepped", G_CALLBACK (show_hint), self);
  g_signal_group_connect_swapped (self->signals, "finished", G_CALLBACK (finished), self);
}
