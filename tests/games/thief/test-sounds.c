/* Tests of Jewel Thief's sounds, and of when they are heard. */
#include "devices/rendering.h"
#include "games/thief/arena.h"
#include "games/thief/rules/bosses.h"
#include "games/thief/rules/dangers.h"
#include "games/thief/rules/guard-kinds.h"
#include "games/thief/view/sound-tables.h"
#include "games/thief/view/sounds.h"
#include "support.h"
#include "view/hearing.h"

static Hearing *
listen_to (Thief *game)
{
  return hearing_new (&thief_rules, &thief_sounds, game, GK_HOST);
}

static void
move_to (Hearing *hearing, int x, int y, int ticks)
{
  hearing_play (hearing, (GkInput) { .command = THIEF_POINT, .x = THIEF_PX (x), .y = THIEF_PX (y) },
                ticks);
}

static void
test_every_sound_is_heard_without_a_click (void)
{
  check_sound_rows (thief_guard_sounds);
  check_sound_rows (thief_boss_sounds);
  check_sound_rows (thief_danger_sounds);
  check_sounds (thief_attack_sounds, THIEF_N_ATTACK_SOUNDS);
  check_sounds (thief_event_sounds, THIEF_N_EVENTS);
  check_sounds (thief_state_sounds, THIEF_N_SOUNDS);
}

static void
test_each_guard_boss_danger_gem_and_floor_has_its_own_sound (void)
{
  check_entries_differ (&thief_guards, thief_guard_sounds);
  check_entries_differ (&thief_bosses, thief_boss_sounds);
  check_entries_differ (&thief_dangers, thief_danger_sounds);
  check_entries_differ (&thief_gems, gk_treasure_sounds);
  check_all_differ (thief_attack_sounds + THIEF_MOVE_CHARGE,
                    THIEF_N_ATTACK_SOUNDS - THIEF_MOVE_CHARGE);
  check_footsteps (&thief_themes, thief_footsteps);
}

static void
test_flick_rings_its_gems_in_turn_across_the_arena (void)
{
  g_autofree Thief *game = new_arena ();
  g_autoptr (Hearing) hearing = listen_to (game);
  GkCue ruby, emerald;

  add_gem (game, THIEF_RUBY, 200, 100);
  add_gem (game, THIEF_EMERALD, 900, 100);
  move_to (hearing, 1000, 100, 1);
  ruby = hearing_get (hearing, gk_sound_find (gk_treasure_sounds, "ruby"));
  emerald = hearing_get (hearing, gk_sound_find (gk_treasure_sounds, "emerald"));
  g_assert_true (ruby.pan < -0.4 && emerald.pan > 0.4);
  g_assert_cmpint (emerald.step, ==, ruby.step + 1);
  g_assert_cmpint (emerald.delay_ms, >, ruby.delay_ms);
}

static void
test_chain_is_heard_to_break (void)
{
  g_autofree Thief *game = new_arena ();
  g_autoptr (Hearing) hearing = listen_to (game);

  for (int i = 0; i < 8; i++)
    add_gem (game, THIEF_TOPAZ, 200 + 50 * i, 100);
  move_to (hearing, 700, 100, 10);
  g_assert_cmpint (hearing_count (hearing, &gk_sound_multiplier), ==, 1);
  g_assert_cmpint (hearing_count (hearing, &gk_sound_chain_break), ==, 0);
  move_to (hearing, 700, 100, THIEF_CHAIN_TICKS);
  g_assert_cmpint (hearing_count (hearing, &gk_sound_chain_break), ==, 1);
}

static void
test_border_crackles_and_then_warns (void)
{
  g_autofree Thief *game = new_arena ();
  g_autoptr (Hearing) hearing = listen_to (game);
  const GkSound *border = thief_state_sounds[THIEF_SOUND_BORDER];
  GkCue near, nearer;

  move_to (hearing, 100, 100, 20);
  g_assert_cmpint (hearing_count (hearing, border), ==, 0);
  move_to (hearing, 60, 100, 20);
  near = hearing_get (hearing, border);
  move_to (hearing, 25, 100, 1);
  nearer = hearing_get (hearing, border);
  g_assert_cmpint (game->hits, ==, 0);
  g_assert_false (gk_cue_is_warning (&near));
  g_assert_true (gk_cue_is_warning (&nearer));
  g_assert_true (nearer.detune > near.detune && nearer.pan < -0.6);
}

