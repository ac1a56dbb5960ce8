/* Earns each of Dungeon's trophies for the host, and misses it by each of its conditions. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/hero.h"
#include "games/trial.h"
#include "support.h"

static const char stairs[] = "#####\n#@>.#\n#####\n";
static const char duel[] = "#####\n#@m>#\n#####\n";

/* Every monster has 1 hit point. */
static Dungeon *
begin_with (Trial *trial, GkSetup *setup, const char *picture, const char *monster)
{
  Dungeon *game = dungeon_from_picture (picture, monster);

  game->floor = setup->level;
  game->tier = gk_setup_get_tier (setup);
  for (int i = 0; i < game->n_monsters; i++)
    game->monsters[i].hp = 1;
  return trial_begin (trial, setup, game);
}

static Dungeon *
begin (Trial *trial, int floor, const char *picture, const char *monster)
{
  const GkRules *rules = strchr (picture, '&') != NULL ? &dungeon_coop_rules : &dungeon_rules;

  return begin_with (trial, SETUP (rules, 1, floor), picture, monster);
}

static void
go_as (Trial *trial, int player, const char *letters)
{
  static const char ways[] = ".urdl";

  for (; *letters != '\0'; letters++)
    trial_step (
      trial,
      (GkInput) { .pressed = strchr (ways, *letters) - ways, .action = TRUE, .player = player }, 1);
}

static void
go (Trial *trial, const char *letters)
{
  go_as (trial, GK_HOST, letters);
}

static void
climb_as (Trial *trial, int player)
{
  Dungeon *game = trial->state;
  int floor = game->floor;

  go_as (trial, player, "r");
  trial_step (trial, (GkInput) { .command = DUN_CLIMB, .player = player }, 1);
  g_assert_cmpint (game->floor, ==, floor + 1);
}

static void
climb (Trial *trial)
{
  climb_as (trial, GK_HOST);
}

static void
use (Trial *trial, const char *item, int x, int y)
{
  ((Dungeon *) trial->state)->heroes[0].pack[0] = dun_item_new (item, 1);
  trial_step (trial, (GkInput) { .command = DUN_USE, .x = x, .y = y }, 1);
}

/* The first ability of @kit. */
static void
use_first_ability (Trial *trial, const char *kit, int x, int y)
{
  Dungeon *game = trial->state;

  game->heroes[0].kit = gk_content_find (&dun_kits, kit);
  dun_charge_fully (game, HERO (game));
  trial_step (trial, (GkInput) { .command = DUN_ABILITY, .x = x, .y = y }, 1);
}

/* Bashes a goblin that the blow leaves with @hp into @tile. */
static void
bash_into (Trial *trial, char tile, int hp)
{
  g_autofree char *picture = g_strdup_printf ("#####\n#@m%c#\n#####\n", tile);

  begin (trial, 1, picture, "goblin")->monsters[0].hp = 5 + hp;
  use_first_ability (trial, "fighter", 2, 1);
}

/* The host falls, and the friend kills the goblin and climbs. */
static void
be_carried (Trial *trial, int floor)
{
  Dungeon *game = begin (trial, floor, "######\n#@m###\n##.###\n##&>.#\n######\n", "goblin");

  HERO (game)->hp = 1;
  go (trial, ".");
  go_as (trial, GK_FRIEND, ".uuud");
  g_assert_cmpint (HERO (game)->hp, ==, 0);
  game->heroes[GK_FRIEND].body.cell = dun_cell (2, 3);
  climb_as (trial, GK_FRIEND);
}

static void
rat_catcher (Trial *trial, int miss)
{
  begin (trial, 3 - miss, duel, "rat-king");
  go (trial, "rr");
  climb (trial);
}

static void
hollow_victory (Trial *trial, int miss)
{
  begin (trial, DUN_N_FLOORS, duel, miss ? "king-unbound" : "gem-dragon");
  go (trial, "r");
}

