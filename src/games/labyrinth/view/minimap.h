/* The small map of a maze that scrolls. */
#pragma once

#include "games/labyrinth/view/scene.h"

/* The picture of the walls and of the marks of pickups. A zeroed struct has none yet. */
typedef struct
{
  cairo_surface_t *picture;
  int cell_pixels;
  guint8 visited[LAB_N_CELLS]; /* when it was drawn, if the level is dark */
  guint8 marked[LAB_MAX_PICKUPS];
} LabMinimap;

void lab_minimap_clear (LabMinimap *self);

/* Paints nothing if the whole maze is in view. */
void lab_minimap_paint (LabMinimap *self, const LabScene *scene);

/* Its lower right corner. It begins in the upper left one of the view. */
GkPoint lab_minimap_get_end (const LabScene *scene);
