/* What the hero's lamp shows of a dark level, and what they remember of it. */
#pragma once

#include "ui/views/labyrinth/scene.h"

/* All zero is a level not yet seen. */
typedef struct
{
  GkSceneryPlan plan;
  cairo_surface_t *lamp;
  /* The background as it is remembered, in tiles: Cairo copies a surface that changes while the
   * last frame still holds it. Those that are wholly dark are NULL. */
  GPtrArray *memory;
  int columns;
  guint8 remembered[LAB_N_CELLS];
} LabDarkness;

void lab_darkness_clear (LabDarkness *darkness);

/* Paints as much of the background as can be seen. */
void lab_darkness_paint_background (LabDarkness *darkness, const LabScene *scene);

/* From 0 to 1, how well something that moves can be seen at @spot. */
double lab_darkness_get_light (const LabScene *scene, GkPoint spot);

/* The same for something that stays on @cell, and so is remembered. */
double lab_darkness_get_visibility (const LabScene *scene, int cell);
