#include "games/dungeon/content/twists.h"

#include "games/dungeon/content/zones.h"

#include <glib/gi18n.h>

/* clang-format off */
static const DunTwist twists[GK_N_TWISTS] = {
  [GK_TWIST_EGGSHELLS] = {
    { N_ ("You have a third less health and +4 attack. The health that you end with scores five times as much."), 125 },
    { .attack = 4 }, .hp_percent = -33, .health_score_percent = 400,
  },
  [GK_TWIST_CLOCK] = {
    { N_ ("Each turn that you save scores five times as much, and monsters nothing. Each step gives +3 defence."), 140 },
    { .talents = DUN_BIT (NIMBLE) }, .score_percent = { [DUN_SCORE_MONSTERS] = -100 }, .turn_score_percent = 400,
  },
  [GK_TWIST_GOLD_RUSH] = {
    { N_ ("Gold scores twenty times as much, and monsters and turns nothing. Shops are half price."), 65 },
    { .talents = DUN_BIT (HAGGLER) }, .score_percent = { [DUN_SCORE_TREASURE] = 1900, [DUN_SCORE_MONSTERS] = -100 }, .turn_score_percent = -100,
  },
  [GK_TWIST_BOUNTY] = {
    { N_ ("Monsters score four times as much, and turns nothing. Each kill heals you and gives a charge."), 160 },
    { .talents = DUN_BIT (HARVEST) | DUN_BIT (REAPER) }, .score_percent = { [DUN_SCORE_MONSTERS] = 300 }, .turn_score_percent = -100,
  },
  [GK_TWIST_ALERT] = {
    { N_ ("Every group has one more monster. You have half as much health again, and abilities shove away all beside you."), 95 },
    { .talents = DUN_BIT (SHOCKWAVE) }, .hp_percent = 50, .monsters_per_group = 1,
  },
  [GK_TWIST_TIPTOE] = {
    { N_ ("You sense monsters through walls, and they notice you late. Blows get +4 against the unaware or stunned."), 85 },
    { .talents = DUN_BIT (QUIET) | DUN_BIT (SENSES) | DUN_BIT (BACKSTAB) },
  },
  [GK_TWIST_QUICKSILVER] = {
    { N_ ("Each step also strikes an enemy beside you, and gives +3 defence. You have a quarter less health."), 85 },
    { .talents = DUN_BIT (DANCE) | DUN_BIT (NIMBLE) }, .hp_percent = -25,
  },
  [GK_TWIST_LONG_FUSE] = {
    { N_ ("You have −2 attack, but your blows poison for good. Waiting gives +3 defence, and turns score nothing."), 65 },
    { .attack = -2, .traits = DUN_BIT (POISONS), .talents = DUN_BIT (PLAGUE) | DUN_BIT (VIRULENCE) | DUN_BIT (BRACE) }, .turn_score_percent = -100,
  },
  [GK_TWIST_BULL] = {
    { N_ ("You have half as much health again. Your blows knock monsters back, and collisions hurt them double."), 85 },
    { .traits = DUN_BIT (KNOCKS), .talents = DUN_BIT (CRUSHER) }, .hp_percent = 50,
  },
  [GK_TWIST_SHORT_FUSE] = {
    { N_ ("Once a turn, a kill by hand is free, and each kill gives +4 attack on the next. Line them up."), 90 },
    { .talents = DUN_BIT (ONSLAUGHT) | DUN_BIT (MOMENTUM) },
  },
  [GK_TWIST_TRICKS] = {
    { N_ ("You get three knives on each floor, and +3 with them. Once a turn, using an item takes no turn."), 95 },
    { .talents = DUN_BIT (QUARTERMASTER) | DUN_BIT (THROWER) | DUN_BIT (QUICK_HANDS) },
  },
  [GK_TWIST_DANGER] = {
    { N_ ("You rage when you are hurt, and cheat death once a floor. At the end, the health that you lack scores."), 105 },
    { .traits = DUN_BIT (RAGES), .talents = DUN_BIT (BLOOD_RUSH) | DUN_BIT (SECOND_WIND) }, .scores_wounds = TRUE, .health_score_percent = 200,
  },
};
/* clang-format on */

/* The King's zone is left for a whole run to discover. */
static const int pars[] = { 5000, 6100, 7000, 8600 };

const DunTwist *
dun_twist (GkTwist twist)
{
  return &twists[twist];
}

static const GkTwistEffect *
get_effect (GkTwist twist)
{
  return &twists[twist].effect;
}

const GkDailyRules dun_daily = { &dun_zones, G_N_ELEMENTS (pars), DUN_FLOORS_PER_ZONE, pars,
                                 get_effect };
