#include "app/pages/gk-way-out-page.h"

#include "config.h"
#include "core/replay/gk-replay-branch.h"
#include "model/run/gk-run-practice.h"
#include "model/run/gk-run-replay.h"
#include "view/gk-dialogs.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* Both begin this long before they part. */
#define LEAD_IN_MS 1500
#define LEAD_IN_TURNS 2
/* In percent, for a real-time game and for one of turns. */
#define TICK_SPEED 50
#define TURN_SPEED 25
/* From the death until the way out begins. */
#define DEATH_MS 1800

/* In the order of their buttons. */
typedef enum
{
  WHAT_YOU_DID,
  THE_WAY_OUT,
  N_PARTS,
} Part;

struct _GkWayOutPage
{
  GkWatchPage parent_instance;

  GtkBox *parts;
  GtkLabel *caption;
  GtkWidget *try_button;

  GkReplay *way_out;
  GkReplay *replays[N_PARTS];
  GkSpan span;
  Part part;
  gboolean has_shown_way_out;
  guint next_source;
};

G_DEFINE_FINAL_TYPE (GkWayOutPage, gk_way_out_page, GK_TYPE_WATCH_PAGE)

static const char *
choose_caption (GkWayOutPage *self, GkRun *run)
{
  if (gk_run_get_replay_step (run) < self->span.flag)
    return _ ("Both are the same until the flag.");
  if (self->part == WHAT_YOU_DID)
    return gk_run_is_replay_over (run) ? _ ("This is where your run ended.")
                                       : _ ("This is how you went on from the flag.");
  return gk_run_is_replay_over (run) ? _ ("Alive, and out of danger for now.")
                                     : _ ("These moves from the flag survive.");
}

static void
play (GkWayOutPage *self, Part part)
{
  const char *name = part == WHAT_YOU_DID ? _ ("What You Did") : _ ("The Way Out");

  g_clear_handle_id (&self->next_source, g_source_remove);
  self->part = part;
  self->has_shown_way_out |= part == THE_WAY_OUT;
  gk_box_check_toggle (self->parts, (int) part);
  gk_widget_set_class (GTK_WIDGET (self), "surviving", part == THE_WAY_OUT);
  gk_watch_page_play (self, self->replays[part], self->span, name);
}

static void
play_way_out (gpointer data)
{
  GkWayOutPage *self = data;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (data));

  self->next_source = 0;
  if (gk_run_get_paused (gk_watch_page_get_run (self)))
    return;
  play (self, THE_WAY_OUT);
  if (focus != NULL)
    gk_widget_announce (focus, _ ("The Way Out"));
}

/* The way out follows the death by itself only once. */
static void
follow_run (GkWayOutPage *self, GkRun *run)
{
  gtk_label_set_label (self->caption, choose_caption (self, run));
  gk_widget_set_class (GTK_WIDGET (self), "parted",
                       gk_run_get_replay_step (run) >= self->span.flag);
  g_clear_handle_id (&self->next_source, g_source_remove);
  if (!self->has_shown_way_out && gk_run_is_replay_over (run))
    self->next_source = g_timeout_add_once (DEATH_MS, play_way_out, self);
}

/* The lead-in does not reach into an earlier level. */
static GkSpan
choose_span (const GkReplay *lost, const GkReplay *way_out)
{
  int hz = lost->rules->tick_hz, parting = gk_replay_get_first_step (way_out);
  int first = MAX (parting - (hz > 0 ? LEAD_IN_MS * hz / 1000 : LEAD_IN_TURNS),
                   gk_replay_get_first_step (lost));

  for (guint i = 0; i < lost->marks->len; i++)
    {
      const GkMark *mark = &g_array_index (lost->marks, GkMark, i);

      if (mark->kind == GK_MARK_LEVEL && mark->step <= parting)
        first = MAX (first, mark->step);
    }
  return (GkSpan) { first, MAX (lost->last_step, way_out->last_step), parting };
}

static void
start (GkWatchPage *page, GkReplay *way_out)
{
  GkWayOutPage *self = GK_WAY_OUT_PAGE (page);
  GkRun *run = gk_watch_page_get_run (page);
  GkReplay *lost = gk_run_get_replay (run);

  self->way_out = gk_replay_ref (way_out);
  self->replays[WHAT_YOU_DID] = gk_replay_ref (lost);
  self->replays[THE_WAY_OUT] = gk_replay_new_branch (lost, way_out);
  self->span = choose_span (lost, way_out);
  self->has_shown_way_out = FALSE;
  gtk_widget_set_visible (self->try_button, gk_watch_page_can_practise (self));
  g_signal_connect_swapped (run, "stepped", G_CALLBACK (follow_run), self);
  gk_run_set_replay_speed (run, lost->rules->tick_hz > 0 ? TICK_SPEED : TURN_SPEED);
  play (self, WHAT_YOU_DID);
}

static void
stop (GkWatchPage *page)
{
  GkWayOutPage *self = GK_WAY_OUT_PAGE (page);

  g_signal_handlers_disconnect_by_func (gk_watch_page_get_run (page), follow_run, self);
  g_clear_handle_id (&self->next_source, g_source_remove);
  g_clear_pointer (&self->way_out, gk_replay_unref);
  for (Part part = 0; part < N_PARTS; part++)
    g_clear_pointer (&self->replays[part], gk_replay_unref);
}

static void
choose_part (GtkWidget *widget, const char *action, GVariant *part)
{
  play (GK_WAY_OUT_PAGE (widget), g_variant_get_int32 (part) != 0 ? THE_WAY_OUT : WHAT_YOU_DID);
}

static void
try_it (GkWayOutPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GkRun) run =
    gk_run_new_from_moment (self->way_out, gk_page_get_user (self)->character, &error);

  if (run != NULL)
    gk_watch_page_practise (self, run);
  else
    gk_dialog_show_message (GTK_WIDGET (self), _ ("Can’t Play the Replay"), error->message);
}

static void
gk_way_out_page_class_init (GkWayOutPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_WATCH_PAGE_CLASS (klass)->start = start;
  GK_WATCH_PAGE_CLASS (klass)->stop = stop;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-way-out-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkWayOutPage, parts);
  gtk_widget_class_bind_template_child (widget_class, GkWayOutPage, caption);
  gtk_widget_class_bind_template_child (widget_class, GkWayOutPage, try_button);
  gtk_widget_class_bind_template_callback (widget_class, try_it);
  gtk_widget_class_install_action (widget_class, "way-out.part", "i", choose_part);
}

static void
gk_way_out_page_init (GkWayOutPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_label_announce_changes (self->caption);
}
