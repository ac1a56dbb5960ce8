#include "app/widgets/gk-score-row.h"

#include "app/widgets/gk-replay-buttons.h"
#include "config.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkScoreRow
{
  GtkBox parent_instance;

  GtkLabel *rank;
  GkImage *portrait;
  GkImage *friend_portrait;
  GtkLabel *heading;
  GtkLabel *fate;
  GtkLabel *mark;
  GtkLabel *character;
  GtkWidget *continued;
  GtkLabel *continues;
  GtkLabel *level;
  GtkLabel *date;
  GtkLabel *points;
  GtkWidget *star;
  GkReplayButtons *replay;
};

G_DEFINE_FINAL_TYPE (GkScoreRow, gk_score_row, GTK_TYPE_BOX)

/* In a game with a GK_OPTION_PICK, shows what was picked, any tier above 0, and what ended the run.
 */
static void
show_fate (GkScoreRow *self, const GkScore *score, const GkRules *rules)
{
  const GkOption *option = gk_rules_find_option (rules, GK_OPTION_PICK);
  int pick = option != NULL ? gk_content_find (option->choices, score->pick) : -1;
  const GkEntry *cause = gk_content_find_cause (rules->tables, score->cause);
  const char *picked = pick >= 0 ? _ (gk_content_get (option->choices, pick)->name) : NULL;
  g_autofree char *name = NULL;

  if (picked != NULL && score->tier > 0)
    /* Translators: a kit, and a tier's number. */
    name = g_strdup_printf (_ ("%s · Tier %d"), picked, score->tier);
  else
    name = g_strdup (picked);
  if (name != NULL && cause != NULL)
    /* Translators: a kit, and a monster or another cause of death. */
    gk_label_printf (self->fate, _ ("%s · Fell to: %s"), name, _ (cause->name));
  else
    gk_label_set_or_hide (self->fate, name);
}

static void
show_mark (GkScoreRow *self, const GkScore *score, const GkRules *rules)
{
  gboolean older = score->ranked && score->rules_version < rules->version;

  if (score->speed < 100)
    gk_label_printf (self->mark, _ ("%d%% speed"), score->speed);
  else if (older)
    gk_label_set_or_hide (self->mark, _ ("Older rules"));
  else
    gk_label_set_or_hide (self->mark, score->ranked ? NULL : _ ("Custom"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->mark),
                               older ? _ ("This run began before the game’s rules last changed.")
                                     : NULL);
}

/* The focus is on the row's parent, which is the list's item. */
static void
show_star (GkScoreRow *self, const GkScore *score)
{
  const char *text = score->is_starred ? _ ("Has a starred replay. Activate to watch or save it.")
                                       : _ ("Has a replay. Activate to watch or save it.");

  gtk_widget_set_visible (self->star, score->is_starred);
  gk_widget_set_spoken_text (gtk_widget_get_parent (GTK_WIDGET (self)),
                             score->has_replay ? text : "");
}

void
gk_score_row_show (GkScoreRow *self, GkScore *score, const GkView *view)
{
  g_return_if_fail (GK_IS_SCORE_ROW (self));

  g_autofree char *date = gk_format_date (score->ended_at);
  g_autofree char *level = score->won ? g_strdup (_ ("Victory")) : view->name_level (score->level);
  g_autofree char *continues =
    g_strdup_printf (ngettext ("Went on from a checkpoint %d time",
                               "Went on from a checkpoint %d times", score->restarts),
                     score->restarts);

  show_fate (self, score, view->rules);
  show_mark (self, score, view->rules);
  gk_label_show_rank (self->rank, score->rank);

  gk_image_set_sprite (self->portrait, score->character->sprite);
  gtk_label_set_label (self->heading, score->name);
  gtk_widget_set_visible (GTK_WIDGET (self->friend_portrait), score->friend.name != NULL);
  if (score->friend.name != NULL)
    {
      gk_image_set_sprite (self->friend_portrait, score->friend.character->sprite);
      /* Translators: two players. */
      gk_label_printf (self->heading, _ ("%s and %s"), score->name,
                       gk_remote_player_get_name (&score->friend));
    }
  gk_label_set_or_hide (self->character, gk_rules_find_option (view->rules, GK_OPTION_PICK) == NULL
                                           ? _ (score->character->name)
                                           : NULL);
  gtk_label_set_label (self->level, level);
  gk_label_set_or_hide (self->date, date);
  gk_label_printf (self->points, "%'d", score->points);

  gtk_widget_set_visible (self->continued, score->restarts > 0);
  gtk_widget_set_tooltip_text (self->continued, continues);
  gk_label_printf (self->continues, "×%d", score->restarts);

  show_star (self, score);
  gk_replay_buttons_show (self->replay, score);
}

void
gk_score_row_set_replay_column (GkScoreRow *self, gboolean has_column)
{
  g_return_if_fail (GK_IS_SCORE_ROW (self));

  gtk_widget_set_visible (GTK_WIDGET (self->replay), has_column);
}

void
gk_score_row_open_menu (GkScoreRow *self)
{
  g_return_if_fail (GK_IS_SCORE_ROW (self));

  gk_replay_buttons_open_menu (self->replay);
}

static void
gk_score_row_class_init (GkScoreRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GK_TYPE_REPLAY_BUTTONS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-score-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, rank);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, portrait);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, friend_portrait);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, heading);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, fate);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, mark);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, character);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, continued);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, continues);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, level);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, date);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, points);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, star);
  gtk_widget_class_bind_template_child (widget_class, GkScoreRow, replay);
  gtk_widget_class_bind_template_callback (widget_class, show_star);
}

static void
gk_score_row_init (GkScoreRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
