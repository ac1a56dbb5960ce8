/* Tests of Labyrinth's sounds, and of when they are heard. */
#include "devices/rendering.h"
#include "games/labyrinth/picture.h"
#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/view/sound-tables.h"
#include "games/labyrinth/view/sounds.h"
#include "view/hearing.h"

#define WAIT ((GkInput) { 0 })
#define RUN_RIGHT ((GkInput) { .held = GK_RIGHT })

static Hearing *
listen_to (Labyrinth *game)
{
  return hearing_new (&labyrinth_rules, &labyrinth_sounds, game, GK_HOST);
}

static void
test_every_sound_is_heard_without_a_click (void)
{
  check_sound_rows (lab_enemy_sounds);
  for (int i = 0; i < lab_items.length; i++)
    check_sound (lab_find_pickup_sound (i));
  check_sound_rows (lab_noisy_floor_sounds);
  check_sounds (lab_event_sounds, LAB_N_EVENTS);
  check_sounds (lab_state_sounds, LAB_N_SOUNDS);
}

static void
test_each_enemy_item_and_floor_has_its_own_sound (void)
{
  g_autofree const GkSound **items = g_new (const GkSound *, lab_items.length);

  for (int i = 0; i < lab_items.length; i++)
    items[i] = lab_find_pickup_sound (i);
  check_all_differ (items, lab_items.length);
  check_all_differ (lab_state_sounds, LAB_N_SOUNDS);
  check_entries_differ (&lab_enemy_kinds, lab_enemy_sounds);
  check_entries_differ (&lab_themes, lab_noisy_floor_sounds);
  check_footsteps (&lab_themes, lab_footsteps);
}

static void
test_chaser_barks_once_from_its_side (void)
{
  const char *pictures[] = { "########\n#c!..@.#\n########\n", "########\n#.@..!c#\n########\n" };
  const GkSound *bark = gk_sound_find (lab_enemy_sounds, "chaser");

  for (int side = 0; side < 2; side++)
    {
      g_autoptr (Labyrinth) game = labyrinth_from_picture (pictures[side]);
      g_autoptr (Hearing) hearing = listen_to (game);
      GkCue cue;

      hearing_play (hearing, WAIT, 25);
      g_assert_cmpint (hearing_count (hearing, bark), ==, 1);
      cue = hearing_get (hearing, bark);
      g_assert_true (gk_cue_is_warning (&cue));
      g_assert_cmpfloat (side == 0 ? -cue.pan : cue.pan, >, 0.4);
    }
}

static void
test_patroller_is_heard_as_it_passes_but_is_no_warning (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("##########\n"
                                                       "#!......p#\n"
                                                       "#@########\n"
                                                       "##########\n");
  g_autoptr (Hearing) hearing = listen_to (game);

  hearing_play (hearing, WAIT, 3 * LAB_TICK_HZ);
  g_assert_cmpint (hearing->cues->len, ==, 1);
  g_assert_true (hearing_get (hearing, gk_sound_find (lab_enemy_sounds, "patroller")).is_harmless);
}

static void
test_each_cell_is_a_footstep_and_noisy_floor_is_loud (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n#@..~..#\n########\n");
  g_autoptr (Hearing) hearing = listen_to (game);
  const char *theme = lab_level_get_theme (game->maze->level)->entry.id;

  hearing_play (hearing, RUN_RIGHT, 3 * LAB_TICK_HZ);
  g_assert_cmpint (hearing_count (hearing, gk_sound_find (lab_footsteps, theme)), ==, 4);
  g_assert_cmpint (hearing_count (hearing, gk_sound_find (lab_noisy_floor_sounds, theme)), ==, 1);
  g_assert_cmpfloat (g_array_index (hearing->cues, GkCue, 0).detune, !=,
                     g_array_index (hearing->cues, GkCue, 1).detune);
}

static void
test_coins_climb_the_scale_and_a_ruby_goes_on_with_it (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#######\n#@ooo$#\n#######\n");
  g_autoptr (Hearing) hearing = listen_to (game);

  hearing_play (hearing, RUN_RIGHT, LAB_TICK_HZ);
  g_assert_cmpint (hearing_get (hearing, lab_find_pickup_sound (LAB_ITEM_COIN)).step, ==, 2);
  g_assert_cmpint (hearing_get (hearing, lab_find_pickup_sound (LAB_ITEM_RUBY)).step, ==, 3);
}

