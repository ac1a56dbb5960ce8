/* Tests Jewel Thief's dangers, vaults and ending. */
#include "games/thief/arena.h"
#include "games/thief/rules/bosses.h"
#include "games/thief/rules/dangers.h"
#include "games/thief/rules/ending.h"
#include "games/thief/rules/guards.h"
#include "games/thief/rules/motion.h"
#include "support.h"

/* The least time for which a place is marked, or something is seen coming, before it hurts there.
 */
#define FAIR_TICKS 24
/* Nothing that can be seen coming moves further than this in a tick. */
#define FASTEST_STRIDE THIEF_PX (28)

static Thief *
new_stage_without_guards (guint64 seed, int stage)
{
  Thief *game = create_state (&thief_rules, seed, stage);

  game->n_guards = 0;
  game->frozen = FALSE;
  game->lives = 1000;
  return game;
}

static void
wait_safely (Thief *game)
{
  game->safe_ticks = 2;
  give (game, (GkInput) { 0 }, 1);
}

/* Whether something that hurts, or a mark, is at or near @point. */
static gboolean
is_shown_near (const ThiefHazards *hazards, ThiefPoint point, int gap)
{
  for (int i = 0; i < hazards->length; i++)
    if (thief_hazard_is_within (&hazards->items[i], point, gap))
      return TRUE;
  return FALSE;
}

static void
assert_hazards_are_foreshown (Thief *game)
{
  g_autofree ThiefHazards *history = g_new0 (ThiefHazards, FAIR_TICKS + 1);
  int n_hurting = 0;

  for (int tick = 0; tick < 15 * THIEF_TICK_HZ; tick++)
    {
      ThiefHazards *now = &history[tick % (FAIR_TICKS + 1)];
      const ThiefHazards *last = &history[(tick + FAIR_TICKS) % (FAIR_TICKS + 1)];
      const ThiefHazards *first = &history[(tick + 1) % (FAIR_TICKS + 1)];

      wait_safely (game);
      thief_list_hazards (game, now);
      for (const ThiefHazard *hazard = now->items; hazard < now->items + now->length; hazard++)
        if (hazard->warning_ticks == 0 && thief_get_clearance (hazard->to) > THIEF_PX (60))
          {
            n_hurting++;
            g_assert_true (is_shown_near (last, hazard->to, FASTEST_STRIDE));
            g_assert_true (is_shown_near (first, hazard->to, FAIR_TICKS * THIEF_PX (6)));
          }
    }
  g_assert_cmpint (n_hurting, >, 0);
}

static void
test_everything_is_shown_before_it_hurts (void)
{
  for (int seed = 1; seed <= sweep_size (2, 50); seed++)
    for (int stage = 1; stage <= THIEF_LAST_VAULT; stage++)
      for (int grip = THIEF_FULL_GRIP; grip > 0; grip--)
        {
          g_autofree Thief *game = new_stage_without_guards (seed, stage);

          g_test_message ("seed %d, stage %d, grip %d", seed, stage, grip);
          game->boss.grip = MIN (game->boss.grip, grip);
          assert_hazards_are_foreshown (game);
        }
}

static int
count_hazard_ticks (int stage)
{
  g_autofree Thief *game = new_stage_without_guards (1, stage);
  int count = 0;

  for (game->tick = 0; game->tick < 20 * THIEF_TICK_HZ; game->tick++)
    {
      ThiefHazards hazards;

      thief_list_hazards (game, &hazards);
      count += hazards.length;
    }
  return count;
}

static void
test_each_danger_hurts_and_is_pressed_on_the_second_stage (void)
{
  for (int theme = 0; theme < THIEF_N_THEMES; theme++)
    {
      int first = 1 + theme * THIEF_STAGES_PER_THEME;
      g_autofree Thief *game = new_stage_without_guards (1, first);

      game->at = at (540, 173);
      while (game->hits == 0 && game->tick < 600 * THIEF_TICK_HZ)
        point (game, 540, 173 + game->tick / 300 % 2 * 87, 1);
      g_assert_true (game->cause == gk_content_get (&thief_dangers, theme));
      g_assert_cmpint (count_hazard_ticks (first + 1), >, count_hazard_ticks (first));
    }
}

static void
test_nothing_moves_the_thief_from_the_pointer (void)
{
  for (int stage = 1; stage <= THIEF_LAST_VAULT; stage++)
    {
      g_autofree Thief *game = create_state (&thief_rules, 1, stage);

      game->frozen = FALSE;
      game->lives = 1000;
      for (int tick = 0; tick < 10 * THIEF_TICK_HZ; tick++)
        {
          point (game, 500, 260, 1);
          g_assert_true (thief_is_within (game->at, at (500, 260), 1));
        }
    }
}

static void
test_tilting_deck_rolls_the_gems (void)
{
  g_autofree Thief *game = new_stage_without_guards (1, 16);
  ThiefPoint start = game->gems[1].at;

  while (game->tick < 4 * THIEF_TICK_HZ)
    wait_safely (game);
  g_assert_cmpint (game->gems[1].at.x, ==, start.x - THIEF_PX (220));
  g_assert_cmpint (game->gems[1].at.y, ==, start.y);
}

static void
take_gems (Thief *game)
{
  for (int i = 0; i < game->n_gems; i++)
    game->gems[i].taken = TRUE;
  wait_safely (game);
}

static void
snatch (Thief *game)
{
  while (!thief_boss_has_dropped_jewel (game))
    wait_safely (game);
  game->at = game->boss.target;
  game->safe_ticks = 0;
  give (game, (GkInput) { 0 }, 1);
}

