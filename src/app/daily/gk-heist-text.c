#include "app/daily/gk-heist-text.h"

#include "games/gk-games.h"
#include "games/gk-views.h"
#include "view/input/gk-controls.h"

#include <glib/gi18n.h>

#define MINUTES_PER_DAY 1440

char *
gk_format_day (int day)
{
  g_autoptr (GDateTime) date = gk_day_to_date (day);

  /* Translators: a long date, in the format of g_date_time_format(). */
  return g_date_time_format (date, _ ("%A %-d %B %Y"));
}

char *
gk_format_streak (int streak)
{
  return g_strdup_printf (ngettext ("%'d-day streak", "%'d-day streak", streak), streak);
}

char *
gk_format_points (int points)
{
  return g_strdup_printf (ngettext ("%'d point", "%'d points", points), points);
}

char *
gk_format_heist_progress (const GkAttempt *attempt)
{
  g_return_val_if_fail (attempt != NULL, NULL);

  int n_ended = 0;

  for (guint i = 0; i < attempt->legs->len; i++)
    n_ended += g_array_index (attempt->legs, GkLegResult, i).outcome != GK_PLAYING;
  if (n_ended == gk_games_count_legs ())
    return g_strdup (_ ("Heist complete"));
  return g_strdup_printf (_ ("%d of %d games played"), n_ended, gk_games_count_legs ());
}

char *
gk_format_countdown (gint64 now)
{
  int minutes = MINUTES_PER_DAY - (int) (now / 60 % MINUTES_PER_DAY);

  if (minutes < 60)
    return g_strdup_printf (_ ("The next heist starts in %d min"), minutes);
  return g_strdup_printf (_ ("The next heist starts in %d h %d min"), minutes / 60, minutes % 60);
}

char *
gk_format_twist (const GkRules *rules, GkTwist twist)
{
  g_return_val_if_fail (rules != NULL && rules->daily != NULL, NULL);

  return gk_controls_expand (gk_controls_get_default (), rules,
                             _ (rules->daily->get_effect (twist)->text));
}

static void
append_leg (GString *text, const GkLegResult *leg, const GkRules *rules)
{
  static const char *const signs[] = { [GK_PLAYING] = "⏳", [GK_WON] = "💎", [GK_LOST] = "💀" };

  g_string_append_printf (text, "%s%s ", text->str[text->len - 1] != '\n' ? " · " : "",
                          _ (gk_view_for (rules)->title));
  if (leg != NULL)
    g_string_append_printf (text, "%s %'d", signs[leg->outcome], leg->points);
  else
    g_string_append (text, "–");
}

char *
gk_format_heist_result (const GkHeist *heist, int today)
{
  g_return_val_if_fail (heist != NULL && heist->own != NULL, NULL);

  g_autofree char *date = gk_day_to_text (heist->day);
  g_autofree char *points = gk_format_points (heist->own->points);
  int streak = gk_heist_get_streak (heist, MIN (heist->day, today));
  g_autofree char *streak_text = gk_format_streak (streak);
  GString *text = g_string_new (NULL);

  /* Translators: a date, and the name of its twist. */
  g_string_printf (text, _ ("Gemkeep Daily Heist %s: %s"), date,
                   _ (gk_day_get_twist_entry (heist->day)->name));
  g_string_append_c (text, '\n');
  for (int i = 0; i < gk_games_count_legs (); i++)
    append_leg (text, gk_attempt_find_leg (heist->own, gk_games_get_leg (i)), gk_games_get_leg (i));
  g_string_append_printf (text, "\n%s", points);
  if (heist->own->speed < 100)
    g_string_append_printf (g_string_append (text, " · "), _ ("%d%% speed"), heist->own->speed);
  if (streak > 1)
    g_string_append_printf (text, " · %s", streak_text);
  return g_string_free (text, FALSE);
}
