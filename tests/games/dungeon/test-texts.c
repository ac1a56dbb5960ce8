/* Tests of what previews, lists, cards and the log tell the player. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/event-text.h"
#include "games/dungeon/view/floor-text.h"
#include "games/dungeon/view/outcome-text.h"
#include "games/dungeon/view/texts.h"

#include <pango/pango.h>
#include <string.h>

#define VIEW(game) (&(DunViewpoint) { (game), &(game)->heroes[0] })
#define WAIT ((GkInput) { .action = TRUE })

/* Frees @text. */
static void
assert_says (char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_error ("“%s” is not “%s”", text, pattern);
  g_free (text);
}

static char *
describe_move (const Dungeon *game, GkInput input)
{
  g_autoptr (DunOutlook) outlook = dun_outlook_new (game, &game->heroes[0]);

  dun_outlook_point (outlook, game, &input);
  return dun_describe_outcome (VIEW (game), outlook);
}

static char *
describe_surroundings (const Dungeon *game)
{
  g_autoptr (DunOutlook) outlook = dun_outlook_new (game, &game->heroes[0]);

  return dun_describe_surroundings (VIEW (game), outlook);
}

/* Plays @input, and returns its line of the log. */
static char *
log_move (Dungeon *game, GkInput input)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autoptr (GString) line = g_string_new (NULL);
  int striker = DUN_HERO;
  char *text;

  dungeon_rules.step (game, &input, events);
  for (guint i = 0; i < events->len; i++)
    {
      const GkEvent *event = &g_array_index (events, GkEvent, i);
      g_autofree char *markup = dun_mark_up_event (event, striker, NULL);

      striker = event->kind == DUN_EVENT_STRIKES ? event->subject : DUN_HERO;
      if (markup != NULL)
        dun_text_add (line, " ", "%s", markup);
    }
  g_assert_true (pango_parse_markup (line->str, -1, 0, NULL, &text, NULL, NULL));
  return text;
}

/* Three goblins beside the hero, who each strike for @damage. */
static Dungeon *
new_siege (int damage)
{
  Dungeon *game = dungeon_from_picture ("#####\n#m@m#\n##m##\n#####\n", "goblin");

  for (int i = 0; i < game->n_monsters; i++)
    game->monsters[i].powers = (DunPowers) { .attack = damage + 1, .hp = game->monsters[i].hp };
  return game;
}

static void
test_fatal_turn_counts_every_attacker_and_the_healing (void)
{
  g_autofree Dungeon *game = new_siege (16);
  g_autofree DunPreview *drink = NULL;

  HERO (game)->hp = 10;
  game->heroes[0].pack[0] = dun_item_new ("healing", 1);
  assert_says (describe_surroundings (game), "Staying costs 48.*lose 16*lose 16*lose 16*");
  drink = dun_preview (game, &(GkInput) { .command = DUN_USE });
  g_assert_true (dun_preview_is_fatal (drink));
  assert_says (dun_describe_fatal_move (VIEW (game), drink),
               "You would lose 48 (Goblin 48), and you have 2? even after healing 1?.*");
}

static void
test_intents_are_unbraced_and_waiting_is_told_apart (void)
{
  g_autofree Dungeon *game = new_siege (5);

  HERO (game)->powers.talents = DUN_BIT (BRACE);
  assert_says (describe_surroundings (game), "Staying costs 15, or 6 if you wait*you lose 5*");
  take_turns (game, ".");
  g_assert_cmpint (HERO (game)->hp, ==, 30 - 6);
}

