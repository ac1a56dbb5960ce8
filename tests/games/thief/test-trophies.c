/* Earns each of Jewel Thief's trophies, and misses it by each of its conditions. */
#include "games/thief/arena.h"
#include "games/thief/rules/bosses.h"
#include "games/thief/rules/ending.h"
#include "games/thief/rules/guards.h"
#include "games/trial.h"
#include "support.h"

/* The ways in which a clean stage is missed. A trophy's other misses come after them. */
enum
{
  MISS_BY_HIT = 1,
  MISS_BY_BREAK,
  MISS_OTHERWISE,
};

/* Makes the stage like new_arena(). */
static Thief *
empty (Trial *trial)
{
  g_autofree Thief *arena = new_arena ();
  Thief *game = trial->state;

  game->n_guards = game->waves_left = game->drop_ticks = game->boss.grip = 0;
  game->n_gems = 1;
  game->gems[0] = arena->gems[0];
  game->tick = arena->tick;
  game->at = arena->at;
  game->frozen = FALSE;
  return game;
}

static Thief *
begin_on (Trial *trial, int stage, ThiefDifficultyId difficulty)
{
  GkSetup setup = gk_setup_new (&thief_rules, 1, stage);

  setup.options[THIEF_OPTION_DIFFICULTY] = difficulty;
  trial_begin (trial, &setup, thief_rules.create (&setup));
  return empty (trial);
}

static Thief *
begin (Trial *trial, int stage)
{
  return begin_on (trial, stage, THIEF_NORMAL);
}

static void
move (Trial *trial, ThiefPoint to, gboolean clicks, int ticks)
{
  trial_step (trial, (GkInput) { .action = clicks, .command = THIEF_POINT, .x = to.x, .y = to.y },
              ticks);
}

static void
stay (Trial *trial, int ticks)
{
  move (trial, ((Thief *) trial->state)->at, FALSE, ticks);
}

static void
take_gems (Trial *trial, ThiefGemId kind, int count)
{
  Thief *game = trial->state;

  for (int i = 0; i < count; i++)
    game->gems[game->n_gems++] = (ThiefGem) { kind, game->at };
  stay (trial, 1);
}

static void
take_last_gem (Trial *trial)
{
  Thief *game = trial->state;

  /* A tilting deck first rolls it away. */
  stay (trial, 1);
  move (trial, game->gems[0].at, FALSE, 1);
  g_assert_true (thief_stage_is_done (game));
}

static void
clear (Trial *trial)
{
  take_last_gem (trial);
  stay (trial, THIEF_INTERMISSION_TICKS);
  empty (trial);
}

static void
get_hit (Trial *trial)
{
  Thief *game = trial->state;

  add_guard (game, THIEF_WATCHMAN, 0, 0, 0, 0)->at = game->at;
  stay (trial, 1);
  game->n_guards--;
  stay (trial, THIEF_SAFE_TICKS);
  g_assert_cmpint (game->stage_hits, >, 0);
}

static void
take_break (Trial *trial)
{
  Thief *game = trial->state;
  int tick = game->tick;

  game->tick = THIEF_ANNOUNCE_TICKS;
  trial_step (trial, (GkInput) { .value = TRUE }, 1);
  game->tick = tick;
  while (game->frozen)
    stay (trial, 1);
}

static void
spoil_stage (Trial *trial, int miss)
{
  if (miss == MISS_BY_HIT)
    get_hit (trial);
  if (miss == MISS_BY_BREAK)
    take_break (trial);
}

/* Adds a row of guards, brushes past them, and ends at (1050, 100). */
static void
brush_past (Trial *trial, ThiefGuardId kind, int count)
{
  Thief *game = trial->state;

  game->at = at (100, 100);
  game->n_guards = 0;
  for (int i = 0; i < count; i++)
    add_guard (game, kind, 200 + 130 * i, 140, 0, 0);
  move (trial, at (1050, 100), FALSE, 1);
}

static void
start_daring (Trial *trial)
{
  Thief *game = trial->state;

  brush_past (trial, THIEF_WATCHMAN, THIEF_FULL_METER);
  move (trial, game->at, TRUE, 1);
  g_assert_cmpint (game->daring_ticks, >, 0);
}

