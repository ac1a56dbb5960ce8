/* Tests how Labyrinth's perks are offered and chosen, and what each one does. */
#include "games/labyrinth/content/actions.h"
#include "games/labyrinth/picture.h"

/* A dark checkpoint at which any perk may be offered. */
#define LEVEL 20

static const char room[] = "##>##\n"
                           "#@..#\n"
                           "#####\n";

static void
point_at (Labyrinth *game, int offer)
{
  give_input (game, (GkInput) { .command = LAB_COMMAND_POINT, .x = offer }, 1);
}

static void
confirm (Labyrinth *game)
{
  wait_seconds (game, 0.5);
  give_input (game, (GkInput) { .action = TRUE }, 1);
}

static LabPerk
get_offer (const Labyrinth *game, int place)
{
  LabPerk offers[LAB_N_OFFERS];

  labyrinth_get_offers (game, offers);
  return offers[place];
}

/* Finds a seed that offers @perk first, and chooses it. */
static Labyrinth *
start_with_perk (const char *picture, LabPerk perk)
{
  for (guint64 seed = 1; seed < 1000; seed++)
    {
      g_autoptr (Labyrinth) game = labyrinth_ready_from_picture (picture, seed, LEVEL);

      if (get_offer (game, 0) != perk)
        continue;
      confirm (game);
      game->phase = LAB_RUNNING;
      return g_steal_pointer (&game);
    }
  g_assert_not_reached ();
}

static Labyrinth *
start_without_perk (const char *picture)
{
  Labyrinth *game = labyrinth_ready_from_picture (picture, 1, LEVEL);

  game->phase = LAB_RUNNING;
  return game;
}

/* Stands by the picture's enemy until the run is lost, and goes on from the checkpoint. */
static void
lose_and_go_on (Labyrinth *game)
{
  walk (game, "r");
  wait_seconds (game, 12);
  g_assert_cmpint (game->phase, ==, LAB_LOST);
  give_input (game, (GkInput) { .command = GK_COMMAND_RESTART_CHECKPOINT }, 1);
  g_assert_cmpint (game->phase, ==, LAB_READY);
}

static void
dash_right (Labyrinth *game)
{
  give_input (game, (GkInput) { .command = LAB_COMMAND_DASH, .held = GK_RIGHT }, 1);
  hold (game, GK_RIGHT, 34);
  wait_seconds (game, 0.5);
}

static void
test_boots_dash_once_in_five_seconds (void)
{
  const char *picture = "##################\n"
                        "#@...............#\n"
                        "##################\n";
  g_autoptr (Labyrinth) plain = start_without_perk (picture);
  g_autoptr (Labyrinth) game = start_with_perk (picture, LAB_PERK_DASH);

  dash_right (plain);
  assert_at (plain->world.hero, 4, 1);
  dash_right (game);
  assert_at (game->world.hero, 6, 1);
  dash_right (game);
  assert_at (game->world.hero, 9, 1);
  wait_seconds (game, 3);
  dash_right (game);
  assert_at (game->world.hero, 14, 1);
}

static void
test_shoes_silence_noisy_floor (void)
{
  const char *picture = "#######\n"
                        "#@~..l#\n"
                        "#######\n";
  g_autoptr (Labyrinth) plain = start_without_perk (picture);
  g_autoptr (Labyrinth) game = start_with_perk (picture, LAB_PERK_SHOES);

  walk (plain, "r");
  wait_seconds (plain, 2);
  g_assert_cmpint (plain->hits, ==, 1);
  walk (game, "r");
  wait_seconds (game, 2);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_lamp_shows_more_of_the_dark (void)
{
  const char *picture = "#########\n"
                        "#@......#\n"
                        "#########\n";
  g_autoptr (Labyrinth) plain = start_without_perk (picture);
  g_autoptr (Labyrinth) game = start_with_perk (picture, LAB_PERK_LAMP);

  g_assert_true (labyrinth_has_seen (plain, lab_cell (4, 1)));
  g_assert_false (labyrinth_has_seen (plain, lab_cell (5, 1)));
  g_assert_true (labyrinth_has_seen (game, lab_cell (6, 1)));
  g_assert_false (labyrinth_has_seen (game, lab_cell (7, 1)));
}

static void
test_magnet_draws_only_near_coins (void)
{
  const char *picture = "######\n"
                        "#@#oo#\n"
                        "#.$###\n"
                        "######\n";
  g_autoptr (Labyrinth) plain = start_without_perk (picture);
  g_autoptr (Labyrinth) game = start_with_perk (picture, LAB_PERK_MAGNET);

  wait_seconds (plain, 1);
  g_assert_cmpint (plain->score.parts[LAB_SCORE_TREASURE], ==, 0);
  wait_seconds (game, 1);
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 10);
}

static void
test_hourglass_keeps_the_multiplier_for_four_seconds (void)
{
  g_autoptr (Labyrinth) game = start_with_perk ("########\n"
                                                "#@ooooo#\n"
                                                "########\n",
                                                LAB_PERK_HOURGLASS);

  walk (game, "rrrrr");
  wait_seconds (game, 3.8);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 2);
  wait_seconds (game, 0.2);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 1);
}

