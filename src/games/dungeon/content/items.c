#include "games/dungeon/content/items.h"

#include <glib/gi18n.h>

#define LASTING_PRICE 120
#define PRICE_PER_TENTH_HEALED 6
#define PRICE_PER_BONUS 30

/* clang-format off */
#define ITEM(sheet, class, frame, id, name, description) \
  { id, name, description, .sprite = { "dungeon/" sheet, frame } }, class
#define WEAPON(...) ITEM ("weapons", DUN_WEAPON, __VA_ARGS__, NULL)
#define ARMOUR(...) ITEM ("armour", DUN_ARMOUR, __VA_ARGS__, NULL)
#define RING(...) ITEM ("rings", DUN_RING, __VA_ARGS__, NULL)
#define POTION(...) ITEM ("potions", DUN_POTION, __VA_ARGS__)
#define SCROLL(...) ITEM ("scrolls", DUN_SCROLL, __VA_ARGS__)
#define MISSILE(...) ITEM ("thrown", DUN_MISSILE, __VA_ARGS__)
#define B DUN_BIT

/* Gear has no description: one is generated from its powers. The number after the texts is the
 * first floor that the item is found on; the guardians' prizes have none. */
static const DunItemKind kinds[] = {
  /*                                                     attack, defence, hit points, traits, talents */
  { WEAPON (0, "sword", N_ ("Sword")),                    1, { 3, 0, 2 } },
  { WEAPON (1, "spear", N_ ("Spear")),                    1, { 2, 0, 0, B (LUNGES) } },
  { WEAPON (2, "staff", N_ ("Quarterstaff")),             1, { 3, 0, 0, B (KNOCKS) } },
  { WEAPON (3, "dagger", N_ ("Dagger")),                  1, { 2, 0, 0, B (OPENS) } },
  { WEAPON (4, "axe", N_ ("Battle Axe")),                 1, { 4, 0, -4, B (CLEAVES) } },
  { WEAPON (5, "mace", N_ ("Mace")),                      1, { 3, 0, 0, B (STUNS) } },
  { WEAPON (6, "fang", N_ ("Serpent Fang")),              1, { 2, 0, 0, B (POISONS) } },
  { WEAPON (7, "rapier", N_ ("Rapier")),                  5, { 3, 0, 0, B (PIERCES) } },
  { WEAPON (8, "flail", N_ ("Flail")),                    6, { 5, -1, 0, B (WHIRLS) } },
  { WEAPON (9, "ember-blade", N_ ("Ember Blade")),        4, { 2, 0, 0, B (BURNS) } },
  { WEAPON (10, "twin-blades", N_ ("Twin Blades")),      10, { -2, 0, 0, B (TWICE) } },
  { WEAPON (11, "scythe", N_ ("Scythe")),                 8, { 3, 0, 0, B (CLEAVES), B (HARVEST) } },
  { WEAPON (12, "whip", N_ ("Whip")),                     4, { 1, 0, 0, B (LUNGES) | B (SNARES) } },
  { WEAPON (13, "war-hammer", N_ ("War Hammer")),         1, { 5, 0, 0, B (KNOCKS), B (CUMBERSOME) } },
  { WEAPON (14, "buckler", N_ ("Sword and Buckler")),     1, { 2, 1 } },
  { WEAPON (15, "trident", N_ ("Trident")),               7, { 3, 0, -4, B (LUNGES) | B (SWIMS) } },
  { WEAPON (16, "rod", N_ ("Crystal Rod")),               1, { 2, 0, 0, 0, B (OVERCHARGE) } },
  { WEAPON (17, "maul", N_ ("Forgemaster’s Maul")),       0, { 5, 0, 0, B (BURNS) | B (KNOCKS), B (CUMBERSOME) } },

  { ARMOUR (0, "jerkin", N_ ("Leather Jerkin")),          1, { 0, 1, 3 } },
  { ARMOUR (1, "cloak", N_ ("Shadow Cloak")),             1, { 0, 1, 0, 0, B (QUIET) } },
  { ARMOUR (2, "bramble", N_ ("Bramble Vest")),           1, { 0, 1, 0, B (THORNS) } },
  { ARMOUR (3, "chain", N_ ("Chain Mail")),               1, { -1, 2 } },
  { ARMOUR (4, "eelskin", N_ ("Eelskin Coat")),           4, { 0, 1, 2, B (SWIMS) | B (POISONPROOF) } },
  { ARMOUR (5, "mirror", N_ ("Mirror Mail")),             5, { 0, 2, -6, B (DEFLECTS) } },
  { ARMOUR (6, "hide", N_ ("Berserker’s Hide")),          4, { 0, 0, 10, B (RAGES) } },
  { ARMOUR (7, "scale", N_ ("Salamander Scale")),         8, { 0, 2, -4, B (FIREPROOF) } },
  { ARMOUR (8, "plate", N_ ("Plate Armour")),             7, { -1, 3, 0, B (STEADY), B (CUMBERSOME) } },
  { ARMOUR (9, "robe", N_ ("Sage’s Robe")),               1, { 0, 0, 0, 0, B (QUICK_STUDY) } },
  { ARMOUR (10, "shell", N_ ("Tortoise Shell")),          5, { 0, 1, 0, 0, B (BRACE) } },
  { ARMOUR (11, "silks", N_ ("Dancer’s Silks")),          1, { 1, 0, 0, 0, B (NIMBLE) } },
  { ARMOUR (12, "bandolier", N_ ("Bandolier")),           1, { 0, 1, 0, 0, B (QUARTERMASTER) } },
  { ARMOUR (13, "briar-mantle", N_ ("Briar Mantle")),     0, { 0, 0, 5, B (THORNS) | B (POISONS) } },

  { RING (0, "ring-might", N_ ("Ring of Might")),         2, { 1 } },
  { RING (1, "ring-guard", N_ ("Ring of Guarding")),      5, { 0, 1, -3 } },
  { RING (2, "ring-vigour", N_ ("Ring of Vigour")),       1, { 0, 0, 8 } },
  { RING (3, "ring-greed", N_ ("Ring of Greed")),         1, { .talents = B (GREED) } },
  { RING (4, "ring-senses", N_ ("Ring of the Open Eye")), 1, { .talents = B (SENSES) } },
  { RING (5, "ring-feather", N_ ("Feather Ring")),        1, { .traits = B (FLIES) } },
  { RING (6, "ring-phoenix", N_ ("Phoenix Ring")),        9, { 0, 0, -8, B (REVIVES) } },
  { RING (7, "ring-herbs", N_ ("Ring of Herbs")),         2, { .talents = B (HERBS) } },
  { RING (8, "ring-marksman", N_ ("Marksman’s Ring")),    2, { .talents = B (THROWER) } },
  { RING (9, "ring-hunger", N_ ("Ring of Hunger")),       4, { .talents = B (HARVEST) } },
  { RING (10, "ring-rust", N_ ("Ring of Rust")),          6, { .traits = B (CORRODES) } },
  { RING (11, "ring-embers", N_ ("Ring of Embers")),      3, { .talents = B (KINDLING) } },
  { RING (12, "ring-ram", N_ ("Ring of the Ram")),        1, { .talents = B (CRUSHER) } },
  { RING (13, "ring-serpent", N_ ("Serpent Ring")),       3, { .traits = B (POISONS) } },
  { RING (14, "ring-glass", N_ ("Glass Ring")),           6, { 3, 0, -12 } },
  { RING (15, "signet", N_ ("Rat King’s Signet")),        0, { 0, 0, -3, 0, B (REAPER) } },
  { RING (16, "bishop-ring", N_ ("Bishop’s Ring")),       0, { 0, 0, -3, B (SWIMS), B (AFTERGLOW) } },

  { POTION (0, "healing", N_ ("Healing Potion"), N_ ("Heals two fifths of your health.")),
    1, .use = { .heal_percent = 40 } },
  { POTION (1, "elixir", N_ ("Golden Elixir"), N_ ("Heals all your health.")),
    6, .use = { .heal_percent = 100 } },
  { POTION (2, "regeneration", N_ ("Potion of Mending"), N_ ("Heals 2 hit points a turn for 12 turns.")),
    2, .use = { 0, DUN_MENDING, 12 } },
  { POTION (3, "fury", N_ ("Potion of Fury"), N_ ("+4 attack for 15 turns.")),
    1, .use = { 0, DUN_FURIOUS, 15 } },
  { POTION (4, "stoneskin", N_ ("Potion of Stoneskin"), N_ ("+4 defence for 15 turns.")),
    1, .use = { 0, DUN_STONY, 15 } },
  { POTION (5, "shadows", N_ ("Potion of Shadows"), N_ ("For 12 turns, monsters lose track of you unless you strike them.")),
    2, .use = { 0, DUN_UNSEEN, 12 } },
  { POTION (6, "purity", N_ ("Potion of Purity"), N_ ("Ends every ill, mends your armour and heals a quarter of your health.")),
    3, .use = { .heal_percent = 25, .spell = DUN_SPELL_PURIFY } },
  { POTION (7, "vitality", N_ ("Potion of Vitality"), N_ ("It lasts for good.")),
    1, { .hp = 4 } },
  { POTION (8, "strength", N_ ("Potion of Strength"), N_ ("It lasts for good.")),
    4, { .attack = 1 } },
  { POTION (9, "zeal", N_ ("Potion of Zeal"), N_ ("Charges both of your abilities fully, and heals a tenth of your health.")),
    1, .use = { .heal_percent = 10, .spell = DUN_SPELL_RECHARGE } },
  { POTION (10, "quicksilver", N_ ("Quicksilver"), N_ ("You act twice a turn for 4 turns.")),
    3, .use = { 0, DUN_HASTED, 4 } },

  { SCROLL (0, "mapping", N_ ("Scroll of Mapping"), N_ ("Shows the whole floor, and the items on it.")),
    1, .use = { .spell = DUN_SPELL_MAP } },
  { SCROLL (1, "escape", N_ ("Scroll of Escape"), N_ ("Takes you back to where you came onto this floor.")),
    1, .use = { .spell = DUN_SPELL_ESCAPE } },
  { SCROLL (2, "sharpening", N_ ("Scroll of Sharpening"), N_ ("Gives the weapon that you hold +1 attack.")),
    1, .use = { .spell = DUN_SPELL_SHARPEN } },
  { SCROLL (3, "warding", N_ ("Scroll of Warding"), N_ ("Gives the armour that you wear +1 defence.")),
    7, .use = { .spell = DUN_SPELL_WARD } },
  { SCROLL (4, "terror", N_ ("Scroll of Terror"), N_ ("Monsters in sight run away for 10 turns.")),
    2, .use = { 0, DUN_AFRAID, 10 } },
  { SCROLL (5, "slumber", N_ ("Scroll of Slumber"), N_ ("Monsters in sight are stunned for 5 turns.")),
    2, .use = { 0, DUN_STUNNED, 5 } },
  { SCROLL (6, "lightning", N_ ("Scroll of Lightning"), N_ ("Monsters in sight lose as many hit points as you have attack, or twice that in water.")),
    3, .use = { .spell = DUN_SPELL_LIGHTNING } },
  { SCROLL (7, "overgrowth", N_ ("Scroll of Overgrowth"), N_ ("Tall grass springs up within 3 steps. Monsters in sight are snared for 6 turns.")),
    1, .use = { 0, DUN_SNARED, 6, .spell = DUN_SPELL_OVERGROW } },
  { SCROLL (8, "gale", N_ ("Scroll of Gales"), N_ ("Strikes every monster in sight, and shoves it 3 cells.")),
    4, .use = { .strikes = TRUE, .spell = DUN_SPELL_GALE } },
  { SCROLL (9, "frailty", N_ ("Scroll of Frailty"), N_ ("Monsters in sight have −2 attack for 25 turns.")),
    3, .use = { 0, DUN_WEAK, 25 } },
  { SCROLL (10, "spikes", N_ ("Scroll of Spikes"), N_ ("Jaw traps snap shut under the monsters in sight.")),
    2, .use = { .spell = DUN_SPELL_SPIKES } },
  { SCROLL (11, "flood", N_ ("Scroll of Floods"), N_ ("Water wells up under the monsters in sight, and exposes them for 4 turns.")),
    4, .use = { 0, DUN_EXPOSED, 4, .spell = DUN_SPELL_FLOOD } },

  { MISSILE (0, "knife", N_ ("Throwing Knife"), N_ ("Strikes with your attack.")),
    1, .use = { .strikes = TRUE }, 3 },
  { MISSILE (1, "javelin", N_ ("Javelin"), N_ ("Strikes with your attack, and more.")),
    1, { 2 }, { .strikes = TRUE }, 2 },
  { MISSILE (2, "fire-flask", N_ ("Fire Flask"), N_ ("Sets a cell and the four beside it alight for 3 turns.")),
    1, .use = { .radius = 1, .spell = DUN_SPELL_IGNITE }, 2 },
  { MISSILE (3, "dart", N_ ("Venom Dart"), N_ ("Poisons for 15 turns.")),
    1, .use = { 0, DUN_POISONED, 15 }, 2 },
  { MISSILE (4, "net", N_ ("Net"), N_ ("Snares for 12 turns.")),
    2, .use = { 0, DUN_SNARED, 12 }, 2 },
  { MISSILE (5, "frost", N_ ("Frost Orb"), N_ ("Stuns monsters on a cell and the four beside it for 4 turns.")),
    4, .use = { 0, DUN_STUNNED, 4, .radius = 1 } },
  { MISSILE (6, "bomb", N_ ("Bomb"), N_ ("Strikes every monster within 2 steps of a cell with your attack, and more.")),
    5, { 6 }, { .strikes = TRUE, .radius = 2 } },
  { MISSILE (7, "acid", N_ ("Acid Vial"), N_ ("Eats 4 defence for good.")),
    5, .use = { .spell = DUN_SPELL_ACID } },
  { MISSILE (8, "swap-stone", N_ ("Swap Stone"), N_ ("You trade places with a monster, which is stunned for 2 turns.")),
    3, .use = { 0, DUN_STUNNED, 2, .spell = DUN_SPELL_SWAP }, 2 },
  { MISSILE (9, "thunderstone", N_ ("Thunderstone"), N_ ("Shoves the monsters within 2 steps of a cell 2 cells away from it.")),
    2, .use = { .radius = 2, .spell = DUN_SPELL_THUNDER }, 2 },
  { MISSILE (10, "harpoon", N_ ("Harpoon"), N_ ("Strikes with your attack, and drags the monster 3 cells towards you.")),
    3, .use = { .strikes = TRUE, .spell = DUN_SPELL_DRAG }, 2 },

  { { "gold", N_ ("Gold"), N_ ("Each piece scores a point, even if you spend it."), .sprite = { "items/coin" } }, DUN_GOLD },
  { { "key", N_ ("Vault Key"), N_ ("Opens one vault, on this floor or a later one."), .sprite = { "items/key" } }, DUN_KEY },
};
/* clang-format on */

