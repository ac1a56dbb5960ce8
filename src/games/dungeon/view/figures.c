#include "games/dungeon/view/figures.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/trade.h"
#include "games/dungeon/view/intents.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

#define GLYPH_SIZE 0.9
#define HEAL_COLOUR 0x6cf0a0
#define FRIEND_COLOUR 0x8af58a

const DunActor *
dun_figure_get_actor (const Dungeon *game, int figure)
{
  if (figure < DUN_MAX_MONSTERS)
    return figure < game->n_monsters ? &game->monsters[figure] : NULL;
  figure -= DUN_MAX_MONSTERS;
  return figure < game->n_heroes && !game->heroes[figure].away ? &game->heroes[figure].body : NULL;
}

static void
draw_plate (cairo_t *cr, int colour)
{
  gk_shape_glyph_plate (cr, colour);
}

static void
draw_border (cairo_t *cr, int colour)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.98, 0.98, 0.17);
  gk_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 0.05);
  cairo_stroke (cr);
}

/* Round, so that the friend does not differ from the player by colour alone. */
static void
draw_ring (cairo_t *cr, int colour)
{
  cairo_arc (cr, 0, 0, 0.5, 0, 2 * G_PI);
  gk_set_colour (cr, 0x10281c, 1);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

/* A frame with a pennant on its corner, so that it hides nothing. */
static void
draw_flag (cairo_t *cr, int colour)
{
  cairo_rectangle (cr, -0.53, -0.53, 1.06, 1.06);
  gk_shape_stroke_inked (cr, colour, 0.07, 1);
  cairo_move_to (cr, -0.53, -0.53);
  cairo_line_to (cr, -0.53, -1.02);
  cairo_line_to (cr, -0.12, -0.88);
  cairo_line_to (cr, -0.53, -0.74);
  gk_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  gk_shape_stroke_inked (cr, colour, 0.08, 1);
}

static void
draw_disc (cairo_t *cr, int colour)
{
  cairo_arc (cr, 0, 0, 0.22, 0, 2 * G_PI);
  gk_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, GK_INK, 1);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
}

static void
paint_badge (GkPainter *painter, gunichar glyph, GkColour colour, GkPoint spot)
{
  gk_paint_drawing (painter, draw_disc, (int) colour, 0.6, spot, 1);
  gk_paint_glyph (painter, glyph, 0.4, GK_INK, spot, 1);
}

static void
paint_on_plate (GkPainter *painter, gunichar glyph, GkColour colour, GkPoint spot, double alpha)
{
  gk_paint_glow (painter, colour, 1.05, spot, 0.4 * alpha * alpha);
  gk_paint_drawing (painter, draw_plate, (int) colour, 1.1, spot, alpha);
  gk_paint_glyph (painter, glyph, GLYPH_SIZE, colour, spot, alpha);
}

static void
paint_cell_animation (GkPainter *painter, const Dungeon *game, int cell, double time)
{
  GkPoint spot = dun_cell_centre (cell);
  double flicker = 0.5 + 0.3 * sin (time * 5.1 + cell * 1.7) + 0.2 * sin (time * 8.3 + cell * 0.9);
  double swell = sin (time * 1.3 + dun_x (cell) * 0.9 + dun_y (cell) * 1.7);
  DunTile tile = game->tiles[cell];

  if (game->fire[cell] > 0)
    {
      gk_paint_glow (painter, 0xff7418, 1.1, spot, 0.75 + 0.25 * flicker);
      gk_paint_glyph (painter, 0x25b2, 0.95, GK_EMBER, gk_point_add (spot, 0, -0.08 * flicker), 1);
      gk_paint_glyph (painter, 0x25b2, 0.5, 0xffe66b,
                      gk_point_add (spot, 0.08 * (flicker - 0.5), 0.1), 1);
    }
  else if (tile == DUN_TORCH)
    gk_paint_glow (painter, 0xffdcae, 1.3, spot, 0.14 + 0.16 * flicker);
  else if ((tile == DUN_WATER || tile == DUN_DEEP || tile == DUN_LAVA) && swell > 0.3)
    gk_paint_glow (painter, tile == DUN_LAVA ? GK_GOLD : 0x9ce4ff, 0.7, spot, 0.4 * (swell - 0.3));
}

