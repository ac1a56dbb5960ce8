/* The kinds of enemy, and of keeper. */
#pragma once

#include "games/labyrinth/rules/world.h"

/* No kind notices the hero from further away than this many steps, until the alarm. */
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

/* A row of lab_enemy_kinds: the numbers and behaviour of one kind of enemy. */
typedef struct
{
  GkEntry entry;
  char letter; /* in level plans and maps */
  LabTelegraph telegraph;
  gboolean sleeps; /* until the alarm, whenever it is calm */
  gboolean stalks; /* it is a keeper, and walks towards the hero when it is calm */
  gboolean drifts; /* through walls */
  gboolean waits;  /* its hunt goes on while it has no step to take */
  gboolean leaves_trail;
  gboolean steals;  /* it does no harm */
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

  /* For a keeper with traps. The function is called on every tick, and returns the cell on which a
   * trap would catch it now, or GK_NO_CELL. */
  const char *trap_sheet;
  int (*find_trap) (const LabAiContext *ai);
} LabEnemyKind;

/* A kind is an index into the first of these tables. The other two are its parts. */
extern const GkContentTable lab_enemy_kinds;
extern const GkContentTable lab_enemies;
extern const GkContentTable lab_keepers;

const LabEnemyKind *lab_enemy_kind (int kind);

/* The kind that @letter stands for, or -1. */
int lab_enemy_kind_from_letter (char letter);

/* The entry of @kind, which may be LAB_GLOOM. */
const GkEntry *lab_get_cause (int kind);