static void
jack_of_all_trades (Trial *trial, int miss)
{
  for (int kit = 0; kit < dun_kits.length; kit++)
    {
      GkSetup setup = gk_setup_new (&dungeon_rules, 1, miss == 1 && kit == 0 ? 5 : 6);

      gk_setup_choose (&setup, GK_OPTION_PICK,
                       gk_content_get (&dun_kits, MAX (kit, miss == 2))->id);
      begin_with (trial, &setup, stairs, NULL);
      climb (trial);
    }
}

static void
hard_way_up (Trial *trial, int miss)
{
  GkSetup setup = gk_setup_new (&dungeon_rules, 1, DUN_N_FLOORS);

  gk_setup_set_tier (&setup, 5 - miss);
  begin_with (trial, &setup, duel, "gem-dragon");
  go (trial, "r");
}

static void
mind_the_gap (Trial *trial, int miss)
{
  for (const char *pit = miss ? "VWW" : "VWL"; *pit != '\0'; pit++)
    bash_into (trial, *pit, 9);
}

static void
short_fuse (Trial *trial, int miss)
{
  bash_into (trial, 'K', (const int[]) { 5, 50, 2 }[miss]);
}

static void
three_at_a_blow (Trial *trial, int miss)
{
  Dungeon *game = begin (trial, 1, "######\n#@mmm#\n######\n", "goblin");

  if (miss == 1)
    go (trial, "r");
  if (miss == 2)
    {
      game->monsters[0].powers.traits |= DUN_BIT (SUMMONS);
      game->monsters[1].is_minion = game->monsters[2].is_minion = TRUE;
      go (trial, "r");
    }
  use_first_ability (trial, "hunter", 2, 1);
}

static void
own_goal (Trial *trial, int miss)
{
  Dungeon *game = begin (trial, 1, "#####\n#@m.#\n#...#\n#####\n", "ogre");
  DunActor *victim;

  while (game->monsters[0].aim == 0)
    go (trial, ".");
  victim = dun_add_monster (game, gk_content_find (&dun_monsters, "goblin"), HERO (game)->cell);
  victim->hp = miss ? 50 : 1;
  victim->conditions[DUN_STUNNED] = 2;
  HERO (game)->cell = dun_cell (3, 2);
  go (trial, ".");
}

static void
live_and_let_live (Trial *trial, int miss)
{
  begin (trial, miss == 1 ? 2 : 4, "#####\n#m@>#\n#####\n", "goblin");
  go (trial, miss == 2 ? "l" : "");
  climb (trial);
}

static void
not_a_scratch (Trial *trial, int miss)
{
  Dungeon *game = begin (trial, 3, "######\n#@^Rm#\n######\n", miss == 1 ? "goblin" : "rat-king");

  game->monsters[0].is_dormant = TRUE;
  go (trial, "rr");
  g_assert_cmpint (game->hits, >, 0);
  if (miss == 2)
    HERO (game)->conditions[DUN_POISONED] = 1;
  go (trial, miss == 2 ? ".r" : "r");
  g_assert_cmpint (game->monsters[0].hp, ==, 0);
}

static void
teetotal (Trial *trial, int miss)
{
  if (miss == 3)
    {
      be_carried (trial, 6);
      return;
    }
  begin (trial, miss == 1 ? 5 : 6, stairs, NULL);
  use (trial, miss == 2 ? "healing" : "sword", 0, 0);
  climb (trial);
}

static void
plain_steel (Trial *trial, int miss)
{
  if (miss == 3)
    {
      be_carried (trial, 3);
      return;
    }
  begin (trial, miss == 1 ? 2 : 3, duel, "goblin");
  if (miss == 2)
    use_first_ability (trial, "fighter", 2, 1);
  go (trial, miss == 2 ? "r" : "rr");
  climb (trial);
}

static void
nest_egg (Trial *trial, int miss)
{
  Dungeon *game = begin (trial, 1, "####\n#@.#\n####\n", NULL);

  game->heroes[0].gold = 490 - miss;
  dun_add_loot (game, dun_item_new ("gold", 10), dun_cell (2, 1));
  go (trial, "r");
}

