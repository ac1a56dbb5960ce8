/* The memory of tiles.
 *
 * On the heap, tiles would break up the space that Cairo frees after each frame, and the next frame
 * would need as much again. So they are mapped. Mapping a tile takes a good part of the time that
 * rendering it does, so the last few that were freed are used again. */
#pragma once

#include <cairo.h>

/* Creates a black surface for the tile that covers @area. Any thread may call it. */
cairo_surface_t *gk_tile_new (cairo_rectangle_int_t area);
