/* Earns each of Labyrinth's trophies, and misses it by each of its conditions. */
#include "games/labyrinth/content/actions.h"
#include "games/labyrinth/picture.h"
#include "games/trial.h"

#define LATE_LEVEL (LAB_N_LEVELS - 1)

static const char door_and_patroller[] = "#>##\n"
                                         "#@p#\n"
                                         "####\n";

static Labyrinth *
begin_ready (Trial *trial, const char *picture, guint64 seed, int level)
{
  return trial_begin (trial, SETUP (&labyrinth_rules, seed, level),
                      labyrinth_ready_from_picture (picture, seed, level));
}

static Labyrinth *
begin (Trial *trial, const char *picture, int level)
{
  Labyrinth *game = begin_ready (trial, picture, 1, level);

  game->phase = LAB_RUNNING;
  return game;
}

static void
go (Trial *trial, const char *steps)
{
  static const char letters[] = ".urdl";

  for (; *steps != '\0'; steps++)
    trial_step (trial, (GkInput) { .pressed = strchr (letters, *steps) - letters },
                LAB_HERO_TICKS_PER_CELL);
}

static void
stay (Trial *trial, int seconds)
{
  trial_step (trial, (GkInput) { 0 }, seconds * LAB_TICK_HZ);
}

/* Goes through the door above, and on to a next level that is like this one. */
static void
leave (Trial *trial)
{
  Labyrinth *game = trial->state;
  g_autoptr (Labyrinth) next =
    labyrinth_ready_from_picture (door_and_patroller, 1, MIN (game->maze->level + 1, LAB_N_LEVELS));

  labyrinth_rules.levels->offer (game, g_steal_pointer (&next->maze));
  go (trial, "u");
  trial_step (trial, (GkInput) { 0 }, LAB_SUMMARY_TICKS);
  while (labyrinth_is_choosing (game))
    trial_step (trial, (GkInput) { .action = TRUE }, 1);
}

static void
out_of_the_cellar (Trial *trial, int miss)
{
  begin (trial, door_and_patroller, 5 - miss);
  leave (trial);
}

static void
crowned (Trial *trial, int miss)
{
  begin (trial, "#>##\n#@W#\n####\n", LAB_N_LEVELS);
  go (trial, miss ? "" : "rl");
  leave (trial);
}

static void
unbroken_thread (Trial *trial, int miss)
{
  Labyrinth *game = begin (trial, door_and_patroller, LAB_N_LEVELS);
  g_autoptr (Labyrinth) again = labyrinth_ready_from_picture (door_and_patroller, 1, LAB_N_LEVELS);

  if (miss)
    {
      go (trial, "r");
      stay (trial, 7);
      labyrinth_rules.levels->offer (game, g_steal_pointer (&again->maze));
      trial_step (trial, (GkInput) { .command = GK_COMMAND_RESTART_CHECKPOINT }, 1);
      game->phase = LAB_RUNNING;
    }
  leave (trial);
  g_assert_cmpint (game->phase, ==, LAB_WON);
}

static void
hat_trick (Trial *trial, int miss)
{
  static const char *const last_ways[] = { "rlu", "rlu", "u", "rrllu" };

  for (int level = 1; level <= 10; level++)
    {
      begin (trial, "#>###\n#@$p#\n#####\n", level == 10 && miss == 1 ? 9 : level);
      go (trial, last_ways[level == 10 ? miss : 0]);
    }
}

static void
tiptoe (Trial *trial, int miss)
{
  Labyrinth *game = begin (trial, "#>####\n#@..s#\n######\n", 12);

  game->maze->goal = miss == 2 ? LAB_GOAL_DOOR : LAB_GOAL_SNEAK;
  go (trial, miss == 1 ? "rrllu" : "u");
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
}

static void
shadow (Trial *trial, int miss)
{
  static const char *const pictures[] = {
    "#>##########\n#@k.......c#\n############\n",
    "#>##########\n#@k.....c..#\n############\n",
    "#>##########\n#@........c#\n############\n",
  };
  Labyrinth *game = begin (trial, pictures[miss % 3], miss == 3 ? 3 : 4);

  go (trial, "r..lu");
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
}

static void
moon_hunter (Trial *trial, int miss)
{
  Labyrinth *game = begin (trial,
                           miss ? "###########\n#pp.M@M.pp#\n###########\n"
                                : "###########\n#pp.M@..pp#\n###########\n",
                           LATE_LEVEL);

  go (trial, "llllrrrrrrrr");
  g_assert_cmpint (game->hits, ==, 0);
}

static void
stop_thief (Trial *trial, int miss)
{
  Labyrinth *game = begin (trial,
                           miss ? "############\n#@$....m...#\n############\n"
                                : "############\n#@...$.m...#\n############\n",
                           LATE_LEVEL);

  stay (trial, miss ? 0 : 2);
  go (trial, "rrrrrrrrr");
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 200);
}

static void
gold_rush (Trial *trial, int miss)
{
  begin (trial, "########################\n#@ooooooooooooooooooooC#\n########################\n",
         3);
  go (trial, "rrrrrrrrrrrrrrrrrrrr");
  stay (trial, 3 * miss);
  go (trial, "r");
}

static void
saved_for_later (Trial *trial, int miss)
{
  begin (trial, "#######\n#C@$$$#\n#######\n", 3);
  go (trial, miss ? "rllrrrr" : "lrrrr");
}