static void
test_effects_besides_damage_are_foretold_and_logged (void)
{
  static const struct
  {
    guint64 traits;
    const char *intent, *outcome, *log;
  } cases[] = {
    { DUN_BIT (SAPS), "*(−2 charges)*", "*You suffer: −2 charges.*", "*lose 2 charges.*" },
    { DUN_BIT (STEALS), "*(−20 gold)*", "*You suffer: −20 gold.*", "*steals 20 gold*" },
    { DUN_BIT (KNOCKS), "*(knocked back)*", "*You suffer: knocked back.*", "*are knocked back.*" },
    { DUN_BIT (CORRODES), "*(Corroded*", "*You suffer: Corroded*", "*armour corrodes.*" },
    { DUN_BIT (STUNS), "*(Stunned)*", "*You suffer: Stunned.*", "*You are stunned.*" },
    { DUN_BIT (POISONS), "*(Poisoned)*", "*You are then: Poisoned.*", "*You are poisoned.*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree Dungeon *game = dungeon_from_picture ("#####\n#.@m#\n#####\n", "goblin");

      game->monsters[0].powers.traits = cases[i].traits;
      game->monsters[0].blows = 2;
      game->heroes[0].charges[0] = 3;
      game->heroes[0].gold = 40;
      assert_says (describe_surroundings (game), cases[i].intent);
      assert_says (describe_move (game, WAIT), cases[i].outcome);
      assert_says (log_move (game, WAIT), cases[i].log);
    }
}

static void
test_drag_names_who_drags (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@..m#\n######\n", "goblin");

  game->monsters[0].powers.traits = DUN_BIT (PULLS);
  assert_says (describe_move (game, WAIT), "You suffer: dragged in (Goblin).");
  assert_says (log_move (game, WAIT), "Goblin drags you in.");
}

static void
test_shot_from_a_monster_that_the_step_reveals_is_named (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n"
                                                   "#####@#\n"
                                                   "#m....#\n"
                                                   "#######\n",
                                                   "snapvine");

  g_assert_false (game->visible[game->monsters[0].cell]);
  assert_says (log_move (game, (GkInput) { .pressed = GK_DOWN }), "Snapvine hits you for *");
}

static void
test_guardian_that_wakes_out_of_sight_is_named (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n#@R#.m#\n#######\n", "rat-king");

  game->monsters[0].alert_turns = 0;
  game->monsters[0].is_dormant = TRUE;
  assert_says (log_move (game, (GkInput) { .pressed = GK_RIGHT }),
               "The rune goes out. *Rat King wakes.");
}

static void
test_mark_that_a_new_stage_cancels_is_not_announced (void)
{
  for (int is_poisoned = FALSE; is_poisoned <= TRUE; is_poisoned++)
    {
      g_autofree Dungeon *game = dungeon_from_picture ("####\n#@m#\n####\n", "rat-king");
      DunActor *king = &game->monsters[0];
      g_autofree char *line = NULL;

      king->hp = king->powers.hp * dun_monster_kind (king->kind)->stages[0].hp_percent / 100 + 1;
      king->conditions[DUN_POISONED] = is_poisoned;
      line = log_move (game, WAIT);
      g_assert_cmpint (king->stage, ==, is_poisoned);
      g_assert_cmpint (strstr (line, "winds up") == NULL, ==, is_poisoned);
    }
}

static void
test_stairs_under_a_monster_are_still_told (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@.m#\n#####\n", "goblin");
  int cell = game->monsters[0].cell;

  game->tiles[cell] = game->known[cell] = DUN_STAIRS;
  assert_says (dun_describe_covered_stairs (VIEW (game), cell), "Stairs*: 2 right");
  game->monsters[0].hp = 0;
  g_assert_null (dun_describe_covered_stairs (VIEW (game), cell));
}

static void
test_monsters_out_of_sight_say_how_they_are_known (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@#.m#\n######\n", "viper");
  DunActor *viper = &game->monsters[0];
  g_autoptr (GPtrArray) listed = NULL;

  assert_says (dun_name_cell (VIEW (game), viper->cell), "* (heard)");
  viper->alert_turns = 0;
  viper->was_seen = TRUE;
  assert_says (dun_name_cell (VIEW (game), viper->cell), "* (remembered)");
  assert_says (describe_surroundings (game), "");
  listed = dun_list_perceived_monsters (VIEW (game));
  g_assert_cmpint (listed->len, ==, 0);
  HERO (game)->powers.talents = DUN_BIT (SENSES);
  assert_says (dun_name_cell (VIEW (game), viper->cell), "* (sensed)");
}

