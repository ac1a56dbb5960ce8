#include "games/labyrinth/content/trophies.h"

#include "core/gk-trophy.h"
#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/rules/hero.h"
#include "games/labyrinth/rules/state.h"

#include <glib/gi18n.h>

#define CROWD 3

static const LabWorld *
get_world (const GkOccasion *occasion)
{
  return &((const Labyrinth *) occasion->state)->world;
}

static const LabMaze *
get_maze (const GkOccasion *occasion)
{
  return ((const Labyrinth *) occasion->state)->maze;
}

static gboolean
wins_medal (const GkOccasion *occasion, LabMedal medal)
{
  return (labyrinth_get_summary (occasion->state).medals >> medal & 1) != 0;
}

static gboolean
is_unhit (const GkOccasion *occasion)
{
  return wins_medal (occasion, LAB_MEDAL_UNHIT);
}

static gboolean
wins_every_medal (const GkOccasion *occasion)
{
  return labyrinth_get_summary (occasion->state).medals == (1 << LAB_N_MEDALS) - 1;
}

static gboolean
has_woken_nobody (const GkOccasion *occasion)
{
  return get_maze (occasion)->goal == LAB_GOAL_SNEAK && !get_world (occasion)->has_woken;
}

static gboolean
has_fetched_keys (const GkOccasion *occasion)
{
  return get_maze (occasion)->goal == LAB_GOAL_DOOR && get_maze (occasion)->n_keys > 0;
}

static gboolean
has_beaten_keeper_unhit (const GkOccasion *occasion)
{
  return get_maze (occasion)->goal == LAB_GOAL_KEEPER && is_unhit (occasion);
}

static gboolean
has_emptied_gloom (const GkOccasion *occasion)
{
  return get_maze (occasion)->goal == LAB_GOAL_GLOOM && wins_medal (occasion, LAB_MEDAL_TREASURE);
}

static gboolean
has_mastered_dark (const GkOccasion *occasion)
{
  return lab_level_get_plan (get_maze (occasion)->level)->dark &&
         wins_medal (occasion, LAB_MEDAL_PAR) && is_unhit (occasion);
}

static gboolean
is_moonstone (const GkOccasion *occasion)
{
  return occasion->event->value == LAB_ITEM_MOONSTONE;
}

static gboolean
is_moonstone_lit (const GkOccasion *occasion)
{
  return get_world (occasion)->fright_ticks > 0;
}

/* In a tick, the hero takes what lies on the floor before meeting any enemy. */
static gboolean
is_taken_back (const GkOccasion *occasion)
{
  for (const GkEvent *event = occasion->first_event; event < occasion->event; event++)
    if (event->kind == LAB_EVENT_CAUGHT)
      return TRUE;
  return FALSE;
}

static gboolean
is_chest_at_full_multiplier (const GkOccasion *occasion)
{
  return occasion->event->value == LAB_ITEM_CHEST &&
         occasion->event->subject >=
           LAB_MAX_MULTIPLIER * gk_content_get (&lab_items, LAB_ITEM_CHEST)->points;
}

static gboolean
is_gem_after_alarm (const GkOccasion *occasion)
{
  return get_world (occasion)->alarm && occasion->event->value != LAB_ITEM_CHEST &&
         lab_item_is_jewel (occasion->event->value);
}

static gboolean
is_dashing (const GkOccasion *occasion)
{
  return lab_hero_is_dashing (get_world (occasion));
}

/* A charge that has hit the hero also ends in a daze, while the hero is still safe. */
static gboolean
can_be_hit (const GkOccasion *occasion)
{
  return get_world (occasion)->safe_ticks == 0;
}

static gboolean
is_on_hunt (const LabEnemy *enemy)
{
  return enemy->state == LAB_WARNING || enemy->state == LAB_HUNTING;
}

