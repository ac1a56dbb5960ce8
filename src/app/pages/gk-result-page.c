#include "app/pages/gk-result-page.h"

#include "app/widgets/gk-score-list.h"
#include "config.h"
#include "view/paint/gk-art.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-name-field.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkResultPage
{
  GkPage parent_instance;

  GkImage *hero;
  GkImage *friend;
  GtkLabel *board_title;
  GkImage *companion;
  GtkLabel *title;
  GtkLabel *cause;
  GtkLabel *score;
  GtkLabel *best;
  GtkLabel *rank;
  GtkLabel *opened_tier;
  AdwButtonContent *seed;
  GtkBox *parts;
  GkScoreList *top;
  GtkWidget *claim;
  GkNameField *field;
  GtkWidget *again;
  GtkWidget *checkpoint;
  GtkLabel *checkpoint_label;
  GtkLabel *checkpoint_cost;
};

G_DEFINE_FINAL_TYPE (GkResultPage, gk_result_page, GK_TYPE_PAGE)

static void
show_ending (GkResultPage *self, GkRun *run)
{
  const GkStatus *status = gk_run_get_status (run);
  const GkEntry *board = gk_setup_get_choice (gk_run_get_setup (run), GK_OPTION_BOARD);
  gboolean won = status->outcome == GK_WON;
  g_autofree char *level = gk_view_for (gk_run_get_rules (run))->name_level (status->level);

  gk_image_set_sprite (self->hero, (GkSprite) { gk_run_get_character (run)->sprite.sheet,
                                                won ? GK_POSE_CHEER : GK_POSE_HURT });
  gk_image_set_sprite (self->companion, won ? (GkSprite) { "items/cup" } : status->cause->sprite);
  gk_widget_set_class (GTK_WIDGET (self->companion), "mirrored", !won);
  gtk_label_set_label (self->title, won ? _ ("Victory") : _ ("Game Over"));
  if (won)
    gtk_label_set_label (self->cause, _ ("You made it all the way."));
  else if (board != NULL)
    gk_label_printf (self->cause, "%s · %s · %s", _ (board->name), level,
                     _ (status->cause->defeat));
  else
    gk_label_printf (self->cause, "%s · %s", level, _ (status->cause->defeat));
  gk_label_printf (self->score, "%'d", status->score);
}

static void
show_opened_tier (GkResultPage *self, GkRun *run)
{
  int tier = gk_run_manager_get_newly_opened_tier (gk_page_get_model (self)->runs);
  g_autofree char *name = NULL;

  gk_label_set_or_hide (self->opened_tier, NULL);
  if (tier == 0)
    return;
  name =
    gk_option_name_choice (gk_rules_find_option (gk_run_get_rules (run), GK_OPTION_TIER), tier);
  /* Translators: %s is such as "Tier 1: Lean Purse". */
  gk_label_printf (self->opened_tier, _ ("You have opened %s"), name);
}

static void
show_friend (GkResultPage *self, GkRun *run)
{
  const GkRemotePlayer *friend = gk_run_get_friend (run);
  gboolean shown = friend != NULL && friend->character != NULL;

  gtk_label_set_label (self->board_title, friend != NULL ? _ ("Two Heroes") : _ ("Top 10"));
  gtk_widget_set_visible (GTK_WIDGET (self->friend), shown);
  gk_widget_set_class (GTK_WIDGET (self), "for-two", shown);
  if (shown)
    gk_image_set_sprite (
      self->friend,
      (GkSprite) { friend->character->sprite.sheet,
                   gk_run_get_status (run)->outcome == GK_WON ? GK_POSE_CHEER : GK_POSE_HURT });
}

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
show_parts (GkResultPage *self, GkRun *run)
{
  const GkContentTable *scoring = gk_run_get_rules (run)->scoring;
  const int *parts = gk_run_get_status (run)->score_parts;

  gk_box_clear (self->parts);
  for (int i = 0; i < scoring->length; i++)
    if (parts[i] != 0)
      {
        GtkWidget *row = gk_box_add (self->parts, g_object_new (GTK_TYPE_BOX, NULL), NULL);

        gk_box_add (row, gk_image_new (gk_content_get (scoring, i)->sprite), NULL);
        gtk_widget_set_hexpand (gk_box_add_label (row, _ (gk_content_get (scoring, i)->name), NULL),
                                TRUE);
        gk_label_printf (GTK_LABEL (gk_box_add_label (row, NULL, "numeric")), "%s%'d",
                         parts[i] < 0 ? "−" : "", ABS (parts[i]));
      }
}

/* Playing again would throw a checkpoint away, so going on from it comes first. */
static GtkWidget *
get_first_button (GkResultPage *self)
{
  return gtk_widget_get_visible (self->checkpoint) ? self->checkpoint : self->again;
}

