#include "games/labyrinth/content/twists.h"

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/content/perks.h"

#include <glib/gi18n.h>

#define PERK(name) (1 << LAB_PERK_##name)

/* clang-format off */
static const LabTwist twists[GK_N_TWISTS] = {
  [GK_TWIST_EGGSHELLS] = {
    { N_ ("You have two hearts and the Tin Helmet. Medals score five times as much."), 80 },
    .score_percent = { [LAB_SCORE_MEDALS] = 400 }, .hearts = -2, .perks = PERK (HELMET),
  },
  [GK_TWIST_CLOCK] = {
    { N_ ("Each second under par scores ten times as much, and treasure a quarter."), 90 },
    .score_percent = { [LAB_SCORE_TIME] = 900, [LAB_SCORE_TREASURE] = -75 },
  },
  [GK_TWIST_GOLD_RUSH] = {
    { N_ ("You have the Magnet and the Lockpicks. Treasure scores double, and time and catches nothing."), 120 },
    .score_percent = { [LAB_SCORE_TREASURE] = 100, [LAB_SCORE_TIME] = -100, [LAB_SCORE_CATCHES] = -100 },
    .perks = PERK (MAGNET) | PERK (LOCKPICKS),
  },
  [GK_TWIST_BOUNTY] = {
    { N_ ("Every gem works as a moonstone. Catches score double, and treasure half."), 100 },
    .score_percent = { [LAB_SCORE_CATCHES] = 100, [LAB_SCORE_TREASURE] = -50 }, .gems_frighten = TRUE,
  },
  [GK_TWIST_ALERT] = {
    { N_ ("Wherever there is a chest, its alarm rings from the start. You have an extra heart."), 110 },
    .starts_with_alarm = TRUE, .hearts = 1,
  },
  [GK_TWIST_TIPTOE] = {
    { N_ ("You have Soft Shoes. The multiplier lasts for half a minute, but ends when an enemy notices you."), 70 },
    .perks = PERK (SHOES), .streak_ticks_percent = 1100, .notice_ends_streak = TRUE,
  },
  [GK_TWIST_QUICKSILVER] = {
    { N_ ("Dash with {dash} or a middle click, every second. Time scores three times as much."), 90 },
    .score_percent = { [LAB_SCORE_TIME] = 200 }, .perks = PERK (DASH), .dash_ticks_percent = -80,
  },
  [GK_TWIST_LONG_FUSE] = {
    { N_ ("The multiplier lasts for ten seconds, and time scores nothing. Save the gems for last."), 100 },
    .score_percent = { [LAB_SCORE_TIME] = -100 }, .streak_ticks_percent = 300,
  },
  [GK_TWIST_BULL] = {
    { N_ ("You have six hearts, the Tin Helmet and the Tight Purse. Medals score nothing, and time five times as much."), 110 },
    .score_percent = { [LAB_SCORE_MEDALS] = -100, [LAB_SCORE_TIME] = 400 }, .hearts = 2, .perks = PERK (HELMET) | PERK (PURSE),
  },
  [GK_TWIST_SHORT_FUSE] = {
    { N_ ("Each piece of treasure raises the multiplier, which falls again within a second."), 100 },
    .streak_per_treasure = 4, .streak_ticks_percent = -70,
  },
  [GK_TWIST_TRICKS] = {
    { N_ ("You start each level with five decoys, and have the Moon Charm to catch what they gather."), 95 },
    .decoys = 5, .perks = PERK (CHARM),
  },
  [GK_TWIST_DANGER] = {
    { N_ ("You have five hearts and the Tin Helmet. Each hit adds half again to all later points."), 135 },
    .score_percent_per_hit = 50, .hearts = 1, .perks = PERK (HELMET),
  },
};
/* clang-format on */

/* The last place is left for a whole run to discover. */
static const int pars[] = { 24000, 26000, 35000, 32000, 31000 };

const LabTwist *
lab_twist (GkTwist twist)
{
  return &twists[twist];
}

gboolean
lab_twist_changes_enemies (GkTwist twist)
{
  gboolean changes = twists[twist].starts_with_alarm || twists[twist].gems_frighten;

  for (LabPerk perk = 0; perk < LAB_N_PERKS; perk++)
    changes |= (twists[twist].perks >> perk & 1) && lab_perk_kind (perk)->changes_enemies;
  return changes;
}

static const GkTwistEffect *
get_effect (GkTwist twist)
{
  return &twists[twist].effect;
}

const GkDailyRules lab_daily = { &lab_themes, G_N_ELEMENTS (pars), LAB_LEVELS_PER_THEME, pars,
                                 get_effect };
