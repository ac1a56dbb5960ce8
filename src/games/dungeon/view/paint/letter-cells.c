#include "games/dungeon/view/paint/letter-cells.h"

#include <math.h>

#define GLYPH_SIZE 0.78
#define JITTER 0.1
#define LIP_HEIGHT 0.1

typedef struct
{
  GkColour ground, ink;
} Colours;

typedef struct
{
  GkColour wall, floor;
} Palette;

static const DunLight white = { DUN_FULL_LIGHT, DUN_FULL_LIGHT, DUN_FULL_LIGHT };

/* One for each zone. */
static const Palette palettes[] = {
  { 0x766eac, 0x4a4262 }, { 0x747c68, 0x384a44 }, { 0x66829e, 0x3c4c62 },
  { 0x7e606a, 0x4c3a46 }, { 0x9488b8, 0x403870 },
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

static GkColour
illuminate (GkColour colour, DunLight light, double gain)
{
  const int factors[] = { light.b, light.g, light.r };
  GkColour lit = 0;

  for (int i = 0; i < 3; i++)
    {
      double value = (colour >> 8 * i & 0xff) * gain * factors[i] / DUN_FULL_LIGHT;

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

static Colours
choose_lit_colours (DunTile tile, int floor, DunLight light)
{
  const Palette *palette = &palettes[dun_get_zone_index (floor)];
  Colours colours = { .ground =
                        materials[tile].ground != 0 ? materials[tile].ground : palette->floor,
                      .ink = materials[tile].glyph };

  if (tile == DUN_TORCH)
    return (Colours) { .ground = dun_get_flame_colour (floor), .ink = GK_TEXT };
  if (materials[tile].shines)
    return colours;
  if (tile == DUN_WALL)
    colours = (Colours) { .ground = palette->wall, .ink = illuminate (palette->wall, white, 1.4) };
  return (Colours) { .ground = illuminate (colours.ground, light, 1),
                     .ink = illuminate (colours.ink, light, 1.1) };
}

/* Remembered cells are dim and blue. Those that the player may want to return to keep some of their
 * colour. */
static Colours
choose_remembered_colours (DunTile tile)
{
  gboolean solid = dun_tiles[tile].blocks && dun_tiles[tile].opaque;
  const DunLight moon = { 41, 44, 64 };

  if (materials[tile].ground == 0)
    return (Colours) { .ground = solid ? 0x222450 : 0x14132c, .ink = 0x40447a };
  if (tile == DUN_STAIRS)
    return (Colours) { .ground = illuminate (materials[tile].ground, moon, 1.2), .ink = GK_TEXT };
  return (Colours) { .ground = illuminate (materials[tile].ground, moon, 0.85),
                     .ink = illuminate (materials[tile].glyph, moon,
                                        materials[tile].shines ? 1.9 : 1.25) };
}

static void
paint_cell (const DunGround *ground, GkPainter *painter, int cell)
{
  DunTile tile = ground->cells[cell].tile;
  double jitter = 1 + JITTER * (dun_cell_get_variant (ground->floor, cell) / 127.5 - 1);
  Colours colours = ground->cells[cell].is_visible
                      ? choose_lit_colours (tile, ground->floor, ground->cells[cell].light)
                      : choose_remembered_colours (tile);

  if (ground->high_contrast && tile != DUN_STAIRS)
    {
      colours.ground = illuminate (colours.ground, white, dun_tiles[tile].blocks ? 0.6 : 0.3);
      colours.ink = illuminate (colours.ink, white, 2.4);
    }
  fill (painter, cell, illuminate (colours.ground, white, jitter), 0);
  if (tile == DUN_WALL || tile == DUN_TORCH)
    fill (painter, cell, illuminate (colours.ground, white, 0.68), 1 - LIP_HEIGHT);
  gk_paint_glyph (painter, dun_tiles[tile].glyph, GLYPH_SIZE, colours.ink, dun_cell_centre (cell),
                  1);
}

void
dun_letter_cells_paint (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (ground->cells[dun_cell (x, y)].tile != DUN_UNKNOWN)
        paint_cell (ground, painter, dun_cell (x, y));
}
