#include "app/pages/gk-result-page.h"

#include "app/ending/gk-belongings.h"
#include "app/ending/gk-last-moments.h"
#include "app/ending/gk-portrait.h"
#include "app/ending/gk-run-story.h"
#include "app/ending/gk-score-banner.h"
#include "app/ending/gk-staircase.h"
#include "app/ending/gk-trophy-panel.h"
#include "app/ending/gk-way-out-button.h"
#include "app/gk-replay-files.h"
#include "config.h"
#include "model/storage/gk-database-legs.h"
#include "view/widgets/gk-name-field.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkResultPage
{
  GkPage parent_instance;

  GkStill *backdrop;
  GtkLabel *title;
  GtkWidget *seed_button;
  AdwButtonContent *seed;
  GtkGrid *main;
  GkPortrait *portrait;
  GkRunStory *story;
  GkStaircase *staircase;
  GkLastMoments *moments;
  GkScoreBanner *banner;
  GkTrophyPanel *trophies;
  GtkWidget *claim;
  GkNameField *field;
  GkBelongings *belongings;
  GtkBox *note_row;
  GtkLabel *note;
  GtkBox *buttons;
  GtkWidget *heist;
  GtkWidget *again;
  GtkLabel *again_label;
  GtkWidget *checkpoint;
  GtkLabel *checkpoint_label;
  GtkLabel *checkpoint_cost;
  GtkWidget *watch_buttons;
  GkWayOutButton *way_out;
  GtkWidget *menu;

  gboolean has_ending; /* it shows the current run's, and keeps that while another page is open */
};

G_DEFINE_FINAL_TYPE (GkResultPage, gk_result_page, GK_TYPE_PAGE)

static char *
format_seed (GkResultPage *self)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, gk_run_get_setup (gk_page_get_run (self))->seed);
}

static void
show_seed (GkResultPage *self)
{
  g_autofree char *seed = format_seed (self);
  g_autofree char *label = g_strdup_printf (_ ("Seed %s"), seed);

  g_object_set (self->seed, "label", label, "icon-name", "edit-copy-symbolic", NULL);
}

static void
copy_seed (GkResultPage *self)
{
  g_autofree char *seed = format_seed (self);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), seed);
  adw_button_content_set_icon_name (self->seed, "object-select-symbolic");
}

static void
watch_replay (GkResultPage *self)
{
  if (gk_page_get_run (self) != NULL)
    gk_replay_files_watch_run (GTK_WIDGET (self), gk_page_get_run (self));
}

/* Playing again would throw a checkpoint away, so going on from it comes first. */
static GtkWidget *
get_first_button (GkResultPage *self)
{
  if (gtk_widget_has_css_class (self->heist, "suggested-action"))
    return self->heist;
  return gtk_widget_get_visible (self->checkpoint) ? self->checkpoint : self->again;
}

static void
show_checkpoint (GkResultPage *self, GkRun *run)
{
  GkCheckpoint checkpoint = gk_run_get_checkpoint (run);

  gtk_widget_set_visible (self->checkpoint, gk_run_can_go_on (run));
  gk_label_printf (self->checkpoint_label, _ ("Go On From Level %d"), checkpoint.level);
  /* Translators: the score at the checkpoint, a share of it, and the points that are left. */
  gk_label_printf (self->checkpoint_cost, _ ("%'d points there, less %d%%, leaves %'d"),
                   checkpoint.full_score, checkpoint.cost_percent, checkpoint.score);
  gk_widget_name_by_labels (self->checkpoint);
}

/* After a ranked leg the heist comes first, and playing again is practice. Its seed is not shown,
 * as that would let others practise it. */
static void
show_leg (GkResultPage *self, GkRun *run)
{
  gboolean is_ranked_leg = gk_run_is_leg (run) && gk_run_get_mode (run) == GK_RANKED;

  gtk_widget_set_visible (self->seed_button, !gk_run_is_leg (run));
  gtk_widget_set_visible (self->heist, gk_run_is_leg (run));
  gtk_widget_set_visible (self->menu, !gk_run_is_leg (run));
  gk_widget_set_class (self->heist, "suggested-action", is_ranked_leg);
  gtk_label_set_label (self->again_label, is_ranked_leg ? _ ("Practise") : _ ("Play Again"));
  gk_widget_set_spoken_name (self->again, gtk_label_get_text (self->again_label));
}

