/* The pictures look. */
#include "games/dungeon/view/paint/scenery.h"
#include "games/dungeon/view/paint/shading.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

/* From the middle of a cell down to the feet of whoever stands on it. */
#define FEET_DEPTH 0.38
#define FLAME_FRAMES 3
#define FLAME_HZ 10

static GkSprite
flicker (GkSprite first, int cell, double time)
{
  first.frame += ((int) (time * FLAME_HZ) + cell) % FLAME_FRAMES;
  return first;
}

static void
paint_fire (GkPainter *painter, const Dungeon *game, int cell, double time)
{
  GkPoint spot = dun_cell_centre (cell);
  int above = dun_beside (cell, GK_UP);

  /* One more flame, between two cells, joins the rows of a blaze. */
  if (game->visible[above] && game->fire[above] > 0)
    gk_paint_sprite (painter, flicker (dun_get_detail (DUN_DETAIL_FIRE), cell + 1, time),
                     DUN_CELL_SIZE, gk_point_add (spot, 0, -0.5), 0.9);
  gk_paint_sprite (painter, flicker (dun_get_detail (DUN_DETAIL_FIRE), cell, time), DUN_CELL_SIZE,
                   spot, 0.9);
}

static void
paint_motion (GkPainter *painter, const Dungeon *game, int cell, double time)
{
  GkPoint spot = dun_cell_centre (cell);

  if (game->fire[cell] > 0)
    paint_fire (painter, game, cell, time);
  else if (game->tiles[cell] == DUN_TORCH)
    {
      gk_paint_glow (painter, dun_get_flame_colour (game->floor), 1.1, gk_point_add (spot, 0, -0.1),
                     0.22 + 0.16 * dun_get_flicker (cell, time));
      gk_paint_sprite (painter, flicker (dun_get_prop (game->floor, DUN_PROP_FLAME), cell, time),
                       DUN_CELL_SIZE, spot, 1);
    }
  else if (game->tiles[cell] == DUN_BRAZIER)
    gk_paint_glow (painter, GK_EMBER, 1.1, gk_point_add (spot, 0, -0.2),
                   0.16 + 0.16 * dun_get_flicker (cell, time));
}

static void
draw_tray (cairo_t *cr, int unused)
{
  cairo_arc (cr, 0, 0, 0.36, 0, 2 * G_PI);
  gk_set_colour (cr, GK_INK, 0.9);
  cairo_fill (cr);
}

static void
paint_loot (GkPainter *painter, const DunLoot *loot, DunTile tile, double alpha)
{
  double lift = tile == DUN_PEDESTAL ? 0.2 : tile == DUN_STALL ? 0.05 : 0;
  GkPoint spot = gk_point_add (dun_cell_centre (loot->cell), 0, -lift);

  if (lift == 0)
    gk_paint_shadow (painter, 0.26, gk_point_add (spot, 0, 0.34), alpha);
  /* A ware would be lost against its stall's stripes. */
  if (tile == DUN_STALL)
    gk_paint_drawing (painter, draw_tray, 0, 0.9, spot, alpha);
  gk_paint_glow (painter, GK_GOLD, 0.65, spot, 0.42 * alpha * alpha);
  gk_paint_sprite (painter, dun_item_kind (loot->item.kind)->entry.sprite, DUN_ITEM_SIZE, spot,
                   alpha);
}

static void
paint_token (GkPainter *painter, DunToken token, GkPoint spot)
{
  gk_paint_sprite (painter,
                   dun_get_detail (token == DUN_TOKEN_DECOY ? DUN_DETAIL_DECOY : DUN_DETAIL_BONES),
                   DUN_CELL_SIZE, spot, 1);
}

static GkActor
get_body (const DunFigure *figure)
{
  GkActor body = { .size = DUN_FIGURE_SIZE,
                   .feet = gk_point_add (figure->spot, 0, FEET_DEPTH),
                   .faces_left = figure->faces_left,
                   .alpha = figure->alpha };

  if (figure->actor->kind == DUN_HERO)
    body.sprite = (GkSprite) { dun_get_hero_sheet (figure->character), (int) figure->pose };
  else
    {
      body.sprite = dun_get_monster_sprite (figure->actor, figure->pose == DUN_STRIKING);
      body.size = dun_get_monster_size (figure->actor->kind);
      body.feet =
        gk_point_add (body.feet, 0.36 * figure->room.x,
                      0.12 * (body.size - DUN_FIGURE_SIZE) + 0.52 * fmax (figure->room.y, 0));
    }
  return body;
}

