#include "games/dungeon/content/monsters.h"

#include <glib/gi18n.h>

#define POINTS_PER_FLOOR 10
#define GUARDIAN_FACTOR 10
#define N_GUARDIAN_ROWS 7

/* clang-format off */
#define MONSTER(id, glyph, name, description, defeat) \
  { id, name, description, defeat, { "dungeon/monsters/" id } }, glyph
#define B DUN_BIT

/* After the texts: first floor; hit points, attack and defence; traits. */
static const DunMonsterKind kinds[] = {
  /* The Undercroft */
  { MONSTER ("rat", 'r', N_ ("Rat"), N_ ("Brave only in company."), N_ ("The rats had you for supper.")),
     1,    4,  2, 0,   B (PACK) },
  { MONSTER ("goblin", 'g', N_ ("Goblin"), N_ ("Has a club, and no other ideas."), N_ ("A goblin clubbed you.")),
     1,   12,  3, 0,   0 },
  { MONSTER ("beetle", 'b', N_ ("Shield Beetle"), N_ ("Hard on top, and soft underneath."), N_ ("You picked on the wrong beetle.")),
     1,    6,  3, 3,   B (PEACEFUL) | B (SHELLED) },
  { MONSTER ("bat", 'v', N_ ("Bat"), N_ ("All wings and nerves."), N_ ("A bat nipped you once too often.")),
     1,    4,  3, 0,   B (DARTS) | B (FLIES) },
  { MONSTER ("slinger", 'k', N_ ("Kobold Slinger"), N_ ("Never short of a stone."), N_ ("A kobold’s stone found you.")),
     1,    4,  3, 0,   B (SHOOTS) | B (WARY) },
  { MONSTER ("pikeman", 'q', N_ ("Goblin Pikeman"), N_ ("Is very brave from the second row."), N_ ("A pikeman reached you after all.")),
     1,    4,  3, 0,   B (LUNGES) },
  { MONSTER ("cutpurse", 'p', N_ ("Cutpurse"), N_ ("In the same trade as you."), N_ ("A cutpurse took more than your gold.")),
     2,    9,  3, 0,   B (STEALS) | B (LEAPS) },
  { MONSTER ("ogre", 'O', N_ ("Ogre"), N_ ("Takes its time, and then takes a swing."), N_ ("An ogre flattened you.")),
     1,   15,  6, 0,   B (SLOW) | B (SLAMS) },
  { MONSTER ("drummer", 't', N_ ("War Drummer"), N_ ("Knows one tune, and it works."), N_ ("The drums played you out.")),
     2,    8,  2, 0,   B (RALLIES) | B (WARY) },
  { MONSTER ("toad", 'U', N_ ("Cellar Toad"), N_ ("Mostly tongue."), N_ ("A toad reeled you in.")),
     2,   10,  3, 0,   B (PULLS) | B (SWIMS) },

  /* The Wild Caves */
  { MONSTER ("wolf", 'w', N_ ("Wolf"), N_ ("There is always another behind it."), N_ ("The wolves pulled you down.")),
     4,   11,  4, 0,   B (PACK) | B (LEAPS) },
  { MONSTER ("spider", 's', N_ ("Cave Spider"), N_ ("Would like you to stay."), N_ ("A spider wrapped you up for later.")),
     4,   15,  6, 0,   B (BLASTS) | B (SNARES) },
  { MONSTER ("slime", 'j', N_ ("Slime"), N_ ("Cutting it only makes more of it."), N_ ("A slime swallowed you.")),
     4,   25,  6, 0,   B (SPLITS) | B (POISONPROOF) },
  { MONSTER ("snapvine", 'y', N_ ("Snapvine"), N_ ("A flower that spits."), N_ ("A snapvine shot you full of seeds.")),
     4,   13,  6, 0,   B (ROOTED) | B (SHOOTS) | B (THORNS) },
  { MONSTER ("puffball", 'f', N_ ("Puffball"), N_ ("Waddles up close and takes a deep breath."), N_ ("A puffball went off beside you.")),
     4,   14,  7, 0,   B (SLAMS) | B (BURSTS) | B (POISONS) | B (FAST) },
  { MONSTER ("boar", 'B', N_ ("Boar"), N_ ("Starts well, and stops badly."), N_ ("A boar made its point.")),
     4,   21,  6, 1,   B (PEACEFUL) | B (CHARGES) },
  { MONSTER ("viper", 'i', N_ ("Viper"), N_ ("Looks a good deal like a stick."), N_ ("That was not a stick.")),
     5,   13,  6, 0,   B (LURKS) | B (POISONS) },
  { MONSTER ("shaman", 'h', N_ ("Toadstool Shaman"), N_ ("Patches up its friends faster than you can dent them."), N_ ("A shaman made compost of you.")),
     5,   14,  5, 0,   B (HEALS) | B (WARY) },
  { MONSTER ("bear", 'A', N_ ("Cave Bear"), N_ ("Was asleep until just now."), N_ ("A bear swept you aside.")),
     5,   28,  6, 0,   B (SWEEPS) | B (RAGES) },
  { MONSTER ("hornet", 'H', N_ ("Hornet"), N_ ("Stings first, and leaves before the questions."), N_ ("A hornet had the last word.")),
     4,    8,  5, 0,   B (DARTS) | B (FLIES) | B (POISONS) },
  { MONSTER ("tortoise", 'C', N_ ("Moss Tortoise"), N_ ("Everyone hides behind it, and it doesn’t mind."), N_ ("A tortoise caught up with you.")),
     4,   14,  6, 4,   B (PEACEFUL) | B (SHIELDS) | B (SHELLED) | B (SLOW) },

  /* The Flooded Crypt */
  { MONSTER ("skeleton", 'z', N_ ("Skeleton"), N_ ("Has been dead before, and didn’t care for it."), N_ ("A skeleton recruited you.")),
     7,   18, 11, 1,   B (REASSEMBLES) | B (POISONPROOF) },
  { MONSTER ("eel", 'e', N_ ("Crypt Eel"), N_ ("Fight it on dry ground."), N_ ("An eel dragged you under.")),
     7,   19,  9, 0,   B (SWIMS) | B (FAST) },
  { MONSTER ("rust-crab", 'c', N_ ("Rust Crab"), N_ ("To it, you are the wrapping on a meal of armour."), N_ ("A rust crab got through your armour.")),
     7,   18, 10, 5,   B (CORRODES) | B (SWIMS) | B (SHELLED) },
  { MONSTER ("wraith", 'W', N_ ("Wraith"), N_ ("Cold hands, and no heart."), N_ ("A wraith chilled you to the bone.")),
     7,   23,  9, 0,   B (SAPS) | B (FLIES) | B (LEAPS) },
  { MONSTER ("leech", 'l', N_ ("Giant Leech"), N_ ("Grows fond of you very quickly."), N_ ("A leech drank you dry.")),
     7,   32,  9, 0,   B (FRENZY) | B (DRAINS) | B (SWIMS) },
  { MONSTER ("necromancer", 'n', N_ ("Necromancer"), N_ ("Makes friends wherever there is a grave."), N_ ("A necromancer had plans for you.")),
     8,   20, 10, 0,   B (SUMMONS) | B (BLINKS), "skeleton" },
  { MONSTER ("troll", 'T', N_ ("Troll"), N_ ("Heals as you watch. Hit hard, or bring fire."), N_ ("A troll outlasted you.")),
     8,   33, 11, 0,   B (REGROWS) | B (SWEEPS) },
  { MONSTER ("bellringer", 'J', N_ ("Bellringer"), N_ ("Deafening, unless you stand right under the bell."), N_ ("The bell tolled for you.")),
     7,   25, 11, 1,   B (RINGS) },
  { MONSTER ("angler", 'N', N_ ("Angler"), N_ ("Has a nice light to show you."), N_ ("An angler landed you.")),
     7,   25, 11, 0,   B (PULLS) | B (SWIMS) | B (OPENS) },

  /* The Ember Forge */
  { MONSTER ("imp", 'm', N_ ("Imp"), N_ ("Pokes you, giggles, and is somewhere else."), N_ ("An imp had the last laugh.")),
    10,   23, 17, 1,   B (BLINKS) | B (BURNS) | B (FIREPROOF) },
  { MONSTER ("hellhound", 'd', N_ ("Ash Hound"), N_ ("Fetches. You are the stick."), N_ ("The ash hounds ran you down.")),
    10,   25, 16, 1,   B (PACK) | B (FAST) | B (FIREPROOF) },
  { MONSTER ("golem", 'G', N_ ("Iron Golem"), N_ ("Built to hammer, and not told what."), N_ ("A golem beat you into shape.")),
    10,   36, 21, 7,   B (SLOW) | B (KNOCKS) | B (MOLTEN) | B (SHELLED) | B (POISONPROOF) },
  { MONSTER ("salamander", 'S', N_ ("Salamander"), N_ ("Breathes in slowly, and out all at once."), N_ ("A salamander toasted you.")),
    10,   33, 17, 1,   B (BEAMS) | B (BURNS) | B (FIREPROOF) },
  { MONSTER ("mimic", 'M', N_ ("Mimic"), N_ ("A chest with a very wide smile."), N_ ("A mimic snapped you up.")),
    10,   38, 18, 1,   B (LURKS) | B (SNARES) | B (OPENS) },
  { MONSTER ("crossbowman", 'x', N_ ("Forge Sentry"), N_ ("Its bolts were made to go through anvils."), N_ ("A sentry’s bolt went right through you.")),
    10,   25, 15, 2,   B (SHOOTS) | B (PIERCES) },
  { MONSTER ("bomber", 'o', N_ ("Powder Goblin"), N_ ("Has two fingers left to light fuses with."), N_ ("A powder goblin blew you up.")),
    10,   26, 18, 1,   B (BLASTS) | B (BURNS) | B (WARY) },
  { MONSTER ("slag", 'X', N_ ("Slag Crawler"), N_ ("Easy to follow."), N_ ("A slag crawler cooked you slowly.")),
    10,   36, 18, 4,   B (TRAILS) | B (MOLTEN) | B (FIREPROOF) | B (THORNS) },
  { MONSTER ("foreman", 'P', N_ ("Foreman"), N_ ("Shouts, and steps in when the work is done badly."), N_ ("A foreman finished the job.")),
    11,   38, 17, 2,   B (RALLIES) | B (RELIEVES) },

  /* The Starlit Spire */
  { MONSTER ("gargoyle", 'Q', N_ ("Gargoyle"), N_ ("Part of the masonry, until you pass."), N_ ("A gargoyle dropped on you.")),
    13,   32, 23, 6,   B (LURKS) | B (FLIES) | B (DEFLECTS) | B (SHELLED) },
  { MONSTER ("duellist", 'u', N_ ("Clockwork Duellist"), N_ ("Tick, tock."), N_ ("A duellist ran you through, twice.")),
    13,   38, 22, 2,   B (TWICE) | B (PARRIES) | B (POISONPROOF) },
  { MONSTER ("watcher", 'E', N_ ("Watcher"), N_ ("An eye with a look that can kill."), N_ ("A watcher stared you down.")),
    13,   38, 23, 1,   B (BEAMS) | B (FLIES) | B (WEAKENS) },
  { MONSTER ("vampire", 'V', N_ ("Vampire"), N_ ("Has been expecting you for dinner."), N_ ("A vampire had you for dinner.")),
    13,   45, 22, 2,   B (DRAINS) | B (AVENGES) },
  { MONSTER ("wisp", 'a', N_ ("Star Wisp"), N_ ("A little light that mends whatever it meets, but you."), N_ ("A wisp dazzled you for good.")),
    13,   23, 20, 1,   B (PEACEFUL) | B (HEALS) | B (FLIES) | B (BLINKS) },
  { MONSTER ("royal-guard", 'K', N_ ("Royal Guard"), N_ ("Knows exactly where to tap a helmet."), N_ ("A royal guard showed you out.")),
    14,   45, 23, 4,   B (SHIELDS) | B (STUNS) | B (RELIEVES) },
  { MONSTER ("lancer", 'L', N_ ("Comet Lancer"), N_ ("Has never learned to turn."), N_ ("A lancer rode you down.")),
    13,   41, 22, 2,   B (CHARGES) | B (LUNGES) },
  { MONSTER ("astrologer", 'I', N_ ("Astrologer"), N_ ("Has seen where you will be standing."), N_ ("An astrologer foresaw your end.")),
    13,   31, 18, 1,   B (CROSSES) | B (WARY) },
  { MONSTER ("zephyr", 0x00a7, N_ ("Zephyr"), N_ ("A draught with a grudge."), N_ ("A zephyr blew you away.")),
    13,   28, 21, 1,   B (SHOOTS) | B (KNOCKS) | B (FLIES) | B (DEFLECTS) },

  /* The guardians, and the last one's three forms */
  { MONSTER ("rat-king", 'R', N_ ("The Rat King"), N_ ("Seven rats, one crown, and a very short temper."), N_ ("The Rat King added you to his hoard.")),
     3,   60,  6, 0,   B (GUARDS) | B (STEADY) | B (SUMMONS) | B (SLAMS) | B (RALLIES) | B (LUNGES), "rat",
    .prize = "signet",
    .stages = { { 66, B (CHARGES), 0, DUN_UNKNOWN, N_ ("The Rat King drops to all fours. Let him run into something.") },
                { 33, B (LEAPS), 0, DUN_SPIKES, N_ ("The Rat King shrieks, and spikes burst through the cracks.") } } },
  { MONSTER ("briar-mother", 'Y', N_ ("The Briar Mother"), N_ ("Her roots come up wherever you are standing."), N_ ("The Briar Mother planted you.")),
     6,   95,  8, 1,   B (GUARDS) | B (STEADY) | B (ROOTED) | B (BLASTS) | B (PULLS) | B (THORNS), "snapvine",
    .prize = "briar-mantle",
    .stages = { { 66, B (SUMMONS), 0, DUN_UNKNOWN, N_ ("The Briar Mother scatters her seeds.") },
                { 33, B (SWEEPS), B (ROOTED), DUN_SPIKES, N_ ("The Briar Mother tears up her roots, and the ground bristles.") } } },
  { MONSTER ("drowned-bishop", 'Z', N_ ("The Drowned Bishop"), N_ ("Still preaching, to a congregation of eels."), N_ ("The Drowned Bishop read your last rites.")),
     9,  120, 11, 1,   B (GUARDS) | B (STEADY) | B (BEAMS) | B (SUMMONS) | B (SWIMS) | B (SOAKS), "eel",
    .prize = "bishop-ring",
    .stages = { { 66, B (RINGS), 0, DUN_UNKNOWN, N_ ("The Drowned Bishop rings for the service.") },
                { 33, B (CROSSES), B (BEAMS), DUN_WATER, N_ ("The Drowned Bishop lets in the flood. Keep him on dry ground.") } } },
  { MONSTER ("forgemaster", 'F', N_ ("The Forgemaster"), N_ ("The whole floor is his anvil."), N_ ("The Forgemaster quenched you.")),
    12,  150, 26, 5,   B (GUARDS) | B (STEADY) | B (QUAKES) | B (MOLTEN) | B (FIREPROOF),
    .prize = "maul",
    .stages = { { 66, B (CHARGES) | B (TRAILS), 0, DUN_UNKNOWN, N_ ("The Forgemaster glows white, and lowers his head.") },
                { 33, B (SLAMS), 0, DUN_LAVA, N_ ("The Forgemaster breaks the floor, and the lava wells up.") } } },
  { MONSTER ("king", 0x265a, N_ ("The Hollow King"), N_ ("He has kept every gem, and lost all the rest."), N_ ("The Hollow King kept you too.")),
    15,   85, 24, 3,   B (GUARDS) | B (STEADY) | B (SWEEPS) | B (SUMMONS) | B (DEFLECTS), "lancer",
    .next_form = "king-unbound",
    .stages = { { 50, B (PULLS) | B (SLAMS), 0, DUN_UNKNOWN, N_ ("The Hollow King commands you to kneel.") } } },
  { MONSTER ("king-unbound", 0x2654, N_ ("The King Unbound"), N_ ("The armour is gone, and what was in it is angry."), N_ ("The King Unbound saw through you.")),
     0,  130, 33, 1,   B (GUARDS) | B (STEADY) | B (CROSSES) | B (SAPS) | B (FLIES) | B (LEAPS),
    .next_form = "gem-dragon",
    .stages = { { 50, B (RINGS), 0, DUN_UNKNOWN, N_ ("The King Unbound begins to howl.") } } },
  { MONSTER ("gem-dragon", 'D', N_ ("The Gem Dragon"), N_ ("The hoard itself, with wings. This is the last of him."), N_ ("The Gem Dragon added you to itself.")),
     0,  130, 25, 3,   B (GUARDS) | B (STEADY) | B (BEAMS) | B (QUAKES) | B (BURNS) | B (POISONPROOF) | B (FIREPROOF),
    .stages = { { 66, B (CHARGES), 0, DUN_CHASM, N_ ("The Gem Dragon beats its wings, and the tower’s edge falls away.") },
                { 33, B (RAGES), 0, DUN_UNKNOWN, N_ ("The Gem Dragon sheds gems with every breath. It is nearly over.") } } },
};
/* clang-format on */

const GkContentTable dun_monsters = GK_CONTENT_TABLE ("enemies", N_ ("Monsters"), kinds);
const GkContentTable dun_guardians = { "bosses", NULL,
                                       &kinds[G_N_ELEMENTS (kinds) - N_GUARDIAN_ROWS],
                                       sizeof kinds[0], N_GUARDIAN_ROWS };

const DunMonsterKind *
dun_monster_kind (int kind)
{
  return &kinds[kind];
}

int
dun_monster_count_stages (int kind)
{
  int count = 0;

  while (count < DUN_MAX_STAGES && kinds[kind].stages[count].hp_percent > 0)
    count++;
  return count;
}

int
dun_monster_get_points (int kind)
{
  int points = POINTS_PER_FLOOR * kinds[kind].first_floor;

  return kinds[kind].traits & DUN_BIT (GUARDS) ? GUARDIAN_FACTOR * points : points;
}
