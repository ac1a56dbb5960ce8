/* Tests of what each game asks of the music. */
#include "config.h"
#include "games/dungeon/picture.h"
#include "games/gk-games.h"
#include "games/gk-views.h"
#include "games/labyrinth/picture.h"
#include "games/thief/arena.h"
#include "games/thief/rules/chain.h"

static GkMood
read_mood (const GkRules *rules, const GkState *state)
{
  return gk_view_for (rules)->read_mood (state, GK_HOST);
}

static void
assert_has_piece (const GkRules *rules, const char *name)
{
  g_autofree char *path = g_strdup_printf (RESOURCE_PATH "/music/%s-%s.mid", rules->id, name);
  g_autoptr (GError) error = NULL;

  g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, &error);
  g_assert_no_error (error);
}

static void
test_every_place_boss_and_ending_has_a_piece (void)
{
  for (const GkRules *const *game = gk_games; *game != NULL; game++)
    {
      GkSetup setup = gk_setup_new (*game, 1, 1);

      for (setup.level = 1; setup.level <= (*game)->n_levels; setup.level += 3)
        {
          GkState *state = (*game)->create (&setup);

          assert_has_piece (*game, (*game)->status (state).place->id);
          g_assert_cmpuint (read_mood (*game, state).layers, ==, 0);
          (*game)->free (state);
        }
      assert_has_piece (*game, "boss");
      assert_has_piece (*game, "victory");
      assert_has_piece (*game, "defeat");
    }
}

static void
test_labyrinth_follows_a_hunt_the_moonstone_and_the_last_heart (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("###########\n"
                                                       "#M@.....h.#\n"
                                                       "###########\n");

  g_assert_cmpuint (read_mood (&labyrinth_rules, game).layers, ==, 0);
  wait_seconds (game, 0.3);
  g_assert_cmpuint (read_mood (&labyrinth_rules, game).layers, ==, GK_LAYER_ACTION);
  walk (game, "l");
  g_assert_cmpuint (read_mood (&labyrinth_rules, game).layers, ==, GK_LAYER_LIFT);
  game->hearts = 1;
  game->world.streak = LAB_MAX_STREAK;
  g_assert_cmpuint (read_mood (&labyrinth_rules, game).layers, ==,
                    GK_LAYER_LIFT | GK_LAYER_STREAK | GK_LAYER_PERIL);
}

static gboolean
starts_with_boss (const GkRules *rules, int level)
{
  GkSetup setup = gk_setup_new (rules, 1, level);
  GkState *state = rules->create (&setup);
  gboolean faces_boss = read_mood (rules, state).faces_boss;

  rules->free (state);
  return faces_boss;
}

static void
test_boss_piece_waits_for_a_boss_that_is_awake (void)
{
  g_assert_false (starts_with_boss (&labyrinth_rules, 4));
  g_assert_true (starts_with_boss (&labyrinth_rules, 5));
  g_assert_false (starts_with_boss (&labyrinth_rules, 30));
  g_assert_false (starts_with_boss (&thief_rules, 2));
  g_assert_true (starts_with_boss (&thief_rules, 3));
  g_assert_false (starts_with_boss (&dungeon_rules, 3));
}

static void
test_thief_follows_the_multiplier_and_daring (void)
{
  g_autofree Thief *game = new_arena ();

  while (thief_get_multiplier (game) < 2)
    thief_chain_extend (game, NULL);
  g_assert_cmpuint (read_mood (&thief_rules, game).layers, ==, GK_LAYER_ACTION);
  while (thief_get_multiplier (game) < 5)
    thief_chain_extend (game, NULL);
  g_assert_cmpuint (read_mood (&thief_rules, game).layers, ==, GK_LAYER_ACTION | GK_LAYER_STREAK);
  thief_chain_break (game, NULL);
  game->meter = THIEF_FULL_METER;
  game->lives = 1;
  click (game);
  g_assert_cmpuint (read_mood (&thief_rules, game).layers, ==, GK_LAYER_LIFT | GK_LAYER_PERIL);
}

static void
test_dungeon_follows_a_fight_and_low_health (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####\n#@m#\n####\n", "rat");
  g_autofree Dungeon *arena = dungeon_from_picture ("######\n#@..m#\n######\n", "rat-king");

  g_assert_cmpuint (read_mood (&dungeon_rules, game).layers, ==, GK_LAYER_ACTION);
  take_turns (game, "r");
  HERO (game)->hp = 10;
  g_assert_cmpuint (read_mood (&dungeon_rules, game).layers, ==, GK_LAYER_PERIL);

  g_assert_true (read_mood (&dungeon_rules, arena).faces_boss);
  g_assert_cmpuint (read_mood (&dungeon_rules, arena).layers, ==, 0);
  arena->monsters[0].stage = 1;
  g_assert_cmpuint (read_mood (&dungeon_rules, arena).layers, ==, GK_LAYER_ACTION);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moods/every-place-boss-and-ending-has-a-piece",
                   test_every_place_boss_and_ending_has_a_piece);
  g_test_add_func ("/moods/labyrinth-follows-a-hunt-the-moonstone-and-the-last-heart",
                   test_labyrinth_follows_a_hunt_the_moonstone_and_the_last_heart);
  g_test_add_func ("/moods/boss-piece-waits-for-a-boss-that-is-awake",
                   test_boss_piece_waits_for_a_boss_that_is_awake);
  g_test_add_func ("/moods/thief-follows-the-multiplier-and-daring",
                   test_thief_follows_the_multiplier_and_daring);
  g_test_add_func ("/moods/dungeon-follows-a-fight-and-low-health",
                   test_dungeon_follows_a_fight_and_low_health);
  return g_test_run ();
}
