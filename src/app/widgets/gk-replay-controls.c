#include "app/widgets/gk-replay-controls.h"

#include "config.h"
#include "games/gk-views.h"
#include "model/run/gk-run-replay.h"
#include "view/input/gk-controls.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define SKIP_SECONDS 5
/* In a short span, a skip is this part of it. */
#define MIN_SKIPS 12
/* This soon after a level has begun, going back a level goes to the one before. */
#define LEVEL_START_SECONDS 2
#define MIN_SPEED 25
#define MAX_SPEED 800

struct _GkReplayControls
{
  GtkBox parent_instance;

  GtkButton *toggle;
  GtkWidget *step_back;
  GtkWidget *step_forward;
  GkTimeline *timeline;
  GtkLabel *position;
  GtkLabel *speed;

  GkRun *run;
  GSignalGroup *signals;
  GkSpan span;
};

G_DEFINE_FINAL_TYPE (GkReplayControls, gk_replay_controls, GTK_TYPE_BOX)

static int
get_tick_hz (GkReplayControls *self)
{
  return gk_run_get_rules (self->run)->tick_hz;
}

static char *
describe_position (GkReplayControls *self, int step)
{
  int hz = get_tick_hz (self);
  int done = (step - self->span.first) / MAX (hz, 1);
  int all = (self->span.last - self->span.first) / MAX (hz, 1);

  if (hz == 0)
    return g_strdup_printf (_ ("Move %'d / %'d"), done, all);
  /* Translators: minutes and seconds into a replay, and those of all of it. */
  return g_strdup_printf (_ ("%d:%02d / %d:%02d"), done / 60, done % 60, all / 60, all % 60);
}

static void
name_button (gpointer button, const char *name)
{
  gk_widget_update_tooltip (button, name);
  gk_widget_set_spoken_name (button, name);
}

static void
show_toggle (GkReplayControls *self, const char *icon, const char *name)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self->toggle)), name) == 0)
    return;
  gtk_button_set_icon_name (self->toggle, icon);
  name_button (self->toggle, name);
}

static void
show_progress (GkReplayControls *self)
{
  int step = gk_run_get_replay_step (self->run);
  g_autofree char *position = describe_position (self, step);

  gtk_label_set_label (self->position, position);
  gk_timeline_set_step (self->timeline, step, position);
  if (gk_run_is_replay_over (self->run))
    show_toggle (self, "view-refresh-symbolic", _ ("Watch Again"));
  else if (gk_run_get_paused (self->run))
    show_toggle (self, "media-playback-start-symbolic", _ ("Resume"));
  else
    show_toggle (self, "media-playback-pause-symbolic", _ ("Pause"));
}

static void
show_speed (GkReplayControls *self)
{
  int speed = gk_run_get_replay_speed (self->run);

  if (speed < 100)
    gtk_label_set_label (self->speed, speed == MIN_SPEED ? "¼×" : "½×");
  else
    gk_label_printf (self->speed, "%d×", speed / 100);
}

void
gk_replay_controls_set_run (GkReplayControls *self, GkRun *run, GkSpan span)
{
  g_return_if_fail (GK_IS_REPLAY_CONTROLS (self));
  g_return_if_fail (run == NULL || gk_run_get_mode (run) == GK_REPLAY);

  g_autofree char *longest = NULL;

  g_set_object (&self->run, run);
  g_signal_group_set_target (self->signals, run);
  if (run == NULL)
    return;

  self->span = span;
  longest = describe_position (self, span.last);
  gtk_label_set_width_chars (self->position, (int) g_utf8_strlen (longest, -1));
  name_button (self->step_back, get_tick_hz (self) > 0 ? _ ("Skip Back") : _ ("Previous Move"));
  name_button (self->step_forward, get_tick_hz (self) > 0 ? _ ("Skip Forward") : _ ("Next Move"));
  gk_timeline_show (self->timeline, gk_run_get_replay (run), span, gk_run_get_status (run)->level);
  show_progress (self);
  show_speed (self);
}

static void
seek (GkReplayControls *self, int step)
{
  step = CLAMP (step, self->span.first, gk_run_get_replay (self->run)->last_step);
  if (step != gk_run_get_replay_step (self->run))
    gk_run_seek (self->run, step);
}

/* Tells a screen reader what a key has changed. */
static void
announce (GkReplayControls *self, const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus != NULL)
    gk_widget_announce (focus, text);
}

static void
seek_and_announce (GkReplayControls *self, int step)
{
  g_autofree char *level = NULL, *text = NULL;

  seek (self, step);
  level =
    gk_view_for (gk_run_get_rules (self->run))->name_level (gk_run_get_status (self->run)->level);
  text = g_strdup_printf ("%s, %s", level, gtk_label_get_label (self->position));
  announce (self, text);
}

static void
restart (GSimpleAction *action, GVariant *unused, gpointer data)
{
  GkReplayControls *self = data;

  seek (self, self->span.first);
  gk_run_set_paused (self->run, FALSE);
}

static void
toggle (GSimpleAction *action, GVariant *unused, gpointer data)
{
  GkReplayControls *self = data;

  if (gk_run_is_replay_over (self->run))
    restart (action, unused, self);
  else
    gk_run_set_paused (self->run, !gk_run_get_paused (self->run));
}

/* A gap before @step can only be passed by going to before it. */
static int
go_back (GkReplayControls *self, int step)
{
  const GkSnapshot *next =
    gk_replay_find_snapshot (gk_run_get_replay (self->run), gk_run_get_replay_step (self->run));

  return step < next->step ? MIN (step, next->step - next->gap) : step;
}

