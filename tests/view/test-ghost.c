/* Races against bots' replays, with the race rules of the games' views. */
#include "games/gk-views.h"
#include "games/labyrinth/content/actions.h"
#include "games/labyrinth/labyrinth.h"
#include "games/labyrinth/picture.h"
#include "games/thief/thief.h"
#include "model/run/gk-run-practice.h"
#include "model/storage/gk-characters.h"
#include "recording.h"
#include "view/gk-ghost-figure.h"

#define SEED 3
#define WAIT_TICKS 200

static GkRun *
new_run (const GkSetup *setup)
{
  return gk_run_new (setup, GK_PRACTICE, gk_character_find ("fox"));
}

static GkRun *
start_race (const GkSetup *setup, GkReplay *replay, const GkRace **race)
{
  GkRun *run = new_run (setup);

  gk_run_set_ghost_replay (run, replay);
  *race = gk_ghost_get_race (gk_ghost_for_run (run, gk_view_for (setup->rules)->race));
  return run;
}

static GkInput
copy_input (gpointer input)
{
  return *(GkInput *) input;
}

static void
play (GkRun *run, GkInput input, int ticks)
{
  for (int i = 0; i < ticks; i++)
    gk_run_tick (run, (GkTicks) { .count = 1, .speed = 100 }, copy_input, &input);
}

/* Has the careful bot play until the run is on @level. */
static void
play_to_level (GkRun *run, int level)
{
  const GkBotRules *bot = gk_run_get_rules (run)->bot;
  gpointer memory = bot->create ();

  while (gk_run_get_status (run)->level < level)
    {
      g_assert_cmpint (gk_run_get_status (run)->outcome, ==, GK_PLAYING);
      play (run, bot->careful (memory, gk_run_get_state (run)), 1);
    }
  bot->free (memory);
}

static GkReplay *
finish_recording (GkRun *run)
{
  gk_recorder_abandon (gk_run_get_recorder (run), gk_run_get_state (run));
  return gk_replay_ref (gk_recorder_get_replay (gk_run_get_recorder (run)));
}

static void
assert_level_with_ghost (const GkRace *race)
{
  g_assert_cmpint (race->ghost.ticks, ==, race->player.ticks);
  g_assert_cmpfloat (race->ghost.x, ==, race->player.x);
  g_assert_cmpfloat (race->ghost.y, ==, race->player.y);
  g_assert_cmpint (race->ghost.to_go, ==, race->player.to_go);
  g_assert_cmpint (race->ghost.score, ==, race->player.score);
}

/* Labyrinth's level 5 begins with the choice of a perk. */
static void
test_same_inputs_keep_level_with_the_ghost (gconstpointer rules)
{
  GkSetup setup = gk_setup_new (rules, SEED, 4);
  g_autoptr (GkReplay) replay = record_run (&setup, setup.rules->bot->careful, 4000, 700);
  const GkRace *race;
  g_autoptr (GkRun) run = start_race (&setup, replay, &race);
  int dead_heats = 0;

  for (int step = 0; step < replay->last_step; step++)
    {
      play (run, gk_replay_get_input (replay, step), 1);
      if (race->player.ticks == 0)
        continue;
      if (!race->player.has_cleared)
        assert_level_with_ghost (race);
      else if (race->level == setup.level + dead_heats)
        {
          g_assert_cmpint (race->phase, ==, GK_GHOST_CLEARED);
          g_assert_cmpint (race->last.ticks, ==, race->player.ticks);
          g_assert_cmpint (race->last.to_go, ==, 0);
          dead_heats++;
        }
    }
  g_assert_cmpint (dead_heats, >=, 1);
  g_assert_cmpint (race->level, >, setup.level);
  g_assert_cmpint (race->phase, !=, GK_GHOST_RACING);
}

static void
test_waiting_and_pauses_count_for_neither (void)
{
  GkSetup setup = gk_setup_new (&labyrinth_rules, SEED, 1);
  g_autoptr (GkRun) recorded = new_run (&setup);
  g_autoptr (GkReplay) replay = NULL;
  g_autoptr (GkRun) run = NULL;
  const GkRace *race;

  play (recorded, (GkInput) { 0 }, WAIT_TICKS);
  play_to_level (recorded, 2);
  replay = finish_recording (recorded);
  run = start_race (&setup, replay, &race);

  play (run, (GkInput) { 0 }, 3 * WAIT_TICKS);
  assert_level_with_ghost (race);
  g_assert_cmpint (race->last_phase, ==, GK_GHOST_CLEARED);
  for (int step = WAIT_TICKS; step < WAIT_TICKS + 60; step++)
    play (run, gk_replay_get_input (replay, step), 1);
  g_assert_cmpint (race->player.ticks, >, 0);
  assert_level_with_ghost (race);

  play (run, (GkInput) { .value = LAB_AFTER_BREAK }, WAIT_TICKS);
  assert_level_with_ghost (race);
  g_assert_cmpint (race->phase, ==, GK_GHOST_RACING);
}

