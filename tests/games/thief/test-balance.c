/* Tests Jewel Thief's bots, and how far and how well they play. A quick run has too few seeds for
 * the narrower limits. */
#include "games/thief/bots/bots.h"
#include "games/thief/sweep.h"
#include "support.h"

static const GkRules *const rules = &thief_rules;

/* Two bots see the same run until tick 100, when one is shown a different run. Its input must stay
 * the same for its reaction time, and its pointer must never move too fast. */
static void
test_careful_bot_has_a_hands_limits (void)
{
  g_autofree Thief *game = create_state (rules, 1, 9);
  g_autofree Thief *other = create_state (rules, 2, 9);
  g_autofree void *memory = rules->bot->create ();
  g_autofree void *other_memory = rules->bot->create ();
  ThiefPoint hand = game->at;
  int ticks_alike = 0;

  other->frozen = FALSE;
  for (int tick = 0; tick < 130; tick++)
    {
      GkInput input = rules->bot->careful (memory, game);
      GkInput other_input = rules->bot->careful (other_memory, tick < 100 ? game : other);

      g_assert_cmpint (thief_distance (hand, (ThiefPoint) { input.x, input.y }), <=,
                       THIEF_HAND_SPEED + 2);
      hand = (ThiefPoint) { input.x, input.y };
      ticks_alike += tick >= 100 && input.x == other_input.x && input.y == other_input.y;
      rules->step (game, &input, NULL);
    }
  g_assert_cmpint (ticks_alike, >=, THIEF_TICK_HZ / 5);
  g_assert_cmpint (ticks_alike, <, 30);
}

static Sweep *
sweep (GkBotFunc bot, ThiefDifficultyId difficulty, Pausing pausing, int n_quick_seeds)
{
  Sweep *result = sweep_runs (bot, difficulty, pausing, sweep_size (n_quick_seeds, 200));

  g_assert_cmpint (result->n_stuck, ==, 0);
  return result;
}

/* The careful bot on normal, which the other runs are compared with. */
static const Sweep *
get_baseline (void)
{
  static Sweep *baseline;

  if (baseline == NULL)
    baseline = sweep (rules->bot->careful, THIEF_NORMAL, PAUSES_NEVER, 21);
  return baseline;
}

static double
median_stage (GkBotFunc bot, ThiefDifficultyId difficulty)
{
  g_autoptr (Sweep) result = sweep (bot, difficulty, PAUSES_NEVER, 3);

  return percentile (result->last_stages, 50);
}

static void
test_careful_bot_gets_less_far_the_harder_it_is (void)
{
  double normal = percentile (get_baseline ()->last_stages, 50);
  double hard = median_stage (rules->bot->careful, THIEF_HARD);

  g_assert_cmpfloat (median_stage (rules->bot->careful, THIEF_EASY), >, normal);
  g_assert_cmpfloat (normal, >, hard);
  g_assert_cmpfloat (hard, >, median_stage (rules->bot->careful, THIEF_EXPERT));
  g_assert_cmpfloat (normal, >=, 10);
  g_assert_cmpfloat (normal, <=, 20);
  g_assert_cmpfloat (median_stage (rules->bot->reckless, THIEF_NORMAL), <=, normal * 2 / 3);
}

static void
test_stages_last_and_the_victory_is_rare (void)
{
  const Sweep *normal = get_baseline ();

  for (int stage = 2; stage <= sweep_size (9, THIEF_LAST_VAULT); stage++)
    {
      g_assert_cmpfloat (percentile (normal->seconds[stage], 50), >=, 12);
      g_assert_cmpfloat (percentile (normal->seconds[stage], 50), <=, 40);
    }
  g_assert_cmpint (normal->n_wins, >=, sweep_size (0, 10));
  g_assert_cmpint (normal->n_wins, <=, sweep_size (5, 50));
}

static void
test_bold_play_scores_twice_as_much_and_is_hit_more (void)
{
  const Sweep *safe = get_baseline ();
  g_autoptr (Sweep) bold = sweep (thief_play_boldly, THIEF_NORMAL, PAUSES_NEVER, 5);

  g_assert_cmpfloat (bold->stage_score / bold->n_stages, >=,
                     2 * safe->stage_score / safe->n_stages);
  g_assert_cmpfloat ((double) bold->n_hits / bold->n_stages, >,
                     (double) safe->n_hits / safe->n_stages);
}

static void
test_pausing_does_not_raise_the_score (void)
{
  for (Pausing pausing = PAUSES_WHEN_NEAR; pausing < N_PAUSINGS; pausing += sweep_size (3, 1))
    {
      g_autoptr (Sweep) paused = sweep (rules->bot->careful, THIEF_NORMAL, pausing, 2);

      g_assert_cmpfloat (paused->score / paused->n_runs, <=,
                         get_baseline ()->score / get_baseline ()->n_runs);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/balance/careful-bot-has-a-hands-limits", test_careful_bot_has_a_hands_limits);
  g_test_add_func ("/balance/careful-bot-gets-less-far-the-harder-it-is",
                   test_careful_bot_gets_less_far_the_harder_it_is);
  g_test_add_func ("/balance/stages-last-and-the-victory-is-rare",
                   test_stages_last_and_the_victory_is_rare);
  g_test_add_func ("/balance/bold-play-scores-twice-as-much-and-is-hit-more",
                   test_bold_play_scores_twice_as_much_and_is_hit_more);
  g_test_add_func ("/balance/pausing-does-not-raise-the-score",
                   test_pausing_does_not_raise_the_score);
  return g_test_run ();
}