static void
test_only_a_near_gate_is_heard_to_shut_and_open (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("################\n"
                                                       "#=.@.........=.#\n"
                                                       "################\n");
  g_autoptr (Hearing) hearing = listen_to (game);

  hearing_play (hearing, WAIT, LAB_GATE_CYCLE_TICKS);
  g_assert_cmpint (hearing->cues->len, ==, 2);
  g_assert_cmpfloat (hearing_get (hearing, lab_state_sounds[LAB_SOUND_GATE_SHUTS]).pan, <, 0);
  g_assert_cmpfloat (hearing_get (hearing, lab_state_sounds[LAB_SOUND_GATE_OPENS]).pan, <, 0);
}

static void
test_decoy_is_wound_up_and_rattles_where_it_lies (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n#@.....#\n########\n");
  g_autoptr (Hearing) hearing = listen_to (game);

  game->world.decoys = 1;
  hearing_play (hearing, (GkInput) { .action = TRUE }, 1);
  hearing_play (hearing, RUN_RIGHT, 2 * LAB_DECOY_TICKS);
  g_assert_cmpint (hearing_count (hearing, lab_state_sounds[LAB_SOUND_DECOY_DROPPED]), ==, 1);
  g_assert_cmpint (hearing_count (hearing, lab_state_sounds[LAB_SOUND_DECOY_RATTLES]), ==, 9);
  g_assert_cmpfloat (hearing_get (hearing, lab_state_sounds[LAB_SOUND_DECOY_RATTLES]).pan, <, 0);
}

static void
test_heart_beats_once_when_one_is_left (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("######\n#@!.c#\n######\n");
  g_autoptr (Hearing) hearing = listen_to (game);

  for (int tick = 0; tick < 60 * LAB_TICK_HZ && game->hearts > 0; tick++)
    {
      g_assert_cmpint (hearing_count (hearing, &gk_sound_heartbeat), ==, game->hearts == 1);
      hearing_play (hearing, WAIT, 1);
    }
  g_assert_cmpint (hearing_count (hearing, &gk_sound_hurt), ==, LAB_START_HEARTS);
}

static void
test_warden_is_heard_to_wake (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n#@W...6#\n########\n");
  g_autoptr (Hearing) hearing = listen_to (game);

  hearing_play (hearing, RUN_RIGHT, LAB_HERO_TICKS_PER_CELL);
  g_assert_cmpint (hearing_count (hearing, gk_sound_find (lab_enemy_sounds, "golem")), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/labyrinth/sounds/every-sound-is-heard-without-a-click",
                   test_every_sound_is_heard_without_a_click);
  g_test_add_func ("/labyrinth/sounds/each-enemy-item-and-floor-has-its-own-sound",
                   test_each_enemy_item_and_floor_has_its_own_sound);
  g_test_add_func ("/labyrinth/sounds/chaser-barks-once-from-its-side",
                   test_chaser_barks_once_from_its_side);
  g_test_add_func ("/labyrinth/sounds/patroller-is-heard-as-it-passes-but-is-no-warning",
                   test_patroller_is_heard_as_it_passes_but_is_no_warning);
  g_test_add_func ("/labyrinth/sounds/each-cell-is-a-footstep-and-noisy-floor-is-loud",
                   test_each_cell_is_a_footstep_and_noisy_floor_is_loud);
  g_test_add_func ("/labyrinth/sounds/coins-climb-the-scale-and-a-ruby-goes-on-with-it",
                   test_coins_climb_the_scale_and_a_ruby_goes_on_with_it);
  g_test_add_func ("/labyrinth/sounds/only-a-near-gate-is-heard-to-shut-and-open",
                   test_only_a_near_gate_is_heard_to_shut_and_open);
  g_test_add_func ("/labyrinth/sounds/decoy-is-wound-up-and-rattles-where-it-lies",
                   test_decoy_is_wound_up_and_rattles_where_it_lies);
  g_test_add_func ("/labyrinth/sounds/heart-beats-once-when-one-is-left",
                   test_heart_beats_once_when_one_is_left);
  g_test_add_func ("/labyrinth/sounds/warden-is-heard-to-wake", test_warden_is_heard_to_wake);
  return g_test_run ();
}