/* The weapon's icon goes behind the hero, with its grip under the fist. */
static void
paint_weapon (GkPainter *painter, const DunFigure *figure, const GkActor *body)
{
  /* The icon's middle, from the hero's feet, and its angle. */
  static const struct
  {
    double x, y, degrees;
  } holds[] = { [DUN_STANDING] = { 0.42, -0.53, -14 },
                [DUN_STRIKING] = { 0.69, -0.42, 28 },
                [DUN_FLINCHING] = { 0.46, -0.5, -5 } };

  if (figure->pose != DUN_FALLEN && figure->weapon->count > 0)
    gk_paint_turned_sprite (
      painter, dun_item_kind (figure->weapon->kind)->entry.sprite, DUN_ITEM_SIZE,
      gk_point_add (body->feet, holds[figure->pose].x * (figure->faces_left ? -1 : 1),
                    holds[figure->pose].y - body->hop),
      holds[figure->pose].degrees * G_PI / 180, figure->faces_left, figure->alpha);
}

static void
paint_figure (GkPainter *painter, const DunFigure *figure, double time)
{
  const DunActor *actor = figure->actor;
  GkActor body = get_body (figure);
  double breath = sin (time * 3 + actor->kind * 1.3 + actor->group);

  if (actor->kind == DUN_HERO)
    {
      GkColour colour = figure->is_friend ? DUN_FRIEND_COLOUR : GK_ACCENT;

      gk_paint_glow (painter, colour, 1.05, gk_point_add (figure->spot, 0, 0.1),
                     0.4 * figure->alpha);
      gk_paint_floor_ring (painter, colour, 0.48, body.feet, figure->alpha);
      paint_weapon (painter, figure, &body);
    }
  else if (dun_has (actor, DUN_FLIES))
    body.hop = 0.08 + 0.04 * breath;
  else if (!actor->is_dormant && !dun_has (actor, DUN_ROOTED))
    body.hop = 0.012 + 0.012 * breath;
  gk_paint_actor (painter, &body);
}

static GkSprite
choose_missile (const GkEvent *event)
{
  /* All others shoot a bolt of magic. */
  static const struct
  {
    const char *monster;
    int frame;
  } missiles[] = { { "crossbowman", DUN_DETAIL_ARROW },
                   { "slinger", DUN_DETAIL_STONE },
                   { "snapvine", DUN_DETAIL_STONE } };

  if (event->kind == DUN_EVENT_ABILITY)
    return dun_get_detail (event->subject == DUN_PIERCING_SHOT ? DUN_DETAIL_ARROW
                                                               : DUN_DETAIL_BOLT);
  for (gsize i = 0; i < G_N_ELEMENTS (missiles); i++)
    if (gk_content_find (&dun_monsters, missiles[i].monster) == event->subject)
      return dun_get_detail (missiles[i].frame);
  return dun_get_detail (DUN_DETAIL_BOLT);
}

static void
add_missile (GkEffects *effects, const GkEvent *event)
{
  GkPoint from = { event->x, event->y }, to = dun_cell_centre (event->value);
  gboolean is_shot = event->kind == DUN_EVENT_STRIKES && event->subject != DUN_HERO &&
                     dun_monster_kind (event->subject)->traits & DUN_BIT (SHOOTS);

  if (event->kind == DUN_EVENT_USED || event->kind == DUN_EVENT_GAVE)
    gk_effects_add_missile (effects, dun_item_kind (event->subject)->entry.sprite, DUN_ITEM_SIZE,
                            from, to);
  else if (is_shot || event->kind == DUN_EVENT_ABILITY)
    gk_effects_add_missile (effects, choose_missile (event), DUN_CELL_SIZE, from, to);
}

static void
add_death (GkEffects *effects, const DunFigure *figure)
{
  GkActor body = get_body (figure);

  gk_effects_add_fall (effects, &body);
}

const DunLook dun_pictures = {
  .has_scenery = TRUE,
  .reach = 1,
  .head_height = 1.5,
  .paint_cells = dun_scenery_paint,
  .light_cells = dun_shade,
  .paint_motion = paint_motion,
  .paint_loot = paint_loot,
  .paint_token = paint_token,
  .paint_figure = paint_figure,
  .add_missile = add_missile,
  .add_death = add_death,
};