static void
test_charm_makes_the_moonstone_last_nine_seconds (void)
{
  g_autoptr (Labyrinth) game = start_with_perk ("######\n"
                                                "#@M.p#\n"
                                                "######\n",
                                                LAB_PERK_CHARM);

  walk (game, "r");
  wait_seconds (game, 8.8);
  g_assert_cmpint (game->world.enemies[0].state, ==, LAB_FLEEING);
  wait_seconds (game, 0.2);
  walk (game, "rr");
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_pocket_gives_a_decoy_on_every_level (void)
{
  g_autoptr (Labyrinth) game = start_with_perk (room, LAB_PERK_POCKET);

  g_assert_cmpint (game->world.decoys, ==, 1);
  give_input (game, (GkInput) { .action = TRUE }, 1);
  g_assert_cmpint (game->world.decoys, ==, 0);
  walk (game, "ru");
  give_input (game, (GkInput) { 0 }, LAB_SUMMARY_TICKS);
  g_assert_cmpint (game->maze->level, ==, LEVEL + 1);
  g_assert_cmpint (game->world.decoys, ==, 1);
}

static void
test_locket_gives_two_hearts_now_and_on_going_on (void)
{
  g_autoptr (Labyrinth) game = start_with_perk ("####\n"
                                                "#@p#\n"
                                                "####\n",
                                                LAB_PERK_LOCKET);

  g_assert_cmpint (game->hearts, ==, 5);
  lose_and_go_on (game);
  g_assert_cmpint (game->hearts, ==, 5);
}

static void
test_helmet_limits_a_hit_to_one_heart (void)
{
  const char *picture = "####\n"
                        "#@b#\n"
                        "####\n";
  g_autoptr (Labyrinth) plain = start_without_perk (picture);
  g_autoptr (Labyrinth) game = start_with_perk (picture, LAB_PERK_HELMET);

  walk (plain, "r");
  g_assert_cmpint (plain->hearts, ==, 1);
  walk (game, "r");
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_purse_limits_a_hit_to_one_step_of_the_multiplier (void)
{
  g_autoptr (Labyrinth) game = start_with_perk ("###################\n"
                                                "#@ooooooooooooooop#\n"
                                                "###################\n",
                                                LAB_PERK_PURSE);

  hold (game, GK_RIGHT, 15 * LAB_HERO_TICKS_PER_CELL);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 4);
  walk (game, "r");
  g_assert_cmpint (game->hits, ==, 1);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 3);
}

static void
test_lockpicks_open_a_lock_but_not_the_door (void)
{
  const char *picture = "##>###\n"
                        "#k@+C#\n"
                        "######\n";
  g_autoptr (Labyrinth) plain = start_without_perk (picture);
  g_autoptr (Labyrinth) game = start_with_perk (picture, LAB_PERK_LOCKPICKS);

  walk (plain, "urr");
  assert_at (plain->world.hero, 2, 1);
  walk (game, "urr");
  assert_at (game->world.hero, 4, 1);
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 500);
}

static int
count_warning_ticks (Labyrinth *game)
{
  int warned = 0;

  for (int tick = 0; tick < 2 * LAB_TICK_HZ; tick++)
    {
      give_input (game, (GkInput) { 0 }, 1);
      warned += game->world.enemies[0].state == LAB_WARNING;
    }
  return warned;
}

static void
test_lullaby_makes_a_warning_half_as_long_again (void)
{
  const char *picture = "#######\n"
                        "#@...c#\n"
                        "#######\n";
  g_autoptr (Labyrinth) plain = start_without_perk (picture);
  g_autoptr (Labyrinth) game = start_with_perk (picture, LAB_PERK_LULLABY);

  g_assert_cmpint (count_warning_ticks (plain), ==, 30);
  g_assert_cmpint (count_warning_ticks (game), ==, 45);
}

static void
test_offers_are_three_different_unowned_perks (void)
{
  for (guint64 seed = 1; seed <= 50; seed++)
    for (int level = 5, owned = 0; level <= LAB_N_LEVELS; level += LAB_LEVELS_PER_CHECKPOINT)
      {
        g_autoptr (Labyrinth) game = labyrinth_ready_from_picture (room, seed, level);
        int seen = owned;

        game->perks = owned;
        for (int place = 0; place < LAB_N_OFFERS; place++)
          {
            LabPerk perk = get_offer (game, place);

            g_assert_false (seen & 1 << perk);
            g_assert_cmpint (level, >=, lab_perk_kind (perk)->first_level);
            g_assert_cmpint (level, <=, lab_perk_kind (perk)->last_level);
            seen |= 1 << perk;
          }
        confirm (game);
        owned = game->perks;
      }
}

static void
assert_keys_choose (const char *keys, int place)
{
  g_autoptr (Labyrinth) game = labyrinth_ready_from_picture (room, 1, LEVEL);
  LabPerk perk = get_offer (game, place);

  walk (game, keys);
  confirm (game);
  g_assert_cmpint (game->perks, ==, 1 << perk);
  assert_at (game->world.hero, 1, 1);
}