static void
test_vault_ends_only_with_three_snatches_and_its_gems (void)
{
  for (int theme = 0; theme < THIEF_N_THEMES; theme++)
    {
      g_autofree Thief *game = new_stage_without_guards (1, (theme + 1) * THIEF_STAGES_PER_THEME);

      for (int grip = THIEF_FULL_GRIP; grip > 0; grip--)
        {
          take_gems (game);
          g_assert_cmpint (game->boss.grip, ==, grip);
          g_assert_cmpint (game->waves_left, ==, grip - 1);
          g_assert_cmpint (game->intermission_ticks, ==, 0);
          snatch (game);
        }
      g_assert_cmpint (game->intermission_ticks, ==, THIEF_INTERMISSION_TICKS);
      g_assert_cmpint (game->score[THIEF_SCORE_JEWELS], ==,
                       1000 + gk_content_get (&thief_jewels, theme)->points);
    }
}

static void
test_boss_takes_back_a_jewel_that_is_left_lying (void)
{
  g_autofree Thief *game = new_stage_without_guards (1, 3);

  while (!thief_boss_has_dropped_jewel (game))
    wait_safely (game);
  while (thief_boss_has_dropped_jewel (game))
    wait_safely (game);
  g_assert_cmpint (game->boss.grip, ==, THIEF_FULL_GRIP);
  g_assert_cmpint (thief_boss_get_move (game), ==, THIEF_MOVE_CHARGE);
}

static void
test_no_corner_is_safe_from_a_boss (void)
{
  for (int stage = THIEF_STAGES_PER_THEME; stage <= THIEF_LAST_VAULT;
       stage += THIEF_STAGES_PER_THEME)
    {
      g_autofree Thief *game = new_stage_without_guards (1, stage);
      const GkEntry *boss = gk_content_get (&thief_bosses, thief_get_theme_index (stage));

      game->boss.grip = 1;
      game->at = at (14, 14);
      while (game->cause != boss && game->tick < 120 * THIEF_TICK_HZ)
        point (game, 14, 14, 1);
      g_assert_cmpstr (game->cause->id, ==, boss->id);
    }
}

static void
test_most_guards_stand_aside_for_a_vault (void)
{
  g_autofree Thief *game = create_state (&thief_rules, 1, 18);
  int n_active = 0;

  game->frozen = FALSE;
  while (game->tick < 5 * THIEF_TICK_HZ)
    wait_safely (game);
  for (int i = 0; i < game->n_guards; i++)
    n_active += thief_guard_is_active (&game->guards[i]);
  g_assert_cmpint (game->n_guards, ==, 20);
  g_assert_cmpint (n_active, ==, 5);
}

static Thief *
new_choice (void)
{
  Thief *game = new_stage_without_guards (1, THIEF_LAST_VAULT);

  for (int i = 0; i < THIEF_FULL_GRIP; i++)
    {
      take_gems (game);
      snatch (game);
    }
  game->lives = 2;
  point (game, 580, 260, 10 * THIEF_TICK_HZ);
  click (game);
  g_assert_true (game->is_choosing);
  return game;
}

static void
test_eighth_vault_offers_a_victory (void)
{
  g_autofree Thief *game = new_choice ();

  game->at = thief_exit_get_place (THIEF_EXIT_VICTORY);
  click (game);
  g_assert_cmpint (thief_rules.status (game).outcome, ==, GK_WON);
  g_assert_cmpint (game->score[THIEF_SCORE_GETAWAY], ==, 40000);
}

static void
test_victory_can_be_given_up_for_endless_stages (void)
{
  g_autofree Thief *game = new_choice ();

  game->at = thief_exit_get_place (THIEF_EXIT_ENDLESS);
  click (game);
  g_assert_cmpint (thief_rules.status (game).outcome, ==, GK_PLAYING);
  g_assert_cmpint (game->stage, ==, THIEF_LAST_VAULT + 1);
  g_assert_cmpint (game->score[THIEF_SCORE_GETAWAY], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/heists/everything-is-shown-before-it-hurts",
                   test_everything_is_shown_before_it_hurts);
  g_test_add_func ("/heists/each-danger-hurts-and-is-pressed-on-the-second-stage",
                   test_each_danger_hurts_and_is_pressed_on_the_second_stage);
  g_test_add_func ("/heists/nothing-moves-the-thief-from-the-pointer",
                   test_nothing_moves_the_thief_from_the_pointer);
  g_test_add_func ("/heists/tilting-deck-rolls-the-gems", test_tilting_deck_rolls_the_gems);
  g_test_add_func ("/heists/vault-ends-only-with-three-snatches-and-its-gems",
                   test_vault_ends_only_with_three_snatches_and_its_gems);
  g_test_add_func ("/heists/boss-takes-back-a-jewel-that-is-left-lying",
                   test_boss_takes_back_a_jewel_that_is_left_lying);
  g_test_add_func ("/heists/most-guards-stand-aside-for-a-vault",
                   test_most_guards_stand_aside_for_a_vault);
  g_test_add_func ("/heists/eighth-vault-offers-a-victory", test_eighth_vault_offers_a_victory);
  g_test_add_func ("/heists/victory-can-be-given-up-for-endless-stages",
                   test_victory_can_be_given_up_for_endless_stages);
  g_test_add_func ("/heists/no-corner-is-safe-from-a-boss", test_no_corner_is_safe_from_a_boss);
  return g_test_run ();
}