static void
test_idle_player_falls_behind_and_outlasts_the_replay (void)
{
  GkSetup setup = gk_setup_new (&labyrinth_rules, SEED, 1);
  g_autoptr (GkRun) recorded = new_run (&setup);
  g_autoptr (GkReplay) replay = NULL;
  g_autoptr (GkRun) run = NULL;
  g_autofree char *lead = NULL;
  const GkRace *race;

  play_to_level (recorded, 2);
  replay = finish_recording (recorded);
  run = start_race (&setup, replay, &race);

  play (run, (GkInput) { .pressed = GK_UP }, 1);
  while (race->phase == GK_GHOST_RACING)
    play (run, (GkInput) { 0 }, 1);
  g_assert_cmpint (race->phase, ==, GK_GHOST_CLEARED);
  lead = gk_view_for (setup.rules)->race->describe_lead (race->ghost.to_go - race->player.to_go);
  g_assert_true (g_str_has_suffix (lead, " steps behind"));
  g_assert_cmpint (race->ghost.score, >, race->player.score);

  play_to_level (run, 2);
  g_assert_cmpint (race->phase, ==, GK_GHOST_ENDED);
  play_to_level (run, 3);
  g_assert_cmpint (race->phase, ==, GK_GHOST_ABSENT);
}

static void
lose_and_restart (GkRun *run)
{
  GRand *random = g_rand_new_with_seed (1);

  while (gk_run_get_status (run)->outcome == GK_PLAYING)
    {
      GkDirection way = g_rand_int_range (random, GK_UP, GK_LEFT + 1);

      play (run, (GkInput) { .pressed = way, .held = way, .action = TRUE }, 30);
    }
  g_rand_free (random);
  gk_run_command (run, GK_COMMAND_RESTART_CHECKPOINT);
}

static void
test_ghost_is_the_try_that_cleared_and_restarts_with_the_player (void)
{
  GkSetup setup = gk_setup_new (&labyrinth_rules, SEED, 5);
  g_autoptr (GkRun) recorded = new_run (&setup);
  g_autoptr (GkReplay) replay = NULL;
  g_autoptr (GkRun) run = NULL;
  const GkRace *race;

  lose_and_restart (recorded);
  play_to_level (recorded, 6);
  replay = finish_recording (recorded);
  run = start_race (&setup, replay, &race);

  lose_and_restart (run);
  g_assert_cmpint (race->last_phase, ==, GK_GHOST_CLEARED);
  g_assert_cmpint (race->phase, ==, GK_GHOST_RACING);
  g_assert_cmpint (race->ghost.ticks, ==, 0);
}

/* Another seed stands in for rules that made other mazes of the same one. */
static void
test_ghost_of_another_maze_is_not_shown (void)
{
  GkSetup setup = gk_setup_new (&labyrinth_rules, SEED, 1);
  g_autoptr (GkReplay) replay = record_run (&setup, setup.rules->bot->careful, 100, 0);

  for (; setup.seed <= SEED + 1; setup.seed++)
    {
      const GkRace *race;
      g_autoptr (GkRun) run = start_race (&setup, replay, &race);
      GkGhost *ghost = gk_ghost_for_run (run, gk_view_for (setup.rules)->race);

      g_assert_cmpint (race->has_other_walls, ==, setup.seed != SEED);
      g_assert_cmpfloat (gk_ghost_figure_get_alpha (ghost), ==, setup.seed == SEED);
    }
}

static void
test_steps_to_go_include_the_keys (void)
{
  const GkRaceRules *rules = gk_view_for (&labyrinth_rules)->race;
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#####>###\n"
                                                       "#k.@...k#\n"
                                                       "#########\n");
  g_autofree gpointer survey = rules->survey (game);

  g_assert_cmpint (rules->read (game, survey).to_go, ==, 2 + 6 + 3);
  lab_world_mark_taken (&game->world, 0);
  g_assert_cmpint (rules->read (game, survey).to_go, ==, 4 + 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/ghost/same-inputs/labyrinth", &labyrinth_rules,
                        test_same_inputs_keep_level_with_the_ghost);
  g_test_add_data_func ("/ghost/same-inputs/thief", &thief_rules,
                        test_same_inputs_keep_level_with_the_ghost);
  g_test_add_func ("/ghost/waiting", test_waiting_and_pauses_count_for_neither);
  g_test_add_func ("/ghost/idle-player", test_idle_player_falls_behind_and_outlasts_the_replay);
  g_test_add_func ("/ghost/two-tries",
                   test_ghost_is_the_try_that_cleared_and_restarts_with_the_player);
  g_test_add_func ("/ghost/other-maze", test_ghost_of_another_maze_is_not_shown);
  g_test_add_func ("/ghost/steps-to-go", test_steps_to_go_include_the_keys);
  return g_test_run ();
}
