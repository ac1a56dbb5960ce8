/* What the hero's lamp shows of a dark level, and what they remember of it. */
#pragma once

#include "games/labyrinth/view/scene.h"

/* All zero is a level not yet seen. */
typedef struct
{
  GkBackgroundPlan plan;
  cairo_surface_t *lamp;

  /* How much of the lamp each place has had, and the darkness that is left over it. Both have
   * only a few pixels to a cell. */
  cairo_surface_t *seen, *veil;
  guint8 remembered[LAB_N_CELLS];

  /* The background in view as it is remembered. Tiles that are wholly dark do not exist. */
  GkTiles *memory;
  int *seen_by_tile;  /* the sum of what has been seen on each */
  int *shown_by_tile; /* the same, as it was when the tile was made */
} LabDarkness;

void lab_darkness_clear (LabDarkness *darkness);

/* Paints as much of the background as can be seen. */
void lab_darkness_paint_background (LabDarkness *darkness, const LabScene *scene);

/* From 0 to 1, how well something that moves can be seen at @spot. */
double lab_darkness_get_light (const LabScene *scene, GkPoint spot);

/* The same for something that stays on @cell, and so is remembered. */
double lab_darkness_get_visibility (const LabScene *scene, int cell);
