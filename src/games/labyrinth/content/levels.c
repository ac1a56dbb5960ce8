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
  /* size   enemies           on-path keys gates noisy one-way decoys teleport dark */
  { 23, 13, "",                     0,   0,    0,    0,      0,     0,   FALSE, FALSE },
  { 27, 15, "pp",                   1,   0,    0,    0,      0,     0,   FALSE, FALSE },
  { 27, 15, "ppp",                  1,   1,    0,    0,      0,     0,   FALSE, FALSE },
  { 27, 15, "cpp",                  1,   2,    0,    0,      0,     0,   FALSE, FALSE },
  { 29, 15, "bpcp",                 2,   2,    0,    0,      0,     0,   FALSE, FALSE },

  { 31, 17, "spcp",                 2,   2,    0,    0,      0,     0,   FALSE, FALSE },
  { 31, 17, "psspc",                1,   2,    3,    0,      0,     0,   FALSE, FALSE },
  { 31, 17, "cspbp",                2,   2,    2,    0,      0,     0,   FALSE, FALSE },
  { 33, 17, "scpspb",               2,   3,    3,    0,      0,     0,   FALSE, FALSE },
  { 33, 17, "bpcsspc",              2,   3,    3,    0,      0,     0,   FALSE, FALSE },

  { 33, 17, "scpsbps",              3,   3,    0,    4,      0,     0,   FALSE, FALSE },
  { 33, 17, "lpsclsp",              3,   3,    0,    5,      0,     0,   FALSE, FALSE },
  { 35, 17, "splsblcp",             3,   3,    2,    5,      0,     0,   FALSE, FALSE },
  { 35, 19, "bpsclsls",             3,   3,    0,    4,      3,     0,   FALSE, FALSE },
  { 35, 19, "scplsblsc",            3,   3,    2,    6,      2,     0,   FALSE, FALSE },

  { 33, 19, "scpsslbpc",            3,   1,    0,    2,      0,     0,   FALSE, TRUE },
  { 37, 19, "apaslcpbs",            3,   3,    0,    3,      0,     0,   FALSE, FALSE },
  { 37, 19, "capslbapcs",           3,   3,    0,    3,      0,     2,   FALSE, FALSE },
  { 35, 19, "pacslbaplc",           3,   2,    0,    3,      0,     2,   FALSE, TRUE },
  { 35, 19, "apcbslaplcs",          3,   2,    0,    4,      0,     2,   FALSE, TRUE },

  { 37, 19, "fpcfaspllbs",          3,   3,    2,    2,      2,     1,   FALSE, FALSE },
  { 37, 21, "fpcapslfbscs",         4,   3,    2,    2,      0,     1,   TRUE,  FALSE },
  { 37, 21, "fbpcapslfscs",         4,   3,    3,    3,      2,     2,   TRUE,  FALSE },
  { 35, 19, "pfcaspslfbcsa",        4,   2,    3,    3,      2,     2,   TRUE,  TRUE },
  { 39, 21, "fpbapcslfapcs",        4,   3,    4,    3,      3,     2,   TRUE,  FALSE },

  { 37, 21, "hphcpfaslbpcs",        5,   3,    2,    2,      2,     2,   FALSE, FALSE },
  { 37, 21, "phcafphslbpcsh",       5,   3,    3,    3,      2,     2,   TRUE,  FALSE },
  { 37, 21, "hpcafpbslhpcsal",      6,   2,    3,    3,      2,     2,   FALSE, TRUE },
  { 37, 21, "hpcafpbhslpcsalf",     7,   3,    4,    4,      3,     2,   TRUE,  FALSE },
  { 37, 21, "hpcafpbhcslpbsalfh",   9,   3,    4,    4,      3,     3,   TRUE,  FALSE },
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

int
lab_level_get_pace_percent (int level)
{
  return 100 - (LAB_N_LEVELS - level);
}

static gboolean
plan_has (const LabPlan *plan, LabMechanic mechanic)
{
  const int amounts[LAB_N_MECHANICS] = {
    [LAB_MECHANIC_DOOR] = 1,
    [LAB_MECHANIC_LOCKS] = plan->keys,
    [LAB_MECHANIC_GATES] = plan->gates,
    [LAB_MECHANIC_NOISE] = plan->noisy_patches,
    [LAB_MECHANIC_ONE_WAY] = plan->one_ways,
    [LAB_MECHANIC_DARKNESS] = plan->dark,
    [LAB_MECHANIC_DECOYS] = plan->decoys,
    [LAB_MECHANIC_TELEPORTERS] = plan->teleporters,
  };

  return amounts[mechanic] > 0;
}

gboolean
lab_level_introduces (int level, LabMechanic mechanic)
{
  g_return_val_if_fail (level >= 1 && level <= LAB_N_LEVELS, FALSE);
  g_return_val_if_fail (mechanic < LAB_N_MECHANICS, FALSE);

  for (int first = 1; first <= level; first++)
    if (plan_has (lab_level_get_plan (first), mechanic))
      return first == level;
  return FALSE;
}