static void
paint_health (GkPainter *painter, const DunActor *actor, GkPoint spot)
{
  cairo_t *cr = gk_painter_begin_paths (painter, gk_point_add (spot, -0.42, 0.38));

  cairo_rectangle (cr, -0.02, -0.02, 0.88, 0.14);
  gk_set_colour (cr, GK_VOID, 1);
  cairo_fill (cr);
  cairo_rectangle (cr, 0, 0, 0.84 * actor->hp / actor->powers.hp, 0.1);
  gk_set_colour (cr, actor->kind == DUN_HERO ? HEAL_COLOUR : 0xffb0a0, 1);
  cairo_fill (cr);
  gk_painter_end_paths (painter);
}

static void
paint_status (GkPainter *painter, const Dungeon *game, const DunActor *actor, GkPoint spot)
{
  GkPoint corner = gk_point_add (spot, -0.42, -0.42);

  if (actor->hp < actor->powers.hp)
    paint_health (painter, actor, spot);
  if (actor->parries)
    paint_badge (painter, 0x25d8, 0xbccbe6, corner);
  else if (actor->conditions[DUN_EXPOSED] > 0 || actor->cracks > 0)
    paint_badge (painter, 0x21af, 0xbccbe6, corner);
  else if (actor->conditions[DUN_BURNING] > 0)
    paint_badge (painter, 0x25b2, GK_EMBER, corner);
  else if (actor->conditions[DUN_SNARED] > 0)
    paint_badge (painter, 0x2736, 0xff9ae0, corner);
  else if (actor->conditions[DUN_POISONED] > 0)
    paint_badge (painter, '%', HEAL_COLOUR, corner);
  if (actor->kind == DUN_HERO && game->tiles[actor->cell] == DUN_STAIRS)
    paint_badge (painter, '<', 0xffe9a8, gk_point_add (spot, 0.45, 0.45));
}

static void
paint_friend (GkPainter *painter, const DunActor *body, GkPoint spot, double alpha)
{
  gk_paint_glow (painter, FRIEND_COLOUR, 1.05, spot, 0.4 * alpha);
  gk_paint_drawing (painter, draw_ring, FRIEND_COLOUR, 1.2, spot, alpha);
  gk_paint_glyph (painter, body->hp > 0 ? '@' : 0x2020, 0.78, FRIEND_COLOUR, spot, alpha);
}

static void
paint_hero (GkPainter *painter, const DunViewpoint *view, const DunActor *body, GkPoint spot)
{
  double alpha = body->conditions[DUN_UNSEEN] > 0 ? 0.6 : 1;

  if (body != &view->hero->body)
    {
      paint_friend (painter, body, spot, alpha);
      return;
    }
  paint_on_plate (painter, body->hp > 0 ? '@' : 0x2020, GK_HERO_GLYPH, spot, alpha);
  gk_paint_drawing (painter, draw_border, GK_HERO_GLYPH, 1.2, spot, 1);
}

static void
paint_actor (GkPainter *painter, const DunViewpoint *view, const DunActor *actor, GkPoint spot)
{
  const Dungeon *game = view->game;

  /* Do not draw a dead hero over someone who stands on the same cell. */
  if (actor->hp == 0 && dun_actor_at (game, actor->cell) != NULL)
    return;
  if (actor->kind == DUN_HERO)
    paint_hero (painter, view, actor, spot);
  else if (dun_is_shown (game, actor))
    {
      if (dun_has (actor, DUN_GUARDS))
        gk_paint_glow (painter, GK_MONSTER_GLYPH, 2, spot, 0.6);
      paint_on_plate (painter, dun_monster_kind (actor->kind)->entry.sprite.frame, GK_MONSTER_GLYPH,
                      spot, game->visible[actor->cell] ? 1 : 0.6);
    }
  else
    return;
  paint_status (painter, game, actor, spot);
  if (actor->kind == DUN_HERO && actor->hp > 0 && dun_hero_of (game, actor)->phase != DUN_TO_ACT)
    paint_badge (painter, 0x2713, GK_TEXT, gk_point_add (spot, 0.45, -0.45));
}

