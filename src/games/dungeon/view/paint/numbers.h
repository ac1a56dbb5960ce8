/* The numbers that rise beside a figure when it is hurt or healed, and the weight of a big hit. */
#pragma once

#include "games/dungeon/view/viewpoint.h"
#include "view/paint/gk-effects.h"

#define DUN_STEEL_COLOUR 0xbccbe6

/* What a step did to one figure's health. */
typedef struct
{
  int damage, healing;
  gboolean is_cracked;
} DunChanges;

/* Each number takes the cell round @actor where it hides least. @has_number marks the cells that
 * this step's numbers have taken. */
void dun_numbers_add (GkEffects *effects,
                      const DunViewpoint *view,
                      const DunActor *actor,
                      DunChanges changes,
                      guint8 *has_number);
