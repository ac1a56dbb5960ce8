#include "app/ending/gk-run-story.h"

#include "app/daily/gk-heist-text.h"
#include "config.h"
#include "games/gk-views.h"
#include "view/ending/gk-ending-view.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define CULPRIT_COLOUR "#ff8a70"

struct _GkRunStory
{
  GtkBox parent_instance;

  GtkLabel *level;
  GtkLabel *place;
  GtkLabel *sentence;
  GtkLabel *score;
  GtkLabel *badge; /* a personal best, or how far the heist has come */
  GtkLabel *rank;
  GtkLabel *opened_tier;
  GtkFlowBox *parts;
};

G_DEFINE_FINAL_TYPE (GkRunStory, gk_run_story, GTK_TYPE_BOX)

static void
show_place (GkRunStory *self, GkRun *run, const GkView *view)
{
  const GkStatus *status = gk_run_get_status (run);
  const GkEntry *board = gk_setup_get_choice (gk_run_get_setup (run), GK_OPTION_BOARD);
  g_autofree char *duration = gk_format_duration (gk_run_get_played_ms (run));
  g_autofree char *level = view->name_level (status->level);
  g_autoptr (GString) place = g_string_new (NULL);

  if (status->place != NULL)
    g_string_append_printf (place, "%s · ", _ (status->place->name));
  if (board != NULL && !gk_run_is_leg (run))
    g_string_append_printf (place, "%s · ", _ (board->name));
  if (view->ending != NULL && view->ending->get_turn != NULL)
    g_string_append_printf (place, _ ("Turn %'d"), view->ending->get_turn (gk_run_get_state (run)));
  else
    g_string_append (place, duration);
  gtk_label_set_label (self->level, level);
  gtk_label_set_label (self->place, place->str);
}

/* Colours the words of the sentence that name @cause: all of its name, or else its last word. */
static char *
mark_up_defeat (const GkEntry *cause)
{
  const char *name = _ (cause->name), *sentence = _ (cause->defeat);
  const char *space = strrchr (name, ' ');
  g_autofree char *whole = g_regex_escape_string (name, -1);
  g_autofree char *last_word = g_regex_escape_string (space != NULL ? space + 1 : name, -1);
  g_autofree char *pattern = g_strdup_printf ("\\b((%s|%s)\\w*)", whole, last_word);
  g_auto (GStrv) pieces = g_regex_split_simple (pattern, sentence, G_REGEX_CASELESS, 0);

  /* They are the text before, the two groups, and the text after. */
  if (g_strv_length (pieces) != 4)
    return g_markup_escape_text (sentence, -1);
  /* A title that begins the sentence has a line of its own. */
  if (space != NULL && g_str_equal (pieces[1], name) && pieces[0][0] == '\0' && pieces[3][0] == ' ')
    pieces[3][0] = '\n';
  return g_markup_printf_escaped ("%s<span foreground='" CULPRIT_COLOUR "'>%s</span>%s", pieces[0],
                                  pieces[1], pieces[3]);
}

static void
show_sentence (GkRunStory *self, GkRun *run, const GkEndingView *ending)
{
  const GkStatus *status = gk_run_get_status (run);
  const char *victory = ending != NULL ? _ (ending->victory) : _ ("You made it all the way.");
  g_autofree char *markup =
    status->outcome == GK_LOST
      ? mark_up_defeat (status->cause)
      : g_markup_escape_text (gk_run_is_leg (run) ? _ ("You got away with the loot.") : victory,
                              -1);

  gtk_label_set_markup (self->sentence, markup);
}

static void
show_opened_tier (GkRunStory *self, const GkRules *rules, int tier)
{
  g_autofree char *name = NULL;

  gk_label_set_or_hide (self->opened_tier, NULL);
  if (tier == 0)
    return;
  name = gk_option_name_choice (gk_rules_find_option (rules, GK_OPTION_TIER), tier);
  /* Translators: %s is such as "Tier 1: Lean Purse". */
  gk_label_printf (self->opened_tier, _ ("You have opened %s"), name);
}

static void
show_leg_points (GkRunStory *self, GkRun *run)
{
  const GkSetup *setup = gk_run_get_setup (run);

  gk_label_printf (self->rank,
                   gk_run_get_mode (run) == GK_RANKED
                     /* Translators: what this run adds to the Daily Heist, and a score. */
                     ? _ ("+%'d for the heist. A score of %'d gives 1,000")
                     : _ ("Practice, worth %'d. A score of %'d gives 1,000"),
                   gk_leg_get_points (setup, gk_run_get_status (run)->score),
                   gk_leg_get_par (setup));
}

