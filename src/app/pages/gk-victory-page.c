#include "app/pages/gk-victory-page.h"

#include "core/gk-heap.h"
#include "games/gk-views.h"
#include "view/input/gk-action-receiver.h"
#include "view/input/gk-layout.h"
#include "view/input/gk-pad-router.h"
#include "view/victory/gk-victory-canvas.h"
#include "view/widgets/gk-widgets.h"

struct _GkVictoryPage
{
  GkPage parent_instance;

  AdwBin *stage; /* has the focus, and the canvas while the page is shown */
  guint leave_source;
};

G_DEFINE_FINAL_TYPE (GkVictoryPage, gk_victory_page, GK_TYPE_PAGE)

gboolean
gk_victory_page_can_show (GkRun *run)
{
  return run != NULL && gk_run_get_status (run)->outcome == GK_WON && !gk_run_is_leg (run) &&
         (gk_run_get_mode (run) == GK_RANKED || gk_run_get_mode (run) == GK_PRACTICE) &&
         gk_view_for (gk_run_get_rules (run))->victory != NULL;
}

static void
show_result (gpointer data)
{
  GK_VICTORY_PAGE (data)->leave_source = 0;
  gk_page_go_to (data, "result");
}

/* The page stays during the fade, so the second half of a double click reaches no button. */
static void
leave (GkVictoryPage *self)
{
  if (self->leave_source != 0 || adw_bin_get_child (self->stage) == NULL)
    return;
  gk_victory_canvas_fade_out (GK_VICTORY_CANVAS (adw_bin_get_child (self->stage)));
  self->leave_source = g_timeout_add_once (GK_VICTORY_FADE_MS, show_result, self);
}

/* Shortcuts, and the modifiers that begin them, are left to the window and the desktop. */
static gboolean
key_pressed (GtkEventController *keys,
             guint keyval,
             guint code,
             GdkModifierType state,
             gpointer self)
{
  if (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (keys)) ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return FALSE;
  leave (self);
  return TRUE;
}

/* Keys never get this far, except for those that key_pressed() has let through. */
static gboolean
pad_pressed (gpointer self, const GkPress *press)
{
  if (press->code >= GK_N_KEYCODES)
    leave (self);
  return FALSE;
}

static void
skip (GtkWidget *self, const char *action, GVariant *unused)
{
  leave (GK_VICTORY_PAGE (self));
}

static gboolean
dismiss (GkPage *page)
{
  leave (GK_VICTORY_PAGE (page));
  return TRUE;
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkVictoryPage *self = GK_VICTORY_PAGE (page);
  GkRun *run = gk_page_get_run (self);
  GtkWidget *canvas = gk_victory_canvas_new (gk_view_for (gk_run_get_rules (run))->victory, run,
                                             gk_page_get_model (self)->settings);
  g_autofree char *text = gk_victory_canvas_describe (GK_VICTORY_CANVAS (canvas));

  g_signal_connect_object (canvas, "ended", G_CALLBACK (leave), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->stage, canvas);
  gk_widget_set_spoken_name (self->stage, text);
  return GTK_WIDGET (self->stage);
}

static void
gk_victory_page_unmap (GtkWidget *widget)
{
  GkVictoryPage *self = GK_VICTORY_PAGE (widget);

  GTK_WIDGET_CLASS (gk_victory_page_parent_class)->unmap (widget);

  g_clear_handle_id (&self->leave_source, g_source_remove);
  adw_bin_set_child (self->stage, NULL);
  gk_heap_trim ();
}

static void
gk_victory_page_class_init (GkVictoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = gk_victory_page_unmap;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->dismiss = dismiss;

  /* The gamepad's Start and Back buttons arrive as this action and as F1. */
  gtk_widget_class_install_action (widget_class, "game.toggle-pause", NULL, skip);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "game.toggle-pause", NULL);
}

static void
gk_victory_page_init (GkVictoryPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  self->stage = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "focusable",
                              TRUE, "vexpand", TRUE, NULL);
  gk_box_add (self, GTK_WIDGET (self->stage), GK_PLAYFIELD_CSS_CLASS);

  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->stage), keys);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self->stage), GTK_EVENT_CONTROLLER (click));
  gk_action_receiver_attach (GTK_WIDGET (self), NULL, pad_pressed, NULL);
}
