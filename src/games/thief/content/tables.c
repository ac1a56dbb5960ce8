#include "games/thief/content/tables.h"

#include "games/thief/rules/geometry.h"

#include <glib/gi18n.h>

#define FIRST_LIFE_SCORE 25000
#define SECOND_LIFE_SCORE 200000

static const ThiefGemKind gems[] = {
  [THIEF_TOPAZ] = { { "topaz", N_ ("Topaz"), .sprite = { "items/topaz" }, .points = 50 } },
  [THIEF_EMERALD] = { { "emerald", N_ ("Emerald"), .sprite = { "items/emerald" }, .points = 75 } },
  [THIEF_SAPPHIRE] = { { "sapphire", N_ ("Sapphire"), .sprite = { "items/sapphire" }, .points = 100 } },
  [THIEF_RUBY] = { { "ruby", N_ ("Ruby"), .sprite = { "items/ruby" }, .points = 200 } },
  [THIEF_AMETHYST] = {
    { "amethyst", N_ ("Amethyst"), N_ ("Soon fades into a plain topaz."), .sprite = { "items/amethyst" }, .points = 300 },
    .fade_ticks = 6 * THIEF_TICK_HZ,
  },
  [THIEF_DIAMOND] = {
    { "diamond", N_ ("Diamond"), N_ ("Runs from you. Pounce on it."), .sprite = { "items/diamond" }, .points = 500 },
    .flees = TRUE,
  },
};

/* clang-format off */
#define THEME(id, name) { id, name, .sprite = { "thief/places/" id } }

static const ThiefTheme themes[THIEF_N_THEMES] = {
  /*                                                                                       topaz, emerald, sapphire, ruby, amethyst */
  { THEME ("hall", N_ ("The Moonlit Hall")),     { THIEF_ARMOUR, THIEF_HOUND },   THIEF_RUBY,     { 50, 20, 30,  0,  0 } },
  { THEME ("rooftops", N_ ("The Rooftops")),     { THIEF_CAT, THIEF_PIGEON },     THIEF_AMETHYST, { 45,  0, 45, 10,  0 } },
  { THEME ("glasshouse", N_ ("The Glasshouse")), { THIEF_MOTH, THIEF_SNAIL },     THIEF_DIAMOND,  { 20, 70,  0, 10,  0 } },
  { THEME ("tomb", N_ ("The Pharaoh’s Tomb")),   { THIEF_SCARAB, THIEF_MUMMY },   THIEF_AMETHYST, { 55,  0, 10, 35,  0 } },
  { THEME ("glacier", N_ ("The Ice Palace")),    { THIEF_YETI, THIEF_PENGUIN },   THIEF_DIAMOND,  {  0, 20, 70,  0, 10 } },
  { THEME ("galleon", N_ ("The Ghost Galleon")), { THIEF_GHOST, THIEF_SKELETON }, THIEF_RUBY,     { 35, 35,  0,  0, 30 } },
  { THEME ("reef", N_ ("The Coral Court")),      { THIEF_PUFFER, THIEF_CRAB },    THIEF_AMETHYST, {  0, 30, 35, 35,  0 } },
  { THEME ("clockwork", N_ ("The Clock Tower")), { THIEF_SPINNER, THIEF_CUCKOO }, THIEF_DIAMOND,  {  0, 45,  0, 35, 20 } },
};

static const GkEntry jewels[THIEF_N_THEMES] = {
  { "moon-diamond",   N_ ("The Moon Diamond"), N_ ("The pride of the museum."), .sprite = { "thief/jewels", 0 }, .points = 2000 },
  { "cats-eye",       N_ ("The Cat’s Eye"), N_ ("It blinks when nobody is looking."), .sprite = { "thief/jewels", 1 }, .points = 3000 },
  { "emerald-orchid", N_ ("The Emerald Orchid"), N_ ("It flowers once in a century."), .sprite = { "thief/jewels", 2 }, .points = 4000 },
  { "sun-scarab",     N_ ("The Sun Scarab"), N_ ("Still warm after three thousand years."), .sprite = { "thief/jewels", 3 }, .points = 5000 },
  { "frozen-star",    N_ ("The Frozen Star"), N_ ("It fell one winter, and never thawed."), .sprite = { "thief/jewels", 4 }, .points = 6000 },
  { "captains-ruby",  N_ ("The Captain’s Ruby"), N_ ("The only heart that he has left."), .sprite = { "thief/jewels", 5 }, .points = 7000 },
  { "great-pearl",    N_ ("The Great Pearl"), N_ ("The oyster wants it back."), .sprite = { "thief/jewels", 6 }, .points = 8000 },
  { "crown-of-hours", N_ ("The Crown of Hours"), N_ ("Whoever wears it is never late."), .sprite = { "thief/jewels", 7 }, .points = 10000 },
};

