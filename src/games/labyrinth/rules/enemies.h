/* The kinds of enemy, and their minds. None of them draws a random number. */
#pragma once

#include "games/labyrinth/rules/world.h"

/* No kind notices the hero from further away than this many steps. */
#define LAB_NOTICE_STEPS 7

typedef struct LabMind LabMind;

/* What a kind shows on the floor, besides the sign over its head. */
typedef enum
{
  LAB_TELL_NONE,
  LAB_TELL_LANTERN, /* a beam the way it walks */
  LAB_TELL_TARGET,  /* a mark where it is going */
  LAB_TELL_LANE,    /* the line that it will rush along */
} LabTell;

typedef struct
{
  GkEntry entry;
  char letter; /* in level plans and maps */
  LabTell tell;
  gboolean sleeps;
  int beat_steps; /* how far it patrols; 0 if it keeps to its post */
  int range;      /* steps within which it notices the hero */
  int hearing;    /* steps within which it hears a noise; 0 if it ignores decoys too */

  /* Ticks per cell at full pace. The hero takes LAB_HERO_TICKS_PER_CELL. */
  int calm_ticks_per_cell;
  int hunt_ticks_per_cell;

  int warning_ticks;
  int hunt_ticks;
  int rest_ticks;

  int (*notice) (const LabMind *mind); /* the cell to hunt at, or GK_NO_CELL */
  GkDirection (*choose_step) (const LabMind *mind);
} LabEnemyKind;

extern const GkContentTable lab_enemies;

const LabEnemyKind *lab_enemy_kind (int kind);

/* The kind that @letter stands for, or -1. */
int lab_enemy_kind_from_letter (char letter);

void lab_enemy_init (LabEnemy *enemy, const LabPost *post, const LabMaze *maze);
void lab_enemy_step (LabEnemy *enemy,
                     const LabPost *post,
                     const LabWorld *world,
                     const LabMaze *maze,
                     GArray *events);

/* Calls off a hunt that has caught the hero, so that one mistake costs one hit. */
void lab_enemy_relent (LabEnemy *enemy, const LabPost *post);
