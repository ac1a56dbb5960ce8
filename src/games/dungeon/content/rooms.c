#include "games/dungeon/content/rooms.h"

/* clang-format off */
static const DunRoom rooms[] = {
  { { "armoury" }, DUN_VAULT, 1, 15,
    "##T#T##|"
    "#*.*.*#|"
    "#.....#|"
    "###+###|" },
  { { "guarded-choice" }, DUN_VAULT, 2, 15,
    "####T####|"
    "#*..*..*#|"
    "#.I.m.I.#|"
    "+.......+|"
    "#########|" },
  { { "spike-vault" }, DUN_VAULT, 1, 9,
    "###T###|"
    "#$.).$#|"
    "#^^^^.#|"
    "#.....#|"
    "#.^^^^#|"
    "#+#####|" },
  { { "barracks" }, DUN_VAULT, 1, 12,
    "##T###T##|"
    "#m.#[#.m#|"
    "#.......#|"
    "##+###+##|" },
  { { "bone-lair" }, DUN_VAULT, 3, 12,
    ".#####.|"
    "##,$,##|"
    "#),M,,#|"
    "##,,,##|"
    ".##.##.|" },
  { { "spider-nest" }, DUN_VAULT, 4, 9,
    ".#####.|"
    "##w=w##|"
    "#w.m.w#|"
    "#$w..[#|"
    "###.###|" },
  { { "island" }, DUN_VAULT, 4, 9,
    "~WWWWW~|"
    "WW.).WW|"
    "WW$m$WW|"
    "~WW_WW~|" },
  { { "tomb" }, DUN_VAULT, 7, 9,
    "#T#####T#|"
    "#m,I[I,m#|"
    "#~~~$~~~#|"
    "####+####|" },
  { { "treasury" }, DUN_VAULT, 5, 15,
    "###T###|"
    "#$$=$$#|"
    "#$.M.$#|"
    "#F...F#|"
    "###+###|" },
  { { "crucible" }, DUN_VAULT, 10, 12,
    ".LLLLLLL.|"
    "LL*.*.*LL|"
    "LL..m..LL|"
    ".LLL_LLL.|" },
  { { "gallery" }, DUN_VAULT, 10, 15,
    "#T#######T#|"
    "#I.I.[.I.I#|"
    "+...m.m...+|"
    "#I.I.$.I.I#|"
    "###########|" },
  { { "reliquary" }, DUN_VAULT, 13, 15,
    "..#T#..|"
    ".##)##.|"
    "##F.F##|"
    "#=.M.$#|"
    "###+###|" },
  { { "pantry" }, DUN_SHRINE, 1, 6,
    "##T##|"
    "#!.!#|"
    "#,m,#|"
    "##+##|" },
  { { "spring" }, DUN_SHRINE, 1, 15,
    "I.~.I|"
    ".~~~.|"
    "~~U~~|"
    ".~~~.|"
    "I.~.I|" },
  { { "chapel" }, DUN_SHRINE, 2, 15,
    "#T#T#|"
    "#.A.#|"
    "#ImI#|"
    "#...#|"
    "##+##|" },
  { { "smithy" }, DUN_SHRINE, 2, 12,
    "##T###|"
    "#:N:/#|"
    "#::m:+|"
    "######|" },
  { { "library" }, DUN_SHRINE, 1, 15,
    "###T###|"
    "#?#.#?#|"
    "#..m..#|"
    "###+###|" },
  { { "thicket" }, DUN_SHRINE, 1, 6,
    ".\"\"\"\"\".|"
    "\"\"\"/\"\"\"|"
    "\"\"m!\"F\"|"
    ".\"\"\"\"\".|" },
  { { "hidden-garden" }, DUN_SHRINE, 4, 9,
    "#######|"
    "#\"'U'\"#|"
    "#\"\"'\"\"#|"
    "#$\"m\"\"+|"
    "#######|" },
  { { "firing-range" }, DUN_SHRINE, 2, 12,
    "T#######|"
    "#/.W...+|"
    "#m.W.I.#|"
    "#/._...#|"
    "########|" },
  { { "cistern" }, DUN_SHRINE, 7, 9,
    "##+##T#|"
    "#~~~~~#|"
    "#~WWW~#|"
    "#!~m~?#|"
    "#######|" },
  { { "laboratory" }, DUN_SHRINE, 7, 15,
    "#T###T#|"
    "#!.F.!#|"
    "#..m..#|"
    "#+###+#|" },
  { { "quenching-pit" }, DUN_SHRINE, 10, 12,
    "LL.~~|"
    "L:N.~|"
    "L:m/~|"
    "LL.~~|" },
  { { "observatory" }, DUN_SHRINE, 13, 15,
    ".##T##.|"
    "##.A.##|"
    "+..M..+|"
    "##.?.##|"
    ".#####.|" },
  { { "gauntlet" }, DUN_SHRINE, 4, 15,
    "####T####|"
    "+.^...^!#|"
    "#...^..$#|"
    "#########|" },

  { { "rat-court" }, DUN_ARENA, 3, 3,
    "##T##T##T##|"
    "#$,..>..,$#|"
    "#,...G...,#|"
    "#..I...I..#|"
    "+.........+|"
    "#,.......,#|"
    "###########|" },
  { { "briar-grove" }, DUN_ARENA, 6, 6,
    ".###T#T###.|"
    "##\"'$>$'\"##|"
    "#\"'''G'''\"#|"
    "#''~'''~''#|"
    "#\"'''''''\"#|"
    "##\"'''''\"##|"
    ".####.####.|" },
  { { "sunken-nave" }, DUN_ARENA, 9, 9,
    "##T##T##T##|"
    "#W$..>..$W#|"
    "#W~~~G~~~W#|"
    "#~I~...~I~#|"
    "#~.......~#|"
    "#~I.....I~#|"
    "#####+#####|" },
  { { "great-anvil" }, DUN_ARENA, 12, 12,
    "LLLLLLLLLLL|"
    "LL$..>..$LL|"
    "L..:.G.:..L|"
    "_...:::..._|"
    "L.........L|"
    "LL.......LL|"
    "LLLLLLLLLLL|" },
  { { "throne-room" }, DUN_ARENA, 15, 15,
    ".##T##T##T##.|"
    "##$$..G..$$##|"
    "#...........#|"
    "T..I.....I..T|"
    "#...........#|"
    "#..I.....I..#|"
    "##.........##|"
    ".###T#+#T###.|" },
};
/* clang-format on */

const GkContentTable dun_rooms = GK_CONTENT_TABLE ("rooms", NULL, rooms);

const DunRoom *
dun_room (int index)
{
  return &rooms[index];
}
