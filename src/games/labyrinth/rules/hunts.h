/* The ways in which enemies notice the hero and choose their steps. None uses random numbers. */
#pragma once

#include "games/labyrinth/rules/enemies.h"

/* The inputs to one enemy's decision. */
struct LabAiContext
{
  LabEnemy *enemy;
  const LabEnemyKind *kind;
  const LabPlacement *placement;
  const LabWorld *world;
  const LabMaze *maze;
  int cell; /* the enemy's cell */
  int hero; /* the cell nearest to the hero */
};

/* Whether the enemy could walk to @cell in @steps. */
gboolean lab_is_within (const LabAiContext *ai, int cell, int steps);

/* How far it notices the hero now. */
int lab_get_range (const LabAiContext *ai);

/* These give GK_NOWHERE if there is no such step. */
GkDirection lab_step_toward (const LabAiContext *ai, int goal);
GkDirection lab_step_away (const LabAiContext *ai);

/* For LabEnemyKind.notice. */
int lab_notice_nearby (const LabAiContext *ai);
int lab_notice_in_line (const LabAiContext *ai);
int lab_notice_through_walls (const LabAiContext *ai);
int lab_notice_ahead_of_hero (const LabAiContext *ai);
int lab_notice_gem (const LabAiContext *ai);

/* For LabEnemyKind.choose_step. */
GkDirection lab_go_to_target (const LabAiContext *ai);
GkDirection lab_chase_on_sight (const LabAiContext *ai);
GkDirection lab_follow_hero (const LabAiContext *ai);
GkDirection lab_circle_round (const LabAiContext *ai);
GkDirection lab_rush (const LabAiContext *ai);
GkDirection lab_drift_after_hero (const LabAiContext *ai);
GkDirection lab_mirror_hero (const LabAiContext *ai);
GkDirection lab_blunder_on (const LabAiContext *ai);