static int
count_pursuers (const GkOccasion *occasion)
{
  const LabMaze *maze = get_maze (occasion);
  const LabEnemy *enemies = get_world (occasion)->enemies;
  int count = 0;

  for (int i = 0; i < maze->n_enemies; i++)
    count += is_on_hunt (&enemies[i]) && !enemies[i].lured &&
             !lab_enemy_kind (maze->placements[i].kind)->steals;
  return count;
}

static gboolean
is_pursued (const GkOccasion *occasion)
{
  return count_pursuers (occasion) > 0;
}

static gboolean
is_pursued_by_crowd (const GkOccasion *occasion)
{
  return count_pursuers (occasion) >= CROWD;
}

static gboolean
has_decoyed_crowd (const GkOccasion *occasion)
{
  const LabWorld *world = get_world (occasion);
  int count = 0;

  for (int i = 0; i < get_maze (occasion)->n_enemies && world->decoy.ticks_left > 0; i++)
    count += is_on_hunt (&world->enemies[i]) && world->enemies[i].lured &&
             world->enemies[i].target == world->decoy.cell;
  return count >= CROWD;
}

static int
identify_level (const GkOccasion *occasion)
{
  return get_maze (occasion)->level - 1;
}

static int
identify_theme (const GkOccasion *occasion)
{
  return lab_level_get_theme_index (get_maze (occasion)->level);
}

static int
identify_perk (const GkOccasion *occasion)
{
  return occasion->event->value;
}

/* clang-format off */
#define ENTRY(id, name, description) GK_TROPHY_ENTRY ("labyrinth", id, name, description)
#define ON(event) GK_ON (LAB_EVENT_##event)

