#include "games/dungeon/content/trophies.h"

#include "core/gk-trophy.h"
#include "games/dungeon/rules/world.h"

#include <glib/gi18n.h>

#define THREAD_HP 3
#define QUICK_TURNS 300
#define NEST_EGG_GOLD 500
#define SPECIALIST_BOONS 4

static const DunHero *
get_hero (const GkOccasion *occasion)
{
  return &((const Dungeon *) occasion->state)->heroes[occasion->player];
}

static gboolean
is_about_hero (const GkOccasion *occasion)
{
  return occasion->event->subject == DUN_HERO && occasion->event->player == occasion->player;
}

static gboolean
is_own_turn (const GkOccasion *occasion)
{
  return occasion->input->player == occasion->player;
}

/* What monsters and fire do is no one player's deed, and counts for each hero who sees it. */
static gboolean
is_seen (const GkOccasion *occasion)
{
  return dun_is_active (get_hero (occasion)) &&
         (occasion->event->unseen_by >> occasion->player & 1) == 0;
}

static gboolean
is_about_monster_with (const GkOccasion *occasion, DunTrait trait)
{
  return occasion->event->subject != DUN_HERO &&
         (dun_monster_kind (occasion->event->subject)->traits >> trait & 1) != 0;
}

/* The latest earlier event of the step that is of @kind and within @reach cells, or NULL. */
static const GkEvent *
find_earlier (const GkOccasion *occasion, DunEventKind kind, int reach)
{
  const GkEvent *now = occasion->event;

  for (const GkEvent *event = now; event-- > occasion->first_event;)
    if (event->kind == (int) kind &&
        dun_chebyshev_distance (dun_cell (event->x, event->y), dun_cell (now->x, now->y)) <= reach)
      return event;
  return NULL;
}

static gboolean
follows_triggering (const GkOccasion *occasion, DunTile tile, int reach)
{
  const GkEvent *event = find_earlier (occasion, DUN_EVENT_TRIGGERED, reach);

  return event != NULL && event->subject == (int) tile;
}

/* Servants that vanish with their master are not killed. */
static gboolean
is_kill (const GkOccasion *occasion)
{
  return occasion->event->subject != DUN_HERO &&
         (find_earlier (occasion, DUN_EVENT_HURT, 0) != NULL ||
          find_earlier (occasion, DUN_EVENT_FELL, 0) != NULL);
}

static gboolean
is_own_kill (const GkOccasion *occasion)
{
  return is_own_turn (occasion) && is_kill (occasion);
}

static gboolean
is_kill_by_keg (const GkOccasion *occasion)
{
  return is_seen (occasion) && is_kill (occasion) && follows_triggering (occasion, DUN_KEG, 1);
}

static gboolean
is_kill_by_trap (const GkOccasion *occasion)
{
  return is_seen (occasion) && is_kill (occasion) &&
         (follows_triggering (occasion, DUN_SPIKES, 0) ||
          follows_triggering (occasion, DUN_JAWS, 0));
}

static gboolean
is_kill_by_marked_attack (const GkOccasion *occasion)
{
  return is_seen (occasion) && is_kill (occasion) &&
         find_earlier (occasion, DUN_EVENT_SMASHED, 0) != NULL;
}

static gboolean
is_swimmer_lit (const GkOccasion *occasion)
{
  return occasion->event->value == DUN_BURNING && is_seen (occasion) &&
         is_about_monster_with (occasion, DUN_SWIMS);
}

static gboolean
is_guardian_waking (const GkOccasion *occasion)
{
  return occasion->event->value && is_about_monster_with (occasion, DUN_GUARDS);
}

static gboolean
stands_in_arena (const Dungeon *game, const DunHero *hero)
{
  return dun_is_active (hero) && dun_is_in_arena (game, hero->body.cell);
}

static gboolean
is_guardian_defeated (const GkOccasion *occasion)
{
  return is_about_monster_with (occasion, DUN_GUARDS) &&
         dun_monster_kind (occasion->event->subject)->next_form == NULL &&
         stands_in_arena (occasion->state, get_hero (occasion));
}

static gboolean
is_guardian_barely_defeated (const GkOccasion *occasion)
{
  return is_guardian_defeated (occasion) && get_hero (occasion)->body.hp <= THREAD_HP;
}

static gboolean
is_guardian_defeated_together (const GkOccasion *occasion)
{
  const Dungeon *game = occasion->state;

  return is_guardian_defeated (occasion) && game->n_heroes > 1 &&
         stands_in_arena (game, &game->heroes[GK_HOST]) &&
         stands_in_arena (game, &game->heroes[GK_FRIEND]);
}