static void
test_gear_says_what_the_hero_already_has (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("###\n#@#\n###\n", NULL);
  DunHero *hero = &game->heroes[0];
  DunItem signet = dun_item_new ("signet", 1);

  hero->worn[DUN_RING] = signet;
  dun_hero_refresh (game, hero);
  g_assert_null (dun_describe_overlap (game, hero, &signet));
  hero->worn[DUN_RING] = dun_item_new ("ring-vigour", 1);
  hero->boons[gk_content_find (&dun_boons, "reaper")] = 1;
  assert_says (dun_describe_overlap (game, hero, &signet), "You already have Reaper, *stack.");
  assert_says (dun_describe_swap (game, hero, &signet), "*: −11 hit points");
}

static void
test_monster_out_of_sight_is_not_said_to_die (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (
    "######################\n#@#.................m#\n######################\n", "goblin");
  g_autoptr (DunOutlook) outlook = dun_outlook_new (game, game->heroes);
  DunIntent intent = dun_outlook_get_intent (outlook, game, game->monsters);

  g_assert_false (intent.dies);
  g_assert_cmpint (intent.loss, ==, 0);
}

static void
test_outcome_leaves_out_what_would_happen_anyway (void)
{
  g_autofree Dungeon *game =
    dungeon_from_picture ("##########\n#...@...m#\n##########\n", "goblin");

  game->monsters[0].conditions[DUN_BURNING] = 3;
  game->heroes[0].pack[0] = dun_item_new ("fire-flask", 1);
  assert_says (describe_move (game, (GkInput) { .command = DUN_USE, .x = 1, .y = 1 }),
               "No monster is hurt.*");
  game->heroes[0].pack[0] = dun_item_new ("javelin", 1);
  assert_says (describe_move (game, (GkInput) { .command = DUN_USE, .x = 8, .y = 1 }), "Goblin*");
  game->heroes[0].pack[0] = dun_item_new ("stoneskin", 1);
  assert_says (describe_move (game, (GkInput) { .command = DUN_USE, .x = GK_NO_CELL }), "You *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/texts/fatal-turn-counts-every-attacker-and-the-healing",
                   test_fatal_turn_counts_every_attacker_and_the_healing);
  g_test_add_func ("/texts/intents-are-unbraced-and-waiting-is-told-apart",
                   test_intents_are_unbraced_and_waiting_is_told_apart);
  g_test_add_func ("/texts/effects-besides-damage-are-foretold-and-logged",
                   test_effects_besides_damage_are_foretold_and_logged);
  g_test_add_func ("/texts/drag-names-who-drags", test_drag_names_who_drags);
  g_test_add_func ("/texts/shot-from-a-monster-that-the-step-reveals-is-named",
                   test_shot_from_a_monster_that_the_step_reveals_is_named);
  g_test_add_func ("/texts/guardian-that-wakes-out-of-sight-is-named",
                   test_guardian_that_wakes_out_of_sight_is_named);
  g_test_add_func ("/texts/mark-that-a-new-stage-cancels-is-not-announced",
                   test_mark_that_a_new_stage_cancels_is_not_announced);
  g_test_add_func ("/texts/stairs-under-a-monster-are-still-told",
                   test_stairs_under_a_monster_are_still_told);
  g_test_add_func ("/texts/monsters-out-of-sight-say-how-they-are-known",
                   test_monsters_out_of_sight_say_how_they_are_known);
  g_test_add_func ("/texts/gear-says-what-the-hero-already-has",
                   test_gear_says_what_the_hero_already_has);
  g_test_add_func ("/texts/outcome-leaves-out-what-would-happen-anyway",
                   test_outcome_leaves_out_what_would_happen_anyway);
  g_test_add_func ("/texts/monster-out-of-sight-is-not-said-to-die",
                   test_monster_out_of_sight_is_not_said_to_die);
  return g_test_run ();
}
