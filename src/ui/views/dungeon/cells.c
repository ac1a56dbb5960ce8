#include "ui/views/dungeon/cells.h"

#include "games/dungeon/generate.h"
#include "games/dungeon/sight.h"

#include <math.h>

#define GLYPH_SIZE 0.78
#define JITTER 0.1
#define LIP_HEIGHT 0.1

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

/* One for each zone. */
static const Palette palettes[] = {
  { 0x766eac, 0x4a4262, { 0.50, 0.48, 0.68 }, { 1.30, 0.62, -0.12 }, 0xff9a2a },
  { 0x747c68, 0x384a44, { 0.46, 0.58, 0.60 }, { 0.90, 0.80, 0.05 }, 0xd8c838 },
  { 0x66829e, 0x3c4c62, { 0.44, 0.54, 0.68 }, { 0.15, 0.90, 0.60 }, 0x38d8a8 },
  { 0x7e606a, 0x4c3a46, { 0.58, 0.44, 0.54 }, { 1.35, 0.50, -0.12 }, 0xff7418 },
  { 0x9488b8, 0x403870, { 0.52, 0.50, 0.72 }, { 0.85, 0.45, 0.55 }, 0xe890ff },
};

/* A ground of 0 is the zone's floor. A cell that glows, or matters, ignores the light. */
static const struct
{
  GkColour ground, glyph;
  gboolean shines;
} materials[DUN_N_TILES] = {
  [DUN_STATUE] = { 0, 0xf0ecff },
  [DUN_DEEP] = { 0x1c4ea8, 0x7cb4ff },
  [DUN_LAVA] = { 0xe8541a, 0xffd25a, TRUE },
  [DUN_FLOOR] = { 0, 0xd8ccf0 },
  [DUN_BONES] = { 0, 0xfff3d6 },
  [DUN_ASH] = { 0x3a3446, 0x8a8298 },
  [DUN_BRIDGE] = { 0x6e4c38, 0xd8a878 },
  [DUN_DOOR] = { 0x7a5230, 0xffdca8 },
  [DUN_GRASS] = { 0x35702e, 0xb4ff78 },
  [DUN_TRAMPLED] = { 0x35523c, 0x7cc068 },
  [DUN_WATER] = { 0x2488cc, 0xb4f4ff },
  [DUN_SPIKES] = { 0x3c2040, 0xff9ae0, TRUE },
  [DUN_FIRE_TRAP] = { 0x3c2040, 0xff9ae0, TRUE },
  [DUN_WEB] = { 0x3c2040, 0xff9ae0, TRUE },
  [DUN_SPRING] = { 0x14584c, 0x8affc8, TRUE },
  [DUN_ALTAR] = { 0x14584c, 0x8affc8, TRUE },
  [DUN_ANVIL] = { 0x14584c, 0x8affc8, TRUE },
  [DUN_PEDESTAL] = { 0xc8b8e8, 0xfff3d6 },
  [DUN_STAIRS] = { 0xffe9a8, 0x3a2a10, TRUE },
};

static void
shine (Light *lights, const Dungeon *game, int source, Light colour, double radius)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      double strength;

      if (!game->visible[cell] || dun_reach (cell, source) >= radius)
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
    if (!game->party[i].away)
      shine (lights, game, game->party[i].body.cell, (Light){ 0.36, 0.48, 0.52 }, DUN_SIGHT_RADIUS);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->tiles[cell] == DUN_TORCH)
      shine (lights, game, cell, palette->torch, 6);
    else if (game->tiles[cell] == DUN_LAVA || game->fire[cell] > 0)
      shine (lights, game, cell, (Light){ 0.42, 0.15, -0.04 }, 3.5);
    else if (dun_tile_at (game, cell)->is_gift || game->tiles[cell] == DUN_STAIRS)
      shine (lights, game, cell, (Light){ 0.35, 0.55, 0.35 }, 3);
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

      /* Bright light rolls off instead of clipping, and so keeps its hue. */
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
  cairo_rectangle (painter->cr, painter->origin_x + dun_x (cell) * unit - (unit >> 1),
                   painter->origin_y + dun_y (cell) * unit - (unit >> 1) + from, unit, unit - from);
  cairo_fill (painter->cr);
}

static void
choose_colours (DunTile tile,
                const Palette *palette,
                Light light,
                GkColour *ground,
                GkColour *glyph)
{
  gboolean shines = materials[tile].shines || tile == DUN_TORCH;

  *ground = materials[tile].ground != 0 ? materials[tile].ground : palette->floor;
  *glyph = materials[tile].glyph;
  if (tile == DUN_WALL)
    {
      *ground = palette->wall;
      *glyph = illuminate (palette->wall, (Light){ 1, 1, 1 }, 1.4);
    }
  else if (tile == DUN_TORCH)
    {
      *ground = palette->flame;
      *glyph = GK_TEXT;
    }
  if (shines)
    return;
  *ground = illuminate (*ground, light, 1);
  *glyph = illuminate (*glyph, light, 1.1);
}

/* A memory is dim and blue, but for what one may want to go back to. */
static void
choose_remembered_colours (DunTile tile, GkColour *ground, GkColour *glyph)
{
  gboolean solid = dun_tiles[tile].blocks && dun_tiles[tile].opaque;
  const Light moon = { 0.32, 0.34, 0.5 };

  *ground = solid ? 0x222450 : 0x14132c;
  *glyph = 0x40447a;
  if (materials[tile].ground == 0)
    return;
  *ground = illuminate (materials[tile].ground, moon, tile == DUN_STAIRS ? 1.2 : 0.85);
  *glyph = tile == DUN_STAIRS
             ? GK_TEXT
             : illuminate (materials[tile].glyph, moon, materials[tile].shines ? 1.9 : 1.25);
}

static void
paint_cell (GkPainter *painter, const Dungeon *game, int cell, Light light, gboolean high_contrast)
{
  const Light white = { 1, 1, 1 };
  DunTile tile = game->known[cell];
  double jitter = 1 + JITTER * ((guint8) gk_random_new (game->floor, cell).state / 127.5 - 1);
  GkColour ground, glyph;

  if (game->visible[cell])
    choose_colours (tile, &palettes[dun_get_zone_index (game->floor)], light, &ground, &glyph);
  else
    choose_remembered_colours (tile, &ground, &glyph);
  if (high_contrast && tile != DUN_STAIRS)
    {
      ground = illuminate (ground, white, dun_tiles[tile].blocks ? 0.6 : 0.3);
      glyph = illuminate (glyph, white, 2.4);
    }
  fill (painter, cell, illuminate (ground, white, jitter), 0);
  if (tile == DUN_WALL || tile == DUN_TORCH)
    fill (painter, cell, illuminate (ground, white, 0.68), 1 - LIP_HEIGHT);
  gk_paint_glyph (painter, dun_tiles[tile].entry.sprite.frame, GLYPH_SIZE, glyph, dun_spot (cell),
                  1);
}

void
dun_cells_paint (GkPainter *painter,
                 const Dungeon *game,
                 const cairo_rectangle_int_t *area,
                 gboolean high_contrast)
{
  g_autofree Light *lights = light_floor (game, &palettes[dun_get_zone_index (game->floor)]);

  for (int y = MAX (area->y, 0); y < MIN (area->y + area->height, DUN_HEIGHT); y++)
    for (int x = MAX (area->x, 0); x < MIN (area->x + area->width, DUN_WIDTH); x++)
      if (game->known[dun_cell (x, y)] != DUN_UNKNOWN)
        paint_cell (painter, game, dun_cell (x, y), lights[dun_cell (x, y)], high_contrast);
}
