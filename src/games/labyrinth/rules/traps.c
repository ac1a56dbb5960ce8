#include "games/labyrinth/rules/traps.h"

#include "games/labyrinth/rules/hunts.h"

/* The keeper's own cell, if it has just come there in a hunt and @is_caught. */
static int
find_own_cell_if (const LabAiContext *ai, gboolean is_caught)
{
  return is_caught && ai->enemy->state == LAB_HUNTING && ai->enemy->mover.duration == 0
           ? ai->cell
           : GK_NO_CELL;
}

int
lab_trap_end_of_charge (const LabAiContext *ai)
{
  return find_own_cell_if (ai, lab_rush (ai) == GK_NOWHERE);
}

/* It is in a gate from halfway in until it is right out. */
int
lab_trap_rising_gate (const LabAiContext *ai)
{
  int cell = ai->maze->tiles[ai->cell] == LAB_GATE ? ai->cell
                                                   : lab_mover_get_nearest_cell (&ai->enemy->mover);

  return lab_world_is_gate_shut (ai->world, ai->maze, cell) ? cell : GK_NO_CELL;
}

int
lab_trap_source_of_noise (const LabAiContext *ai)
{
  return find_own_cell_if (ai, ai->enemy->lured && ai->cell == ai->enemy->target);
}

int
lab_trap_blunder (const LabAiContext *ai)
{
  return find_own_cell_if (ai, ai->cell == ai->enemy->target &&
                                 lab_notice_in_line (ai) == GK_NO_CELL && ai->hero != ai->cell);
}

/* The cell that it is lunging at, if the hero has just left by a teleporter beside that. */
int
lab_trap_vanished_hero (const LabAiContext *ai)
{
  const LabEnemy *enemy = ai->enemy;

  return (enemy->state == LAB_WARNING || enemy->state == LAB_HUNTING) &&
             ai->world->departure != 0 &&
             lab_cell_distance (ai->world->departure, enemy->target) == 1
           ? enemy->target
           : GK_NO_CELL;
}