static gboolean
claim_score (GkUsers *users, int user, const char *typed, GError **error, gpointer self)
{
  if (!gk_run_manager_name_guest_run (gk_page_get_model (self)->runs, typed, error))
    return FALSE;
  gk_page_go_to (self, "result");
  return TRUE;
}

static void
show_trophies (GkResultPage *self)
{
  g_autoptr (GPtrArray) trophies = gk_new_trophies_list (gk_page_get_model (self)->new_trophies);

  gk_trophy_panel_show (self->trophies, trophies);
  gk_widget_set_class (GTK_WIDGET (self), "crowded",
                       trophies->len > 0 && gtk_widget_get_visible (self->claim));
}

static void
speak_summary (GkResultPage *self)
{
  g_autofree char *story = gk_widget_read_labels (GTK_WIDGET (self->story));
  g_autofree char *trophies = gk_widget_read_labels (GTK_WIDGET (self->trophies));
  g_autoptr (GString) summary = g_string_new (gtk_label_get_text (self->title));

  g_string_append_printf (summary, ". %s%s%s", story, trophies[0] != '\0' ? " " : "", trophies);
  if (gtk_widget_get_visible (self->seed_button))
    g_string_append_printf (summary, " %s.", adw_button_content_get_label (self->seed));
  gk_widget_set_spoken_text (get_first_button (self), summary->str);
}

static void
show_standing (gpointer page, gpointer answer, const GError *error)
{
  GkResultPage *self = page;
  GkRun *run = gk_page_get_run (self);
  const GkStanding *standing = answer != NULL ? answer : &(GkStanding) { 0 };

  if (!self->has_ending || gk_run_is_leg (run))
    return;
  gk_run_story_show_standing (self->story, run, standing);
  gk_staircase_set_best (self->staircase, standing->former_level);
  gk_score_banner_show (self->banner, run, standing, error);
  speak_summary (self);
}

static void
show_heist (gpointer page, gpointer answer, const GError *error)
{
  GkResultPage *self = page;
  const GkHeist *heist = answer;

  if (!self->has_ending || !gk_run_is_leg (gk_page_get_run (self)))
    return;
  if (heist != NULL && heist->own != NULL && gk_run_get_mode (gk_page_get_run (self)) == GK_RANKED)
    gk_run_story_show_attempt (self->story, heist->own);
  gk_score_banner_show_heist (self->banner, heist, error);
  speak_summary (self);
}

static void
read_store (GkPage *page, const GkRules *game)
{
  GkRun *run = gk_page_get_run (page);

  if (run != NULL && gk_run_is_leg (run))
    gk_page_query (page, &gk_query_heist, (GkQuery) { .day = gk_run_get_setup (run)->day },
                   show_heist);
  else if (run != NULL)
    gk_page_query (page, &gk_query_standing,
                   (GkQuery) { .board = gk_setup_get_board (gk_run_get_setup (run)),
                               .run = gk_run_get_id (run) },
                   show_standing);
}

static void
place_in_grid (GkResultPage *self, gpointer child, int column, int width, int height)
{
  g_object_set (gtk_layout_manager_get_layout_child (
                  gtk_widget_get_layout_manager (GTK_WIDGET (self->main)), child),
                "column", column, "column-span", width, "row-span", height, NULL);
}

static void
show_ending (GkResultPage *self, GkRun *run)
{
  gboolean won = gk_run_get_status (run)->outcome == GK_WON;

  self->has_ending = TRUE;
  gk_widget_set_class (GTK_WIDGET (self), "won", won);
  gtk_label_set_label (self->title, won ? _ ("Victory") : _ ("Game Over"));
  gk_portrait_show (self->portrait, run);
  gk_staircase_show (self->staircase, run);
  gk_last_moments_show (self->moments, run, self->backdrop);
  gk_score_banner_reset (self->banner, run);
  gk_belongings_show (self->belongings, run);
  place_in_grid (self, self->moments, 0,
                 gtk_widget_get_visible (GTK_WIDGET (self->belongings)) ? 2 : 3, 1);
  gk_way_out_button_search (self->way_out, run);
  show_checkpoint (self, run);
  show_leg (self, run);
  gk_widget_set_class (self->again, "suggested-action", get_first_button (self) == self->again);
  gk_widget_set_class (self->checkpoint, "suggested-action",
                       get_first_button (self) == self->checkpoint);
}

