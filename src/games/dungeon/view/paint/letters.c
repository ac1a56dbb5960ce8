/* The letters look: a blue @, red monsters and yellow items. */
#include "games/dungeon/view/paint/letter-cells.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

#define GLYPH_SIZE 0.9
#define GUARDIAN_SCALE 1.5
#define DAGGER 0x2020
#define TRIANGLE 0x25b2

static void
draw_plate (cairo_t *cr, int colour)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.96, 0.96, 0.16);
  gk_set_colour (cr, 0x0e0a1c, 1);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, colour, 0.14);
  cairo_fill (cr);
}

static void
draw_border (cairo_t *cr, int colour)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.98, 0.98, 0.17);
  gk_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 0.05);
  cairo_stroke (cr);
}

static void
draw_guardian_plate (cairo_t *cr, int edge_colour)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.9 * GUARDIAN_SCALE, 0.9 * GUARDIAN_SCALE, 0.24);
  gk_shape_fill_and_stroke (cr, 0x30101f, 1, edge_colour, 1, 0.06);
}

static GkColour
get_stage_colour (int stage)
{
  return stage == 0 ? GK_GOLD : stage == 1 ? GK_EMBER : GK_TEXT;
}

/* Round, so that the friend does not differ from the player by colour alone. */
static void
draw_ring (cairo_t *cr, int colour)
{
  cairo_arc (cr, 0, 0, 0.5, 0, 2 * G_PI);
  gk_shape_fill_and_stroke (cr, 0x10281c, 1, colour, 1, 0.06);
}

/* A crown, on the upper edge of a guardian's plate, with a point for each stage so far. */
static void
draw_crown (cairo_t *cr, int stage)
{
  int n_points = 3 + stage;

  cairo_scale (cr, GUARDIAN_SCALE * 0.9, GUARDIAN_SCALE * 0.9);
  cairo_move_to (cr, -0.42, 0.14);
  for (int i = 0; i <= 2 * (n_points - 1); i++)
    cairo_line_to (cr, -0.42 + 0.42 * i / (n_points - 1), i % 2 == 0 ? -0.2 : 0.02);
  cairo_line_to (cr, 0.42, 0.14);
  cairo_close_path (cr);
  gk_shape_fill_and_stroke (cr, get_stage_colour (stage), 1, GK_INK, 1, 0.04);
}

static void
paint_on_plate (GkPainter *painter, gunichar glyph, GkColour colour, GkPoint spot, double alpha)
{
  gk_paint_glow (painter, colour, 1.05, spot, 0.4 * alpha * alpha);
  gk_paint_drawing (painter, draw_plate, (int) colour, 1.1, spot, alpha);
  gk_paint_glyph (painter, glyph, GLYPH_SIZE, colour, spot, alpha);
}

static void
paint_motion (GkPainter *painter, const Dungeon *game, int cell, double time)
{
  GkPoint spot = dun_cell_centre (cell);
  double flicker = dun_get_flicker (cell, time);

  if (game->fire[cell] > 0)
    {
      gk_paint_glow (painter, 0xff7418, 1.1, spot, 0.75 + 0.25 * flicker);
      gk_paint_glyph (painter, TRIANGLE, 0.95, GK_EMBER, gk_point_add (spot, 0, -0.08 * flicker),
                      1);
      gk_paint_glyph (painter, TRIANGLE, 0.5, 0xffe66b,
                      gk_point_add (spot, 0.08 * (flicker - 0.5), 0.1), 1);
    }
  else if (game->tiles[cell] == DUN_TORCH)
    gk_paint_glow (painter, 0xffdcae, 1.3, spot, 0.14 + 0.16 * flicker);
}

static void
paint_loot (GkPainter *painter, const DunLoot *loot, DunTile tile, double alpha)
{
  const DunItemKind *kind = dun_item_kind (loot->item.kind);
  GkPoint spot = dun_cell_centre (loot->cell);

  if (kind->class == DUN_KEY)
    gk_paint_sprite (painter, kind->entry.sprite, DUN_ITEM_SIZE, spot, alpha);
  else
    paint_on_plate (painter, DUN_ITEM_LETTERS[kind->class], GK_ITEM_GLYPH, spot, alpha);
  if (tile == DUN_PEDESTAL)
    gk_paint_drawing (painter, draw_border, GK_TEXT, 1.2, spot, alpha);
}

static void
paint_token (GkPainter *painter, DunToken token, GkPoint spot)
{
  if (token == DUN_TOKEN_DECOY)
    paint_on_plate (painter, '&', GK_HERO_GLYPH, spot, 0.85);
  else
    paint_on_plate (painter, '%', GK_MONSTER_GLYPH, spot, 0.75);
}

/* It is larger than its cell, so it leans away from a hero beside it. */
static void
paint_guardian (GkPainter *painter, const DunFigure *figure)
{
  const DunActor *actor = figure->actor;
  GkPoint spot = gk_point_add (figure->spot, 0.2 * figure->room.x, 0.2 * figure->room.y);

  gk_paint_glow (painter, GK_MONSTER_GLYPH, 2, spot, 0.6);
  gk_paint_drawing (painter, draw_guardian_plate, (int) get_stage_colour (actor->stage),
                    GUARDIAN_SCALE, spot, figure->alpha);
  gk_paint_glyph (painter, dun_monster_kind (actor->kind)->glyph, GLYPH_SIZE * GUARDIAN_SCALE,
                  GK_MONSTER_GLYPH, spot, figure->alpha);
  gk_paint_drawing (painter, draw_crown, actor->stage, GUARDIAN_SCALE,
                    gk_point_add (spot, 0, -0.55 * GUARDIAN_SCALE), figure->alpha);
}

static void
paint_figure (GkPainter *painter, const DunFigure *figure, double time)
{
  gunichar glyph = figure->pose == DUN_FALLEN ? DAGGER : '@';

  if (dun_has (figure->actor, DUN_GUARDS))
    paint_guardian (painter, figure);
  else if (figure->actor->kind != DUN_HERO)
    paint_on_plate (painter, dun_monster_kind (figure->actor->kind)->glyph, GK_MONSTER_GLYPH,
                    figure->spot, figure->alpha);
  else if (figure->is_friend)
    {
      gk_paint_glow (painter, DUN_FRIEND_COLOUR, 1.05, figure->spot, 0.4 * figure->alpha);
      gk_paint_drawing (painter, draw_ring, DUN_FRIEND_COLOUR, 1.2, figure->spot, figure->alpha);
      gk_paint_glyph (painter, glyph, 0.78, DUN_FRIEND_COLOUR, figure->spot, figure->alpha);
    }
  else
    {
      paint_on_plate (painter, glyph, GK_HERO_GLYPH, figure->spot, figure->alpha);
      gk_paint_drawing (painter, draw_border, GK_HERO_GLYPH, 1.2, figure->spot, 1);
    }
}

static void
add_death (GkEffects *effects, const DunFigure *figure)
{
  gk_effects_add_shards (effects, figure->spot, GK_MONSTER_GLYPH);
}

const DunLook dun_letters = {
  .heroes_give_light = TRUE,
  .head_height = 1.15,
  .paint_cells = dun_letter_cells_paint,
  .paint_motion = paint_motion,
  .paint_loot = paint_loot,
  .paint_token = paint_token,
  .paint_figure = paint_figure,
  .add_death = add_death,
};
