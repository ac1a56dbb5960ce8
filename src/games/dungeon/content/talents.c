#include "games/dungeon/content/talents.h"

#include <glib/gi18n.h>

/* clang-format off */
static const GkEntry talents[DUN_N_TALENTS] = {
  [DUN_QUIET] = { "quiet", N_ ("Quiet"), N_ ("Monsters notice you only within 3 steps.") },
  [DUN_SENSES] = { "senses", N_ ("Sixth Sense"), N_ ("You sense monsters within 8 steps, through walls.") },
  [DUN_GREED] = { "greed", N_ ("Greedy"), N_ ("You find half as much gold again.") },
  [DUN_HERBS] = { "herbs", N_ ("Herbalist"), N_ ("Potions and springs heal half as much again.") },
  [DUN_THROWER] = { "thrower", N_ ("Strong Arm"), N_ ("+3 attack with what you throw.") },
  [DUN_HARVEST] = { "harvest", N_ ("Harvest"), N_ ("Each kill heals 1, but for servants and split halves.") },
  [DUN_EXECUTES] = { "executes", N_ ("Executioner"), N_ ("A blow that would leave a monster with at most a fifth of its health kills it, unless it is a guardian.") },
  [DUN_MOMENTUM] = { "momentum", N_ ("Momentum"), N_ ("After a kill, you have +4 attack on your next turn.") },
  [DUN_ONSLAUGHT] = { "onslaught", N_ ("Onslaught"), N_ ("Once a turn, a kill by hand takes no turn.") },
  [DUN_BRACE] = { "brace", N_ ("Brace"), N_ ("Waiting gives +3 defence for the turn, and a charge if a monster is beside you.") },
  [DUN_BASTION] = { "bastion", N_ ("Bastion"), N_ ("Only a marked attack can take more than a seventh of your health in one blow.") },
  [DUN_BLOOD_RUSH] = { "blood-rush", N_ ("Blood Rush"), N_ ("A blow that hurts you gives a charge.") },
  [DUN_SECOND_WIND] = { "second-wind", N_ ("Second Wind"), N_ ("Once a floor, a fatal hurt leaves you with 1 hit point and full charges, and ends poison and burning.") },
  [DUN_CRUSHER] = { "crusher", N_ ("Crusher"), N_ ("Collisions hurt monsters twice as much.") },
  [DUN_UNBALANCES] = { "unbalances", N_ ("Off Balance"), N_ ("A monster that is shoved, dragged or thrown is exposed for 2 turns.") },
  [DUN_SHOCKWAVE] = { "shockwave", N_ ("Shockwave"), N_ ("After each ability, the monsters beside you are shoved 2 cells.") },
  [DUN_KINDLING] = { "kindling", N_ ("Kindling"), N_ ("Your abilities set monsters alight for 2 turns.") },
  [DUN_FANS] = { "fans", N_ ("Fan the Flames"), N_ ("Blows get +3 against the burning.") },
  [DUN_CINDERS] = { "cinders", N_ ("Cinders"), N_ ("A monster that dies burning sets its group within 2 steps alight for 3 turns.") },
  [DUN_WHITE_HEAT] = { "white-heat", N_ ("White Heat"), N_ ("Burning monsters lose 5 a turn, and none is fireproof.") },
  [DUN_VIRULENCE] = { "virulence", N_ ("Virulence"), N_ ("Poisoned monsters lose 2 a turn.") },
  [DUN_WITHER] = { "wither", N_ ("Wither"), N_ ("Poisoned monsters have −2 attack.") },
  [DUN_PLAGUE] = { "plague", N_ ("Plague"), N_ ("Poison on monsters never wears off, and spreads to their group within 2 steps.") },
  [DUN_BACKSTAB] = { "backstab", N_ ("Backstab"), N_ ("Blows get +4 against a monster that is unaware, stunned, snared or winding up.") },
  [DUN_NIMBLE] = { "nimble", N_ ("Nimble"), N_ ("A step gives +3 defence for the turn.") },
  [DUN_DANCE] = { "dance", N_ ("Blade Dance"), N_ ("A step also strikes the weakest enemy beside the cell that you reach.") },
  [DUN_QUICK_STUDY] = { "quick-study", N_ ("Quick Study"), N_ ("Your abilities need 1 charge less.") },
  [DUN_OVERCHARGE] = { "overcharge", N_ ("Overcharge"), N_ ("Abilities strike with +3 attack.") },
  [DUN_REAPER] = { "reaper", N_ ("Reaper"), N_ ("Each kill gives a charge.") },
  [DUN_AFTERGLOW] = { "afterglow", N_ ("Afterglow"), N_ ("An ability gives +4 defence for the turn.") },
  [DUN_FLOW] = { "flow", N_ ("Flow"), N_ ("Once a turn, an ability other than Guard takes no turn. Blows, kills and waiting then give no charges until your next turn.") },
  [DUN_HAGGLER] = { "haggler", N_ ("Haggler"), N_ ("You pay half in shops.") },
  [DUN_QUARTERMASTER] = { "quartermaster", N_ ("Quartermaster"), N_ ("You begin each floor with 3 throwing knives.") },
  [DUN_QUICK_HANDS] = { "quick-hands", N_ ("Quick Hands"), N_ ("Once a turn, using an item takes no turn.") },
  [DUN_CUMBERSOME] = { "cumbersome", N_ ("Cumbersome"), N_ ("Your abilities need 1 charge more.") },
};
/* clang-format on */

const GkContentTable dun_talents = GK_CONTENT_TABLE ("talents", NULL, talents);
