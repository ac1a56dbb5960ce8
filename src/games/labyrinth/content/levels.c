#include "games/labyrinth/content/levels.h"

#include "games/labyrinth/generate/carve.h"

#include <glib/gi18n.h>

static const LabTheme themes[] = {
  { { .id = "cellar", .name = N_ ("The Old Cellar") }, lab_carve_corridors },
  { { .id = "garden", .name = N_ ("The Moonlit Garden") }, lab_carve_rings },
  { { .id = "library", .name = N_ ("The Hushed Library") }, lab_carve_rooms },
  { { .id = "caves", .name = N_ ("The Crystal Caves") }, lab_carve_caves },
  { { .id = "cistern", .name = N_ ("The Sunken Baths") }, lab_carve_colonnades },
  { { .id = "vault", .name = N_ ("The King’s Vault") }, lab_carve_mirrored },
};

const GkContentTable lab_themes = GK_CONTENT_TABLE ("themes", NULL, themes);

/* clang-format off */
static const LabPlan plans[LAB_N_LEVELS] = {
  /* size   enemies           on-path goal            keys gates noisy one-way decoys teleport dark */
  { 23, 13, "",                     0, LAB_GOAL_DOOR,   0,    0,    0,      0,     0,   FALSE, FALSE },
  { 27, 15, "pp",                   1, LAB_GOAL_DOOR,   0,    0,    0,      0,     0,   FALSE, FALSE },
  { 27, 15, "ppp",                  1, LAB_GOAL_DOOR,   1,    0,    0,      0,     0,   FALSE, FALSE },
  { 27, 15, "cpp",                  1, LAB_GOAL_DOOR,   2,    0,    0,      0,     1,   FALSE, FALSE },
  { 21, 13, "1",                    1, LAB_GOAL_KEEPER, 3,    0,    0,      0,     0,   FALSE, FALSE },

  { 31, 17, "spcp",                 2, LAB_GOAL_DOOR,   2,    0,    0,      0,     1,   FALSE, FALSE },
  { 31, 17, "psspcm",               1, LAB_GOAL_DOOR,   2,    3,    0,      0,     0,   FALSE, FALSE },
  { 31, 17, "bcpsp",                2, LAB_GOAL_VAULT,  5,    2,    0,      0,     1,   FALSE, FALSE },
  { 35, 17, "scpsp",                2, LAB_GOAL_GLOOM,  0,    0,    0,      0,     0,   FALSE, FALSE },
  { 21, 13, "2",                    1, LAB_GOAL_KEEPER, 3,    0,    0,      0,     0,   FALSE, FALSE },

  { 33, 17, "scpsbpmcb",            3, LAB_GOAL_DOOR,   3,    0,    4,      0,     1,   FALSE, FALSE },
  { 35, 19, "sspsssps",             3, LAB_GOAL_SNEAK,  0,    0,    5,      0,     0,   FALSE, FALSE },
  { 35, 17, "lcpslbcpc",            3, LAB_GOAL_VAULT,  5,    2,    5,      0,     1,   FALSE, FALSE },
  { 35, 19, "ebsclselbc",           3, LAB_GOAL_DOOR,   3,    0,    4,      3,     1,   FALSE, FALSE },
  { 21, 13, "3",                    1, LAB_GOAL_KEEPER, 3,    0,    0,      0,     0,   FALSE, FALSE },

  { 33, 19, "scpsslbpc",            3, LAB_GOAL_DOOR,   1,    0,    2,      0,     1,   FALSE, TRUE },
  { 37, 19, "apaslcebsm",           3, LAB_GOAL_DOOR,   3,    0,    3,      0,     1,   FALSE, FALSE },
  { 39, 19, "gcapslbapg",           3, LAB_GOAL_GLOOM,  0,    0,    3,      0,     2,   FALSE, FALSE },
  { 35, 19, "gacslbaplc",           3, LAB_GOAL_VAULT,  4,    0,    3,      0,     2,   FALSE, TRUE },
  { 21, 13, "4",                    1, LAB_GOAL_KEEPER, 3,    0,    0,      0,     0,   FALSE, TRUE },

  { 37, 19, "fpcfaselgbs",          3, LAB_GOAL_DOOR,   3,    2,    2,      2,     1,   FALSE, FALSE },
  { 37, 21, "rfcaprlfbscm",         4, LAB_GOAL_DOOR,   3,    2,    2,      0,     1,   TRUE,  FALSE },
  { 37, 21, "ssesspsssesp",         4, LAB_GOAL_SNEAK,  0,    3,    6,      0,     0,   FALSE, FALSE },
  { 35, 19, "pfcgrslbsa",           3, LAB_GOAL_VAULT,  4,    3,    3,      2,     2,   TRUE,  TRUE },
  { 21, 13, "5",                    1, LAB_GOAL_KEEPER, 3,    0,    0,      0,     0,   FALSE, FALSE },

  { 37, 21, "hphcefaslbrcsm",       5, LAB_GOAL_DOOR,   3,    2,    2,      2,     2,   FALSE, FALSE },
  { 39, 21, "phcapfslgpsh",         4, LAB_GOAL_GLOOM,  0,    0,    3,      0,     2,   FALSE, FALSE },
  { 37, 21, "pcsgbslesap",          4, LAB_GOAL_DOOR,   2,    3,    3,      2,     2,   FALSE, TRUE },
  { 37, 21, "hrcafpbhslgps",        5, LAB_GOAL_VAULT,  5,    4,    4,      3,     2,   TRUE,  FALSE },
  { 37, 21, "6hpcafsbhsspcs",       5, LAB_GOAL_CROWN,  1,    4,    4,      3,     3,   FALSE, FALSE },
};
/* clang-format on */

