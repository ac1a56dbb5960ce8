/* The table of monster kinds. */
#pragma once

#include "games/dungeon/content/traits.h"

/* A kind of monster: its texts, the floors that it appears on, and its strength. */
typedef struct
{
  GkEntry entry; /* its sprite's frame is its glyph */
  int first_floor, last_floor;
  int hp, attack, defence;
  guint64 traits;
  const char *servant;   /* the kind that it summons */
  const char *next_form; /* the kind that it turns into instead of dying */
} DunMonsterKind;

extern const GkContentTable dun_monsters;

const DunMonsterKind *dun_monster_kind (int kind);

/* The points for killing a monster of @kind. */
int dun_monster_get_points (int kind);