static const ThiefDifficulty difficulties[] = {
  /*                                          lives guards per 100 speed stages gems */
  [THIEF_EASY] =   { { "easy", N_ ("Easy") },     { 6,   2,     67,  100,     5,   6 } },
  [THIEF_NORMAL] = { { "normal", N_ ("Normal") }, { 4,   3,    100,  125,     3,   8 } },
  [THIEF_HARD] =   { { "hard", N_ ("Hard") },     { 3,   4,    134,  150,     3,  10 } },
  [THIEF_EXPERT] = { { "expert", N_ ("Expert") }, { 2,   6,    200,  175,     2,  12 } },
  [THIEF_CUSTOM] = { { "custom", N_ ("Custom") } },
};
/* clang-format on */

static const GkEntry features[] = {
  [THIEF_FEATURE_RING] = {
    .id = "ring",
    .name = N_ ("The Ring"),
    .description = N_ ("Rest the pointer in it, or press a direction. Keep off the border. A right click or {pause} pauses."),
    .sprite = { "thief/signs", 0 },
  },
  [THIEF_FEATURE_BORDER] = {
    .id = "border",
    .name = N_ ("The Border"),
    .description = N_ ("It flares as you come near. Cross it, and you are put back inside."),
    .defeat = N_ ("You tripped the alarm at the border."),
    .sprite = { "thief/emitter" },
    .damage = 1,
  },
  [THIEF_FEATURE_WAVES] = {
    .id = "waves",
    .name = N_ ("Waves"),
    .description = N_ ("Gems fall in waves. Follow their lines before the dial round you runs out."),
    .sprite = { "thief/signs", 8 },
  },
  [THIEF_FEATURE_DARING] = {
    .id = "daring",
    .name = N_ ("Daring"),
    .description = N_ ("Near misses fill it. Then click or press {act}: for three seconds, touching a guard picks its pocket."),
    .sprite = { "thief/signs", 3 },
  },
  [THIEF_FEATURE_VAULT] = {
    .id = "vault",
    .name = N_ ("The Vault"),
    .description = N_ ("A winded boss drops its jewel. Snatch it three times, and it is yours."),
    .sprite = { "thief/jewels" },
  },
  [THIEF_FEATURE_SAFETY] = {
    .id = "safety",
    .name = N_ ("After a Hit"),
    .description = N_ ("Until the dial round you runs out, you are safe but can take no gems."),
    .sprite = { "thief/signs", 1 },
  },
  [THIEF_FEATURE_PAUSE] = {
    .id = "pause",
    .name = N_ ("A Break in Play"),
    .description = N_ ("A pause or the border ends your chain and Daring until the next stage. Pausing between stages is free."),
    .sprite = { "thief/signs", 5 },
  },
  [THIEF_FEATURE_DISCOUNT] = {
    .id = "discount",
    .name = N_ ("Too Many Breaks"),
    .description = N_ ("After three breaks on one stage, each further one takes a tenth off all the points still to come."),
    .sprite = { "thief/signs", 5 },
  },
  [THIEF_FEATURE_EXTRA_LIFE] = {
    .id = "extra-life",
    .name = N_ ("Extra Hearts"),
    .description = N_ ("You get one at 25,000 points, one at 200,000, and one each time that this doubles."),
    .sprite = { "items/heart" },
  },
  [THIEF_FEATURE_CHOICE] = {
    .id = "choice",
    .name = N_ ("The Eighth Vault"),
    .description = N_ ("Go to the balloon to win, or to the stairs for endless stages. Then click or press {act}."),
    .sprite = { "thief/signs", 6 },
  },
};

