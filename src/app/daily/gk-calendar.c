#include "app/daily/gk-calendar.h"

#include "app/daily/gk-heist-text.h"
#include "config.h"
#include "games/gk-games.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define DAYS_PER_WEEK 7
#define N_CELLS (6 * DAYS_PER_WEEK)
#define A_SUNDAY (GK_FIRST_DAY + 1)

struct _GkCalendar
{
  GtkBox parent_instance;

  GtkWidget *previous;
  GtkLabel *month;
  GtkWidget *next;
  GtkGrid *grid;
  GtkLabel *streak;
  GtkWidget *cells[N_CELLS];

  GkHeist *heist;
  int today;
  int first; /* the first day of the month that is shown */
};

G_DEFINE_FINAL_TYPE (GkCalendar, gk_calendar, GTK_TYPE_BOX)

/* The locale's weeks begin on this day. Locales count their first weekday from a Sunday. */
static int
get_week_origin (void)
{
  return A_SUNDAY + nl_langinfo (_NL_TIME_FIRST_WEEKDAY)[0] - 1;
}

static int
get_first_of_month (int day)
{
  g_autoptr (GDateTime) date = gk_day_to_date (day);

  return day + 1 - g_date_time_get_day_of_month (date);
}

/* The day after the last of the shown month. */
static int
get_end (GkCalendar *self)
{
  g_autoptr (GDateTime) date = gk_day_to_date (self->first);

  return self->first +
         g_date_get_days_in_month (g_date_time_get_month (date), g_date_time_get_year (date));
}

/* After the clock has been set back, days that have been played lie ahead. */
static int
get_latest_day (GkCalendar *self)
{
  const GArray *played = self->heist->calendar;

  return MAX (MAX (self->today, self->heist->day),
              played->len > 0 ? g_array_index (played, GkPlayedDay, played->len - 1).day : 0);
}

static char *
describe_day (int day, const GkPlayedDay *played)
{
  const char *twist = _ (gk_day_get_twist_entry (day)->name);
  g_autofree char *points = played != NULL ? gk_format_points (played->points) : NULL;

  return g_strjoin (
    " · ", twist, points,
    played != NULL && played->n_ended < gk_games_count_legs () ? _ ("Unfinished") : NULL, NULL);
}

static void
show_day (GkCalendar *self, GtkWidget *cell, int day)
{
  const GkPlayedDay *played = gk_heist_find_day (self->heist, day);
  gboolean is_open = day <= self->today || played != NULL || day == self->heist->day;
  g_autofree char *number = g_strdup_printf ("%d", day - self->first + 1);
  g_autofree char *name = gk_format_day (day);
  g_autofree char *description = describe_day (day, played);

  gtk_button_set_label (GTK_BUTTON (cell), number);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (cell), "i", day);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (cell), is_open ? "win.show-day" : NULL);
  gtk_widget_set_sensitive (cell, is_open);
  gk_widget_set_spoken_name (cell, name);
  gk_widget_set_spoken_text (cell, is_open ? description : "");
  gk_widget_set_class (cell, "begun", played != NULL);
  gk_widget_set_class (cell, "finished",
                       played != NULL && played->n_ended >= gk_games_count_legs ());
  gk_widget_set_class (cell, "today", day == self->today);
  gk_widget_set_class (cell, "chosen", day == self->heist->day);
}

static void
show_month (GkCalendar *self)
{
  g_autoptr (GDateTime) date = gk_day_to_date (self->first);
  /* Translators: a month and its year, in the format of g_date_time_format(). */
  g_autofree char *month = g_date_time_format (date, _ ("%OB %Y"));
  int n_before = (self->first + DAYS_PER_WEEK - get_week_origin ()) % DAYS_PER_WEEK;
  int end = get_end (self);

  gtk_label_set_label (self->month, month);
  for (int i = 0; i < N_CELLS; i++)
    {
      int day = self->first - n_before + i;

      gtk_widget_set_visible (self->cells[i], day >= self->first && day < end);
      if (gtk_widget_get_visible (self->cells[i]))
        show_day (self, self->cells[i], day);
    }
  /* They stay sensitive, so that the focus stays on them. */
  gk_widget_set_class (self->previous, "dim-label", self->first == GK_FIRST_DAY);
  gk_widget_set_class (self->next, "dim-label", end > get_latest_day (self));
}