const GkContentTable dun_items = GK_CONTENT_TABLE ("items", N_ ("Items"), kinds);

const DunItemKind *
dun_item_kind (int kind)
{
  return &kinds[kind];
}

DunItem
dun_item_new (const char *id, int count)
{
  int kind = gk_content_find (&dun_items, id);

  g_assert (kind >= 0);
  return (DunItem) { kind, count };
}

DunPowers
dun_item_get_powers (const DunItem *item)
{
  DunPowers powers = item->count > 0 ? kinds[item->kind].powers : (DunPowers) { 0 };

  if (kinds[item->kind].class == DUN_WEAPON)
    powers.attack += item->bonus;
  else
    powers.defence += item->bonus;
  return powers;
}

gboolean
dun_item_is_gear (const DunItem *item)
{
  return kinds[item->kind].class < DUN_N_WORN;
}

gboolean
dun_item_is_packed (const DunItem *item)
{
  return kinds[item->kind].class < DUN_GOLD;
}

gboolean
dun_item_kind_is_lasting (const DunItemKind *kind)
{
  return (kind->class == DUN_POTION && kind->powers.attack + kind->powers.hp > 0) ||
         kind->use.spell == DUN_SPELL_SHARPEN || kind->use.spell == DUN_SPELL_WARD;
}

int
dun_item_get_price (const DunItem *item)
{
  static const int prices[] = {
    [DUN_WEAPON] = 70, [DUN_ARMOUR] = 70,  [DUN_RING] = 80, [DUN_POTION] = 40,
    [DUN_SCROLL] = 40, [DUN_MISSILE] = 30, [DUN_KEY] = 70
  };
  const DunItemKind *kind = &kinds[item->kind];

  return (dun_item_kind_is_lasting (kind) ? LASTING_PRICE : prices[kind->class]) +
         kind->use.heal_percent / 10 * PRICE_PER_TENTH_HEALED + item->bonus * PRICE_PER_BONUS;
}
