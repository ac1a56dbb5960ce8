#include "games/dungeon/view/cells.h"

#include "games/dungeon/rules/line-of-sight.h"
#include "view/paint/gk-tiles.h"

#include <math.h>

#define GLYPH_SIZE 0.78
#define JITTER 0.1
#define LIP_HEIGHT 0.1
#define TILE_CELLS 2
#define TILE_COLUMNS (DUN_WIDTH / TILE_CELLS)

G_STATIC_ASSERT (DUN_WIDTH % TILE_CELLS == 0 && DUN_HEIGHT % TILE_CELLS == 0);

/* How a cell is drawn. All zero for a cell that is not known. */
typedef struct
{
  GkColour ground, lip, ink;
  gunichar glyph;
} Look;

struct DunCells
{
  Look looks[DUN_N_CELLS];
  GkTiles *tiles; /* NULL until they are first painted */
};

typedef struct
{
  double r, g, b;
} Light;

typedef struct
{
  GkColour wall, floor;
  Light ambient, torch;
  GkColour flame;
} Palette;

static const Light white = { 1, 1, 1 };

/* One for each zone. */
static const Palette palettes[] = {
  { 0x766eac, 0x4a4262, { 0.50, 0.48, 0.68 }, { 1.30, 0.62, -0.12 }, 0xff9a2a },
  { 0x747c68, 0x384a44, { 0.46, 0.58, 0.60 }, { 0.90, 0.80, 0.05 }, 0xd8c838 },
  { 0x66829e, 0x3c4c62, { 0.44, 0.54, 0.68 }, { 0.15, 0.90, 0.60 }, 0x38d8a8 },
  { 0x7e606a, 0x4c3a46, { 0.58, 0.44, 0.54 }, { 1.35, 0.50, -0.12 }, 0xff7418 },
  { 0x9488b8, 0x403870, { 0.52, 0.50, 0.72 }, { 0.85, 0.45, 0.55 }, 0xe890ff },
};

/* The colours of each tile. A ground of 0 means the zone's floor colour. A tile that shines,
 * because it glows or is important, is not affected by the lighting. */
static const struct
{
  GkColour ground, glyph;
  gboolean shines;
} materials[DUN_N_TILES] = {
  [DUN_STATUE] = { 0, 0xf0ecff },
  [DUN_DEEP] = { 0x1c4ea8, 0x7cb4ff },
  [DUN_LAVA] = { 0xe8541a, 0xffd25a, TRUE },
  [DUN_CHASM] = { 0x180a30, 0x8a6ce0, TRUE },
  [DUN_KEG] = { 0x5a3420, 0xffb070, TRUE },
  [DUN_BRAZIER] = { 0x5a2410, 0xffc040, TRUE },
  [DUN_GATE] = { 0x40321a, 0xffd24a, TRUE },
  [DUN_BARS] = { 0x2c2838, 0xbccbe6, TRUE },
  [DUN_FLOOR] = { 0, 0xd8ccf0 },
  [DUN_BONES] = { 0, 0xfff3d6 },
  [DUN_ASH] = { 0x3a3446, 0x8a8298 },
  [DUN_BRIDGE] = { 0x6e4c38, 0xd8a878 },
  [DUN_DOOR] = { 0x7a5230, 0xffdca8 },
  [DUN_OPEN_DOOR] = { 0x54402e, 0xd8a878 },
  [DUN_GRASS] = { 0x35702e, 0xb4ff78 },
  [DUN_TRAMPLED] = { 0x35523c, 0x7cc068 },
  [DUN_WATER] = { 0x2488cc, 0xb4f4ff },
  [DUN_SPIKES] = { 0x3c2040, 0xff9ae0, TRUE },
  [DUN_FIRE_TRAP] = { 0x3c2040, 0xff9ae0, TRUE },
  [DUN_WEB] = { 0x3c2040, 0xff9ae0, TRUE },
  [DUN_JAWS] = { 0x16384c, 0x7fdcff, TRUE },
  [DUN_CRACKS] = { 0, 0xb0a0c8 },
  [DUN_BURROW] = { 0x241a2c, 0xc8a088 },
  [DUN_RUNE] = { 0x4c1a5c, 0xf0a8ff, TRUE },
  [DUN_PORTCULLIS] = { 0, 0xbccbe6 },
  [DUN_SPRING] = { 0x14584c, 0x8affc8, TRUE },
  [DUN_ALTAR] = { 0x6a1535, 0xffb0c0, TRUE },
  [DUN_GOLD_ALTAR] = { 0x584a14, 0xffe590, TRUE },
  [DUN_HUNGRY_ALTAR] = { 0x3c2478, 0xd8b8ff, TRUE },
  [DUN_STALL] = { 0x6e4c38, 0xd8a878 },
  [DUN_ANVIL] = { 0x14584c, 0x8affc8, TRUE },
  [DUN_PEDESTAL] = { 0xc8b8e8, 0xfff3d6 },
  [DUN_STAIRS] = { 0xffe9a8, 0x3a2a10, TRUE },
};

