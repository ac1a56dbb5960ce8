#include "app/pages/gk-daily-page.h"

#include "app/daily/gk-calendar.h"
#include "app/daily/gk-heist-table.h"
#include "app/daily/gk-heist-text.h"
#include "app/daily/gk-leg-card.h"
#include "app/daily/gk-minute-timer.h"
#include "app/gk-replay-files.h"
#include "config.h"
#include "games/gk-games.h"
#include "model/gk-clock.h"
#include "model/storage/gk-database-legs.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkDailyPage
{
  GkPage parent_instance;

  GkImage *emblem;
  GtkWidget *introduction;
  GtkLabel *date;
  GtkLabel *twist;
  GtkLabel *description;
  GtkLabel *countdown;
  GtkButton *other_day;
  GtkWidget *result;
  GtkLabel *progress;
  GtkLabel *rank;
  GtkLabel *total;
  GtkButton *copy;
  GtkWidget *save;
  GtkLabel *terms;
  GtkWidget *cards; /* one for each game that has a leg */
  GkHeistTable *table;
  GkCalendar *calendar;

  int chosen_day; /* or GK_NO_DAY */
  int today;
  GkHeist *heist;
  GtkWidget *first_focus; /* moves to the next leg when the store has answered, if it is not NULL */
};

G_DEFINE_FINAL_TYPE (GkDailyPage, gk_daily_page, GK_TYPE_PAGE)

static int
get_day (GkDailyPage *self)
{
  return self->chosen_day != GK_NO_DAY ? self->chosen_day : self->today;
}

static void
show_countdown (GkDailyPage *self)
{
  g_autofree char *text = gk_format_countdown (gk_get_unix_time ());

  gtk_label_set_label (self->countdown, text);
}

static void
show_plan (GkDailyPage *self)
{
  const GkEntry *twist = gk_day_get_twist_entry (get_day (self));
  g_autofree char *date = gk_format_day (get_day (self));
  GtkWidget *card = gtk_widget_get_first_child (self->cards);

  gk_image_set_sprite (self->emblem, twist->sprite);
  gtk_label_set_label (self->date, date);
  gtk_label_set_label (self->twist, _ (twist->name));
  gtk_label_set_label (self->description, _ (twist->description));
  show_countdown (self);
  for (int i = 0; i < gk_games_count_legs (); i++)
    {
      gk_leg_card_show_plan (GK_LEG_CARD (card), gk_games_get_leg (i), get_day (self));
      card = gtk_widget_get_next_sibling (card);
    }
}

/* Returns the card of the leg to go on with, or NULL. */
static GtkWidget *
show_legs (GkDailyPage *self)
{
  GkRunManager *runs = gk_page_get_model (self)->runs;
  const GkRules *next = gk_heist_find_next_leg (self->heist, runs, gk_games, self->today);
  GtkWidget *card = gtk_widget_get_first_child (self->cards), *next_card = NULL;

  for (int i = 0; i < gk_games_count_legs (); i++)
    {
      const GkRules *rules = gk_games_get_leg (i);

      gk_leg_card_show_result (GK_LEG_CARD (card), gk_attempt_find_leg (self->heist->own, rules),
                               gk_heist_get_offer (self->heist, runs, rules, self->today));
      next_card = rules == next ? card : next_card;
      card = gtk_widget_get_next_sibling (card);
    }
  return next_card;
}

static void
show_result (GkDailyPage *self)
{
  const GkAttempt *own = self->heist->own;
  g_autoptr (GPtrArray) replays = gk_attempt_list_replays (own);
  g_autofree char *progress = own != NULL ? gk_format_heist_progress (own) : NULL;

  gtk_widget_set_visible (self->result, own != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->terms), own == NULL);
  gtk_label_set_label (self->terms,
                       self->heist->day < self->today
                         ? _ ("This day has passed, so it can only be practised.")
                         : _ ("You have one ranked try at each game. A par score is worth 1,000 "
                              "points, and the three add up."));
  if (own == NULL)
    return;
  gtk_label_set_label (self->progress, progress);
  gk_label_printf (self->rank, _ ("Rank %d of %d"), own->rank, self->heist->n_attempts);
  gk_label_printf (self->total, "%'d", own->points);
  gtk_button_set_label (self->copy, _ ("Copy Result"));
  gk_widget_describe_by_labels (GTK_WIDGET (self->copy),
                                gtk_widget_get_parent (GTK_WIDGET (self->total)));
  gtk_widget_set_sensitive (self->save, replays->len > 0);
}

