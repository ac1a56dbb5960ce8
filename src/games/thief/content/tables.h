/* The tables of gems, great jewels, themes, difficulties, features and scoring. */
#pragma once

#include "core/gk-content.h"

#define THIEF_N_THEMES 8

/* The stages of one theme. */
typedef enum
{
  THIEF_STAGE_TEACHES,
  THIEF_STAGE_PRESSES,
  THIEF_STAGE_VAULT,
  THIEF_STAGES_PER_THEME,
} ThiefStageRole;

#define THIEF_LAST_VAULT (THIEF_N_THEMES * THIEF_STAGES_PER_THEME)

/* The rows of thief_gems. */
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

/* The value and behaviour of one kind of gem. */
typedef struct
{
  GkEntry entry;
  int fade_ticks; /* until it turns into a topaz; 0 if it never does */
  gboolean flees;
} ThiefGemKind;

/* The rows of thief_guards. */
typedef enum
{
  THIEF_WATCHMAN,
  THIEF_ARMOUR,
  THIEF_HOUND,
  THIEF_CAT,
  THIEF_PIGEON,
  THIEF_MOTH,
  THIEF_SNAIL,
  THIEF_SCARAB,
  THIEF_MUMMY,
  THIEF_YETI,
  THIEF_PENGUIN,
  THIEF_GHOST,
  THIEF_SKELETON,
  THIEF_PUFFER,
  THIEF_CRAB,
  THIEF_SPINNER,
  THIEF_CUCKOO,
} ThiefGuardId;

/* The backdrop, guards and mix of gems that a group of consecutive stages share. Its danger, its
 * boss and its great jewel are the rows with the same index in their tables. */
typedef struct
{
  GkEntry entry; /* its sheet is the backdrop */
  ThiefGuardId guards[2];
  ThiefGemId prize;                  /* the first gem of each wave */
  int gem_shares[THIEF_N_GEM_KINDS]; /* of the figures, in percent */
} ThiefTheme;

/* The numbers that a difficulty sets. */
typedef struct
{
  int lives;
  int first_guards;
  int guards_per_100_stages;
  int guard_speed;        /* of the first guards, in pixels a second */
  int stages_per_speedup; /* new guards get faster each time that this many stages have passed */
  int first_gems;
} ThiefTuning;

/* A difficulty's name and numbers. */
typedef struct
{
  GkEntry entry;
  ThiefTuning tuning;
} ThiefDifficulty;

/* The rows of thief_difficulties. */
typedef enum
{
  THIEF_EASY,
  THIEF_NORMAL,
  THIEF_HARD,
  THIEF_EXPERT,
  THIEF_CUSTOM,
} ThiefDifficultyId;

/* The rows of thief_features, which explain the rules to the player. */
typedef enum
{
  THIEF_FEATURE_RING,
  THIEF_FEATURE_BORDER,
  THIEF_FEATURE_WAVES,
  THIEF_FEATURE_DARING,
  THIEF_FEATURE_VAULT,
  THIEF_FEATURE_SAFETY,
  THIEF_FEATURE_PAUSE,
  THIEF_FEATURE_DISCOUNT,
  THIEF_FEATURE_EXTRA_LIFE,
  THIEF_FEATURE_CHOICE,
} ThiefFeature;

/* The rows of thief_scoring. */
typedef enum
{
  THIEF_SCORE_GEMS,
  THIEF_SCORE_CHAINS,
  THIEF_SCORE_NEAR_MISSES,
  THIEF_SCORE_POCKETS,
  THIEF_SCORE_JEWELS,
  THIEF_SCORE_CLEAN_STAGES,
  THIEF_SCORE_GETAWAY,
  THIEF_N_SCORE_PARTS,
} ThiefScorePart;

extern const GkContentTable thief_gems;
extern const GkContentTable thief_jewels;
extern const GkContentTable thief_themes;
extern const GkContentTable thief_difficulties;
extern const GkContentTable thief_features;
extern const GkContentTable thief_scoring;

const ThiefGemKind *thief_gem_kind (int kind);
const ThiefDifficulty *thief_difficulty (int index);

/* Stages are numbered from 1. The themes repeat after the last one. */
int thief_get_theme_index (int stage);
const ThiefTheme *thief_get_theme (int stage);
ThiefStageRole thief_get_stage_role (int stage);

/* The points in the row @part of thief_scoring. */
int thief_get_points (ThiefScorePart part);

/* How many extra lives a run with @score has earned. */
int thief_count_extra_lives (int score);
