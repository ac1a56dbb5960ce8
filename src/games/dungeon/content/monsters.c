#include "games/dungeon/content/monsters.h"

#include <glib/gi18n.h>

#define POINTS_PER_FLOOR 10
#define GUARDIAN_FACTOR 10

/* clang-format off */
#define MONSTER(id, glyph, name, description, defeat) \
  { id, name, description, defeat, { GK_GLYPHS_MONSTER, glyph } }
#define B DUN_BIT

/* After the texts: first and last floor; hit points, attack and defence; traits. */
static const DunMonsterKind kinds[] = {
  /* The Undercroft */
  { MONSTER ("rat", 'r', N_ ("Rat"), N_ ("Brave only in company."), N_ ("The rats had you for supper.")),
    1, 2,     4,  2, 0,   B (PACK) },
  { MONSTER ("goblin", 'g', N_ ("Goblin"), N_ ("Has a club, and no other ideas."), N_ ("A goblin clubbed you.")),
    1, 3,    12,  4, 0,   0 },
  { MONSTER ("beetle", 'b', N_ ("Shield Beetle"), N_ ("Minds its own business, under a hard shell."), N_ ("You picked on the wrong beetle.")),
    1, 3,     6,  3, 5,   B (PEACEFUL) },
  { MONSTER ("bat", 'v', N_ ("Bat"), N_ ("All wings and nerves."), N_ ("A bat nipped you once too often.")),
    1, 3,     8,  3, 0,   B (FAST) | B (FLIES) | B (TIMID) },
  { MONSTER ("slinger", 'k', N_ ("Kobold Slinger"), N_ ("Never short of a stone."), N_ ("A kobold’s stone found you.")),
    2, 3,     9,  4, 0,   B (SHOOTS) },
  { MONSTER ("cutpurse", 'p', N_ ("Cutpurse"), N_ ("In the same trade as you."), N_ ("A cutpurse took more than your gold.")),
    2, 4,    11,  4, 0,   B (STEALS) },
  { MONSTER ("ogre", 'O', N_ ("Ogre"), N_ ("Takes its time, and then takes a swing."), N_ ("An ogre flattened you.")),
    2, 3,    18,  6, 1,   B (SLOW) | B (SLAMS) },
  { MONSTER ("rat-king", 'R', N_ ("The Rat King"), N_ ("Seven rats, one crown, and a very short temper."), N_ ("The Rat King added you to his hoard.")),
    3, 3,    42,  7, 1,   B (GUARDS) | B (STEADY) | B (SUMMONS) | B (SLAMS), "rat" },

  /* The Wild Caves */
  { MONSTER ("wolf", 'w', N_ ("Wolf"), N_ ("There is always another behind it."), N_ ("The wolves pulled you down.")),
    4, 6,    10,  5, 0,   B (PACK) | B (FAST) },
  { MONSTER ("spider", 's', N_ ("Cave Spider"), N_ ("Would like you to stay."), N_ ("A spider wrapped you up for later.")),
    4, 6,    20,  7, 1,   B (SNARES) | B (POISONS) },
  { MONSTER ("slime", 'j', N_ ("Slime"), N_ ("Cutting it only makes more of it."), N_ ("A slime swallowed you.")),
    4, 6,    29,  7, 0,   B (SPLITS) | B (POISONPROOF) },
  { MONSTER ("snapvine", 'y', N_ ("Snapvine"), N_ ("A flower that spits."), N_ ("A snapvine shot you full of seeds.")),
    4, 6,    17,  8, 1,   B (ROOTED) | B (SHOOTS) | B (THORNS) },
  { MONSTER ("puffball", 'f', N_ ("Puffball"), N_ ("Waddles up close and takes a deep breath."), N_ ("A puffball went off beside you.")),
    4, 6,    17,  6, 0,   B (SLAMS) | B (BURSTS) | B (POISONS) },
  { MONSTER ("boar", 'B', N_ ("Boar"), N_ ("Only wants truffles, until you make it want you."), N_ ("A boar made its point.")),
    4, 6,    27,  7, 1,   B (PEACEFUL) | B (RAGES) | B (KNOCKS) },
  { MONSTER ("viper", 'i', N_ ("Viper"), N_ ("Looks a good deal like a stick."), N_ ("That was not a stick.")),
    5, 7,    17,  8, 1,   B (LURKS) | B (POISONS) },
  { MONSTER ("shaman", 'h', N_ ("Toadstool Shaman"), N_ ("Patches up its friends faster than you can dent them."), N_ ("A shaman made compost of you.")),
    5, 7,    20,  7, 1,   B (HEALS) | B (TIMID) },
  { MONSTER ("briar-mother", 'Y', N_ ("The Briar Mother"), N_ ("Her roots come up wherever you are standing."), N_ ("The Briar Mother planted you.")),
    6, 6,    75, 11, 2,   B (GUARDS) | B (STEADY) | B (BLASTS) | B (THORNS) },

  /* The Flooded Crypt */
  { MONSTER ("skeleton", 'z', N_ ("Skeleton"), N_ ("Has been dead before, and didn’t care for it."), N_ ("A skeleton recruited you.")),
    7, 9,    17,  9, 2,   B (REVIVES) | B (POISONPROOF) },
  { MONSTER ("eel", 'e', N_ ("Crypt Eel"), N_ ("Fight it on dry ground."), N_ ("An eel dragged you under.")),
    7, 9,    21,  9, 1,   B (SWIMS) | B (FAST) },
  { MONSTER ("rust-crab", 'c', N_ ("Rust Crab"), N_ ("To it, you are the wrapping on a meal of armour."), N_ ("A rust crab got through your armour.")),
    7, 9,    19,  8, 4,   B (CORRODES) | B (SWIMS) },
  { MONSTER ("wraith", 'W', N_ ("Wraith"), N_ ("Cold hands, and no heart."), N_ ("A wraith chilled you to the bone.")),
    7, 9,    25, 10, 1,   B (WEAKENS) | B (FLIES) },
  { MONSTER ("leech", 'l', N_ ("Giant Leech"), N_ ("Grows fond of you very quickly."), N_ ("A leech drank you dry.")),
    7, 9,    29, 10, 0,   B (DRAINS) | B (SWIMS) },
  { MONSTER ("necromancer", 'n', N_ ("Necromancer"), N_ ("Makes friends wherever there is a grave."), N_ ("A necromancer had plans for you.")),
    8, 9,    20,  9, 1,   B (SUMMONS) | B (BLINKS), "skeleton" },
  { MONSTER ("troll", 'T', N_ ("Troll"), N_ ("Heals as you watch. Hit hard, or bring fire."), N_ ("A troll outlasted you.")),
    8, 10,   30, 10, 2,   B (REGROWS) },
  { MONSTER ("drowned-bishop", 'Z', N_ ("The Drowned Bishop"), N_ ("Still preaching, to a congregation of eels."), N_ ("The Drowned Bishop read your last rites.")),
    9, 9,    95, 12, 3,   B (GUARDS) | B (STEADY) | B (BEAMS) | B (SUMMONS) | B (SWIMS), "eel" },

  /* The Ember Forge */
  { MONSTER ("imp", 'm', N_ ("Imp"), N_ ("Pokes you, giggles, and is somewhere else."), N_ ("An imp had the last laugh.")),
    10, 12,  30, 11, 2,   B (BLINKS) | B (BURNS) | B (FIREPROOF) },
  { MONSTER ("hellhound", 'd', N_ ("Ash Hound"), N_ ("Fetches. You are the stick."), N_ ("The ash hounds ran you down.")),
    10, 12,  21, 10, 2,   B (PACK) | B (FAST) | B (FIREPROOF) },
  { MONSTER ("golem", 'G', N_ ("Iron Golem"), N_ ("Built to hammer, and not told what."), N_ ("A golem beat you into shape.")),
    10, 12,  34, 15, 7,   B (SLOW) | B (KNOCKS) | B (STEADY) | B (POISONPROOF) | B (FIREPROOF) },
  { MONSTER ("salamander", 'S', N_ ("Salamander"), N_ ("Breathes in slowly, and out all at once."), N_ ("A salamander toasted you.")),
    10, 12,  38, 11, 3,   B (BEAMS) | B (BURNS) | B (FIREPROOF) },
  { MONSTER ("mimic", 'M', N_ ("Mimic"), N_ ("A chest with a very wide smile."), N_ ("A mimic snapped you up.")),
    10, 13,  36, 12, 3,   B (LURKS) | B (SNARES) | B (OPENS) },
  { MONSTER ("crossbowman", 'x', N_ ("Forge Sentry"), N_ ("Its bolts were made to go through anvils."), N_ ("A sentry’s bolt went right through you.")),
    11, 12,  28, 10, 3,   B (SHOOTS) | B (PIERCES) },
  { MONSTER ("bomber", 'o', N_ ("Powder Goblin"), N_ ("Has two fingers left to light fuses with."), N_ ("A powder goblin blew you up.")),
    11, 12,  32, 12, 2,   B (BLASTS) | B (TIMID) },
  { MONSTER ("forgemaster", 'F', N_ ("The Forgemaster"), N_ ("The whole floor is his anvil."), N_ ("The Forgemaster quenched you.")),
    12, 12, 120, 15, 4,   B (GUARDS) | B (STEADY) | B (QUAKES) | B (RAGES) | B (FIREPROOF) },

  /* The Starlit Spire */
  { MONSTER ("gargoyle", 'Q', N_ ("Gargoyle"), N_ ("Part of the masonry, until you pass."), N_ ("A gargoyle dropped on you.")),
    13, 15,  32, 14, 7,   B (LURKS) | B (FLIES) | B (DEFLECTS) },
  { MONSTER ("duellist", 'u', N_ ("Clockwork Duellist"), N_ ("Tick, tock."), N_ ("A duellist ran you through, twice.")),
    13, 15,  34, 12, 4,   B (TWICE) | B (POISONPROOF) },
  { MONSTER ("watcher", 'E', N_ ("Watcher"), N_ ("An eye with a look that can kill."), N_ ("A watcher stared you down.")),
    13, 15,  40, 16, 3,   B (BEAMS) | B (FLIES) | B (WEAKENS) },
  { MONSTER ("vampire", 'V', N_ ("Vampire"), N_ ("Has been expecting you for dinner."), N_ ("A vampire had you for dinner.")),
    13, 15,  40, 14, 4,   B (DRAINS) | B (FAST) },
  { MONSTER ("wisp", 'a', N_ ("Star Wisp"), N_ ("A harmless light that mends whatever it meets, but you."), N_ ("A wisp dazzled you for good.")),
    13, 15,  26, 14, 2,   B (PEACEFUL) | B (HEALS) | B (FLIES) },
  { MONSTER ("royal-guard", 'K', N_ ("Royal Guard"), N_ ("Knows exactly where to tap a helmet."), N_ ("A royal guard showed you out.")),
    14, 15,  42, 15, 5,   B (STUNS) | B (DEFLECTS) },

  /* The boss's three forms */
  { MONSTER ("king", 0x265a, N_ ("The Hollow King"), N_ ("He has kept every gem, and lost all the rest."), N_ ("The Hollow King kept you too.")),
    15, 15,  65, 15, 5,   B (GUARDS) | B (STEADY) | B (SLAMS) | B (SUMMONS) | B (DEFLECTS), "gargoyle", "king-unbound" },
  { MONSTER ("king-unbound", 0x2654, N_ ("The King Unbound"), N_ ("The armour is gone, and what was in it is angry."), N_ ("The King Unbound saw through you.")),
    0, 0,    80, 16, 3,   B (GUARDS) | B (STEADY) | B (BEAMS) | B (WEAKENS) | B (FLIES), NULL, "gem-dragon" },
  { MONSTER ("gem-dragon", 'D', N_ ("The Gem Dragon"), N_ ("The hoard itself, with wings. This is the last of him."), N_ ("The Gem Dragon added you to itself.")),
    0, 0,   110, 17, 5,   B (GUARDS) | B (STEADY) | B (QUAKES) | B (RAGES) | B (POISONPROOF) },
};
/* clang-format on */

const GkContentTable dun_monsters = GK_CONTENT_TABLE ("enemies", N_ ("Monsters"), kinds);

const DunMonsterKind *
dun_monster_kind (int kind)
{
  return &kinds[kind];
}

int
dun_monster_get_points (int kind)
{
  int points = POINTS_PER_FLOOR * kinds[kind].first_floor;

  return kinds[kind].traits & DUN_BIT (GUARDS) ? GUARDIAN_FACTOR * points : points;
}
