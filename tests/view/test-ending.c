/* Tests of what the page that ends a run is made from: its moments and its words. */
#include "core/replay/gk-recorder.h"
#include "games/dungeon/dungeon.h"
#include "games/gk-views.h"
#include "games/labyrinth/labyrinth.h"
#include "games/thief/thief.h"
#include "model/storage/gk-characters.h"
#include "recording.h"
#include "view/ending/gk-moments.h"
#include "view/ending/gk-way-out-text.h"

#define MAX_STEPS 100000
#define WAIT { .action = TRUE }

static GkMoments *
choose_moments (GkReplay *replay, int player)
{
  return gk_moments_choose (
    replay, gk_view_for (replay->rules)->ending,
    &(GkMoment) { .player = player, .character = gk_character_find (NULL) });
}

/* Plays @inputs on @game, which is at @step. */
static GkReplay *
record_dungeon (Dungeon *game, int step, const GkInput *inputs, int n_inputs)
{
  GkSetup setup = gk_setup_new (game->n_heroes > 1 ? dungeon_rules.coop : &dungeon_rules, 1, 1);
  g_autoptr (GkRecorder) recorder = gk_recorder_new (&setup, game, step);

  for (int i = 0; i < n_inputs; i++)
    {
      setup.rules->step (game, &inputs[i], NULL);
      gk_recorder_add_step (recorder, &inputs[i], game);
    }
  return gk_replay_copy (gk_recorder_get_replay (recorder));
}

/* A new run, with a goblin that is after the hero on the first free cell beside them. */
static Dungeon *
new_fight (const GkRules *rules, int player)
{
  GkSetup setup = gk_setup_new (rules, 1, 1);
  Dungeon *game = rules->create (&setup);
  int cell = dun_find_nearest (game, game->heroes[player].body.cell, dun_is_free);

  game->n_monsters = 0;
  dun_add_monster (game, gk_content_find (&dun_monsters, "goblin"), cell)->alert_turns =
    DUN_ALERT_TURNS;
  game->heroes[player].body.hp = 1;
  return game;
}

static void
assert_caption (const GkRules *rules, const GkMoment *moment, const char *pattern)
{
  g_autofree char *caption = gk_view_for (rules)->ending->caption (moment);

  if (!g_pattern_match_simple (pattern, caption))
    g_error ("“%s” is not “%s”", caption, pattern);
}

static void
test_moments_lead_up_to_the_death (gconstpointer data)
{
  const GkRules *rules = data;

  for (guint64 seed = 1; seed <= 3; seed++)
    {
      GkSetup setup = gk_setup_new (rules, seed, 1);
      g_autoptr (GkReplay) replay = record_run (&setup, rules->bot->reckless, MAX_STEPS, 0);
      g_autoptr (GkMoments) chosen = choose_moments (replay, GK_HOST);
      GkStatus end = rules->status (chosen->moments[GK_N_MOMENTS - 1].state);

      g_assert_cmpint (chosen->count, ==, GK_N_MOMENTS);
      g_assert_cmpint (end.outcome, ==, GK_LOST);
      g_assert_cmpint (chosen->steps[GK_N_MOMENTS - 1], ==, replay->last_step);
      for (int i = 0; i < GK_N_MOMENTS - 1; i++)
        {
          g_autofree char *caption = gk_view_for (rules)->ending->caption (&chosen->moments[i]);

          g_assert_cmpint (chosen->steps[i], <, chosen->steps[i + 1]);
          g_assert_cmpint (rules->status (chosen->moments[i].state).level, ==, end.level);
          g_assert_cmpint (rules->status (chosen->moments[i].state).lives, >, 0);
          g_assert_true (g_str_has_suffix (caption, "."));
        }
    }
}

static void
test_last_caption_names_the_cause (gconstpointer data)
{
  const GkRules *rules = data;
  GkSetup setup = gk_setup_new (rules, 1, 1);
  g_autoptr (GkReplay) replay = record_run (&setup, rules->bot->reckless, MAX_STEPS, 0);
  g_autoptr (GkMoments) chosen = choose_moments (replay, GK_HOST);
  const GkMoment *last = &chosen->moments[chosen->count - 1];
  g_autofree char *caption = gk_view_for (rules)->ending->caption (last);

  g_assert_nonnull (strstr (caption, rules->status (last->state).cause->name));
}

