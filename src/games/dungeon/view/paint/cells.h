/* Paints the terrain in either look, and caches the result, which changes at most once a turn. */
#pragma once

#include "games/dungeon/view/paint/look.h"
#include "view/gk-background-cache.h"

/* What the heroes know of every cell, and its cached images. */
typedef struct DunCells DunCells;

DunCells *dun_cells_new (void);
void dun_cells_free (DunCells *self);

/* Drops the images, so that the next frame renders all it needs at once. Call it during a frame. */
void dun_cells_forget (DunCells *self);

/* Takes in what the heroes now know and see. */
void
dun_cells_update (DunCells *self, const Dungeon *game, const DunLook *look, gboolean high_contrast);

/* Paints each cell centred on its x and y, with the painter of @background, which is from
 * dun_sheets_request(). The cells are cached in small images, and only those that are in view and
 * have changed are rendered again: at most @max_renewed of them, new terrain first. Returns
 * whether any are left for the next frame. */
gboolean dun_cells_paint (DunCells *self, const GkBackground *background, int max_renewed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DunCells, dun_cells_free)
