/* The tables of gems, settings, difficulties and scoring. */
#pragma once

#include "core/gk-content.h"

#define THIEF_STAGES_PER_SETTING 3

typedef enum
{
  THIEF_TOPAZ,
  THIEF_EMERALD,
  THIEF_SAPPHIRE,
  THIEF_RUBY,
  THIEF_AMETHYST,
  THIEF_DIAMOND,
  THIEF_N_GEM_KINDS,
} ThiefGemId;

typedef struct
{
  GkEntry entry;
  int fade_ticks; /* until it is only a topaz; 0 if it keeps */
  gboolean flees;
} ThiefGemKind;

typedef enum
{
  THIEF_WATCHMAN,
  THIEF_CAT,
  THIEF_MOTH,
  THIEF_SCARAB,
  THIEF_YETI,
  THIEF_GHOST,
  THIEF_PUFFER,
  THIEF_SPINNER,
} ThiefGuardId;

typedef struct
{
  GkEntry entry; /* its sheet is the backdrop */
  ThiefGuardId guard;
  int gem_shares[THIEF_N_GEM_KINDS]; /* in percent */
} ThiefSetting;

typedef struct
{
  int lives;
  int first_guards;
  int guards_per_100_stages;
  int guard_speed;    /* of the first guards, in pixels a second */
  int stages_a_speed; /* new guards get faster each time that this many stages have passed */
  int first_gems;
} ThiefTuning;

typedef struct
{
  GkEntry entry;
  ThiefTuning tuning;
} ThiefDifficulty;

typedef enum
{
  THIEF_EASY,
  THIEF_NORMAL,
  THIEF_HARD,
  THIEF_EXPERT,
  THIEF_CUSTOM,
} ThiefDifficultyId;

typedef enum
{
  THIEF_FEATURE_RING,
  THIEF_FEATURE_BORDER,
  THIEF_FEATURE_SAFETY,
  THIEF_FEATURE_EXTRA_LIFE,
} ThiefFeature;

typedef enum
{
  THIEF_SCORE_GEMS,
  THIEF_SCORE_CHAINS,
  THIEF_SCORE_NEAR_MISSES,
  THIEF_SCORE_CLEAN_STAGES,
  THIEF_N_SCORE_PARTS,
} ThiefScorePart;

extern const GkContentTable thief_gems;
extern const GkContentTable thief_settings;
extern const GkContentTable thief_difficulties;
extern const GkContentTable thief_features;
extern const GkContentTable thief_scoring;

const ThiefGemKind *thief_gem_kind (int kind);
const ThiefDifficulty *thief_difficulty (int index);
int thief_get_setting_index (int stage);
const ThiefSetting *thief_get_setting (int stage);

/* How many extra lives a run with @score has earned. */
int thief_count_extra_lives (int score);
