/* Tests of Dungeon's sounds, and of when they are heard. */
#include "devices/rendering.h"
#include "games/dungeon/picture.h"
#include "games/dungeon/view/sound-tables.h"
#include "games/dungeon/view/sounds.h"
#include "support.h"
#include "view/hearing.h"

#define WAIT ((GkInput) { .action = TRUE })
#define GO_RIGHT ((GkInput) { .pressed = GK_RIGHT })

static Hearing *
listen_to (Dungeon *game)
{
  return hearing_new (&dungeon_rules, &dungeon_sounds, game, GK_HOST);
}

static void
test_every_sound_is_heard_without_a_click (void)
{
  check_sound_rows (dun_monster_sounds);
  check_sounds (dun_ability_sounds, DUN_N_ABILITIES);
  check_sounds (dun_item_sounds, DUN_GOLD);
  check_sounds (dun_condition_sounds, DUN_N_CONDITIONS);
  check_sounds (dun_tile_sounds, DUN_N_TILES);
  check_sounds (dun_tile_footsteps, DUN_N_TILES);
  check_sounds (dun_event_sounds, DUN_N_EVENTS);
  check_sounds (dun_hero_event_sounds, DUN_N_EVENTS);
}

static void
test_each_monster_ability_condition_and_zone_has_its_own_sound (void)
{
  check_entries_differ (&dun_monsters, dun_monster_sounds);
  check_all_differ (dun_ability_sounds, DUN_N_ABILITIES);
  check_all_differ (dun_item_sounds, DUN_GOLD);
  check_all_differ (dun_condition_sounds, DUN_N_CONDITIONS);
  check_footsteps (&dun_zones, dun_zone_footsteps);
}

static void
test_monsters_that_notice_are_heard_in_turn_from_their_sides (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#########\n#...@...#\n#########\n", "rat");
  g_autoptr (Hearing) hearing = listen_to (game);
  GkCue goblin, wolf;

  dun_add_monster (game, gk_content_find (&dun_monsters, "goblin"), dun_cell (2, 1));
  dun_add_monster (game, gk_content_find (&dun_monsters, "wolf"), dun_cell (6, 1));
  hearing_play (hearing, WAIT, 1);
  goblin = hearing_get (hearing, gk_sound_find (dun_monster_sounds, "goblin"));
  wolf = hearing_get (hearing, gk_sound_find (dun_monster_sounds, "wolf"));
  g_assert_true (gk_cue_is_warning (&goblin) && gk_cue_is_warning (&wolf));
  g_assert_true (goblin.pan < 0 && wolf.pan > 0);
  g_assert_cmpint (goblin.delay_ms, !=, wolf.delay_ms);
}

static void
test_footsteps_follow_the_terrain (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@...#\n######\n", "rat");
  g_autoptr (Hearing) hearing = listen_to (game);

  game->tiles[dun_cell (3, 1)] = DUN_WATER;
  hearing_play (hearing, WAIT, 1);
  hearing_play (hearing, GO_RIGHT, 5);
  g_assert_cmpint (hearing->cues->len, ==, 3);
  g_assert_cmpint (hearing_count (hearing, dun_tile_footsteps[DUN_WATER]), ==, 1);
}

static void
test_gate_is_heard_to_hold_and_to_open (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@..#\n#####\n", "rat");
  g_autoptr (Hearing) hearing = listen_to (game);

  game->tiles[dun_cell (2, 1)] = DUN_GATE;
  hearing_play (hearing, GO_RIGHT, 1);
  game->keys = 1;
  hearing_play (hearing, GO_RIGHT, 1);
  g_assert_cmpint (hearing_count (hearing, &gk_sound_locked), ==, 1);
  g_assert_cmpint (hearing_count (hearing, dun_tile_sounds[DUN_GATE]), ==, 1);
}

static void
test_heart_beats_from_a_third_of_full_health (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####\n#@m#\n####\n", "goblin");
  g_autoptr (Hearing) hearing = listen_to (game);

  for (int turn = 0; turn < 50 && HERO (game)->hp > 10; turn++)
    {
      g_assert_cmpint (hearing_count (hearing, &gk_sound_heartbeat), ==, 0);
      hearing_play (hearing, WAIT, 1);
    }
  g_assert_cmpint (hearing_count (hearing, &gk_sound_heartbeat), ==, 1);
}

static void
test_blow_to_the_friend_is_no_warning (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n#@..&m#\n#######\n", "goblin");
  g_autoptr (Hearing) hearing = listen_to (game);

  hearing_play (hearing, WAIT, 1);
  hearing_play (hearing, (GkInput) { .action = TRUE, .player = GK_FRIEND }, 1);
  g_assert_true (hearing_get (hearing, &gk_sound_hurt).is_harmless);
  g_assert_cmpfloat (hearing_get (hearing, &gk_sound_hurt).pan, >, 0);
}

static void
test_climb_has_coins_abilities_and_a_guardian (void)
{
  g_autofree Dungeon *game = create_state (&dungeon_rules, 1, 1);
  g_autoptr (Hearing) hearing = listen_to (game);
  DunAbility ability = dun_kit (game->heroes[0].kit)->abilities[0];

  hearing_play_bot (hearing, 1500);
  g_assert_cmpint (hearing_count (hearing, gk_sound_find (gk_treasure_sounds, "coin")), >, 0);
  g_assert_cmpint (hearing_count (hearing, dun_ability_sounds[ability]), >, 0);
  g_assert_cmpint (hearing_count (hearing, gk_sound_find (dun_monster_sounds, "rat-king")), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dungeon/sounds/every-sound-is-heard-without-a-click",
                   test_every_sound_is_heard_without_a_click);
  g_test_add_func ("/dungeon/sounds/each-monster-ability-condition-and-zone-has-its-own-sound",
                   test_each_monster_ability_condition_and_zone_has_its_own_sound);
  g_test_add_func ("/dungeon/sounds/monsters-that-notice-are-heard-in-turn-from-their-sides",
                   test_monsters_that_notice_are_heard_in_turn_from_their_sides);
  g_test_add_func ("/dungeon/sounds/footsteps-follow-the-terrain",
                   test_footsteps_follow_the_terrain);
  g_test_add_func ("/dungeon/sounds/gate-is-heard-to-hold-and-to-open",
                   test_gate_is_heard_to_hold_and_to_open);
  g_test_add_func ("/dungeon/sounds/heart-beats-from-a-third-of-full-health",
                   test_heart_beats_from_a_third_of_full_health);
  g_test_add_func ("/dungeon/sounds/blow-to-the-friend-is-no-warning",
                   test_blow_to_the_friend_is_no_warning);
  g_test_add_func ("/dungeon/sounds/climb-has-coins-abilities-and-a-guardian",
                   test_climb_has_coins_abilities_and_a_guardian);
  return g_test_run ();
}
