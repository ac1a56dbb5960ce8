#include "games/dungeon/view/paint/penumbra.h"

/* The part of DUN_FULL_SIGHT that a cell has from being in sight itself. The rest goes by how much
 * is in sight round it. */
#define OWN_SIGHT 4

/* Sums over a cell and the eight round it, in which the nearer ones weigh more. */
typedef struct
{
  int known, visible;
  int r, g, b; /* of the visible ones */
} Sums;

/* Light on a wall does not spill onto the ground behind it. */
static gboolean
spreads_to (const DunCell *from, const DunCell *to)
{
  return from->tile != DUN_UNKNOWN && (dun_is_wall (to->tile) || !dun_is_wall (from->tile));
}

static Sums
sum_round (const DunCell *cells, int x, int y)
{
  Sums sums = { 0 };

  for (int row = MAX (y - 1, 0); row <= MIN (y + 1, DUN_HEIGHT - 1); row++)
    for (int column = MAX (x - 1, 0); column <= MIN (x + 1, DUN_WIDTH - 1); column++)
      {
        const DunCell *other = &cells[dun_cell (column, row)];
        int weight =
          spreads_to (other, &cells[dun_cell (x, y)]) * (1 + (row == y)) * (1 + (column == x));

        sums.known += weight;
        weight *= other->is_visible;
        sums.visible += weight;
        sums.r += weight * other->light.r;
        sums.g += weight * other->light.g;
        sums.b += weight * other->light.b;
      }
  return sums;
}

void
dun_soften_sight (DunCell *cells)
{
  for (int i = 0; i < DUN_N_CELLS; i++)
    {
      DunCell *cell = &cells[i];
      Sums sums =
        cell->tile != DUN_UNKNOWN ? sum_round (cells, dun_x (i), dun_y (i)) : (Sums) { 0 };

      if (sums.visible == 0)
        continue;
      cell->sight =
        OWN_SIGHT * cell->is_visible + (DUN_FULL_SIGHT - OWN_SIGHT) * sums.visible / sums.known;
      if (!cell->is_visible)
        cell->light =
          (DunLight) { sums.r / sums.visible, sums.g / sums.visible, sums.b / sums.visible };
    }
}