static void
add_light (Light *lights, const Dungeon *game, int source, Light colour, double radius)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      double strength;

      if (!game->visible[cell] || dun_chebyshev_distance (cell, source) >= radius)
        continue;
      strength = 1 - hypot (dun_x (cell) - dun_x (source), dun_y (cell) - dun_y (source)) / radius;
      if (strength <= 0 || !dun_in_sight (game->tiles, source, cell))
        continue;
      strength *= sqrt (strength);
      lights[cell].r += colour.r * strength;
      lights[cell].g += colour.g * strength;
      lights[cell].b += colour.b * strength;
    }
}

static Light *
light_floor (const Dungeon *game, const Palette *palette)
{
  Light *lights = g_new (Light, DUN_N_CELLS);

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    lights[cell] = palette->ambient;
  for (int i = 0; i < game->n_heroes; i++)
    if (!game->heroes[i].away)
      add_light (lights, game, game->heroes[i].body.cell, (Light) { 0.36, 0.48, 0.52 },
                 DUN_SIGHT_RADIUS);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->tiles[cell] == DUN_TORCH)
      add_light (lights, game, cell, palette->torch, 6);
    else if (game->tiles[cell] == DUN_LAVA || game->tiles[cell] == DUN_BRAZIER ||
             game->fire[cell] > 0)
      add_light (lights, game, cell, (Light) { 0.42, 0.15, -0.04 }, 3.5);
    else if (dun_tile_at (game, cell)->is_gift || dun_tile_at (game, cell)->is_altar ||
             game->tiles[cell] == DUN_STAIRS)
      add_light (lights, game, cell, (Light) { 0.35, 0.55, 0.35 }, 3);
  return lights;
}

static GkColour
illuminate (GkColour colour, Light light, double gain)
{
  const double factors[] = { light.b, light.g, light.r };
  GkColour lit = 0;

  for (int i = 0; i < 3; i++)
    {
      double value = (colour >> 8 * i & 0xff) * CLAMP (factors[i], 0.3, 1.7) * gain;

      /* Compress bright values smoothly instead of clipping them, which would change the hue. */
      lit |= (GkColour) (value < 190 ? value : 255 - 65 * exp ((190 - value) / 65)) << 8 * i;
    }
  return lit;
}

static void
fill (GkPainter *painter, int cell, GkColour colour, double top)
{
  int unit = painter->unit;
  int from = (int) (unit * top);

  gk_set_colour (painter->cr, colour, 1);
  cairo_rectangle (painter->cr, dun_x (cell) * unit - (unit >> 1) - painter->view.x,
                   dun_y (cell) * unit - (unit >> 1) + from - painter->view.y, unit, unit - from);
  cairo_fill (painter->cr);
}

static Look
choose_lit_colours (DunTile tile, const Palette *palette, Light light)
{
  Look look = { .ground = materials[tile].ground != 0 ? materials[tile].ground : palette->floor,
                .ink = materials[tile].glyph };

  if (tile == DUN_TORCH)
    return (Look) { .ground = palette->flame, .ink = GK_TEXT };
  if (materials[tile].shines)
    return look;
  if (tile == DUN_WALL)
    look = (Look) { .ground = palette->wall, .ink = illuminate (palette->wall, white, 1.4) };
  return (Look) { .ground = illuminate (look.ground, light, 1),
                  .ink = illuminate (look.ink, light, 1.1) };
}

/* Remembered cells are dim and blue. Those that the player may want to return to keep some of their
 * colour. */
static Look
choose_remembered_colours (DunTile tile)
{
  gboolean solid = dun_tiles[tile].blocks && dun_tiles[tile].opaque;
  const Light moon = { 0.32, 0.34, 0.5 };

  if (materials[tile].ground == 0)
    return (Look) { .ground = solid ? 0x222450 : 0x14132c, .ink = 0x40447a };
  if (tile == DUN_STAIRS)
    return (Look) { .ground = illuminate (materials[tile].ground, moon, 1.2), .ink = GK_TEXT };
  return (Look) { .ground = illuminate (materials[tile].ground, moon, 0.85),
                  .ink =
                    illuminate (materials[tile].glyph, moon, materials[tile].shines ? 1.9 : 1.25) };
}