static void
show_checkpoint (GkResultPage *self, GkRun *run)
{
  const GkStatus *status = gk_run_get_status (run);
  GkCheckpoint checkpoint = gk_run_get_checkpoint (run);

  gtk_widget_set_visible (self->checkpoint, status->outcome == GK_LOST && checkpoint.level > 0);
  gk_label_printf (self->checkpoint_label, _ ("Go On From Level %d"), checkpoint.level);
  /* Translators: the score at the checkpoint, a share of it, and the points that are left. */
  gk_label_printf (self->checkpoint_cost, _ ("%'d points there, less %d%%, leaves %'d"),
                   checkpoint.full_score, checkpoint.cost_percent, checkpoint.score);
  gk_widget_name_by_labels (self->checkpoint);
}

static void
show_rank (GkResultPage *self, GkRun *run, const GkStanding *standing)
{
  const GkScore *row = standing->row;
  int score = gk_run_get_status (run)->score;
  int best = standing->former_best;

  gtk_widget_set_visible (GTK_WIDGET (self->best),
                          row != NULL && row->speed == 100 && score > best && score == row->points);
  gtk_widget_set_visible (GTK_WIDGET (self->rank), TRUE);
  if (row == NULL)
    gk_label_set_or_hide (self->rank,
                          gk_run_get_mode (run) != GK_RANKED ? _ ("Practice is not ranked") : NULL);
  else if (!row->ranked)
    gtk_label_set_label (self->rank, row->speed < 100 ? _ ("Slowed runs are not ranked")
                                                      : _ ("Custom runs are not ranked"));
  else if (row->points > score)
    gk_label_printf (self->rank, _ ("This run’s best, %'d, stands at rank %d"), row->points,
                     row->rank);
  else if (best >= score && best > 0)
    gk_label_printf (self->rank, _ ("Rank %d · Your best is %'d"), row->rank, best);
  else
    gk_label_printf (self->rank, _ ("Rank %d"), row->rank);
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
show_standing (gpointer page, gpointer answer, const GError *error)
{
  GkResultPage *self = page;
  GkRun *run = gk_page_get_run (self);
  const GkStanding *standing = answer != NULL ? answer : &(GkStanding) { 0 };
  const GkScore *row = standing->row;
  const GkRules *rules;

  if (run == NULL || !gtk_widget_get_child_visible (page))
    return;
  rules = gk_run_get_rules (run);
  show_rank (self, run, standing);
  gk_score_list_show (self->top, standing->top, error,
                      &(GkScoreListStyle) {
                        gk_view_for (rules), gk_setup_get_board (gk_run_get_setup (run)),
                        .unranked = gk_setup_is_custom (gk_run_get_setup (run)),
                        .marked_user = GK_NOBODY,
                        .marked_rank = row != NULL && row->ranked ? row->rank : 0, .brief = TRUE });
  gk_widget_describe_by_labels (get_first_button (self),
                                gtk_widget_get_parent (GTK_WIDGET (self->title)));
}

static void
read_store (GkPage *page, const GkRules *game)
{
  GkRun *run = gk_page_get_run (page);

  if (run != NULL)
    gk_page_query (page, &gk_query_standing,
                   (GkQuery) { .board = gk_setup_get_board (gk_run_get_setup (run)),
                               .run = gk_run_get_id (run) },
                   show_standing);
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkResultPage *self = GK_RESULT_PAGE (page);
  GkModel *model = gk_page_get_model (self);
  GkRun *run = gk_run_manager_get_run (model->runs);

  show_ending (self, run);
  show_opened_tier (self, run);
  show_friend (self, run);
  show_seed (self);
  show_parts (self, run);
  show_checkpoint (self, run);

  gtk_widget_set_visible (GTK_WIDGET (self->best), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->rank), FALSE);
  gk_score_list_clear (self->top);
  gk_widget_set_spoken_text (self->again, "");
  gk_widget_set_spoken_text (self->checkpoint, "");
  read_store (page, game);

  gtk_widget_set_visible (self->claim, gk_run_get_mode (run) == GK_RANKED &&
                                         gk_users_get_current (model->users)->id == GK_GUEST);
  gk_name_field_reset (self->field,
                       &(GkNamePurpose) { model->users, GK_NOBODY, TRUE, claim_score, self }, "");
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

static void
gk_result_page_class_init (GkResultPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->read_store = read_store;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-result-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, hero);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, friend);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, board_title);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, companion);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, title);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, cause);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, score);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, best);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, rank);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, opened_tier);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, parts);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, seed);
  gtk_widget_class_bind_template_callback (widget_class, copy_seed);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, top);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, claim);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, field);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, again);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, checkpoint);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, checkpoint_label);
  gtk_widget_class_bind_template_child (widget_class, GkResultPage, checkpoint_cost);
}

static void
gk_result_page_init (GkResultPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (redirect_typing), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