static void
pilgrim (Trial *trial, int miss)
{
  for (const char *altar = "ACD"; *altar != '\0'; altar++)
    {
      g_autofree char *picture = g_strdup_printf ("####\n#@%c#\n####\n", *altar);
      DunHero *hero = begin (trial, 1, picture, NULL)->heroes;

      hero->gold = 80 - miss;
      hero->pack[0] = dun_item_new ("healing", 1);
      go (trial, "r");
      trial_step (trial, (GkInput) { .command = DUN_TAKE }, 1);
    }
}

static void
specialist (Trial *trial, int miss)
{
  DunHero *hero = begin (trial, 1, stairs, NULL)->heroes;
  int n_taken = 0;

  for (int boon = 0; boon < DUN_N_BOONS && n_taken < 4; boon++)
    if (dun_boon (boon)->family == (miss && n_taken == 3 ? DUN_SATCHEL : DUN_BLADE))
      {
        hero->n_offers = 1;
        hero->offers[0] = boon;
        trial_step (trial, (GkInput) { .command = DUN_CHOOSE_BOON }, 1);
        n_taken++;
      }
}

static void
by_a_thread (Trial *trial, int miss)
{
  HERO (begin (trial, 3, duel, miss == 1 ? "king" : "rat-king"))->hp = 3 + (miss == 2);
  go (trial, "r");
}

static void
two_at_a_time (Trial *trial, int miss)
{
  begin (trial, miss == 1 ? 2 : 3, stairs, NULL)->heroes[0].turns = 298 + (miss == 2);
  climb (trial);
}

static void
watch_your_step (Trial *trial, int miss)
{
  bash_into (trial, miss == 1 ? '.' : '^', miss == 2 ? 50 : 1);
}

static void
eel_pie (Trial *trial, int miss)
{
  const char *const monsters[] = { "toad", "eel",
                                   (const char *[]) { "leech", "eel", "rat" }[miss] };

  for (gsize i = 0; i < G_N_ELEMENTS (monsters); i++)
    {
      begin (trial, 7, duel, monsters[i])->monsters[0].hp = 50;
      use_first_ability (trial, "alchemist", 2, 1);
    }
}

static void
shoulder_to_shoulder (Trial *trial, int miss)
{
  Dungeon *game = begin (trial, 3, miss == 1 ? duel : "#####\n#@m&#\n#####\n", "rat-king");

  game->heroes[GK_FRIEND].away = miss == 2;
  go (trial, "r");
  g_assert_cmpint (game->monsters[0].hp, ==, 0);
}

static const TrialPlan plans[] = {
  { "rat-catcher", rat_catcher, 1 },
  { "hollow-victory", hollow_victory, 1 },
  { "jack-of-all-trades", jack_of_all_trades, 2 },
  { "hard-way-up", hard_way_up, 1 },
  { "mind-the-gap", mind_the_gap, 1 },
  { "short-fuse", short_fuse, 2 },
  { "three-at-a-blow", three_at_a_blow, 2 },
  { "own-goal", own_goal, 1 },
  { "live-and-let-live", live_and_let_live, 2 },
  { "not-a-scratch", not_a_scratch, 2 },
  { "teetotal", teetotal, 3 },
  { "plain-steel", plain_steel, 3 },
  { "nest-egg", nest_egg, 1 },
  { "pilgrim", pilgrim, 1 },
  { "specialist", specialist, 1 },
  { "by-a-thread", by_a_thread, 2 },
  { "two-at-a-time", two_at_a_time, 2 },
  { "watch-your-step", watch_your_step, 2 },
  { "eel-pie", eel_pie, 2 },
  { "shoulder-to-shoulder", shoulder_to_shoulder, 2 },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_trials (&dungeon_rules, plans, G_N_ELEMENTS (plans));
  return g_test_run ();
}
