#include "app/ending/gk-last-moments.h"

#include "games/gk-views.h"
#include "view/ending/gk-moments.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *arrow; /* from the card before it; NULL for the first */
  GtkWidget *box;
  GkStill *still;
  GtkWidget *badges;
  GkImage *heart;
  GtkLabel *health;
  GtkLabel *time;
  GtkLabel *caption;
} Card;

struct _GkLastMoments
{
  GtkBox parent_instance;

  Card cards[GK_N_MOMENTS];
  GkStill *backdrop; /* owned while a run is shown */

  GCancellable *choosing;
  GkMoments *moments;
  GkShotQueue *queue;
  GkShotQueue *backdrop_queue; /* apart, so that the cards do not wait for it */
};

G_DEFINE_FINAL_TYPE (GkLastMoments, gk_last_moments, GTK_TYPE_BOX)

/* What the worker chooses from. */
typedef struct
{
  GkReplay *replay;
  const GkEndingView *view;
  GkMoment viewer;
} Choice;

static void
free_choice (gpointer choice)
{
  gk_replay_unref (((Choice *) choice)->replay);
  g_free (choice);
}

static void
choose_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Choice *choice = data;
  GkMoments *moments = gk_moments_choose (choice->replay, choice->view, &choice->viewer);

  g_task_return_pointer (task, moments, moments != NULL ? (GDestroyNotify) gk_moments_free : NULL);
}

static void
fill_card (GkLastMoments *self, Card *card, const Choice *choice, int index)
{
  const GkRules *rules = choice->replay->rules;
  const GkEndingView *view = choice->view;
  const GkMoment *moment = &self->moments->moments[index];
  int steps_left = self->moments->steps[self->moments->count - 1] - self->moments->steps[index];
  int health =
    view->get_health != NULL ? view->get_health (moment) : rules->status (moment->state).lives;
  g_autofree char *caption = view->caption (moment);
  g_autofree char *spoken_health = g_strdup_printf (_ ("Health: %d"), health);

  gk_still_show_close_up (card->still, self->queue, moment);
  gk_image_set_sprite (card->heart, (GkSprite) { health > 0 ? "items/heart" : "items/skull" });
  gk_label_printf (card->health, "%d", health);
  gk_widget_set_spoken_name (card->health, spoken_health);
  if (view->get_turn != NULL)
    gk_label_printf (card->time, _ ("Turn %'d"), view->get_turn (moment->state));
  else if (steps_left > 0)
    /* Translators: seconds before the end of a run. */
    gk_label_printf (card->time, _ ("−%.1f s"), (double) steps_left / rules->tick_hz);
  else
    gtk_widget_set_visible (GTK_WIDGET (card->time), FALSE);
  gtk_widget_set_visible (card->badges, TRUE);
  gtk_label_set_label (card->caption, caption);
}

/* A card that is not needed keeps its place. */
static void
set_card_used (Card *card, gboolean used)
{
  gtk_widget_set_opacity (card->box, used);
  gtk_accessible_update_state (GTK_ACCESSIBLE (card->box), GTK_ACCESSIBLE_STATE_HIDDEN, !used, -1);
  if (card->arrow != NULL)
    gtk_widget_set_opacity (card->arrow, used);
}

static void
chosen (GObject *object, GAsyncResult *result, gpointer data)
{
  GkLastMoments *self = GK_LAST_MOMENTS (object);
  const Choice *choice = g_task_get_task_data (G_TASK (result));
  GkMoments *moments = g_task_propagate_pointer (G_TASK (result), NULL);

  if (moments == NULL)
    return;
  self->moments = moments;
  self->queue = gk_shot_queue_new (choice->view);
  self->backdrop_queue = gk_shot_queue_new (choice->view);
  gk_still_show_backdrop (self->backdrop, self->backdrop_queue,
                          &moments->moments[moments->count - 1]);
  for (int i = 0; i < GK_N_MOMENTS; i++)
    {
      set_card_used (&self->cards[i], i < moments->count);
      gk_widget_set_class (self->cards[i].box, "last", i == moments->count - 1);
      if (i < moments->count)
        fill_card (self, &self->cards[i], choice, i);
    }
}