static const GkEntry scoring[] = {
  [THIEF_SCORE_GEMS] = {
    .id = "gems",
    .name = N_ ("Gems"),
    .description = N_ ("Each gem scores its own value."),
    .sprite = { "items/emerald" },
  },
  [THIEF_SCORE_CHAINS] = {
    .id = "chains",
    .name = N_ ("Chains"),
    .description = N_ ("Gems, near misses, pockets and snatches are links, and every sixth in a row raises your multiplier, up to ×8. The higher it is, the sooner its dial runs out."),
    .sprite = { "thief/signs", 2 },
  },
  [THIEF_SCORE_NEAR_MISSES] = {
    .id = "near-misses",
    .name = N_ ("Near Misses"),
    .description = N_ ("For brushing past a guard, once in each wave, times your multiplier. Being close to any danger refills the dial."),
    .sprite = { "thief/guards/watchman" },
    .points = 100,
  },
  [THIEF_SCORE_POCKETS] = {
    .id = "pockets",
    .name = N_ ("Picked Pockets"),
    .description = N_ ("For touching a guard with Daring, once on a stage, times your multiplier. Dangers and bosses still hurt."),
    .sprite = { "thief/signs", 4 },
    .points = 750,
  },
  [THIEF_SCORE_JEWELS] = {
    .id = "jewels",
    .name = N_ ("Great Jewels"),
    .description = N_ ("For a snatch. The third scores the jewel’s own value instead. Both are multiplied."),
    .sprite = { "thief/jewels", 7 },
    .points = 500,
  },
  [THIEF_SCORE_CLEAN_STAGES] = {
    .id = "clean-stages",
    .name = N_ ("Clean Stages"),
    .description = N_ ("For a stage without a hit, times its number."),
    .sprite = { "items/medals", 2 },
    .points = 200,
  },
  [THIEF_SCORE_GETAWAY] = {
    .id = "getaway",
    .name = N_ ("The Getaway"),
    .description = N_ ("For each heart that you have left, if you take the victory."),
    .sprite = { "thief/signs", 6 },
    .points = 20000,
  },
};

const GkContentTable thief_gems = GK_CONTENT_TABLE ("items", N_ ("Gems"), gems);
const GkContentTable thief_jewels = GK_CONTENT_TABLE ("jewels", N_ ("Great Jewels"), jewels);
const GkContentTable thief_themes = GK_CONTENT_TABLE ("themes", NULL, themes);
const GkContentTable thief_difficulties = GK_CONTENT_TABLE ("difficulties", NULL, difficulties);
const GkContentTable thief_features = GK_CONTENT_TABLE ("features", N_ ("In the Arena"), features);
const GkContentTable thief_scoring = GK_CONTENT_TABLE ("scoring", N_ ("Scoring"), scoring);

const ThiefGemKind *
thief_gem_kind (int kind)
{
  return &gems[kind];
}

const ThiefDifficulty *
thief_difficulty (int index)
{
  g_return_val_if_fail (index >= 0 && index < thief_difficulties.length, NULL);

  return &difficulties[index];
}

int
thief_get_theme_index (int stage)
{
  g_return_val_if_fail (stage >= 1, 0);

  return (stage - 1) / THIEF_STAGES_PER_THEME % thief_themes.length;
}

const ThiefTheme *
thief_get_theme (int stage)
{
  return &themes[thief_get_theme_index (stage)];
}

ThiefStageRole
thief_get_stage_role (int stage)
{
  return (stage - 1) % THIEF_STAGES_PER_THEME;
}

int
thief_get_points (ThiefScorePart part)
{
  return scoring[part].points;
}

int
thief_count_extra_lives (int score)
{
  int count = score >= FIRST_LIFE_SCORE;

  for (int rest = score / SECOND_LIFE_SCORE; rest > 0; rest /= 2)
    count++;
  return count;
}
