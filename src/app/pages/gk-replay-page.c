#include "app/pages/gk-replay-page.h"

#include "app/gk-replay-export.h"
#include "config.h"
#include "games/gk-views.h"
#include "model/run/gk-run-practice.h"
#include "model/run/gk-run-replay.h"
#include "model/storage/gk-database-legs.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkReplayPage
{
  GkWatchPage parent_instance;

  GtkWidget *approximate;
  GkImage *portrait;
  GtkLabel *players;
  GtkLabel *result;
  GtkLabel *score;
  GtkWidget *race;
  GtkWidget *save;
};

G_DEFINE_FINAL_TYPE (GkReplayPage, gk_replay_page, GK_TYPE_WATCH_PAGE)

static void
show_players (GkReplayPage *self, GkRun *run)
{
  gk_image_set_sprite (self->portrait, gk_run_get_character (run)->sprite);
  if (gk_run_get_friend (run) == NULL)
    gtk_label_set_label (self->players, gk_watch_page_get_player (self));
  else
    gk_label_printf (self->players, _ ("%s and %s"), gk_watch_page_get_player (self),
                     gk_remote_player_get_name (gk_run_get_friend (run)));
}

/* It is the recorded result, whatever today's rules make of the inputs. */
static void
show_result (GkReplayPage *self, const GkReplay *replay)
{
  const char *const outcomes[] = { [GK_MARK_WON] = _ ("Victory"),
                                   [GK_MARK_LOST] = _ ("Game Over"),
                                   [GK_MARK_ABANDONED] = _ ("Given Up") };
  const GkMark *result = gk_replay_get_result (replay);
  g_autofree char *level = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->result), result != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->score), result != NULL);
  gtk_widget_set_visible (self->save, result != NULL);
  if (result == NULL)
    return;
  level = gk_view_for (replay->rules)->name_level (result->level);
  gk_label_printf (self->result, "%s · %s", outcomes[result->kind], level);
  gk_label_printf (self->score, "%'d", result->score);
}

static void
offer_race (GkReplayPage *self)
{
  gtk_widget_set_visible (
    self->race, gk_view_for (gk_run_get_rules (gk_watch_page_get_run (self)))->race != NULL &&
                  gk_watch_page_can_practise (self));
}

/* A race is practice, which would cost the user their ranked try at that leg. */
static void
offer_race_if_played (gpointer self, gpointer answer, const GError *error)
{
  const GkHeist *heist = answer;
  GkRun *run = gk_watch_page_get_run (self);

  if (heist != NULL && run != NULL && gk_run_get_setup (run)->day == heist->day &&
      !gk_heist_is_secret (heist, gk_run_get_rules (run), gk_today ()))
    offer_race (self);
}

static void
start (GkWatchPage *page, GkReplay *way_out)
{
  GkReplayPage *self = GK_REPLAY_PAGE (page);
  GkRun *run = gk_watch_page_get_run (page);
  GkReplay *replay = gk_run_get_replay (run);

  show_players (self, run);
  show_result (self, replay);
  gtk_widget_set_visible (self->approximate, !gk_replay_is_exact (replay));
  gtk_widget_set_visible (self->race, FALSE);
  if (gk_run_is_leg (run))
    gk_page_query (self, &gk_query_heist, (GkQuery) { .day = gk_run_get_setup (run)->day },
                   offer_race_if_played);
  else
    offer_race (self);
  gk_watch_page_play (page, replay,
                      (GkSpan) { gk_replay_get_first_step (replay), replay->last_step, GK_NO_STEP },
                      _ ("Replay"));
}

static void
race (GkReplayPage *self)
{
  GkRun *watched = gk_watch_page_get_run (self);
  GkSetup setup = *gk_run_get_setup (watched);
  g_autoptr (GkRun) run = NULL;

  setup.rules_version = setup.rules->version;
  run = gk_run_new (&setup, GK_PRACTICE, gk_page_get_user (self)->character);
  gk_run_set_ghost_replay (run, gk_run_get_replay (watched));
  gk_watch_page_practise (self, run);
}

static void
save (GkReplayPage *self)
{
  gk_replay_export (GTK_WIDGET (self), gk_run_get_replay (gk_watch_page_get_run (self)));
}

static void
gk_replay_page_class_init (GkReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_WATCH_PAGE_CLASS (klass)->start = start;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkReplayPage, portrait);
  gtk_widget_class_bind_template_child (widget_class, GkReplayPage, players);
  gtk_widget_class_bind_template_child (widget_class, GkReplayPage, result);
  gtk_widget_class_bind_template_child (widget_class, GkReplayPage, score);
  gtk_widget_class_bind_template_child (widget_class, GkReplayPage, approximate);
  gtk_widget_class_bind_template_child (widget_class, GkReplayPage, race);
  gtk_widget_class_bind_template_child (widget_class, GkReplayPage, save);
  gtk_widget_class_bind_template_callback (widget_class, race);
  gtk_widget_class_bind_template_callback (widget_class, save);
}

static void
gk_replay_page_init (GkReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