/* The run has been left, replaced, or goes on from a checkpoint. */
static void
forget_ending (GkResultPage *self)
{
  self->has_ending = FALSE;
  gk_last_moments_clear (self->moments);
  gk_way_out_button_clear (self->way_out);
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkResultPage *self = GK_RESULT_PAGE (page);
  GkModel *model = gk_page_get_model (self);
  GkRun *run = gk_run_manager_get_run (model->runs);

  if (!self->has_ending)
    show_ending (self, run);
  gk_run_story_show (self->story, run, gk_run_manager_get_newly_opened_tier (model->runs));
  show_seed (self);
  gk_widget_set_spoken_text (self->heist, "");
  gk_widget_set_spoken_text (self->again, "");
  gk_widget_set_spoken_text (self->checkpoint, "");
  read_store (page, game);

  gtk_widget_set_visible (self->claim, gk_run_get_mode (run) == GK_RANKED &&
                                         gk_users_get_current (model->users)->id == GK_GUEST);
  gk_name_field_reset (
    self->field,
    &(GkNamePurpose) { model->users, GK_NOBODY, !gk_run_is_leg (run), claim_score, self }, "");
  show_trophies (self);
  return get_first_button (self);
}

/* The focus is on a button. If a guest starts typing, send the text to the name
 * field. */
static gboolean
redirect_typing (GkResultPage *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gunichar typed = gdk_keyval_to_unicode (keyval);

  if (!gtk_widget_get_visible (self->claim) || !g_unichar_isgraph (typed) ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  gk_name_field_type (self->field, typed);
  return TRUE;
}

/* In a small window the staircase runs under the portrait too, and the buttons take two rows. */
static void
follow_window_size (GkResultPage *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean compact = window != NULL && gtk_widget_has_css_class (GTK_WIDGET (window), "compact");
  GtkBox *row = compact ? self->note_row : self->buttons;
  GtkWidget *old_row = gtk_widget_get_parent (self->watch_buttons);
  g_autoptr (GtkWidget) watch_buttons = g_object_ref (self->watch_buttons);

  if (window == NULL || old_row == GTK_WIDGET (row))
    return;
  place_in_grid (self, self->portrait, 0, 1, compact ? 1 : 2);
  place_in_grid (self, self->staircase, compact ? 0 : 1, compact ? 2 : 1, 1);
  gtk_widget_set_hexpand (GTK_WIDGET (self->portrait), !compact);
  gtk_label_set_xalign (self->note, compact ? 0 : 0.5F);
  gtk_box_remove (GTK_BOX (old_row), watch_buttons);
  gtk_box_insert_child_after (row, watch_buttons,
                              compact ? GTK_WIDGET (self->note) : self->checkpoint);
}

static void
gk_result_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gk_result_page_parent_class)->root (widget);

  g_signal_connect_object (gk_page_get_model (widget)->runs, "notify::run",
                           G_CALLBACK (forget_ending), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (gk_page_get_model (widget)->new_trophies, "changed",
                           G_CALLBACK (show_trophies), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::css-classes",
                           G_CALLBACK (follow_window_size), widget, G_CONNECT_SWAPPED);
  follow_window_size (GK_RESULT_PAGE (widget));
}

/* Makes the widgets that the template uses known to GtkBuilder. */
static void
register_widgets (void)
{
  g_type_ensure (GK_TYPE_BELONGINGS);
  g_type_ensure (GK_TYPE_LAST_MOMENTS);
  g_type_ensure (GK_TYPE_PORTRAIT);
  g_type_ensure (GK_TYPE_RUN_STORY);
  g_type_ensure (GK_TYPE_SCORE_BANNER);
  g_type_ensure (GK_TYPE_STAIRCASE);
  g_type_ensure (GK_TYPE_STILL);
  g_type_ensure (GK_TYPE_TROPHY_PANEL);
  g_type_ensure (GK_TYPE_WAY_OUT_BUTTON);
}

static void
gk_result_page_class_init (GkResultPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = gk_result_page_root;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->read_store = read_store;

  register_widgets ();
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-result-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, backdrop);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, title);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, seed_button);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, seed);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, main);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, portrait);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, story);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, staircase);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, moments);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, banner);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, trophies);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, claim);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, field);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, belongings);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, note_row);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, note);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, heist);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, again);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, again_label);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, checkpoint);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, checkpoint_label);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, checkpoint_cost);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, watch_buttons);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, way_out);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, menu);
  gtk_widget_class_bind_template_callback (widget_class, copy_seed);
  gtk_widget_class_bind_template_callback (widget_class, watch_replay);
}

static void
gk_result_page_init (GkResultPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (redirect_typing), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
