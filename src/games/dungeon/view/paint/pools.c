#include "games/dungeon/view/paint/pools.h"

#include "games/dungeon/view/paint/outline.h"

static DunSpan
get_span_if (gboolean is_in)
{
  return (DunSpan) { -0.5 * is_in, 0.5 * is_in };
}

static DunSpan
get_grass (const DunGround *ground, int cell)
{
  return get_span_if (ground->cells[cell].under == DUN_GRASS ||
                      ground->cells[cell].under == DUN_TRAMPLED);
}

static DunSpan
get_tall_grass (const DunGround *ground, int cell)
{
  return get_span_if (ground->cells[cell].under == DUN_GRASS);
}

static DunSpan
get_ash (const DunGround *ground, int cell)
{
  return get_span_if (ground->cells[cell].under == DUN_ASH);
}

static DunSpan
get_water (const DunGround *ground, int cell)
{
  return get_span_if (ground->cells[cell].under == DUN_WATER ||
                      ground->cells[cell].under == DUN_DEEP);
}

static DunSpan
get_deep (const DunGround *ground, int cell)
{
  return get_span_if (ground->cells[cell].under == DUN_DEEP);
}

static DunSpan
get_lava (const DunGround *ground, int cell)
{
  return get_span_if (ground->cells[cell].under == DUN_LAVA);
}

static DunSpan
get_chasm (const DunGround *ground, int cell)
{
  return get_span_if (ground->cells[cell].under == DUN_CHASM);
}

/* Leaves @depth of the far side of a chasm in view. */
static DunSpan
get_chasm_below (const DunGround *ground, int cell, double depth)
{
  DunSpan span = get_chasm (ground, cell);

  if (span.top < 0 && dun_ground_get (ground, dun_x (cell), dun_y (cell) - 1)->under != DUN_CHASM)
    span.top += depth;
  return span;
}

static DunSpan
get_upper_cliff (const DunGround *ground, int cell)
{
  return get_chasm_below (ground, cell, 0.17);
}

static DunSpan
get_lower_cliff (const DunGround *ground, int cell)
{
  return get_chasm_below (ground, cell, 0.35);
}

static DunSpan
get_abyss (const DunGround *ground, int cell)
{
  return get_chasm_below (ground, cell, 0.52);
}

void
dun_pools_paint (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area)
{
  /* From the bottom up. */
  static const struct
  {
    DunOutline outline;
    GkColour colour;
    double alpha;
  } layers[] = {
    { { get_ash, 0.03, 0.42, .inner_radius = 0.4 }, 0x746c7c, 0.22 },
    { { get_ash, 0.16, 0.34, .inner_radius = 0.5 }, 0x746c7c, 0.22 },
    { { get_grass, 0.02, 0.46, .inner_radius = 0.4 }, 0x3f8a46, 0.55 },
    { { get_tall_grass, 0.04, 0.4, .inner_radius = 0.4 }, 0x1c4630, 0.9 },
    { { get_water, 0, 0.46, .inner_radius = 0.36 }, GK_INK, 0.75 },
    { { get_water, 0.035, 0.425, .inner_radius = 0.395 }, 0x8fe0ec, 0.8 },
    { { get_water, 0.075, 0.385, { 0, 0.01 }, 0.435 }, 0x1f7c9c, 0.88 },
    { { get_deep, 0.06, 0.42, .inner_radius = 0.42 }, 0x1459a0, 1 },
    { { get_deep, 0.17, 0.33, .inner_radius = 0.53 }, 0x0c3278, 1 },
    { { get_lava, 0, 0.44, .inner_radius = 0.3 }, GK_INK, 1 },
    { { get_lava, 0.04, 0.4, .inner_radius = 0.34 }, 0xa8281a, 1 },
    { { get_lava, 0.1, 0.36, { 0, 0.02 }, 0.4 }, 0xe85a14, 1 },
    { { get_lava, 0.24, 0.26, { 0, 0.02 }, 0.54 }, 0xf59a2c, 1 },
    { { get_chasm, -0.01, 0.2 }, 0xb4a8d8, 0.55 },
    { { get_chasm, 0.03, 0.17 }, GK_INK, 1 },
    { { get_chasm, 0.06, 0.14 }, 0x665494, 1 },
    { { get_upper_cliff, 0.06, 0.14 }, 0x42346c, 1 },
    { { get_lower_cliff, 0.06, 0.14 }, 0x261c46, 1 },
    { { get_abyss, 0.06, 0.14 }, 0x0c081a, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    dun_outline_fill (&layers[i].outline, ground, painter, area, layers[i].colour, layers[i].alpha);
}