static void
test_bark_is_a_warning_only_from_a_near_dog (void)
{
  for (int x = 200; x <= 900; x += 700)
    {
      g_autofree Thief *game = new_arena ();
      g_autoptr (Hearing) hearing = listen_to (game);
      const GkSound *bark = gk_sound_find (thief_guard_sounds, "hound");

      add_guard (game, THIEF_HOUND, x, 100, 0, 0);
      move_to (hearing, 100, 100, thief_guard_kind (THIEF_HOUND)->cycle_ticks);
      g_assert_cmpint (hearing_count (hearing, bark), ==, 1);
      g_assert_cmpint (hearing_get (hearing, bark).is_harmless, ==, x == 900);
    }
}

static void
test_heart_beats_when_a_hit_leaves_one (void)
{
  g_autofree Thief *game = new_arena ();
  g_autoptr (Hearing) hearing = listen_to (game);

  game->lives = 2;
  add_guard (game, THIEF_WATCHMAN, 300, 100, 0, 0);
  move_to (hearing, 100, 100, 10);
  g_assert_cmpint (hearing_count (hearing, &gk_sound_heartbeat), ==, 0);
  move_to (hearing, 400, 100, 5 * THIEF_TICK_HZ);
  g_assert_cmpint (game->lives, ==, 1);
  g_assert_cmpint (hearing_count (hearing, &gk_sound_heartbeat), ==, 1);
}

static void
test_each_vault_has_its_boss_its_danger_and_footsteps (void)
{
  for (int theme = 0; theme < THIEF_N_THEMES; theme++)
    {
      g_autofree Thief *game = create_state (&thief_rules, 1, (theme + 1) * THIEF_STAGES_PER_THEME);
      g_autoptr (Hearing) hearing = listen_to (game);

      game->lives = 50;
      hearing_play_bot (hearing, 10 * THIEF_TICK_HZ);
      g_assert_cmpint (
        hearing_count (
          hearing, gk_sound_find (thief_boss_sounds, gk_content_get (&thief_bosses, theme)->id)),
        >, 1);
      g_assert_cmpint (
        hearing_count (
          hearing, gk_sound_find (thief_danger_sounds, gk_content_get (&thief_dangers, theme)->id)),
        >, 0);
      g_assert_cmpint (hearing_count (hearing, thief_footsteps[theme].sound), >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thief/sounds/every-sound-is-heard-without-a-click",
                   test_every_sound_is_heard_without_a_click);
  g_test_add_func ("/thief/sounds/each-guard-boss-danger-gem-and-floor-has-its-own-sound",
                   test_each_guard_boss_danger_gem_and_floor_has_its_own_sound);
  g_test_add_func ("/thief/sounds/flick-rings-its-gems-in-turn-across-the-arena",
                   test_flick_rings_its_gems_in_turn_across_the_arena);
  g_test_add_func ("/thief/sounds/chain-is-heard-to-break", test_chain_is_heard_to_break);
  g_test_add_func ("/thief/sounds/border-crackles-and-then-warns",
                   test_border_crackles_and_then_warns);
  g_test_add_func ("/thief/sounds/bark-is-a-warning-only-from-a-near-dog",
                   test_bark_is_a_warning_only_from_a_near_dog);
  g_test_add_func ("/thief/sounds/heart-beats-when-a-hit-leaves-one",
                   test_heart_beats_when_a_hit_leaves_one);
  g_test_add_func ("/thief/sounds/each-vault-has-its-boss-its-danger-and-footsteps",
                   test_each_vault_has_its_boss_its_danger_and_footsteps);
  return g_test_run ();
}