static void
test_caption_says_how_far_the_enemy_is (void)
{
  GkSetup setup = gk_setup_new (&labyrinth_rules, 1, 4);
  g_autoptr (Labyrinth) game = labyrinth_rules.create (&setup);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  GkMoment moment = { .state = game, .events = events };
  LabEnemy *enemy = &game->world.enemies[0];

  for (int i = 0; i < game->maze->n_enemies; i++)
    game->world.enemies[i].state = LAB_GONE;
  assert_caption (&labyrinth_rules, &moment, "No enemy is near.");
  *enemy = (LabEnemy) { .mover.cell = game->world.hero.cell + 3, .state = LAB_CALM };
  assert_caption (&labyrinth_rules, &moment, "* is 3 cells away.");
  *enemy = (LabEnemy) { .mover.cell = game->world.hero.cell + 1, .state = LAB_HUNTING };
  assert_caption (&labyrinth_rules, &moment, "* is after you, 1 cell away.");
}

static void
test_run_that_ends_just_after_loading_has_fewer_moments (void)
{
  g_autofree Dungeon *game = new_fight (&dungeon_rules, GK_HOST);
  g_autoptr (GkReplay) replay = record_dungeon (game, 40, (GkInput[]) { WAIT }, 1);
  g_autoptr (GkMoments) chosen = choose_moments (replay, GK_HOST);

  g_assert_cmpint (chosen->count, ==, 2);
  g_assert_cmpint (chosen->steps[0], ==, 40);
  assert_caption (&dungeon_rules, &chosen->moments[0], "No harm comes to you.");
  assert_caption (&dungeon_rules, &chosen->moments[1], "Goblin hits you for *.");
}

static void
test_fallen_player_is_shown_the_friend (void)
{
  g_autofree Dungeon *game = new_fight (dungeon_rules.coop, GK_FRIEND);
  g_autoptr (GkReplay) replay = NULL;
  g_autoptr (GkMoments) hosts = NULL;
  g_autoptr (GkMoments) friends = NULL;

  game->heroes[GK_HOST].body.hp = 0;
  replay = record_dungeon (game, 0, &(GkInput) { .action = TRUE, .player = GK_FRIEND }, 1);
  g_assert_cmpint (game->outcome, ==, GK_LOST);
  hosts = choose_moments (replay, GK_HOST);
  friends = choose_moments (replay, GK_FRIEND);
  g_assert_cmpint (gk_view_for (&dungeon_rules)->ending->get_health (&hosts->moments[0]), ==, 1);
  assert_caption (&dungeon_rules, &hosts->moments[1], "Your friend takes * damage.");
  assert_caption (&dungeon_rules, &friends->moments[1], "Goblin hits you for *.");
}

static void
assert_way_out_is_described (const GkInput *inputs, int n_inputs, const char *expected)
{
  g_autofree Dungeon *game = new_fight (&dungeon_rules, GK_HOST);
  g_autofree Dungeon *other = NULL;
  g_autoptr (GkReplay) lost = NULL;
  g_autoptr (GkReplay) way_out = NULL;
  g_autofree char *text = NULL;

  game->turn = game->heroes[0].turns = 7;
  game->heroes[0].pack[0] = dun_item_new ("healing", 2);
  other = g_memdup2 (game, sizeof *game);
  lost = record_dungeon (game, 7, (GkInput[]) { WAIT }, 1);
  way_out = record_dungeon (other, 7, inputs, n_inputs);
  text = gk_way_out_describe (lost, way_out, gk_view_for (&dungeon_rules)->ending);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_way_out_names_only_what_it_uses (void)
{
  assert_way_out_is_described ((GkInput[]) { { .pressed = GK_UP } }, 1,
                               "There was a way out on turn 7.");
  assert_way_out_is_described ((GkInput[]) { { .command = DUN_USE }, { .command = DUN_USE } }, 2,
                               "There was a way out on turn 7. It uses: Healing Potion.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/ending/moments/dungeon", &dungeon_rules,
                        test_moments_lead_up_to_the_death);
  g_test_add_data_func ("/ending/moments/labyrinth", &labyrinth_rules,
                        test_moments_lead_up_to_the_death);
  g_test_add_data_func ("/ending/moments/thief", &thief_rules, test_moments_lead_up_to_the_death);
  g_test_add_data_func ("/ending/cause/labyrinth", &labyrinth_rules,
                        test_last_caption_names_the_cause);
  g_test_add_data_func ("/ending/cause/thief", &thief_rules, test_last_caption_names_the_cause);
  g_test_add_func ("/ending/enemy-distance", test_caption_says_how_far_the_enemy_is);
  g_test_add_func ("/ending/just-after-loading",
                   test_run_that_ends_just_after_loading_has_fewer_moments);
  g_test_add_func ("/ending/fallen-player", test_fallen_player_is_shown_the_friend);
  g_test_add_func ("/ending/way-out-text", test_way_out_names_only_what_it_uses);
  return g_test_run ();
}