static GtkWidget *
new_part (const GkEntry *entry, int points)
{
  GtkWidget *part = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gk_box_add (part, gk_image_new (entry->sprite), NULL);
  gk_box_add (part, texts, NULL);
  gk_box_add_label (texts, _ (entry->name), "name");
  gk_label_printf (GTK_LABEL (gk_box_add_label (texts, NULL, "numeric")), "%s%'d",
                   points < 0 ? "−" : "+", ABS (points));
  return part;
}

static void
show_parts (GkRunStory *self, const GkContentTable *scoring, const int *parts)
{
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->parts))) != NULL)
    gtk_flow_box_remove (self->parts, old);
  for (int i = 0; i < scoring->length; i++)
    if (parts[i] != 0)
      gtk_flow_box_append (self->parts, new_part (gk_content_get (scoring, i), parts[i]));
}

void
gk_run_story_show (GkRunStory *self, GkRun *run, int opened_tier)
{
  g_return_if_fail (GK_IS_RUN_STORY (self));
  g_return_if_fail (GK_IS_RUN (run) && gk_run_get_status (run)->outcome != GK_PLAYING);

  const GkRules *rules = gk_run_get_rules (run);
  const GkStatus *status = gk_run_get_status (run);

  show_place (self, run, gk_view_for (rules));
  show_sentence (self, run, gk_view_for (rules)->ending);
  gk_label_printf (self->score, "%'d", status->score);
  gk_label_set_or_hide (self->badge, NULL);
  gk_label_set_or_hide (self->rank, NULL);
  if (gk_run_is_leg (run))
    show_leg_points (self, run);
  show_opened_tier (self, rules, opened_tier);
  show_parts (self, rules->scoring, status->score_parts);
}

void
gk_run_story_show_standing (GkRunStory *self, GkRun *run, const GkStanding *standing)
{
  g_return_if_fail (GK_IS_RUN_STORY (self));
  g_return_if_fail (GK_IS_RUN (run) && standing != NULL);

  const GkScore *row = standing->row;
  int score = gk_run_get_status (run)->score;
  int best = standing->former_best;
  gboolean is_best = row != NULL && row->speed == 100 && score > best && score == row->points;

  gk_label_set_or_hide (self->badge, is_best ? _ ("Personal best!") : NULL);
  if (row == NULL)
    gk_label_set_or_hide (self->rank,
                          gk_run_get_mode (run) != GK_RANKED ? _ ("Practice is not ranked") : NULL);
  else if (!row->ranked)
    gk_label_set_or_hide (self->rank, row->speed < 100 ? _ ("Slowed runs are not ranked")
                                                       : _ ("Custom runs are not ranked"));
  else if (row->points > score)
    gk_label_printf (self->rank, _ ("This run’s best, %'d, stands at rank %d"), row->points,
                     row->rank);
  else if (best >= score && best > 0)
    gk_label_printf (self->rank, _ ("Rank %d · Your best is %'d"), row->rank, best);
  else
    gk_label_printf (self->rank, _ ("Rank %d"), row->rank);
}

void
gk_run_story_show_attempt (GkRunStory *self, const GkAttempt *attempt)
{
  g_return_if_fail (GK_IS_RUN_STORY (self));
  g_return_if_fail (attempt != NULL);

  g_autofree char *progress = gk_format_heist_progress (attempt);
  g_autofree char *points = gk_format_points (attempt->points);

  gk_label_printf (self->badge, "%s · %s", progress, points);
}

static void
gk_run_story_class_init (GkRunStoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "story");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/ending/gk-run-story.ui");
  gtk_widget_class_bind_template_child (widget_class, GkRunStory, level);
  gtk_widget_class_bind_template_child (widget_class, GkRunStory, place);
  gtk_widget_class_bind_template_child (widget_class, GkRunStory, sentence);
  gtk_widget_class_bind_template_child (widget_class, GkRunStory, score);
  gtk_widget_class_bind_template_child (widget_class, GkRunStory, badge);
  gtk_widget_class_bind_template_child (widget_class, GkRunStory, rank);
  gtk_widget_class_bind_template_child (widget_class, GkRunStory, opened_tier);
  gtk_widget_class_bind_template_child (widget_class, GkRunStory, parts);
}

static void
gk_run_story_init (GkRunStory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
