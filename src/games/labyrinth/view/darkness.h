/* Paints a dark level: bright under the hero's lamp, dim where it has been and round the lamps on
 * the walls, and black elsewhere. */
#pragma once

#include "games/labyrinth/view/scene.h"

/* The cached images of a dark level. A zeroed struct is valid, and means that nothing has been
 * seen. */
typedef struct
{
  GkBackgroundPlan plan;
  int lamp_cells;
  /* The hero's lamp at the scale of a light map, and a map of the light that each place has had. */
  cairo_surface_t *lamp, *seen;
  guint8 visited[LAB_N_CELLS]; /* the cells whose light is already in @seen */
  gboolean *is_tile_seen;      /* whether @seen has any light on each tile of the background */
} LabDarkness;

/* Frees the images and zeroes @darkness. */
void lab_darkness_clear (LabDarkness *darkness);

/* Paints as much of the background as can be seen. */
void lab_darkness_paint_background (LabDarkness *darkness, const LabScene *scene);

/* From 0 to 1, how well something that moves can be seen at @spot. */
double lab_darkness_get_light (const LabScene *scene, GkPoint spot);

/* The same for something that stays on @cell, and so remains dimly visible once it has been
 * seen. */
double lab_darkness_get_visibility (const LabScene *scene, int cell);
