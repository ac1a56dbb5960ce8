/* Tests of the Daily Heist's dates and plans, and of its legs in every game. */
#include "core/gk-daily.h"
#include "core/gk-error.h"
#include "core/gk-save.h"
#include "core/replay/gk-verify.h"
#include "games/gk-games.h"
#include "recording.h"
#include "support.h"

#define NEW_YEAR 20819 /* 2027-01-01 */
#define N_TWISTS (GK_N_TWISTS - 1)
#define MAX_STEPS 36000

static void
test_day_is_that_of_utc (void)
{
  g_autofree char *text = gk_day_to_text (NEW_YEAR);

  g_assert_cmpstr (text, ==, "2027-01-01");
  g_assert_cmpint (gk_day_from_text ("2027-01-01"), ==, NEW_YEAR);
  g_assert_cmpint (gk_day_from_time (1798761600), ==, NEW_YEAR);
  g_assert_cmpint (gk_day_from_time (1798761599), ==, NEW_YEAR - 1);
  g_assert_cmpint (gk_day_from_time (-1), ==, gk_day_from_text ("2000-01-01"));
  g_assert_cmpint (gk_day_from_time (G_MAXINT64), ==, gk_day_from_text ("9999-12-31"));
}

static void
test_only_a_whole_date_is_a_day (void)
{
  static const char *const texts[] = { "",           "today",       "2027-02-29",
                                       "2027-1-1",   "20270101",    "1999-12-31",
                                       "2027-W01-1", "2027-01-01 ", "2027-01-01T",
                                       "\xff" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpint (gk_day_from_text (texts[i]), ==, GK_NO_DAY);
}

static void
test_every_twist_comes_in_twelve_days (void)
{
  int seen = 0;

  for (int day = NEW_YEAR; day < NEW_YEAR + 12; day++)
    seen |= 1 << gk_day_get_twist (day);
  g_assert_cmpint (seen, ==, (1 << GK_N_TWISTS) - 2);
}

/* Everyone with the same rules versions must get the same heist. */
static void
test_plan_of_a_day_is_pinned (void)
{
  g_autoptr (GString) plan =
    g_string_new (gk_content_get (&gk_twists, gk_day_get_twist (NEW_YEAR))->id);

  for (const GkRules *const *rules = gk_games; *rules != NULL; rules++)
    {
      GkSetup setup = gk_day_get_setup (NEW_YEAR, *rules);

      g_string_append_printf (plan, ", %" G_GUINT64_FORMAT " %d %d", setup.seed, setup.level,
                              gk_setup_get_value (&setup, GK_OPTION_PICK));
    }
  g_assert_cmpstr (plan->str, ==,
                   "danger, 12700259177496130890 8 0, 13237764658692036893 4 0, "
                   "6402278747605679369 7 3");
}

static void
test_careful_can_play_every_day (gconstpointer data)
{
  const GkRules *rules = data;
  int n_days = sweep_size (N_TWISTS, 365), n_wins = 0;

  for (int day = NEW_YEAR; day < NEW_YEAR + n_days; day++)
    {
      GkSetup setup = gk_day_get_setup (day, rules);
      GkState *state = rules->create (&setup);
      GkStatus status;

      play_steps (rules, state, rules->bot->careful, MAX_STEPS);
      status = rules->status (state);
      g_assert_cmpint (status.outcome, !=, GK_PLAYING);
      g_assert_cmpint (status.level, >, setup.level);
      if (status.outcome == GK_WON)
        g_assert_cmpint (status.level, ==, setup.level + GK_LEG_LEVELS - 1);
      if (rules->checkpoint != NULL)
        g_assert_cmpint (rules->checkpoint (state).level, ==, 0);
      n_wins += status.outcome == GK_WON;
      rules->free (state);
    }
  g_assert_cmpint (10L * n_wins, >=, 9L * n_days);
}

static void
test_leg_verifies_across_saves (gconstpointer data)
{
  const GkRules *rules = data;

  for (int day = NEW_YEAR; day < NEW_YEAR + N_TWISTS; day++)
    {
      GkSetup setup = gk_day_get_setup (day, rules);
      int steps = rules->tick_hz > 0 ? 900 : 60;
      g_autoptr (GkReplay) replay = record_run (&setup, rules->bot->reckless, steps, steps / 4);
      g_autoptr (GError) error = NULL;

      gk_replay_verify (replay, &error);
      g_assert_no_error (error);
    }
}

static void
test_leg_with_another_plan_does_not_verify (gconstpointer data)
{
  const GkRules *rules = data;
  GkSetup setup = gk_day_get_setup (NEW_YEAR, rules);
  g_autoptr (GkReplay) replay = NULL;
  g_autoptr (GError) error = NULL;

  setup.seed++;
  replay = record_run (&setup, rules->bot->reckless, 30, 0);
  g_assert_false (gk_replay_verify (replay, &error));
  g_assert_error (error, GK_ERROR, GK_ERROR_UNPROVEN);
}

static void
test_par_is_worth_a_thousand (gconstpointer rules)
{
  for (int day = NEW_YEAR; day < NEW_YEAR + N_TWISTS; day++)
    {
      GkSetup setup = gk_day_get_setup (day, rules);

      g_assert_cmpint (gk_leg_get_points (&setup, gk_leg_get_par (&setup)), ==, 1000);
      g_assert_cmpint (gk_leg_get_points (&setup, gk_leg_get_par (&setup) / 2), ==, 500);
      g_assert_nonnull (setup.rules->daily->get_effect (gk_day_get_twist (setup.day))->text);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc test;
  } tests[] = {
    { "careful-can-play-every-day", test_careful_can_play_every_day },
    { "leg-verifies-across-saves", test_leg_verifies_across_saves },
    { "leg-with-another-plan-does-not-verify", test_leg_with_another_plan_does_not_verify },
    { "par-is-worth-a-thousand", test_par_is_worth_a_thousand },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/day-is-that-of-utc", test_day_is_that_of_utc);
  g_test_add_func ("/daily/only-a-whole-date-is-a-day", test_only_a_whole_date_is_a_day);
  g_test_add_func ("/daily/every-twist-comes-in-twelve-days",
                   test_every_twist_comes_in_twelve_days);
  g_test_add_func ("/daily/plan-of-a-day-is-pinned", test_plan_of_a_day_is_pinned);
  for (const GkRules *const *rules = gk_games; *rules != NULL; rules++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strjoin ("/", "/daily", (*rules)->id, tests[i].name, NULL);

        g_test_add_data_func (path, *rules, tests[i].test);
      }
  return g_test_run ();
}