static void
test_keys_choose_a_perk (void)
{
  assert_keys_choose ("l", 0);
  assert_keys_choose ("rud", 1);
  assert_keys_choose ("rrrr", 2);
  assert_keys_choose ("rrrrl", 1);
}

static void
test_pointer_chooses_a_perk (void)
{
  for (int place = -1; place <= LAB_N_OFFERS; place++)
    {
      g_autoptr (Labyrinth) game = labyrinth_ready_from_picture (room, 1, LEVEL);
      LabPerk perk = get_offer (game, CLAMP (place, 0, LAB_N_OFFERS - 1));

      point_at (game, place);
      confirm (game);
      g_assert_cmpint (game->perks, ==, 1 << perk);
    }
}

static void
test_early_press_chooses_nothing (void)
{
  g_autoptr (Labyrinth) game = labyrinth_ready_from_picture (room, 1, LEVEL);

  give_input (game, (GkInput) { .action = TRUE }, LAB_TICK_HZ / 4);
  give_input (game, (GkInput) { .action = TRUE }, LAB_TICK_HZ);
  g_assert_cmpint (game->perks, ==, 0);
  g_assert_true (labyrinth_is_choosing (game));
  confirm (game);
  g_assert_false (labyrinth_is_choosing (game));
}

static void
test_going_on_gives_no_second_perk (void)
{
  g_autoptr (Labyrinth) game = start_with_perk ("####\n"
                                                "#@p#\n"
                                                "####\n",
                                                LAB_PERK_MAGNET);

  lose_and_go_on (game);
  g_assert_false (labyrinth_is_choosing (game));
  confirm (game);
  g_assert_cmpint (game->perks, ==, 1 << LAB_PERK_MAGNET);
}

static void
test_perks_survive_a_save (void)
{
  for (LabPerk perk = 0; perk < LAB_N_PERKS; perk++)
    {
      g_autoptr (Labyrinth) game = start_with_perk (room, perk);
      g_autoptr (Labyrinth) loaded = NULL;
      g_autoptr (JsonNode) save = NULL;
      g_autoptr (GError) error = NULL;

      game->phase = LAB_READY;
      save = labyrinth_rules.save (game);
      loaded = labyrinth_rules.load (save, &error);
      g_assert_no_error (error);
      g_assert_cmpint (loaded->perks, ==, 1 << perk);
      g_assert_true (lab_world_has_perk (&loaded->world, perk));
      g_assert_false (labyrinth_is_choosing (loaded));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/perks/boots-dash-once-in-five-seconds", test_boots_dash_once_in_five_seconds);
  g_test_add_func ("/perks/shoes-silence-noisy-floor", test_shoes_silence_noisy_floor);
  g_test_add_func ("/perks/lamp-shows-more-of-the-dark", test_lamp_shows_more_of_the_dark);
  g_test_add_func ("/perks/magnet-draws-only-near-coins", test_magnet_draws_only_near_coins);
  g_test_add_func ("/perks/hourglass-keeps-the-multiplier-for-four-seconds",
                   test_hourglass_keeps_the_multiplier_for_four_seconds);
  g_test_add_func ("/perks/charm-makes-the-moonstone-last-nine-seconds",
                   test_charm_makes_the_moonstone_last_nine_seconds);
  g_test_add_func ("/perks/pocket-gives-a-decoy-on-every-level",
                   test_pocket_gives_a_decoy_on_every_level);
  g_test_add_func ("/perks/locket-gives-two-hearts-now-and-on-going-on",
                   test_locket_gives_two_hearts_now_and_on_going_on);
  g_test_add_func ("/perks/helmet-limits-a-hit-to-one-heart",
                   test_helmet_limits_a_hit_to_one_heart);
  g_test_add_func ("/perks/purse-limits-a-hit-to-one-step-of-the-multiplier",
                   test_purse_limits_a_hit_to_one_step_of_the_multiplier);
  g_test_add_func ("/perks/lockpicks-open-a-lock-but-not-the-door",
                   test_lockpicks_open_a_lock_but_not_the_door);
  g_test_add_func ("/perks/lullaby-makes-a-warning-half-as-long-again",
                   test_lullaby_makes_a_warning_half_as_long_again);
  g_test_add_func ("/perks/offers-are-three-different-unowned-perks",
                   test_offers_are_three_different_unowned_perks);
  g_test_add_func ("/perks/keys-choose-a-perk", test_keys_choose_a_perk);
  g_test_add_func ("/perks/pointer-chooses-a-perk", test_pointer_chooses_a_perk);
  g_test_add_func ("/perks/early-press-chooses-nothing", test_early_press_chooses_nothing);
  g_test_add_func ("/perks/going-on-gives-no-second-perk", test_going_on_gives_no_second_perk);
  g_test_add_func ("/perks/perks-survive-a-save", test_perks_survive_a_save);
  return g_test_run ();
}