/* A single move pauses, and forwards it is played, with its effects, sounds and messages. */
static void
step (GSimpleAction *action, GVariant *direction, gpointer data)
{
  GkReplayControls *self = data;
  int hz = get_tick_hz (self), now = gk_run_get_replay_step (self->run);
  int length = MAX (MIN (SKIP_SECONDS * hz, (self->span.last - self->span.first) / MIN_SKIPS), 1);

  if (hz == 0)
    gk_run_set_paused (self->run, TRUE);
  if (g_variant_get_int32 (direction) < 0)
    seek_and_announce (self, go_back (self, now - length));
  else if (hz > 0)
    seek_and_announce (self, now + length);
  else
    gk_run_step_replay (self->run);
}

/* The flag counts as the start of a level. */
static void
change_level (GSimpleAction *action, GVariant *direction, gpointer data)
{
  GkReplayControls *self = data;
  const GArray *marks = gk_run_get_replay (self->run)->marks;
  int now = gk_run_get_replay_step (self->run);
  int grace = gk_run_get_paused (self->run)
                ? 0
                : LEVEL_START_SECONDS * gk_get_replay_tick_hz (gk_run_get_rules (self->run)) *
                    gk_run_get_replay_speed (self->run) / 100;
  int previous = self->span.first, next = self->span.last;

  for (guint i = 0; i <= marks->len; i++)
    {
      GkMark mark = i < marks->len ? g_array_index (marks, GkMark, i)
                                   : (GkMark) { self->span.flag, GK_MARK_LEVEL };

      if (mark.kind == GK_MARK_LEVEL && mark.step < now - grace)
        previous = MAX (previous, mark.step);
      else if (mark.kind == GK_MARK_LEVEL && mark.step > now)
        next = MIN (next, mark.step);
    }
  seek_and_announce (self, g_variant_get_int32 (direction) < 0 ? previous : next);
}

static void
go_to_end (GSimpleAction *action, GVariant *direction, gpointer data)
{
  GkReplayControls *self = data;

  seek_and_announce (self,
                     g_variant_get_int32 (direction) < 0 ? self->span.first : self->span.last);
}

static void
change_speed (GSimpleAction *action, GVariant *direction, gpointer data)
{
  GkReplayControls *self = data;
  int speed = gk_run_get_replay_speed (self->run);

  speed = g_variant_get_int32 (direction) < 0 ? speed / 2 : speed * 2;
  gk_run_set_replay_speed (self->run, CLAMP (speed, MIN_SPEED, MAX_SPEED));
  show_speed (self);
  announce (self, gtk_label_get_label (self->speed));
}

static void
add_key (GtkEventController *keys, const char *trigger, const char *action, int direction)
{
  GtkShortcut *shortcut =
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (action));

  if (direction != 0)
    gtk_shortcut_set_arguments (shortcut, g_variant_new_int32 (direction));
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
}

void
gk_replay_controls_attach (GkReplayControls *self, GtkWidget *page)
{
  g_return_if_fail (GK_IS_REPLAY_CONTROLS (self));
  g_return_if_fail (GTK_IS_WIDGET (page));

  static const GActionEntry actions[] = {
    { "toggle", toggle },           { "restart", restart },    { "step", step, "i" },
    { "level", change_level, "i" }, { "end", go_to_end, "i" }, { "speed", change_speed, "i" },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (page, "replay", G_ACTION_GROUP (group));
  add_key (keys, "Page_Up|KP_Page_Up", "replay.level", -1);
  add_key (keys, "Page_Down|KP_Page_Down", "replay.level", 1);
  add_key (keys, "Home|KP_Home", "replay.end", -1);
  add_key (keys, "End|KP_End", "replay.end", 1);
  add_key (keys, "minus|KP_Subtract", "replay.speed", -1);
  add_key (keys, "plus|KP_Add", "replay.speed", 1);
  add_key (keys, "equal", "replay.speed", 1);
  gtk_widget_add_controller (page, keys);
  gk_controls_add_shortcut (page, GK_ACTION_PAUSE, "replay.toggle");
  gk_controls_add_shortcut (page, GK_ACTION_RESTART, "replay.restart");
}

static gboolean
gk_replay_controls_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GK_REPLAY_CONTROLS (widget)->toggle));
}

static void
gk_replay_controls_dispose (GObject *object)
{
  g_clear_object (&GK_REPLAY_CONTROLS (object)->signals);
  g_clear_object (&GK_REPLAY_CONTROLS (object)->run);

  G_OBJECT_CLASS (gk_replay_controls_parent_class)->dispose (object);
}

static void
gk_replay_controls_class_init (GkReplayControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gk_replay_controls_dispose;
  widget_class->grab_focus = gk_replay_controls_grab_focus;
  g_type_ensure (GK_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-replay-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, GkReplayControls, toggle);
  gtk_widget_class_bind_template_child (widget_class, GkReplayControls, step_back);
  gtk_widget_class_bind_template_child (widget_class, GkReplayControls, step_forward);
  gtk_widget_class_bind_template_child (widget_class, GkReplayControls, timeline);
  gtk_widget_class_bind_template_child (widget_class, GkReplayControls, position);
  gtk_widget_class_bind_template_child (widget_class, GkReplayControls, speed);
  gtk_widget_class_bind_template_callback (widget_class, seek);
}

static void
gk_replay_controls_init (GkReplayControls *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  add_key (keys, "Left|KP_Left", "replay.step", -1);
  add_key (keys, "Right|KP_Right", "replay.step", 1);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  self->signals = g_signal_group_new (GK_TYPE_RUN);
  g_signal_group_connect_swapped (self->signals, "stepped", G_CALLBACK (show_progress), self);
  g_signal_group_connect_swapped (self->signals, "notify::paused", G_CALLBACK (show_progress),
                                  self);
}
