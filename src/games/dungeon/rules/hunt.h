/* The turn of a monster that is after someone. */
#pragma once

#include "games/dungeon/rules/world.h"

/* A monster, and what it is after. */
typedef struct
{
  Dungeon *game;
  DunActor *monster;
  DunActor *hero; /* NULL if it is after a decoy */
  int goal;       /* the cell of the hero or the decoy */
  gboolean sees;
} DunHunt;

DunDeed dun_hunt (const DunHunt *hunt);

/* An ambusher's first turn: a step, and a blow if that brings it beside its goal. */
DunDeed dun_spring (const DunHunt *hunt);
