/* Tests that the forecast of a duel matches the real fight. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/forecast.h"
#include "games/dungeon/rules/hero.h"
#include "support.h"

static DunItem
random_gear (GkRandom *random, DunItemClass class)
{
  GkPick pick = gk_pick_new (random);

  for (int kind = 0; kind < dun_items.length; kind++)
    if (dun_item_kind (kind)->class == class)
      gk_pick_offer (&pick, kind, 0);
  return (DunItem) { pick.best, 1, class == DUN_RING ? 0 : gk_random_below (random, 4) };
}

static void
randomise_state (Dungeon *game, DunActor *actor, GkRandom *random)
{
  if (gk_random_chance (random, 50))
    actor->hp = gk_random_between (random, 1, actor->powers.hp);
  for (int i = 0; i < DUN_N_CONDITIONS; i++)
    if (gk_random_chance (random, 10) && (i != DUN_STUNNED || actor->kind != DUN_HERO))
      actor->conditions[i] = gk_random_between (random, 1, 6);
  actor->blows = gk_random_below (random, 3);
  if (gk_random_chance (random, 25))
    game->tiles[actor->cell] = DUN_WATER;
}

static const char open_room[] = "########\n"
                                "#......#\n"
                                "#..@m..#\n"
                                "#......#\n"
                                "########\n";
static const char dead_end[] = "####\n"
                               "#@m#\n"
                               "####\n";

/* A random hero against the kind of monster that @seed selects. */
static Dungeon *
random_duel (const char *picture, int seed)
{
  GkRandom random = gk_random_new (seed, 0);
  Dungeon *game =
    dungeon_from_picture (picture, dun_monster_kind (seed % dun_monsters.length)->entry.id);
  DunHero *hero = &game->heroes[0];

  hero->kit = gk_random_below (&random, dun_kits.length);
  hero->extra_hp = gk_random_below (&random, 80);
  for (int slot = 0; slot < DUN_N_WORN; slot++)
    hero->worn[slot] = random_gear (&random, slot);
  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    hero->boons[boon] = gk_random_chance (&random, 20);
  hero->body.hp = G_MAXINT;
  dun_hero_refresh (hero);
  randomise_state (game, &hero->body, &random);
  randomise_state (game, &game->monsters[0], &random);
  game->monsters[0].cooldown = gk_random_below (&random, 4);
  return game;
}

static void
assert_duel_goes_as_forecast (Dungeon *game, const DunForecast *forecast)
{
  const DunActor *hero = HERO (game), *foe = &game->monsters[0];
  int kind = foe->kind, hp = hero->hp;
  int blows = 0;

  for (; hero->hp > 0 && foe->hp > 0 && foe->kind == kind && blows < 99; blows++)
    take_turns (game, "r");
  /* The boss's next form is another duel. */
  if (foe->kind != kind)
    game->monsters[0].hp = 0;
  while (foe->hp == 0 && hero->hp > 0 &&
         hero->conditions[DUN_POISONED] + hero->conditions[DUN_BURNING] > 0)
    take_turns (game, ".");
  g_assert_cmpint (blows, ==, forecast->blows);
  g_assert_cmpint (hp - hero->hp, ==, forecast->hp_lost);
  g_assert_cmpint (game->outcome == GK_LOST, ==, forecast->end == DUN_DUEL_LOST);
}

/* In a dead end the forecast must always be exact. In an open room it must be exact whenever it
 * lists no omissions. */
static void
test_forecast_equals_the_duel_that_follows (void)
{
  int n_seeds = sweep_size (2000, 100000);
  int n_in_the_open = 0;

  for (int seed = 0; seed < n_seeds; seed++)
    {
      g_autofree Dungeon *cornered = random_duel (dead_end, seed);
      g_autofree Dungeon *roomy = random_duel (open_room, seed);
      DunForecast forecast = dun_forecast (roomy, &roomy->heroes[0], &roomy->monsters[0]);

      assert_duel_goes_as_forecast (cornered, &forecast);
      if (forecast.omissions == 0)
        assert_duel_goes_as_forecast (roomy, &forecast);
      n_in_the_open += forecast.omissions == 0;
    }
  g_assert_cmpint (n_in_the_open, >, n_seeds / 2);
}

static void
test_forecast_of_a_plain_duel_is_plain_arithmetic (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@..m#\n######\n", "goblin");
  DunForecast forecast = dun_forecast (game, &game->heroes[0], &game->monsters[0]);

  g_assert_cmpint (forecast.blows, ==, 3);
  g_assert_cmpint (forecast.its_blows, ==, 2);
  g_assert_cmpint (forecast.hp_lost, ==, 6);
  g_assert_cmphex (forecast.omissions, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forecast/forecast-equals-the-duel-that-follows",
                   test_forecast_equals_the_duel_that_follows);
  g_test_add_func ("/forecast/forecast-of-a-plain-duel-is-plain-arithmetic",
                   test_forecast_of_a_plain_duel_is_plain_arithmetic);
  return g_test_run ();
}
