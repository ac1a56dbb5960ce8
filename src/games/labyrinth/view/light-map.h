/* Light maps, which say how bright each part of a dark level is, and how pixels are dimmed by one.
 *
 * A light map is a small image in CAIRO_FORMAT_A8, with a margin of one cell round the maze. Cairo
 * could enlarge it only on its slowest path, so this works on the pixels. */
#pragma once

#include "view/paint/gk-painter.h"

/* Pixels per cell. */
#define LAB_LIGHT_UNIT 8

/* Creates a map without any light. */
cairo_surface_t *lab_light_map_new (void);

/* Converts a coordinate from cells to the pixels of a map. */
static inline double
lab_light_map_locate (double cells)
{
  return (cells + 1) * LAB_LIGHT_UNIT;
}

/* The light on one row of the background's pixels, which lies between two rows of the map. */
typedef struct
{
  const guint32 *above, *below;
  guint16 share; /* of @below, in 256ths */
} LabLightRow;

/* Enlarges a part of a map to a background's size, a few rows at a time. */
typedef struct LabLightRows LabLightRows;

/* @area is in the background's pixels, of which a cell has @unit. @map must not change afterwards.
 * A row stays valid until one is asked for that is @span or more pixels from it. */
LabLightRows *
lab_light_rows_new (cairo_surface_t *map, int unit, cairo_rectangle_int_t area, int span);
void lab_light_rows_free (LabLightRows *self);

LabLightRow lab_light_rows_get (LabLightRows *self, int y);

/* Copies @count pixels from @lit to @out, faded to GK_VOID as the light on them fails. The first is
 * @offset pixels from the left edge of the area. */
void
lab_light_row_dim (const LabLightRow *row, int offset, const guint32 *lit, guint32 *out, int count);
