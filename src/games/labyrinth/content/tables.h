/* The tables of items, mechanics, medals and scoring. */
#pragma once

#include "core/gk-content.h"

#define LAB_START_HEARTS 3
#define LAB_MAX_HEARTS 6
#define LAB_LEVELS_PER_HEART 3
#define LAB_LEVELS_PER_CHECKPOINT 5
#define LAB_RESTART_COST_PERCENT 25

/* The rows of lab_items. An item that is worth points counts as treasure. */
typedef enum
{
  LAB_ITEM_COIN,
  LAB_ITEM_TOPAZ,
  LAB_ITEM_EMERALD,
  LAB_ITEM_SAPPHIRE,
  LAB_ITEM_AMETHYST,
  LAB_ITEM_RUBY,
  LAB_ITEM_DIAMOND,
  LAB_ITEM_CHEST,
  LAB_ITEM_CROWN,
  LAB_ITEM_KEY,
  LAB_ITEM_DECOY,
  LAB_ITEM_MOONSTONE,
  LAB_ITEM_INGOT,
} LabItem;

/* The rows of lab_mechanics. */
typedef enum
{
  LAB_MECHANIC_DOOR,
  LAB_MECHANIC_LOCKS,
  LAB_MECHANIC_GATES,
  LAB_MECHANIC_NOISE,
  LAB_MECHANIC_ONE_WAY,
  LAB_MECHANIC_DARKNESS,
  LAB_MECHANIC_DECOYS,
  LAB_MECHANIC_TELEPORTERS,
  LAB_MECHANIC_MULTIPLIER,
  LAB_MECHANIC_MOONSTONE,
  LAB_MECHANIC_ALARM,
  LAB_MECHANIC_SENSES,
  LAB_MECHANIC_VAULT,
  LAB_MECHANIC_GLOOM,
  LAB_MECHANIC_SNEAK,
  LAB_N_MECHANICS,
} LabMechanic;

/* The rows of lab_medals. */
typedef enum
{
  LAB_MEDAL_PAR,
  LAB_MEDAL_TREASURE,
  LAB_MEDAL_UNHIT,
  LAB_N_MEDALS,
} LabMedal;

/* The rows of lab_scoring. */
typedef enum
{
  LAB_SCORE_LEVELS,
  LAB_SCORE_TREASURE,
  LAB_SCORE_CATCHES,
  LAB_SCORE_FEATS,
  LAB_SCORE_TIME,
  LAB_SCORE_MEDALS,
  LAB_SCORE_RESTARTS,
  LAB_N_SCORE_PARTS,
} LabScorePart;

/* The frames of the "labyrinth/icons" sheet. */
enum
{
  LAB_ICON_MULTIPLIER,
  LAB_ICON_ALARM,
  LAB_ICON_SNEAK,
  LAB_ICON_EAR,
  LAB_ICON_FRIGHT,
  LAB_ICON_NET,
};

/* Whether @item counts for the medal for treasure. */
static inline gboolean
lab_item_is_jewel (LabItem item)
{
  return item >= LAB_ITEM_TOPAZ && item <= LAB_ITEM_CHEST;
}

extern const GkContentTable lab_items;
extern const GkContentTable lab_mechanics;
extern const GkContentTable lab_medals;
extern const GkContentTable lab_scoring;
