/* Tests Labyrinth's medals, score, hearts and checkpoints. */
#include "games/labyrinth/content/actions.h"
#include "games/labyrinth/picture.h"
#include "support.h"

static const GkRules *const rules = &labyrinth_rules;

static const char short_level[] = "##>##\n"
                                  "#@.$#\n"
                                  "##p##\n"
                                  "#####\n";

/* A run in which no perk is offered, since the Locket would add hearts. */
static Labyrinth *
create_run_without_perks (int level)
{
  Labyrinth *game = create_state (rules, 1, level);

  game->perk_level = LAB_N_LEVELS;
  return game;
}

static int
medals_after (const char *steps, double delay_seconds)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (short_level);

  wait_seconds (game, delay_seconds);
  walk (game, steps);
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
  return rules->medals->get_won (game)[game->maze->level - 1];
}

static void
test_each_medal_has_its_own_condition (void)
{
  const int all = (1 << LAB_N_MEDALS) - 1;

  g_assert_cmpint (medals_after ("rrlu", 0), ==, all);
  g_assert_cmpint (medals_after ("rrlu", 11), ==, all & ~(1 << LAB_MEDAL_PAR));
  g_assert_cmpint (medals_after ("ru", 0), ==, all & ~(1 << LAB_MEDAL_TREASURE));
  g_assert_cmpint (medals_after ("rrlduu", 0), ==, all & ~(1 << LAB_MEDAL_UNHIT));
}

static void
test_points_come_from_level_treasure_time_and_medals (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (short_level);

  wait_seconds (game, 3);
  walk (game, "rrlu");
  g_assert_cmpint (rules->status (game).score, ==, 29 * 100 + 200 + 7 * 20 + 3 * 250);
}

static void
test_every_third_level_gives_a_heart_up_to_six (void)
{
  static const int hearts_after[] = { 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6 };
  g_autoptr (Labyrinth) game = create_run_without_perks (1);

  for (int level = 1; level <= (int) G_N_ELEMENTS (hearts_after); level++)
    g_assert_cmpint (play_through (rules, game, rules->bot->careful, level).lives, ==,
                     hearts_after[level - 1]);
}

static void
test_restart_costs_a_quarter_each_time (void)
{
  g_autoptr (Labyrinth) game = create_run_without_perks (4);
  int held = play_through (rules, game, rules->bot->careful, 4).score;

  for (int time = 1; time <= 2; time++)
    {
      GkStatus status;

      game->hearts = 1;
      status = play_through (rules, game, rules->bot->reckless, 9);
      held -= held / 4;
      g_assert_cmpint (status.outcome, ==, GK_LOST);
      g_assert_cmpint (rules->checkpoint (game).score, ==, held);

      rules->step (game, &(GkInput) { .command = GK_COMMAND_RESTART_CHECKPOINT }, NULL);
      status = rules->status (game);
      g_assert_cmpint (status.level, ==, 5);
      g_assert_cmpint (status.lives, ==, 3);
      g_assert_cmpint (status.score, ==, held);
      g_assert_cmpint (rules->checkpoint (game).restarts, ==, time);
    }
}

static void
test_clearing_the_last_level_wins (void)
{
  g_autoptr (Labyrinth) game = create_state (rules, 1, LAB_N_LEVELS);

  g_assert_cmpint (play_through (rules, game, rules->bot->careful, G_MAXINT).outcome, ==, GK_WON);
}

static void
test_level_made_ahead_is_the_same_level (void)
{
  g_autoptr (Labyrinth) waiting = create_state (rules, 9, 2);
  g_autoptr (Labyrinth) served = create_state (rules, 9, 2);
  g_autofree char *made_late = NULL, *made_ahead = NULL;

  rules->levels->offer (served, rules->levels->make (SETUP (rules, 9, 3)));
  play_through (rules, waiting, rules->bot->careful, 2);
  play_through (rules, served, rules->bot->careful, 2);
  made_late = rules->map (waiting);
  made_ahead = rules->map (served);
  g_assert_null (served->next_maze);
  g_assert_cmpstr (made_late, ==, made_ahead);
}

static void
test_reckless_bot_goes_on_after_a_break_between_cells (void)
{
  g_autoptr (Labyrinth) game = create_run_without_perks (1);
  gpointer memory = rules->bot->create ();

  give_input (game, rules->bot->reckless (memory, game), 2);
  rules->bot->free (memory);
  give_input (game, (GkInput) { .value = LAB_AFTER_BREAK }, 1);
  g_assert_true (game->is_held && game->world.hero.duration > 0);

  play_level (game, rules->bot->reckless);
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/each-medal-has-its-own-condition", test_each_medal_has_its_own_condition);
  g_test_add_func ("/run/points-come-from-level-treasure-time-and-medals",
                   test_points_come_from_level_treasure_time_and_medals);
  g_test_add_func ("/run/every-third-level-gives-a-heart-up-to-six",
                   test_every_third_level_gives_a_heart_up_to_six);
  g_test_add_func ("/run/restart-costs-a-quarter-each-time",
                   test_restart_costs_a_quarter_each_time);
  g_test_add_func ("/run/clearing-the-last-level-wins", test_clearing_the_last_level_wins);
  g_test_add_func ("/run/level-made-ahead-is-the-same-level",
                   test_level_made_ahead_is_the_same_level);
  g_test_add_func ("/run/reckless-bot-goes-on-after-a-break-between-cells",
                   test_reckless_bot_goes_on_after_a_break_between_cells);
  return g_test_run ();
}