/* A hero who has fallen or is away is carried up by the other. That is no way to do without. */
static gboolean
is_carried (const GkOccasion *occasion)
{
  return occasion->event->kind == DUN_EVENT_ARRIVED
           ? get_hero (occasion)->away
           : occasion->event->kind == DUN_EVENT_DIED && is_about_hero (occasion);
}

static gboolean
drinks_or_is_carried (const GkOccasion *occasion)
{
  return occasion->event->kind == DUN_EVENT_USED
           ? is_own_turn (occasion) && dun_item_kind (occasion->event->subject)->class == DUN_POTION
           : is_carried (occasion);
}

static gboolean
uses_ability_or_is_carried (const GkOccasion *occasion)
{
  return occasion->event->kind == DUN_EVENT_ABILITY ? is_own_turn (occasion)
                                                    : is_carried (occasion);
}

static gboolean
is_quick (const GkOccasion *occasion)
{
  return ((const Dungeon *) occasion->state)->turn <= QUICK_TURNS;
}

static gboolean
is_rich (const GkOccasion *occasion)
{
  return get_hero (occasion)->gold >= NEST_EGG_GOLD;
}

static gboolean
is_specialist (const GkOccasion *occasion)
{
  int counts[DUN_N_FAMILIES] = { 0 };

  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    if (get_hero (occasion)->boons[boon] > 0 &&
        ++counts[dun_boon (boon)->family] == SPECIALIST_BOONS)
      return TRUE;
  return FALSE;
}

static gboolean
pays_altar (const GkOccasion *occasion)
{
  return is_own_turn (occasion) && dun_tiles[occasion->event->subject].is_altar;
}

static int
identify_altar (const GkOccasion *occasion)
{
  return occasion->event->subject - DUN_ALTAR;
}

static int
identify_pit (const GkOccasion *occasion)
{
  return ((const Dungeon *) occasion->state)->tiles[occasion->event->value] - DUN_DEEP;
}

static int
identify_swimmer (const GkOccasion *occasion)
{
  int number = 0;

  for (int kind = 0; kind < occasion->event->subject; kind++)
    number += (int) (dun_monster_kind (kind)->traits >> DUN_SWIMS & 1);
  return number;
}

/* clang-format off */
#define ENTRY(id, name, description) GK_TROPHY_ENTRY ("dungeon", id, name, description)
#define ON(event) GK_ON (DUN_EVENT_##event)
#define CARRYING (ON (ARRIVED) | ON (DIED))