static void
keeper_of_keepers (Trial *trial, int miss)
{
  for (int level = 5; level < LAB_N_LEVELS; level += 5)
    {
      Labyrinth *game = trial_begin (trial, SETUP (&labyrinth_rules, 1, level),
                                     create_state (&labyrinth_rules, 1, level));
      gpointer memory = labyrinth_rules.bot->create ();

      game->level_hits = miss && level == 5;
      while (game->phase <= LAB_RUNNING)
        trial_step (trial, labyrinth_rules.bot->careful (memory, game), 1);
      labyrinth_rules.bot->free (memory);
    }
}

static void
matador (Trial *trial, int miss)
{
  Labyrinth *game = begin (trial,
                           "########\n"
                           "#h.....#\n"
                           "####.###\n"
                           "####.@##\n"
                           "########\n",
                           LATE_LEVEL);
  const LabEnemy *charger = &game->world.enemies[0];

  for (int charge = 0; charge < 5; charge++)
    {
      go (trial, "luu");
      while (charger->state != LAB_WARNING)
        trial_step (trial, (GkInput) { 0 }, 1);
      while (miss && charge == 0 && game->hits == 0)
        trial_step (trial, (GkInput) { 0 }, 1);
      go (trial, "ddr");
      stay (trial, 10);
    }
  g_assert_cmpint (game->hits, ==, miss);
}

static void
pied_piper (Trial *trial, int miss)
{
  begin (trial, "#########\n#@*..lll#\n#########\n", LATE_LEVEL)->maze->n_enemies -= miss;
  go (trial, "r");
  trial_step (trial, (GkInput) { .action = TRUE }, LAB_TICK_HZ);
}

static void
conga_line (Trial *trial, int miss)
{
  begin (trial, "#>#######\n#@...ccc#\n#########\n", LATE_LEVEL)->maze->n_enemies -= miss;
  go (trial, ".u");
}

static void
gloom_and_gems (Trial *trial, int miss)
{
  Labyrinth *game = begin (trial, "####>#\n#$@C.#\n######\n", 9);

  game->maze->goal = miss == 2 ? LAB_GOAL_DOOR : LAB_GOAL_GLOOM;
  go (trial, miss == 1 ? "rru" : "lrrru");
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
}

static void
night_owl (Trial *trial, int miss)
{
  begin (trial, door_and_patroller, miss == 1 ? 17 : 16);
  stay (trial, miss == 2 ? 11 : 0);
  go (trial, miss == 3 ? "rlu" : "u");
}

static void
vanishing_act (Trial *trial, int miss)
{
  begin (trial, "###########\n#c...@O#O.#\n###########\n", LATE_LEVEL)->maze->n_enemies -= miss;
  go (trial, ".r");
}

static void
charmed_life (Trial *trial, int miss)
{
  begin (trial, door_and_patroller, 1);
  for (int level = 1; level <= 10 + miss; level++)
    {
      go (trial, miss && level == 6 ? "rl" : "");
      leave (trial);
    }
}

static void
swoop (Trial *trial, int miss)
{
  Labyrinth *game = begin (trial, "#######\n#@M..p#\n#######\n", LATE_LEVEL);

  game->world.perks = 1 << LAB_PERK_DASH;
  go (trial, "r");
  trial_step (trial, (GkInput) { .held = GK_RIGHT, .command = miss ? 0 : LAB_COMMAND_DASH },
              LAB_TICK_HZ);
  g_assert_cmpint (game->score.parts[LAB_SCORE_CATCHES], >, 0);
}

/* Takes @perk in the first run that offers it. */
static void
choose_perk (Trial *trial, LabPerk perk)
{
  for (guint64 seed = 1;; seed++)
    {
      Labyrinth *game = begin_ready (trial, door_and_patroller, seed, 15);
      LabPerk offers[LAB_N_OFFERS];

      labyrinth_get_offers (game, offers);
      if (offers[0] != perk)
        continue;
      while (labyrinth_is_choosing (game))
        trial_step (trial, (GkInput) { .action = TRUE }, 1);
      return;
    }
}

static void
try_anything (Trial *trial, int miss)
{
  for (int perk = 0; perk < LAB_N_PERKS; perk++)
    choose_perk (trial, MAX (perk, miss));
}

static const TrialPlan plans[] = {
  { "out-of-the-cellar", out_of_the_cellar, 1 },
  { "crowned", crowned, 1 },
  { "unbroken-thread", unbroken_thread, 1 },
  { "hat-trick", hat_trick, 3 },
  { "tiptoe", tiptoe, 2 },
  { "shadow", shadow, 3 },
  { "moon-hunter", moon_hunter, 1 },
  { "stop-thief", stop_thief, 1 },
  { "gold-rush", gold_rush, 1 },
  { "saved-for-later", saved_for_later, 1 },
  { "keeper-of-keepers", keeper_of_keepers, 1 },
  { "matador", matador, 1 },
  { "pied-piper", pied_piper, 1 },
  { "conga-line", conga_line, 1 },
  { "gloom-and-gems", gloom_and_gems, 2 },
  { "night-owl", night_owl, 3 },
  { "vanishing-act", vanishing_act, 1 },
  { "charmed-life", charmed_life, 1 },
  { "swoop", swoop, 1 },
  { "try-anything", try_anything, 1 },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_trials (&labyrinth_rules, plans, G_N_ELEMENTS (plans));
  return g_test_run ();
}