static void
turn_month (GkCalendar *self, GtkWidget *button)
{
  int day = button == self->next ? get_end (self) : self->first - 1;

  if (self->heist == NULL || day < GK_FIRST_DAY || day > get_latest_day (self))
    return;
  self->first = get_first_of_month (day);
  show_month (self);
  gk_widget_announce (button, gtk_label_get_text (self->month));
}

/* A tooltip is made only when it is asked for, as setting one waits for an X server. */
static gboolean
make_tooltip (GtkWidget *cell, int x, int y, gboolean by_keys, GtkTooltip *tooltip, gpointer data)
{
  GkCalendar *self = data;
  int day = g_variant_get_int32 (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (cell)));
  g_autofree char *description = describe_day (day, gk_heist_find_day (self->heist, day));

  gtk_tooltip_set_text (tooltip, description);
  return gtk_widget_get_sensitive (cell);
}

void
gk_calendar_show (GkCalendar *self, GkHeist *heist, int today)
{
  g_return_if_fail (GK_IS_CALENDAR (self));
  g_return_if_fail (heist != NULL);

  int streak = gk_heist_get_streak (heist, today);
  g_autofree char *streak_text = gk_format_streak (streak);

  if (self->heist == NULL || self->heist->day != heist->day)
    self->first = get_first_of_month (heist->day);
  g_clear_pointer (&self->heist, gk_heist_unref);
  self->heist = gk_heist_ref (heist);
  self->today = today;
  gtk_label_set_label (self->streak, streak > 0 ? streak_text : _ ("Play today to start a streak"));
  gk_widget_set_spoken_text (self->previous, gtk_label_get_text (self->streak));
  gk_widget_set_class (GTK_WIDGET (self), "cold", streak == 0);
  show_month (self);
}

static void
gk_calendar_finalize (GObject *object)
{
  g_clear_pointer (&GK_CALENDAR (object)->heist, gk_heist_unref);

  G_OBJECT_CLASS (gk_calendar_parent_class)->finalize (object);
}

static void
gk_calendar_class_init (GkCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_calendar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/daily/gk-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, GkCalendar, previous);
  gtk_widget_class_bind_template_child (widget_class, GkCalendar, month);
  gtk_widget_class_bind_template_child (widget_class, GkCalendar, next);
  gtk_widget_class_bind_template_child (widget_class, GkCalendar, grid);
  gtk_widget_class_bind_template_child (widget_class, GkCalendar, streak);
  gtk_widget_class_bind_template_callback (widget_class, turn_month);
}

static void
gk_calendar_init (GkCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < DAYS_PER_WEEK; i++)
    {
      g_autoptr (GDateTime) date = gk_day_to_date (get_week_origin () + i);
      g_autofree char *weekday = g_date_time_format (date, "%a");

      gtk_grid_attach (self->grid, gtk_label_new (weekday), i, 0, 1, 1);
    }
  for (int i = 0; i < N_CELLS; i++)
    {
      self->cells[i] = g_object_new (GTK_TYPE_BUTTON, "label", "", "visible", FALSE, "has-tooltip",
                                     TRUE, "has-frame", FALSE, NULL);
      g_signal_connect (self->cells[i], "query-tooltip", G_CALLBACK (make_tooltip), self);
      gtk_grid_attach (self->grid, self->cells[i], i % DAYS_PER_WEEK, 1 + i / DAYS_PER_WEEK, 1, 1);
    }
}
