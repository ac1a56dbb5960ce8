/* The kinds of enemy and their AI, which uses no random numbers. */
#pragma once

#include "games/labyrinth/rules/world.h"

/* No kind notices the hero from further away than this many steps. */
#define LAB_NOTICE_STEPS 7

/* The inputs to one enemy's decision. */
typedef struct LabAiContext LabAiContext;

/* The mark on the floor that shows what an enemy is about to do. It is in addition to the sign over
 * its head. */
typedef enum
{
  LAB_TELEGRAPH_NONE,
  LAB_TELEGRAPH_LANTERN, /* a beam in the direction that it walks */
  LAB_TELEGRAPH_TARGET,  /* a mark where it is going */
  LAB_TELEGRAPH_LANE,    /* the line that it will rush along */
} LabTelegraph;

/* A row of lab_enemies: the numbers and behaviour of one kind of enemy. */
typedef struct
{
  GkEntry entry;
  char letter; /* in level plans and maps */
  LabTelegraph telegraph;
  gboolean sleeps;
  int patrol_steps; /* how far it patrols; 0 if it stays on its home cell */
  int range;        /* steps within which it notices the hero */
  int hearing;      /* steps within which it hears a noise; 0 if it ignores decoys too */

  /* Ticks per cell at full pace. The hero takes LAB_HERO_TICKS_PER_CELL. */
  int calm_ticks_per_cell;
  int hunt_ticks_per_cell;

  int warning_ticks;
  int hunt_ticks;
  int rest_ticks;

  /* Returns the cell to hunt at, or GK_NO_CELL. NULL for a kind that only hears. */
  int (*notice) (const LabAiContext *ai);
  /* Returns the next step of a hunt, or GK_NOWHERE to end it. NULL goes straight to the target. */
  GkDirection (*choose_step) (const LabAiContext *ai);
} LabEnemyKind;

extern const GkContentTable lab_enemies;

const LabEnemyKind *lab_enemy_kind (int kind);

/* The kind that @letter stands for, or -1. */
int lab_enemy_kind_from_letter (char letter);

void lab_enemy_init (LabEnemy *enemy, const LabPlacement *placement, const LabMaze *maze);

/* Runs one tick. @events may be NULL. */
void lab_enemy_step (LabEnemy *enemy,
                     const LabPlacement *placement,
                     const LabWorld *world,
                     const LabMaze *maze,
                     GArray *events);

/* Ends the hunt of an enemy that has hit the hero, so that one mistake costs only one hit. A charge
 * is not stopped. */
void lab_enemy_end_hunt (LabEnemy *enemy, const LabPlacement *placement);
