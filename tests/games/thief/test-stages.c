/* Tests how Jewel Thief's stages are set up. */
#include "games/thief/arena.h"
#include "games/thief/generate/stage.h"
#include "games/thief/generate/waves.h"
#include "games/thief/rules/dangers.h"
#include "games/thief/rules/guards.h"
#include "support.h"

static const GkRules *const rules = &thief_rules;

static void
assert_fair_beginning (const Thief *game, int n_older)
{
  const ThiefTheme *theme = thief_get_theme (game->stage);

  for (int i = 0; i < game->n_gems; i++)
    g_assert_cmpint (thief_get_clearance (game->gems[i].at), >=, THIEF_GEM_REACH + THIEF_RADIUS);
  for (int i = 0; i < game->n_guards; i++)
    {
      const ThiefGuard *guard = &game->guards[i];
      ThiefGuardId kind = guard->kind;

      g_assert_false (thief_guard_is_active (guard));
      g_assert_cmpint (guard->is_new, ==, i >= n_older && !guard->is_aside);
      g_assert_true (kind == THIEF_WATCHMAN || kind == theme->guards[0] ||
                     kind == theme->guards[1]);
    }
}

static void
test_every_stage_begins_fairly_and_with_its_own_guards (void)
{
  for (int seed = 0; seed < sweep_size (20, 1000); seed++)
    {
      g_autofree Thief *game =
        create_state_with (rules, seed, 1, GK_OPTION_BOARD,
                           thief_difficulty (seed % thief_difficulties.length)->entry.id);

      assert_fair_beginning (game, 0);
      for (int stage = 2; stage <= 50; stage++)
        {
          int n_older = game->n_guards;

          thief_stage_begin (game, stage, NULL);
          assert_fair_beginning (game, n_older);
        }
    }
}

static void
test_each_theme_has_two_guards_and_a_mix_of_gems_of_its_own (void)
{
  guint kinds = 1 << THIEF_WATCHMAN;

  for (int stage = 1; stage <= THIEF_LAST_VAULT; stage += THIEF_STAGES_PER_THEME)
    {
      const ThiefTheme *theme = thief_get_theme (stage);

      kinds |= 1 << theme->guards[0] | 1 << theme->guards[1];
      for (int other = 1; other < stage; other += THIEF_STAGES_PER_THEME)
        g_assert_cmpint (
          memcmp (theme->gem_shares, thief_get_theme (other)->gem_shares, sizeof theme->gem_shares),
          !=, 0);
    }
  g_assert_cmpint (__builtin_popcount (kinds), ==, 17);
}

static void
test_normal_adds_a_guard_a_stage_and_only_new_ones_are_faster (void)
{
  g_autofree Thief *first = create_state (rules, 1, 1);
  g_autofree Thief *later = create_state (rules, 1, 29);

  g_assert_cmpint (later->n_guards, ==, first->n_guards + 28);
  g_assert_cmpint (later->guards[1].kind, !=, first->guards[1].kind);
  g_assert_cmpint (later->guards[1].speed, ==, first->guards[1].speed);
  g_assert_cmpint (later->guards[later->n_guards - 1].speed, >, first->guards[0].speed);
}

static void
test_first_stage_has_as_many_gems_as_the_custom_number_says (void)
{
  for (int gems = 1; gems <= thief_options[THIEF_OPTION_GEMS].max; gems++)
    {
      GkSetup setup = gk_setup_new (rules, 1, 1);
      g_autofree Thief *game = NULL;
      int taken;

      setup.options[THIEF_OPTION_DIFFICULTY] = THIEF_CUSTOM;
      setup.options[THIEF_OPTION_GEMS] = gems;
      game = rules->create (&setup);
      g_assert_cmpint (game->n_gems, >, 0);
      g_assert_cmpint (thief_count_stage_gems (game, &taken), ==, gems);
      g_assert_cmpint (taken, ==, 0);
    }
}

static void
test_gems_lie_in_figures (void)
{
  for (int seed = 1; seed <= sweep_size (20, 1000); seed++)
    {
      g_autofree Thief *game = create_state (rules, seed, 2 + seed % (THIEF_LAST_VAULT - 1));
      int n_figures = 1;

      for (int i = 1; i < game->n_gems; i++)
        n_figures += ABS (thief_distance (game->gems[i].at, game->gems[i - 1].at) -
                          THIEF_GEM_SPACING) > THIEF_PX (1);
      g_assert_cmpint (n_figures, <=, 2);
    }
}

/* Adds what each wave and each stage starts with to @sum. The gems are where they would lie without
 * the danger's sway. */
static void
hash_layouts (GChecksum *sum, guint64 seed, GkBotFunc bot)
{
  g_autofree Thief *game = create_state (rules, seed, 1);
  g_autofree void *memory = rules->bot->create ();

  while (!game->has_won)
    {
      GkInput input = bot (memory, game);

      game->lives = 9;
      rules->step (game, &input, NULL);
      for (int i = 0; i < game->n_gems && game->drop_ticks == THIEF_DROP_TICKS && !game->frozen;
           i++)
        {
          ThiefGem gem = game->gems[i];

          gem.at = thief_subtract (gem.at, thief_danger_get_sway (game, game->tick));
          g_checksum_update (sum, (const guchar *) &gem, sizeof gem);
        }
      if (game->tick == THIEF_ANNOUNCE_TICKS && !game->frozen && game->intermission_ticks == 0)
        for (int i = 0; i < game->n_guards; i++)
          g_checksum_update (sum, (const guchar *) &game->guards[i],
                             G_STRUCT_OFFSET (ThiefGuard, is_new));
    }
}

static void
test_seed_gives_the_same_gems_and_guards_however_the_thief_moves (void)
{
  g_autoptr (GChecksum) careful = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GChecksum) reckless = g_checksum_new (G_CHECKSUM_SHA256);

  hash_layouts (careful, 5, rules->bot->careful);
  hash_layouts (reckless, 5, rules->bot->reckless);
  g_assert_cmpstr (g_checksum_get_string (careful), ==, g_checksum_get_string (reckless));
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stages/every-stage-begins-fairly-and-with-its-own-guards",
                   test_every_stage_begins_fairly_and_with_its_own_guards);
  g_test_add_func ("/stages/each-theme-has-two-guards-and-a-mix-of-gems-of-its-own",
                   test_each_theme_has_two_guards_and_a_mix_of_gems_of_its_own);
  g_test_add_func ("/stages/normal-adds-a-guard-a-stage-and-only-new-ones-are-faster",
                   test_normal_adds_a_guard_a_stage_and_only_new_ones_are_faster);
  g_test_add_func ("/stages/first-stage-has-as-many-gems-as-the-custom-number-says",
                   test_first_stage_has_as_many_gems_as_the_custom_number_says);
  g_test_add_func ("/stages/gems-lie-in-figures", test_gems_lie_in_figures);
  g_test_add_func ("/stages/seed-gives-the-same-gems-and-guards-however-the-thief-moves",
                   test_seed_gives_the_same_gems_and_guards_however_the_thief_moves);
  g_test_add_func ("/stages/every-mix-of-gems-is-whole", test_every_mix_of_gems_is_whole);
  return g_test_run ();
}
