/* The table of monster kinds. */
#pragma once

#include "games/dungeon/content/terrain.h"
#include "games/dungeon/content/traits.h"

#define DUN_MAX_STAGES 2

/* A later stage of a guardian's fight. */
typedef struct
{
  int
    hp_percent; /* it begins at this share of the guardian's health; 0 if there is no such stage */
  guint64 gains, loses;  /* traits */
  DunTile cracks_become; /* DUN_UNKNOWN leaves the arena as it is */
  const char *announcement;
} DunStage;

/* A kind of monster: its texts, the first floor that it appears on, and its strength. */
typedef struct
{
  GkEntry entry;
  gunichar glyph;
  int first_floor;
  int hp, attack, defence;
  guint64 traits;
  const char *servant; /* the kind that it summons */

  /* Guardians only. */
  const char *prize;     /* the item that it leaves */
  const char *next_form; /* the kind that it turns into instead of dying */
  DunStage stages[DUN_MAX_STAGES];
} DunMonsterKind;

extern const GkContentTable dun_monsters;
/* The rows of dun_monsters that are guardians. */
extern const GkContentTable dun_guardians;

const DunMonsterKind *dun_monster_kind (int kind);

/* How many later stages a monster of @kind has. */
int dun_monster_count_stages (int kind);

/* The points for killing a monster of @kind. */
int dun_monster_get_points (int kind);