/* The way to today from another day, or to yesterday's attempt if that is unfinished. */
static void
show_other_day (GkDailyPage *self)
{
  gboolean is_today = self->heist->day == self->today;
  const GkPlayedDay *yesterday = gk_heist_find_day (self->heist, self->today - 1);

  gtk_widget_set_visible (GTK_WIDGET (self->other_day),
                          !is_today ||
                            (yesterday != NULL && yesterday->n_ended < gk_games_count_legs ()));
  gtk_button_set_label (self->other_day, is_today ? _ ("Finish Yesterday’s") : _ ("Go to Today"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->other_day), "i", self->today - is_today);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->other_day), "win.show-day");
}

static void
show_heist (gpointer page, gpointer heist, const GError *error)
{
  GkDailyPage *self = page;
  GtkWidget *first_focus = g_steal_pointer (&self->first_focus);
  GtkWidget *next;

  gk_heist_table_show (self->table, heist, error);
  if (heist == NULL)
    return;
  g_clear_pointer (&self->heist, gk_heist_unref);
  self->heist = gk_heist_ref (heist);
  next = show_legs (self);
  show_result (self);
  show_other_day (self);
  gk_calendar_show (self->calendar, heist, self->today);
  if (next == NULL && self->heist->own != NULL)
    next = GTK_WIDGET (self->copy);
  if (first_focus != NULL && next != NULL &&
      (gtk_widget_get_state_flags (first_focus) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    gtk_widget_grab_focus (next);
}

static void
read_store (GkPage *page, const GkRules *game)
{
  gk_page_query (page, &gk_query_heist, (GkQuery) { .day = get_day (GK_DAILY_PAGE (page)) },
                 show_heist);
}

static void
show_day (GkDailyPage *self)
{
  self->today = gk_today ();
  show_plan (self);
  read_store (GK_PAGE (self), NULL);
}

/* A day that is chosen in the calendar leaves the focus there. */
static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkDailyPage *self = GK_DAILY_PAGE (page);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  show_day (self);
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->calendar)))
    return focus;
  self->first_focus = gtk_widget_get_first_child (self->cards);
  return self->first_focus;
}

static void
follow_clock (GtkWidget *widget)
{
  GkDailyPage *self = GK_DAILY_PAGE (widget);

  if (self->today != gk_today ())
    show_day (self);
  else
    show_countdown (self);
}

static void
copy_result (GkDailyPage *self)
{
  g_autofree char *text = gk_format_heist_result (self->heist, self->today);

  gk_button_copy_text (self->copy, text);
}

static void
save_replay (GkDailyPage *self)
{
  gk_replay_files_save_heist (GTK_WIDGET (self), self->heist);
}

void
gk_daily_page_set_day (GkDailyPage *self, int day)
{
  g_return_if_fail (GK_IS_DAILY_PAGE (self));

  self->chosen_day = day != gk_today () ? day : GK_NO_DAY;
}

static void
gk_daily_page_finalize (GObject *object)
{
  g_clear_pointer (&GK_DAILY_PAGE (object)->heist, gk_heist_unref);

  G_OBJECT_CLASS (gk_daily_page_parent_class)->finalize (object);
}

static void
gk_daily_page_class_init (GkDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_daily_page_finalize;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->read_store = read_store;
  g_type_ensure (GK_TYPE_CALENDAR);
  g_type_ensure (GK_TYPE_HEIST_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, introduction);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, date);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, twist);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, description);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, countdown);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, other_day);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, result);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, progress);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, rank);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, total);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, copy);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, save);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, terms);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, cards);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, table);
  gtk_widget_class_bind_template_child (widget_class, GkDailyPage, calendar);
  gtk_widget_class_bind_template_callback (widget_class, copy_result);
  gtk_widget_class_bind_template_callback (widget_class, save_replay);
}

static void
gk_daily_page_init (GkDailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < gk_games_count_legs (); i++)
    gk_box_add (self->cards, g_object_new (GK_TYPE_LEG_CARD, NULL), NULL);
  gk_minute_timer_attach (GTK_WIDGET (self), follow_clock);
}
