#include "games/thief/content/tables.h"

#include "games/thief/rules/geometry.h"

#include <glib/gi18n.h>

#define FIRST_LIFE_SCORE 25000
#define LIFE_SCORE_STEP 100000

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

static const ThiefTheme themes[] = {
  /*                                                     topaz, emerald, sapphire, ruby, amethyst, diamond */
  { THEME ("hall", N_ ("The Moonlit Hall")),     THIEF_WATCHMAN, { 40, 25, 25, 10,  0,  0 } },
  { THEME ("rooftops", N_ ("The Rooftops")),     THIEF_CAT,      { 30, 10, 35, 10, 15,  0 } },
  { THEME ("glasshouse", N_ ("The Glasshouse")), THIEF_MOTH,     { 15, 50,  5, 10, 10, 10 } },
  { THEME ("tomb", N_ ("The Pharaoh’s Tomb")),   THIEF_SCARAB,   { 40,  5, 10, 30, 10,  5 } },
  { THEME ("glacier", N_ ("The Ice Palace")),    THIEF_YETI,     {  5, 10, 50,  5, 10, 20 } },
  { THEME ("galleon", N_ ("The Ghost Galleon")), THIEF_GHOST,    { 20, 25,  5, 15, 30,  5 } },
  { THEME ("reef", N_ ("The Coral Court")),      THIEF_PUFFER,   {  5, 25, 25, 25, 10, 10 } },
  { THEME ("clockwork", N_ ("The Clock Tower")), THIEF_SPINNER,  { 15, 10, 10, 25, 20, 20 } },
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
    .description = N_ ("Rest the pointer in the ring, or move, to play. Keep off the red border; {pause} pauses."),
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
  [THIEF_FEATURE_SAFETY] = {
    .id = "safety",
    .name = N_ ("After a Hit"),
    .description = N_ ("Until the dial round you runs out, you are safe but can take no gems."),
    .sprite = { "thief/signs", 1 },
  },
  [THIEF_FEATURE_EXTRA_LIFE] = {
    .id = "extra-life",
    .name = N_ ("Extra Hearts"),
    .description = N_ ("You get one at 25,000 points, and one at every 100,000."),
    .sprite = { "items/heart" },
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
    .description = N_ ("Take gems within a second of each other. Every third raises your multiplier, up to ×5."),
    .sprite = { "thief/signs", 2 },
  },
  [THIEF_SCORE_NEAR_MISSES] = {
    .id = "near-misses",
    .name = N_ ("Near Misses"),
    .description = N_ ("For brushing past a guard, once for each guard on a stage."),
    .sprite = { "thief/guards/watchman" },
    .points = 100,
  },
  [THIEF_SCORE_CLEAN_STAGES] = {
    .id = "clean-stages",
    .name = N_ ("Clean Stages"),
    .description = N_ ("For a stage without a hit, times its number."),
    .sprite = { "items/medals", 2 },
    .points = 200,
  },
};

const GkContentTable thief_gems = GK_CONTENT_TABLE ("items", N_ ("Gems"), gems);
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

int
thief_count_extra_lives (int score)
{
  return (score >= FIRST_LIFE_SCORE) + score / LIFE_SCORE_STEP;
}