static void
paint_loot (GkPainter *painter, const DunViewpoint *view, const DunLoot *loot)
{
  const Dungeon *game = view->game;
  double alpha = game->visible[loot->cell] ? 1 : 0.55;
  char price[16];

  if (dun_item_kind (loot->item.kind)->class == DUN_KEY)
    gk_paint_sprite (painter, dun_item_kind (loot->item.kind)->entry.sprite, 1,
                     dun_cell_centre (loot->cell), alpha);
  else
    paint_on_plate (painter, DUN_ITEM_LETTERS[dun_item_kind (loot->item.kind)->class],
                    GK_ITEM_GLYPH, dun_cell_centre (loot->cell), alpha);
  if (game->known[loot->cell] == DUN_PEDESTAL)
    gk_paint_drawing (painter, draw_border, GK_TEXT, 1.2, dun_cell_centre (loot->cell), alpha);
  if (dun_is_reserved (game, view->hero, loot))
    paint_badge (painter, '@', FRIEND_COLOUR,
                 gk_point_add (dun_cell_centre (loot->cell), 0.4, -0.4));
  if (loot->price == 0)
    return;
  g_snprintf (price, sizeof price, "%d", dun_get_price (game, view->hero, loot));
  gk_paint_text (painter, price, 0.34, dun_can_claim (game, view->hero, loot) ? GK_GOLD : 0xa9a3c9,
                 gk_point_add (dun_cell_centre (loot->cell), 0, 0.5), 0.5, alpha);
}

/* Things that last a few turns, each with the number that it has left. */
static void
paint_timed (GkPainter *painter, const Dungeon *game)
{
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (dun_are_bones_shown (game, monster))
      {
        paint_on_plate (painter, '%', GK_MONSTER_GLYPH, dun_cell_centre (monster->cell), 0.75);
        paint_badge (painter, '0' + MIN (monster->rise_turns, 9), GK_TEXT,
                     gk_point_add (dun_cell_centre (monster->cell), 0.4, -0.4));
      }
  for (const DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    if (hero->decoy_turns > 0)
      {
        paint_on_plate (painter, '&', GK_HERO_GLYPH, dun_cell_centre (hero->decoy), 0.85);
        paint_badge (painter, '0' + MIN (hero->decoy_turns, 9), GK_TEXT,
                     gk_point_add (dun_cell_centre (hero->decoy), 0.4, -0.4));
      }
}

void
dun_figures_paint (GkPainter *painter,
                   const DunViewpoint *view,
                   const DunOutlook *outlook,
                   const GkPoint *spots,
                   double time)
{
  const Dungeon *game = view->game;
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->visible[cell])
      paint_cell_animation (painter, game, cell, time);
  for (const DunLoot *loot = game->loot; loot < game->loot + game->n_loot; loot++)
    if (loot->seen)
      paint_loot (painter, view, loot);
  paint_timed (painter, game);
  if (game->outcome == GK_PLAYING)
    dun_intents_paint_ground (painter, view, outlook, time);
  for (int figure = 0; figure < DUN_N_FIGURES; figure++)
    if (dun_figure_get_actor (game, figure) != NULL)
      paint_actor (painter, view, dun_figure_get_actor (game, figure), spots[figure]);
  if (game->outcome == GK_PLAYING)
    dun_intents_paint_badges (painter, view, outlook, spots);
}

/* Moves @spot towards @centre until it is in view, and returns whether it had to. */
static gboolean
bring_into_view (GkPoint *spot, GkPoint centre, GkPoint half)
{
  double excess =
    fmax (fabs (spot->x - centre.x) / (half.x - 0.7), fabs (spot->y - centre.y) / (half.y - 0.7));

  if (excess > 1)
    *spot = gk_point_mix (centre, *spot, 1 / excess);
  return excess > 1;
}

