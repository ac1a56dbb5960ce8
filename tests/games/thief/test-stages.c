/* Tests Jewel Thief's stage generation, difficulty curve and bots. */
#include "games/thief/bots/bots.h"
#include "games/thief/generate/stage.h"
#include "games/thief/rules/guards.h"
#include "games/thief/thief.h"
#include "support.h"

static const GkRules *const rules = &thief_rules;

static void
assert_fair_beginning (const Thief *game, int n_older)
{
  int counts[8] = { 0 };

  for (int i = 0; i < game->n_gems; i++)
    {
      g_assert_cmpint (thief_get_clearance (game->gems[i].at), >=, THIEF_GEM_REACH + THIEF_RADIUS);
      g_assert_false (thief_is_within (game->gems[i].at, game->at, THIEF_GEM_REACH));
    }
  for (int i = n_older; i < game->n_guards; i++)
    {
      g_assert_true (game->guards[i].is_new);
      g_assert_false (thief_is_within (game->guards[i].at, game->at, THIEF_PX (300)));
    }
  for (int i = 0; i < game->n_guards; i++)
    counts[game->guards[i].kind]++;
  for (int kind = THIEF_CAT; kind < thief_guards.length; kind++)
    {
      g_assert_cmpint (counts[kind], <, counts[THIEF_WATCHMAN]);
      g_assert_cmpint (counts[kind] > 0, ==, game->stage > kind * THIEF_STAGES_PER_THEME);
    }
}

static void
test_every_stage_begins_fairly_wherever_the_thief_is (void)
{
  for (int seed = 0; seed < sweep_size (20, 1000); seed++)
    {
      g_autofree Thief *game =
        create_state_with (rules, seed, 1, GK_OPTION_BOARD,
                           thief_difficulty (seed % thief_difficulties.length)->entry.id);
      GkRandom random = gk_random_new (seed, 0);

      assert_fair_beginning (game, 0);
      for (int stage = 2; stage <= 50; stage++)
        {
          int n_older = game->n_guards;

          game->at = thief_random_point (&random, THIEF_RADIUS);
          thief_stage_begin (game, stage);
          assert_fair_beginning (game, n_older);
        }
    }
}

static void
test_normal_adds_a_guard_a_stage_and_only_new_ones_are_faster (void)
{
  g_autofree Thief *first = create_state (rules, 1, 1);
  g_autofree Thief *later = create_state (rules, 1, 26);
  const ThiefGuard *newest = &later->guards[later->n_guards - 1];

  g_assert_cmpint (later->n_guards, ==, first->n_guards + 25);
  g_assert_cmpint (later->guards[0].speed, ==, first->guards[0].speed);
  g_assert_cmpint (newest->kind, ==, THIEF_WATCHMAN);
  g_assert_cmpint (newest->speed, >, first->guards[0].speed);
  g_assert_true (rules->status (later).place == rules->status (first).place);
}

static void
test_every_mix_of_gems_is_whole (void)
{
  for (int stage = 1; stage <= 24; stage++)
    {
      int sum = 0;

      for (int kind = 0; kind < THIEF_N_GEM_KINDS; kind++)
        sum += thief_get_theme (stage)->gem_shares[kind];
      g_assert_cmpint (sum, ==, 100);
    }
}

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

static double
median_stage (GkBotFunc bot, ThiefDifficultyId difficulty)
{
  g_autoptr (GArray) stages =
    list_last_levels (rules, bot, thief_difficulty (difficulty)->entry.id, sweep_size (7, 200));

  return percentile (stages, 50);
}

static void
test_careful_bot_gets_less_far_the_harder_it_is (void)
{
  double normal = median_stage (rules->bot->careful, THIEF_NORMAL);
  double hard = median_stage (rules->bot->careful, THIEF_HARD);

  g_assert_cmpfloat (median_stage (rules->bot->careful, THIEF_EASY), >, normal);
  g_assert_cmpfloat (normal, >, hard);
  g_assert_cmpfloat (hard, >, median_stage (rules->bot->careful, THIEF_EXPERT));
  g_assert_cmpfloat (normal, >=, 10);
  g_assert_cmpfloat (normal, <=, 20);
  g_assert_cmpfloat (median_stage (rules->bot->reckless, THIEF_NORMAL), <=, normal * 2 / 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stages/every-stage-begins-fairly-wherever-the-thief-is",
                   test_every_stage_begins_fairly_wherever_the_thief_is);
  g_test_add_func ("/stages/normal-adds-a-guard-a-stage-and-only-new-ones-are-faster",
                   test_normal_adds_a_guard_a_stage_and_only_new_ones_are_faster);
  g_test_add_func ("/stages/every-mix-of-gems-is-whole", test_every_mix_of_gems_is_whole);
  g_test_add_func ("/stages/careful-bot-has-a-hands-limits", test_careful_bot_has_a_hands_limits);
  g_test_add_func ("/stages/careful-bot-gets-less-far-the-harder-it-is",
                   test_careful_bot_gets_less_far_the_harder_it_is);
  return g_test_run ();
}