void
gk_last_moments_show (GkLastMoments *self, GkRun *run, GkStill *backdrop)
{
  g_return_if_fail (GK_IS_LAST_MOMENTS (self));
  g_return_if_fail (GK_IS_RUN (run) && GK_IS_STILL (backdrop));

  const GkRemotePlayer *friend = gk_run_get_friend (run);
  Choice choice = { .view = gk_view_for (gk_run_get_rules (run))->ending,
                    .viewer = { .player = gk_run_get_player (run),
                                .character = gk_run_get_character (run) } };
  g_autoptr (GTask) task = NULL;

  gk_last_moments_clear (self);
  gtk_widget_set_visible (GTK_WIDGET (self), choice.view != NULL);
  if (choice.view == NULL || gk_run_get_recorder (run) == NULL)
    return;
  if (friend != NULL)
    choice.viewer.friend_character =
      friend->character != NULL ? friend->character : choice.viewer.character;
  choice.replay = gk_replay_copy (gk_recorder_get_replay (gk_run_get_recorder (run)));

  self->backdrop = g_object_ref (backdrop);
  self->choosing = g_cancellable_new ();
  task = g_task_new (self, self->choosing, chosen, NULL);
  g_task_set_task_data (task, g_memdup2 (&choice, sizeof choice), free_choice);
  g_task_run_in_thread (task, choose_in_thread);
}

static void
drop_moments (GkLastMoments *self)
{
  g_cancellable_cancel (self->choosing);
  g_clear_object (&self->choosing);
  if (self->backdrop != NULL)
    gk_still_clear (self->backdrop);
  g_clear_object (&self->backdrop);
  g_clear_pointer (&self->queue, gk_shot_queue_free);
  g_clear_pointer (&self->backdrop_queue, gk_shot_queue_free);
  g_clear_pointer (&self->moments, gk_moments_free);
}

void
gk_last_moments_clear (GkLastMoments *self)
{
  g_return_if_fail (GK_IS_LAST_MOMENTS (self));

  drop_moments (self);
  for (Card *card = self->cards; card < self->cards + GK_N_MOMENTS; card++)
    {
      gk_still_clear (card->still);
      set_card_used (card, TRUE);
      gtk_widget_remove_css_class (card->box, "last");
      gtk_widget_set_visible (card->badges, FALSE);
      gtk_label_set_label (card->caption, "");
    }
}

static void
build_card (Card *card, GtkWidget *row)
{
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *health = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  card->box = gk_box_add (row, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), "moment");
  g_object_set (card->box, "hexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  card->still = g_object_new (GK_TYPE_STILL, "vexpand", TRUE, NULL);
  card->badges = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_START, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (card->still));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), card->badges);
  gk_box_add (card->box, overlay, NULL);

  gk_box_add (card->badges, health, "health");
  card->heart = GK_IMAGE (gk_box_add (health, g_object_new (GK_TYPE_IMAGE, NULL), NULL));
  card->health = GTK_LABEL (gk_box_add_label (health, NULL, NULL));
  card->time = GTK_LABEL (gk_box_add_label (card->badges, NULL, "time"));
  g_object_set (card->time, "hexpand", TRUE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                NULL);

  card->caption = GTK_LABEL (gk_box_add_paragraph (card->box, NULL, "caption"));
  g_object_set (card->caption, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

static void
gk_last_moments_dispose (GObject *object)
{
  drop_moments (GK_LAST_MOMENTS (object));

  G_OBJECT_CLASS (gk_last_moments_parent_class)->dispose (object);
}

static void
gk_last_moments_class_init (GkLastMomentsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gk_last_moments_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "moments");
}

static void
gk_last_moments_init (GkLastMoments *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  g_autoptr (GtkSizeGroup) widths = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gk_box_add_label (self, _ ("The last moments"), "part-title");
  gk_box_add (self, row, NULL);
  for (int i = 0; i < GK_N_MOMENTS; i++)
    {
      if (i > 0)
        self->cards[i].arrow =
          gk_box_add (row,
                      g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                      NULL);
      build_card (&self->cards[i], row);
      gtk_size_group_add_widget (widths, self->cards[i].box);
    }
}