/* Lets the boss go through its pattern, with the thief safe, until the last snatch is due. */
static void
wait_for_jewel (Trial *trial)
{
  Thief *game = trial->state;
  int tick = game->tick;

  thief_boss_begin (game);
  game->boss.grip = 1;
  game->tick = THIEF_BOSS_ENTRY_TICKS;
  while (!thief_boss_has_dropped_jewel (game))
    {
      game->safe_ticks = THIEF_SAFE_TICKS;
      stay (trial, 1);
    }
  game->safe_ticks = 0;
  game->tick = tick;
  game->boss.at = at (100, 450);
  memset (game->shots, 0, sizeof game->shots);
}

/* As the last thing on the stage. */
static void
snatch_jewel (Trial *trial)
{
  Thief *game = trial->state;

  game->gems[0].taken = TRUE;
  game->n_guards = 0;
  move (trial, game->boss.target, FALSE, 1);
  g_assert_true (thief_stage_is_done (game));
}

static void
leave_by (Trial *trial, ThiefExit exit)
{
  take_last_gem (trial);
  stay (trial, THIEF_INTERMISSION_TICKS);
  move (trial, thief_exit_get_place (exit), TRUE, 1);
}

static void
first_job (Trial *trial, int miss)
{
  begin (trial, 3 - miss);
  clear (trial);
}

static void
clean_getaway (Trial *trial, int miss)
{
  begin_on (trial, THIEF_LAST_VAULT, THIEF_EASY);
  leave_by (trial, miss ? THIEF_EXIT_ENDLESS : THIEF_EXIT_VICTORY);
}

static void
master_thief (Trial *trial, int miss)
{
  Thief *game = begin_on (trial, THIEF_LAST_VAULT, miss == 1 ? THIEF_NORMAL : THIEF_HARD);

  game->score[THIEF_SCORE_GEMS] = miss == 2 ? 0 : 150000;
  leave_by (trial, THIEF_EXIT_VICTORY);
}

static void
one_more_job (Trial *trial, int miss)
{
  begin (trial, THIEF_LAST_VAULT);
  leave_by (trial, THIEF_EXIT_ENDLESS);
  empty (trial);
  for (int stage = miss; stage < THIEF_STAGES_PER_THEME; stage++)
    clear (trial);
}

static void
small_fortune (Trial *trial, int miss)
{
  begin (trial, 1)->score[THIEF_SCORE_GEMS] = 999950 - miss;
  take_gems (trial, THIEF_TOPAZ, 1);
}

static void
chain_reaction (Trial *trial, int miss)
{
  begin (trial, 1);
  take_gems (trial, THIEF_TOPAZ, 42 - miss);
}

static void
relay (Trial *trial, int miss)
{
  begin (trial, 1);
  stay (trial, 1);
  take_gems (trial, THIEF_TOPAZ, miss == 1 ? 1 : 6);
  clear (trial);
  stay (trial, miss == 2 ? THIEF_CHAIN_TICKS : 1);
  take_gems (trial, THIEF_TOPAZ, 6);
  clear (trial);
}

static void
light_fingers (Trial *trial, int miss)
{
  begin (trial, 1);
  for (int i = 0; i <= miss; i++)
    {
      start_daring (trial);
      move (trial, at (miss ? 460 : 330, 100), FALSE, 1);
      move (trial, at (400, 400), FALSE, THIEF_DARING_TICKS);
    }
}

static void
rogues_gallery (Trial *trial, int miss)
{
  for (int kind = 0; kind < 10; kind++)
    {
      Thief *game = begin (trial, 1);

      start_daring (trial);
      add_guard (game, MAX (kind, miss), 1050, 100, 0, 0);
      stay (trial, 1);
    }
}

static void
close_shave (Trial *trial, int miss)
{
  begin (trial, 1);
  brush_past (trial, THIEF_WATCHMAN, 3);
  take_gems (trial, THIEF_TOPAZ, miss == 2);
  if (miss == MISS_BY_HIT)
    get_hit (trial);
  brush_past (trial, THIEF_WATCHMAN, 3);
}

static void
wide_berth (Trial *trial, int miss)
{
  static const int stages[] = { 7, 7, 7, 7, 5, 9 };

  begin (trial, stages[miss]);
  spoil_stage (trial, miss);
  brush_past (trial, THIEF_WATCHMAN, miss == MISS_OTHERWISE);
  clear (trial);
}