const LabPlan *
lab_level_get_plan (int level)
{
  g_return_val_if_fail (level >= 1 && level <= LAB_N_LEVELS, NULL);

  return &plans[level - 1];
}

int
lab_level_get_theme_index (int level)
{
  g_return_val_if_fail (level >= 1 && level <= LAB_N_LEVELS, 0);

  return (level - 1) / LAB_LEVELS_PER_THEME;
}

const LabTheme *
lab_level_get_theme (int level)
{
  return &themes[lab_level_get_theme_index (level)];
}

gboolean
lab_level_is_checkpoint (int level)
{
  return level % LAB_LEVELS_PER_CHECKPOINT == 0;
}

int
lab_level_get_pace_percent (int level)
{
  return 100 - (LAB_N_LEVELS - level);
}

gboolean
lab_level_has (int level, LabMechanic mechanic)
{
  const LabPlan *plan = lab_level_get_plan (level);
  gboolean has_alarm = level >= LAB_FIRST_MOONSTONE_LEVEL && plan->goal != LAB_GOAL_KEEPER &&
                       plan->goal != LAB_GOAL_SNEAK && plan->goal != LAB_GOAL_CROWN;
  const int amounts[LAB_N_MECHANICS] = {
    [LAB_MECHANIC_DOOR] = 1,
    [LAB_MECHANIC_LOCKS] = plan->keys,
    [LAB_MECHANIC_GATES] = plan->gates,
    [LAB_MECHANIC_NOISE] = plan->noisy_patches,
    [LAB_MECHANIC_ONE_WAY] = plan->one_ways,
    [LAB_MECHANIC_DARKNESS] = plan->dark,
    [LAB_MECHANIC_DECOYS] = plan->decoys,
    [LAB_MECHANIC_TELEPORTERS] = plan->teleporters,
    [LAB_MECHANIC_MULTIPLIER] = 1,
    [LAB_MECHANIC_MOONSTONE] = level >= LAB_FIRST_MOONSTONE_LEVEL && plan->goal != LAB_GOAL_KEEPER,
    [LAB_MECHANIC_ALARM] = has_alarm,
    [LAB_MECHANIC_SENSES] = (int) (strlen (plan->enemies) - strspn (plan->enemies, "p")),
    [LAB_MECHANIC_VAULT] = plan->goal == LAB_GOAL_VAULT,
    [LAB_MECHANIC_GLOOM] = plan->goal == LAB_GOAL_GLOOM,
    [LAB_MECHANIC_SNEAK] = plan->goal == LAB_GOAL_SNEAK,
  };

  return amounts[mechanic] > 0;
}

gboolean
lab_level_introduces (int level, LabMechanic mechanic)
{
  g_return_val_if_fail (level >= 1 && level <= LAB_N_LEVELS, FALSE);
  g_return_val_if_fail (mechanic < LAB_N_MECHANICS, FALSE);

  for (int first = 1; first <= level; first++)
    if (lab_level_has (first, mechanic))
      return first == level;
  return FALSE;
}
