/* Lays out and paints a staircase with a step for each level, and a flight for each place. */
#pragma once

#include "view/ending/gk-ending-view.h"

/* The room that a hero takes on a step, in em. */
#define GK_STAIRS_HERO_EM 3.0

/* A staircase and its size. Steps count from 0, and sizes are in pixels. */
typedef struct
{
  const GkEndingView *view;
  int n_steps;
  int first_level; /* of step 0. It is above 1 once an endless game has come round again */
  int level;       /* that the run has reached */
  int start_level; /* at which it began */
  int best_level;  /* that the user's other runs have reached, or 0 */
  gboolean is_leg; /* of a Daily Heist, whose last level takes the place of the best */

  double width, height, em;
} GkStairs;

/* The middle of the top of @step. */
GkPoint gk_stairs_locate (const GkStairs *self, int step);

/* The step of the run, and that of the best, which is the nearest one if it lies outside. */
int gk_stairs_get_step (const GkStairs *self);
int gk_stairs_get_best_step (const GkStairs *self);

/* Whether the run has been on @step. */
gboolean gk_stairs_is_reached (const GkStairs *self, int step);

/* Paints the stairs, the names of the places and the flag of the best, with the font of @widget. */
void gk_stairs_paint (const GkStairs *self, GtkWidget *widget, cairo_t *cr);