static const GkTrophy trophies[] = {
  { ENTRY ("out-of-the-cellar", N_ ("Out of the Cellar"), N_ ("Reach level 6.")),
    N_ ("The Cellar Ram charges until it hits a wall. Stand on a chalk cross, and then step aside."),
    .goal = 1, .needs = { .level = 6 } },
  { ENTRY ("crowned", N_ ("Crowned"), N_ ("Carry the crown out of level 30.")),
    N_ ("After a Game Over you can go on from the last checkpoint."),
    .goal = 1, .needs = { .won = TRUE } },
  { ENTRY ("unbroken-thread", N_ ("Unbroken Thread"), N_ ("Win without going on from a checkpoint.")),
    N_ ("Hearts matter more than points. The Locket and the Tin Helmet both help."),
    .goal = 1, .needs = { .won = TRUE, .never_restarted = TRUE } },
  { ENTRY ("hat-trick", N_ ("Hat Trick"), N_ ("Win all three medals at once, on ten different levels.")),
    N_ ("The trail of coins passes every gem. The levels can be from different runs."),
    .goal = 10, .counts = { ON (ESCAPED), wins_every_medal }, .identify = identify_level },
  { ENTRY ("tiptoe", N_ ("Tiptoe"), N_ ("Clear a level of sleepers without waking anybody.")),
    N_ ("They are levels 12 and 23. Keep off the red floor, and watch for the ear."),
    .goal = 1, .counts = { ON (ESCAPED), has_woken_nobody } },
  { ENTRY ("shadow", N_ ("Shadow"), N_ ("From level 4 on, fetch the keys and leave, unhit and without alerting an enemy.")),
    N_ ("Keys jingle. Wait until the ear over a key has gone, and leave the chest shut."),
    .goal = 1, .needs = { .level = 4 }, .counts = { ON (ESCAPED), has_fetched_keys },
    .spoils = { ON (NOTICED) | ON (HIT) | ON (ALARM) }, .span = GK_PER_LEVEL },
  { ENTRY ("moon-hunter", N_ ("Moon Hunter"), N_ ("Catch four enemies with one moonstone.")),
    N_ ("Let them chase you to the moonstone, and only then take it."),
    .goal = 4, .counts = { ON (CAUGHT), is_moonstone_lit }, .resets = { ON (PICKUP), is_moonstone } },
  { ENTRY ("stop-thief", N_ ("Stop, Thief!"), N_ ("Take a stolen gem back from a magpie.")),
    N_ ("The first magpie is on level 7. Let it steal, and run it into a dead end."),
    .goal = 1, .counts = { ON (PICKUP), is_taken_back } },
  { ENTRY ("gold-rush", N_ ("Gold Rush"), N_ ("Open the chest with the multiplier at ×5.")),
    N_ ("Fetch the keys first, and save a long trail of coins for the way to the chest."),
    .goal = 1, .counts = { ON (PICKUP), is_chest_at_full_multiplier } },
  { ENTRY ("saved-for-later", N_ ("Saved for Later"), N_ ("Take three gems on one level after setting off the alarm.")),
    N_ ("Walk past the gems until you have opened the chest. They are then worth double."),
    .goal = 3, .counts = { ON (PICKUP), is_gem_after_alarm }, .span = GK_PER_LEVEL },
  { ENTRY ("keeper-of-keepers", N_ ("Keeper of Keepers"), N_ ("Trap each of the five keepers without a hit.")),
    N_ ("They can be from different runs. Practice lets you learn each one in peace."),
    .goal = 5, .counts = { ON (ESCAPED), has_beaten_keeper_unhit }, .identify = identify_theme },
  { ENTRY ("matador", N_ ("Matador"), N_ ("Dodge five charges in a row on one level.")),
    N_ ("Show yourself to the Cellar Ram, and step aside when its lane is marked."),
    .goal = 5, .counts = { ON (DAZED), can_be_hit }, .resets = { ON (HIT) }, .span = GK_PER_LEVEL },
  { ENTRY ("pied-piper", N_ ("Pied Piper"), N_ ("Have three enemies go for one decoy.")),
    N_ ("A decoy draws even those that have not noticed you. Drop it where several are near."),
    .goal = 1, .counts = { .test = has_decoyed_crowd } },
  { ENTRY ("conga-line", N_ ("Conga Line"), N_ ("Leave by the door with three enemies after you.")),
    N_ ("After the alarm they notice you from further away."),
    .goal = 1, .counts = { ON (ESCAPED), is_pursued_by_crowd } },
  { ENTRY ("gloom-and-gems", N_ ("Gloom and Gems"), N_ ("Clear a level of the gloom with all its gems and its chest.")),
    N_ ("They are levels 9, 18 and 27. Plan the way on the small map before your first step."),
    .goal = 1, .counts = { ON (ESCAPED), has_emptied_gloom } },
  { ENTRY ("night-owl", N_ ("Night Owl"), N_ ("Clear a dark level within par and without a hit.")),
    N_ ("The first is level 16. The Large Lamp may be on offer just before it."),
    .goal = 1, .counts = { ON (ESCAPED), has_mastered_dark } },
  { ENTRY ("vanishing-act", N_ ("Vanishing Act"), N_ ("Take a teleporter while an enemy is after you.")),
    N_ ("The Sunken Baths have the first teleporters. Enemies can’t follow you through."),
    .goal = 1, .counts = { ON (TELEPORTED), is_pursued } },
  { ENTRY ("charmed-life", N_ ("Charmed Life"), N_ ("Clear ten levels in a row without a hit.")),
    N_ ("Forget par and the treasure. Most enemies walk a beat that you can wait out."),
    .goal = 10, .counts = { ON (ESCAPED), is_unhit }, .resets = { ON (HIT) } },
  { ENTRY ("swoop", N_ ("Swoop"), N_ ("Catch an enemy in the middle of a dash.")),
    N_ ("Choose the Winged Boots at a checkpoint, and then find a moonstone."),
    .goal = 1, .counts = { ON (CAUGHT), is_dashing } },
  { ENTRY ("try-anything", N_ ("Try Anything Once"), N_ ("Choose each of the twelve perks.")),
    N_ ("A run gives six at most, so choose differently the next time."),
    .goal = LAB_N_PERKS, .counts = { ON (CHOSE) }, .identify = identify_perk },
};
/* clang-format on */

const GkContentTable lab_trophies = GK_CONTENT_TABLE ("trophies", N_ ("Trophies"), trophies);