void
dun_figures_paint_pointers (GkPainter *painter,
                            const DunViewpoint *view,
                            GkPoint centre,
                            GkPoint half)
{
  GkPoint spot;

  if (view->friend == NULL || view->friend->away)
    return;
  spot = dun_cell_centre (view->friend->body.cell);
  if (view->friend->body.hp > 0 && bring_into_view (&spot, centre, half))
    paint_friend (painter, &view->friend->body, spot, 0.5);
  for (const DunHero *hero = view->game->heroes; hero < view->game->heroes + DUN_MAX_HEROES; hero++)
    {
      double alpha;

      if (hero->flag == GK_NO_CELL)
        continue;
      spot = dun_cell_centre (hero->flag);
      alpha = bring_into_view (&spot, centre, half) ? 0.6 : 1;
      gk_paint_drawing (painter, draw_flag, hero == view->hero ? GK_HERO_GLYPH : FRIEND_COLOUR, 2.4,
                        spot, alpha);
    }
}

void
dun_add_event_effects (GkEffects *effects, const GkEvent *event)
{
  GkPoint where = { event->x, event->y };
  gboolean hero = event->subject == DUN_HERO;

  if ((event->kind == DUN_EVENT_STRIKES || event->kind == DUN_EVENT_USED ||
       event->kind == DUN_EVENT_ABILITY || event->kind == DUN_EVENT_GAVE) &&
      dun_chebyshev_distance (dun_cell (event->x, event->y), event->value) > 1)
    gk_effects_add_streak (effects, where, dun_cell_centre (event->value),
                           event->kind != DUN_EVENT_STRIKES || hero ? GK_ACCENT : GK_EMBER);

  switch (event->kind)
    {
    case DUN_EVENT_HURT:
      gk_effects_add_ring (effects, where, hero ? GK_DANGER : GK_TEXT, 0.75);
      gk_effects_add_text (effects, where, hero ? 0xff5577 : GK_TEXT, 0.56, "−%d", event->value);
      break;
    case DUN_EVENT_HEALED:
      gk_effects_add_text (effects, gk_point_add (where, 0.4, 0.2), HEAL_COLOUR, 0.5, "+%d",
                           event->value);
      break;
    case DUN_EVENT_CRACKED:
      gk_effects_add_text (effects, where, 0xbccbe6, 0.5, "0");
      break;
    case DUN_EVENT_DIED:
      gk_effects_add_shards (effects, where, hero ? GK_HERO_GLYPH : GK_MONSTER_GLYPH);
      break;
    case DUN_EVENT_SMASHED:
      gk_effects_add_ring (effects, where, GK_EMBER, 0.7);
      break;
    case DUN_EVENT_COLLIDED:
      gk_effects_add_sparkle (effects, gk_point_mix (where, dun_cell_centre (event->value), 0.5),
                              GK_TEXT, 1);
      break;
    case DUN_EVENT_FELL:
      gk_effects_add_ring (effects, dun_cell_centre (event->value), GK_MONSTER_GLYPH, 0.8);
      break;
    case DUN_EVENT_BLOCKED:
      gk_effects_add_ring (effects, where, 0xbccbe6, 0.8);
      break;
    case DUN_EVENT_STAGE:
      gk_effects_add_ring (effects, where, GK_EMBER, 3);
      break;
    case DUN_EVENT_APPEARED:
    case DUN_EVENT_JOINED:
    case DUN_EVENT_ROSE:
    case DUN_EVENT_TRIGGERED:
      gk_effects_add_ring (effects, where, 0xc07bff, 1.5);
      break;
    case DUN_EVENT_TOOK:
      gk_effects_add_sparkle (effects, where, GK_ITEM_GLYPH, 0.8);
      break;
    case DUN_EVENT_FLAGGED:
      gk_effects_add_ring (effects, dun_cell_centre (event->value), FRIEND_COLOUR, 2);
      break;
    case DUN_EVENT_ABILITY:
    case DUN_EVENT_GAVE:
    case DUN_EVENT_USED:
      gk_effects_add_sparkle (effects, dun_cell_centre (event->value), GK_ACCENT, 1.1);
      break;
    default:
      break;
    }
}