static Look
choose_look (const Dungeon *game, int cell, Light light, gboolean high_contrast)
{
  DunTile tile = game->known[cell];
  double jitter = 1 + JITTER * ((guint8) gk_random_new (game->floor, cell).state / 127.5 - 1);
  Look look = game->visible[cell]
                ? choose_lit_colours (tile, &palettes[dun_get_zone_index (game->floor)], light)
                : choose_remembered_colours (tile);

  if (high_contrast && tile != DUN_STAIRS)
    {
      look.ground = illuminate (look.ground, white, dun_tiles[tile].blocks ? 0.6 : 0.3);
      look.ink = illuminate (look.ink, white, 2.4);
    }
  return (Look) { illuminate (look.ground, white, jitter),
                  tile == DUN_WALL || tile == DUN_TORCH ? illuminate (look.ground, white, 0.68) : 0,
                  look.ink, dun_tiles[tile].entry.sprite.frame };
}

DunCells *
dun_cells_new (void)
{
  return g_new0 (DunCells, 1);
}

void
dun_cells_free (DunCells *self)
{
  g_clear_pointer (&self->tiles, gk_tiles_free);
  g_free (self);
}

void
dun_cells_update (DunCells *self, const Dungeon *game, gboolean high_contrast)
{
  g_return_if_fail (self != NULL);

  g_autofree Light *lights = light_floor (game, &palettes[dun_get_zone_index (game->floor)]);

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      Look look = game->known[cell] != DUN_UNKNOWN
                    ? choose_look (game, cell, lights[cell], high_contrast)
                    : (Look) { 0 };

      if (self->tiles != NULL && memcmp (&look, &self->looks[cell], sizeof look) != 0)
        gk_tiles_set (self->tiles,
                      dun_y (cell) / TILE_CELLS * TILE_COLUMNS + dun_x (cell) / TILE_CELLS, NULL);
      self->looks[cell] = look;
    }
}

static int
get_cell_of_tile (int tile, int index)
{
  return dun_cell (tile % TILE_COLUMNS * TILE_CELLS + index % TILE_CELLS,
                   tile / TILE_COLUMNS * TILE_CELLS + index / TILE_CELLS);
}

static gboolean
is_known (const DunCells *self, int tile)
{
  for (int i = 0; i < TILE_CELLS * TILE_CELLS; i++)
    if (self->looks[get_cell_of_tile (tile, i)].glyph != 0)
      return TRUE;
  return FALSE;
}

static void
render_tile (DunCells *self, GkPainter *painter, int tile)
{
  g_autoptr (cairo_t) cr = gk_tile_start (gk_tiles_get_area (self->tiles, tile), painter);

  for (int i = 0; i < TILE_CELLS * TILE_CELLS; i++)
    {
      int cell = get_cell_of_tile (tile, i);
      const Look *look = &self->looks[cell];

      fill (painter, cell, look->glyph != 0 ? look->ground : GK_VOID, 0);
      if (look->lip != 0)
        fill (painter, cell, look->lip, 1 - LIP_HEIGHT);
      if (look->glyph != 0)
        gk_paint_glyph (painter, look->glyph, GLYPH_SIZE, look->ink, dun_cell_centre (cell), 1);
    }
  gk_tiles_set (self->tiles, tile, cairo_surface_reference (cairo_get_target (cr)));
}

void
dun_cells_paint (DunCells *self, GkPainter *painter)
{
  g_return_if_fail (self != NULL);

  int unit = painter->unit;
  cairo_t *cr = painter->cr;
  cairo_rectangle_int_t view = painter->view;

  if (self->tiles != NULL && self->tiles->tiling.tile_width != TILE_CELLS * unit)
    g_clear_pointer (&self->tiles, gk_tiles_free);
  if (self->tiles == NULL)
    self->tiles =
      gk_tiles_new ((GkTiling) { { -unit / 2, -unit / 2, DUN_WIDTH * unit, DUN_HEIGHT * unit },
                                 TILE_CELLS * unit,
                                 TILE_CELLS * unit });

  gk_tiles_drop_outside (self->tiles, view);
  for (int tile = 0; tile < self->tiles->count; tile++)
    if (self->tiles->surfaces[tile] == NULL && gk_tiles_overlap (self->tiles, tile, view) &&
        is_known (self, tile))
      render_tile (self, painter, tile);
  gk_painter_set_target (painter, cr, view);
  gk_tiles_paint (self->tiles, painter);
}