static void
safe_hands (Trial *trial, int miss)
{
  for (int theme = 1; theme <= THIEF_N_THEMES; theme++)
    {
      int own_miss = theme == 1 ? miss : 0;

      begin (trial, theme * THIEF_STAGES_PER_THEME - (own_miss == MISS_OTHERWISE));
      spoil_stage (trial, own_miss);
      take_last_gem (trial);
    }
}

static void
spotless (Trial *trial, int miss)
{
  begin_on (trial, 1, miss == MISS_OTHERWISE ? THIEF_EASY : THIEF_NORMAL);
  for (int stage = 1; stage <= 9 + (miss == MISS_BY_HIT); stage++)
    {
      spoil_stage (trial, stage == 5 ? miss : 0);
      clear (trial);
    }
}

static void
on_foot (Trial *trial, int miss)
{
  Thief *game = begin (trial, miss == MISS_OTHERWISE + 1 ? 2 : 4);

  spoil_stage (trial, miss);
  take_gems (trial, THIEF_TOPAZ, miss == MISS_OTHERWISE);
  game->gems[0].at = at (200, 100);
  trial_step (trial, (GkInput) { .held = GK_RIGHT }, THIEF_TICK_HZ);
  g_assert_true (thief_stage_is_done (game));
}

static void
freshly_picked (Trial *trial, int miss)
{
  begin (trial, miss == 1 ? 13 : 16)->gems[0].kind = THIEF_AMETHYST;
  stay (trial, (miss == 2 ? 7 : 5) * THIEF_TICK_HZ);
  clear (trial);
}

static void
pounce (Trial *trial, int miss)
{
  begin (trial, 7);
  take_gems (trial, THIEF_DIAMOND, 2);
  stay (trial, miss == 1 ? THIEF_TICK_HZ + 1 : 0);
  take_gems (trial, miss == 2 ? THIEF_RUBY : THIEF_DIAMOND, 1);
}

static void
heart_in_mouth (Trial *trial, int miss)
{
  Thief *game = begin (trial, miss == 1 ? 3 : 6);

  /* The jewel then earns another heart. */
  game->score[THIEF_SCORE_GEMS] = 24000;
  while (game->lives > (miss == 2 ? 2 : 1))
    get_hit (trial);
  wait_for_jewel (trial);
  snatch_jewel (trial);
}

static void
show_off (Trial *trial, int miss)
{
  begin (trial, 3);
  wait_for_jewel (trial);
  start_daring (trial);
  stay (trial, miss * THIEF_DARING_TICKS);
  snatch_jewel (trial);
}

static void
jackpot (Trial *trial, int miss)
{
  begin (trial, 3);
  wait_for_jewel (trial);
  take_gems (trial, THIEF_TOPAZ, 41 - miss);
  snatch_jewel (trial);
}

static void
petty_theft (Trial *trial, int miss)
{
  begin (trial, miss == MISS_OTHERWISE + 1 ? 2 : 4);
  spoil_stage (trial, miss);
  take_gems (trial, THIEF_TOPAZ, miss == MISS_OTHERWISE ? 6 : 5);
  stay (trial, THIEF_CHAIN_TICKS);
  clear (trial);
}

static const TrialPlan plans[] = {
  { "first-job", first_job, 1 },
  { "clean-getaway", clean_getaway, 1 },
  { "master-thief", master_thief, 2 },
  { "one-more-job", one_more_job, 1 },
  { "small-fortune", small_fortune, 1 },
  { "chain-reaction", chain_reaction, 1 },
  { "relay", relay, 2 },
  { "light-fingers", light_fingers, 1 },
  { "rogues-gallery", rogues_gallery, 1 },
  { "close-shave", close_shave, 2 },
  { "wide-berth", wide_berth, 5 },
  { "safe-hands", safe_hands, 3 },
  { "spotless", spotless, 3 },
  { "on-foot", on_foot, 4 },
  { "freshly-picked", freshly_picked, 2 },
  { "pounce", pounce, 2 },
  { "heart-in-mouth", heart_in_mouth, 2 },
  { "show-off", show_off, 1 },
  { "jackpot", jackpot, 1 },
  { "petty-theft", petty_theft, 4 },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_trials (&thief_rules, plans, G_N_ELEMENTS (plans));
  return g_test_run ();
}
