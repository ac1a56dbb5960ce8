#include "app/widgets/gk-race-bar.h"

#include "config.h"
#include "games/gk-views.h"
#include "model/run/gk-run-practice.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* A level's result stays for this much of the next, as the time between them may be short. */
#define RESULT_SECONDS 2

struct _GkRaceBar
{
  AdwBin parent_instance;

  GkImage *picture;
  GtkLabel *name;
  GtkLabel *lead; /* changes too often to be spoken */
  GtkLabel *news; /* is shown in its place, and spoken */
  GtkLabel *score;
  GtkWidget *approximate;

  GSignalGroup *signals;
  const GkView *view;
  gboolean shows_result;
};

G_DEFINE_FINAL_TYPE (GkRaceBar, gk_race_bar, ADW_TYPE_BIN)

/* Colours @label by the sign of the player's @advantage. */
static void
show_text (GtkLabel *label, const char *text, int advantage)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (g_strcmp0 (text != NULL ? text : "", gtk_label_get_label (label)) != 0)
    gtk_label_set_label (label, text != NULL ? text : "");
  gk_widget_set_class (GTK_WIDGET (label), "ahead", advantage > 0);
  gk_widget_set_class (GTK_WIDGET (label), "behind", advantage < 0);
}

static double
to_seconds (GkRaceBar *self, int ticks)
{
  return (double) ticks / self->view->rules->tick_hz;
}

static void
show_result (GkRaceBar *self, const GkRace *race)
{
  g_autofree char *level = self->view->name_level (race->level);
  g_autofree char *text = NULL;
  int margin = race->last_phase == GK_GHOST_ENDED ? 1 : race->last.ticks - race->player.ticks;

  if (race->last_phase == GK_GHOST_ENDED)
    /* Translators: in these four, %s is a level, such as "Stage 3". */
    text = g_strdup_printf (_ ("%s: you got further"), level);
  else if (margin > 0)
    text = g_strdup_printf (_ ("%s: you were %.2f s ahead"), level, to_seconds (self, margin));
  else if (margin < 0)
    text = g_strdup_printf (_ ("%s: you were %.2f s behind"), level, to_seconds (self, -margin));
  else
    text = g_strdup_printf (_ ("%s: a dead heat"), level);
  show_text (self->lead, NULL, 0);
  show_text (self->news, text, margin);
}

/* Returns NULL while both are racing in the same level. */
static char *
describe_ghost (GkRaceBar *self, const GkRace *race)
{
  if (race->phase == GK_GHOST_ABSENT)
    return g_strdup (_ ("The ghost never played here"));
  if (race->phase == GK_GHOST_ENDED)
    return g_strdup (_ ("The ghost’s run ended here"));
  if (race->phase == GK_GHOST_CLEARED)
    return g_strdup_printf (_ ("The ghost finished in %.2f s"),
                            to_seconds (self, race->last.ticks));
  return race->has_other_walls ? g_strdup (_ ("The ghost’s level was different")) : NULL;
}

static void
show_standing (GkRaceBar *self, const GkRace *race)
{
  g_autofree char *news = describe_ghost (self, race);
  g_autofree char *text = NULL;
  int lead = race->ghost.to_go - race->player.to_go;

  if (news == NULL)
    text = lead != 0 ? self->view->race->describe_lead (lead) : g_strdup (_ ("Neck and neck"));
  show_text (self->lead, text, lead);
  show_text (self->news, news, 0);
}

static void
show_score (GkRaceBar *self, const GkRace *race, const GkRacer *ghost)
{
  int lead = race->player.score - ghost->score;
  const char *sign = lead > 0 ? "+" : "−";
  /* Translators: the player's score less the ghost's, with a sign. */
  g_autofree char *text = g_strdup_printf (_ ("Score %s%'d"), lead != 0 ? sign : "±", ABS (lead));

  show_text (self->score, race->phase != GK_GHOST_ABSENT ? text : NULL, lead);
}

static void
show_race (GkRaceBar *self, GkGhost *ghost)
{
  const GkRace *race = gk_ghost_get_race (ghost);

  if (race->player.has_cleared && race->last_phase > GK_GHOST_RACING)
    {
      self->shows_result = TRUE;
      show_result (self, race);
      /* Both scores then have the level's rewards. */
      show_score (self, race, &race->last);
    }
  else if (!self->shows_result || to_seconds (self, race->player.ticks) >= RESULT_SECONDS)
    {
      self->shows_result = FALSE;
      show_standing (self, race);
      show_score (self, race, &race->ghost);
    }
}

void
gk_race_bar_set_run (GkRaceBar *self, GkRun *run)
{
  g_return_if_fail (GK_IS_RACE_BAR (self));

  GkGhost *ghost;

  self->view = run != NULL ? gk_view_for (gk_run_get_rules (run)) : NULL;
  ghost = run != NULL ? gk_ghost_for_run (run, self->view->race) : NULL;
  g_signal_group_set_target (self->signals, ghost);
  gtk_widget_set_visible (GTK_WIDGET (self), ghost != NULL);
  if (ghost == NULL)
    return;

  gk_image_set_sprite (self->picture, gk_ghost_get_character (ghost)->sprite);
  gk_label_printf (self->name, _ ("Ghost: %s"), gk_ghost_get_name (ghost));
  gtk_widget_set_visible (self->approximate, !gk_replay_is_exact (gk_run_get_ghost_replay (run)));
  self->shows_result = FALSE;
  show_race (self, ghost);
}

static void
gk_race_bar_dispose (GObject *object)
{
  g_clear_object (&GK_RACE_BAR (object)->signals);

  G_OBJECT_CLASS (gk_race_bar_parent_class)->dispose (object);
}

static void
gk_race_bar_class_init (GkRaceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gk_race_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-race-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GkRaceBar, picture);
  gtk_widget_class_bind_template_child (widget_class, GkRaceBar, name);
  gtk_widget_class_bind_template_child (widget_class, GkRaceBar, lead);
  gtk_widget_class_bind_template_child (widget_class, GkRaceBar, news);
  gtk_widget_class_bind_template_child (widget_class, GkRaceBar, score);
  gtk_widget_class_bind_template_child (widget_class, GkRaceBar, approximate);
}

static void
gk_race_bar_init (GkRaceBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_label_announce_changes (self->news);
  self->signals = g_signal_group_new (GK_TYPE_GHOST);
  g_signal_group_connect_swapped (self->signals, "changed", G_CALLBACK (show_race), self);
}
