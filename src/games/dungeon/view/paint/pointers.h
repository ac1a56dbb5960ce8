/* Paints what points something out: the cursor, a cell's name, flags, and a friend out of view. */
#pragma once

#include "games/dungeon/view/paint/figures.h"

void dun_paint_cursor (GkPainter *painter, int cell);

/* A dotted line to @cell from @from. */
void dun_paint_leader (GkPainter *painter, const Dungeon *game, int cell, GkPoint from);

/* These paint nothing for a cell that is not known. The first goes under the figures. */
void dun_paint_highlight (GkPainter *painter, const DunViewpoint *view, int cell);
void dun_paint_cell_name (GkPainter *painter, const DunViewpoint *view, int cell);

/* The flags, and the friend's name. Both are kept within @half cells of @centre. */
void
dun_paint_friend_pointers (GkPainter *painter, const DunScene *scene, GkPoint centre, GkPoint half);