static const GkTrophy trophies[] = {
  { ENTRY ("rat-catcher", N_ ("Rat Catcher"), N_ ("Reach floor 4.")),
    N_ ("The guardian of floor 3 marks its worst attacks a turn ahead. Step off the hatched cells."),
    .goal = 1, .needs = { .level = 4 } },
  { ENTRY ("hollow-victory", N_ ("Hollow Victory"), N_ ("Defeat all three forms of the Hollow King.")),
    N_ ("There is no rest between his forms, so bring potions."),
    .goal = 1, .needs = { .won = TRUE } },
  { ENTRY ("jack-of-all-trades", N_ ("Jack of All Trades"), N_ ("Reach floor 7 with each of the six kits.")),
    N_ ("Each kit wants a different room. Point at an ability to see what it would do."),
    .goal = 6, .needs = { .level = 7 }, .collects_picks = TRUE },
  { ENTRY ("hard-way-up", N_ ("The Hard Way Up"), N_ ("Win at tier 5 or higher.")),
    N_ ("Each win opens the next tier."),
    .goal = 1, .needs = { .won = TRUE, .tier = 5 } },
  { ENTRY ("mind-the-gap", N_ ("Mind the Gap"), N_ ("Send one monster into a chasm, one into deep water and one into lava.")),
    N_ ("The Fighter and the Jailer are good at it. They can be from different runs."),
    .goal = 3, .counts = { ON (FELL), is_own_turn }, .identify = identify_pit },
  { ENTRY ("short-fuse", N_ ("Short Fuse"), N_ ("Kill a monster with a powder keg.")),
    N_ ("Shove a hurt monster into the keg, or light it from afar."),
    .goal = 1, .counts = { ON (DIED), is_kill_by_keg } },
  { ENTRY ("three-at-a-blow", N_ ("Three at a Blow"), N_ ("Kill three monsters in one turn.")),
    N_ ("Hurt each a little, and then draw them into a line."),
    .goal = 3, .counts = { ON (DIED), is_own_kill }, .span = GK_PER_STEP },
  { ENTRY ("own-goal", N_ ("Own Goal"), N_ ("Have a monster die of another’s marked attack.")),
    N_ ("A marked attack lands on whoever is there. The Stormcaller’s Switch can put a monster in your place."),
    .goal = 1, .counts = { ON (DIED), is_kill_by_marked_attack } },
  { ENTRY ("live-and-let-live", N_ ("Live and Let Live"), N_ ("Climb from floor 4 or higher with nobody dying on that floor.")),
    N_ ("Every floor has a loop. The Rogue sees monsters first, and can leave them a decoy."),
    .goal = 1, .needs = { .level = 5 }, .counts = { ON (ARRIVED) }, .spoils = { ON (DIED) },
    .span = GK_PER_LEVEL },
  { ENTRY ("not-a-scratch", N_ ("Not a Scratch"), N_ ("Defeat a guardian without being hurt after it wakes.")),
    N_ ("Come with full charges and things to throw. The Fighter’s Guard blocks a whole turn."),
    .goal = 1, .counts = { ON (DIED), is_guardian_defeated }, .spoils = { ON (HURT), is_about_hero },
    .resets = { ON (NOTICED), is_guardian_waking } },
  { ENTRY ("teetotal", N_ ("Teetotal"), N_ ("Reach floor 7 without drinking a potion.")),
    N_ ("Springs and stairs heal too, and a hungry altar will take a potion off your hands."),
    .goal = 1, .needs = { .level = 7 }, .counts = { ON (ARRIVED) },
    .spoils = { ON (USED) | CARRYING, drinks_or_is_carried } },
  { ENTRY ("plain-steel", N_ ("Plain Steel"), N_ ("Reach floor 4 without using an ability.")),
    N_ ("Fight in doorways, and spend your scrolls and missiles freely."),
    .goal = 1, .needs = { .level = 4 }, .counts = { ON (ARRIVED) },
    .spoils = { ON (ABILITY) | CARRYING, uses_ability_or_is_carried } },
  { ENTRY ("nest-egg", N_ ("Nest Egg"), N_ ("Have 500 gold at once.")),
    N_ ("Walk through the shops, and live on what you find."),
    .goal = 1, .counts = { .test = is_rich } },
  { ENTRY ("pilgrim", N_ ("Pilgrim"), N_ ("Pay each of the three kinds of altar.")),
    N_ ("Look for a shrine on the first floor of each zone. They can be from different runs."),
    .goal = 3, .counts = { ON (TRIGGERED), pays_altar }, .identify = identify_altar },
  { ENTRY ("specialist", N_ ("Specialist"), N_ ("Have four boons of one family.")),
    N_ ("The first boons of a family open its better ones."),
    .goal = 1, .counts = { .test = is_specialist } },
  { ENTRY ("by-a-thread", N_ ("By a Thread"), N_ ("Defeat a guardian with 3 health or less.")),
    N_ ("Pointing at a move shows exactly what it would leave you."),
    .goal = 1, .counts = { ON (DIED), is_guardian_barely_defeated } },
  { ENTRY ("two-at-a-time", N_ ("Two Steps at a Time"), N_ ("Reach floor 4 within 300 turns.")),
    N_ ("Kills give only points. Take the stairs as soon as you find them."),
    .goal = 1, .needs = { .level = 4 }, .counts = { ON (ARRIVED), is_quick },
    .spoils = { CARRYING, is_carried } },
  { ENTRY ("watch-your-step", N_ ("Watch Your Step"), N_ ("Kill a monster with spikes or a jaw trap.")),
    N_ ("Monsters walk round traps, but can be shoved or dragged onto them."),
    .goal = 1, .counts = { ON (DIED), is_kill_by_trap } },
  { ENTRY ("eel-pie", N_ ("Eel Pie"), N_ ("Set fire to three different kinds of monster that swim.")),
    N_ ("Most live in the Flooded Crypt. Lure them out of the water first."),
    .goal = 3, .counts = { ON (AFFLICTED), is_swimmer_lit }, .identify = identify_swimmer },
  { ENTRY ("shoulder-to-shoulder", N_ ("Shoulder to Shoulder"), N_ ("Defeat a guardian with a friend, with both of you standing in its arena.")),
    N_ ("One of you hosts a game, and the other joins it."),
    .goal = 1, .counts = { ON (DIED), is_guardian_defeated_together } },
};
/* clang-format on */

const GkContentTable dun_trophies = GK_CONTENT_TABLE ("trophies", N_ ("Trophies"), trophies);
