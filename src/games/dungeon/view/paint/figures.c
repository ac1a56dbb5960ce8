#include "games/dungeon/view/paint/figures.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/trade.h"
#include "games/dungeon/view/paint/intents.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

#define MAX_CONDITIONS_SHOWN 3

static void
draw_disc (cairo_t *cr, int colour)
{
  cairo_arc (cr, 0, 0, 0.22, 0, 2 * G_PI);
  gk_shape_fill_and_stroke (cr, colour, 1, GK_INK, 1, 0.04);
}

static void
paint_badge (GkPainter *painter, gunichar glyph, GkColour colour, GkPoint spot)
{
  gk_paint_drawing (painter, draw_disc, (int) colour, 0.6, spot, 1);
  gk_paint_glyph (painter, glyph, 0.4, GK_INK, spot, 1);
}

static void
paint_shimmer (GkPainter *painter, const Dungeon *game, int cell, double time)
{
  double swell = sin (time * 1.3 + dun_x (cell) * 0.9 + dun_y (cell) * 1.7);
  DunTile tile = game->tiles[cell];

  if ((tile == DUN_WATER || tile == DUN_DEEP || tile == DUN_LAVA) && swell > 0.3)
    gk_paint_glow (painter, tile == DUN_LAVA ? GK_GOLD : 0x9ce4ff, 0.7, dun_cell_centre (cell),
                   0.3 * (swell - 0.3));
}

static void
paint_health (GkPainter *painter, const DunActor *actor, GkPoint spot)
{
  cairo_t *cr = gk_painter_begin_paths (painter, gk_point_add (spot, -0.38, 0.4));

  cairo_rectangle (cr, -0.03, -0.03, 0.82, 0.16);
  gk_set_colour (cr, GK_VOID, 1);
  cairo_fill (cr);
  cairo_rectangle (cr, 0, 0, 0.76 * actor->hp / actor->powers.hp, 0.1);
  gk_set_colour (cr, actor->kind == DUN_HERO ? 0x6cf0a0 : 0xff7a68, 1);
  cairo_fill (cr);
  gk_painter_end_paths (painter);
}

/* They go up the figure's left side. Cracked armour is shown as being exposed. */
static void
paint_conditions (GkPainter *painter, const DunActor *actor, GkPoint spot)
{
  GkSprite icons[DUN_N_CONDITIONS + 1];
  int n_icons = 0;

  if (actor->parries)
    icons[n_icons++] = dun_get_deed_sprite (DUN_DEED_GUARD);
  for (int i = 0; i < DUN_N_CONDITIONS; i++)
    if (actor->conditions[i] > 0 || (i == DUN_EXPOSED && actor->cracks > 0))
      icons[n_icons++] = gk_content_get (&dun_conditions, i)->sprite;
  for (int i = 0; i < MIN (n_icons, MAX_CONDITIONS_SHOWN); i++)
    gk_paint_sprite (painter, icons[i], DUN_BADGE_SIZE, gk_point_add (spot, -0.42, 0.26 - 0.22 * i),
                     1);
}

static void
paint_status (GkPainter *painter, const DunScene *scene, const DunFigure *figure)
{
  const Dungeon *game = scene->view->game;
  const DunActor *actor = figure->actor;
  const DunHero *hero = dun_hero_of (game, actor);

  if (actor->hp == 0)
    return;
  if (actor->hp < actor->powers.hp && !dun_has (actor, DUN_GUARDS))
    paint_health (painter, actor, figure->spot);
  paint_conditions (painter, actor, figure->spot);
  if (hero == NULL)
    return;
  if (game->tiles[actor->cell] == DUN_STAIRS)
    paint_badge (painter, '<', 0xffe9a8, gk_point_add (figure->spot, 0.45, 0.45));
  if (hero->phase != DUN_TO_ACT)
    paint_badge (painter, 0x2713, GK_TEXT, gk_point_add (figure->spot, 0.45, -0.45));
}

static void
paint_terms (GkPainter *painter, const DunViewpoint *view, const DunLoot *loot, double alpha)
{
  const Dungeon *game = view->game;
  char price[16];

  if (dun_is_reserved (game, view->hero, loot))
    paint_badge (painter, '@', DUN_FRIEND_COLOUR,
                 gk_point_add (dun_cell_centre (loot->cell), 0.4, -0.4));
  if (loot->price == 0)
    return;
  g_snprintf (price, sizeof price, "%d", dun_get_price (game, view->hero, loot));
  gk_paint_text (painter, price, 0.34,
                 dun_can_claim (game, view->hero, loot) ? GK_GOLD : GK_QUIET_TEXT,
                 gk_point_add (dun_cell_centre (loot->cell), 0, 0.5), 0.5, alpha);
}

static void
paint_token (GkPainter *painter, const DunScene *scene, DunToken token, int cell, int turns_left)
{
  scene->look->paint_token (painter, token, dun_cell_centre (cell));
  paint_badge (painter, '0' + MIN (turns_left, 9), GK_TEXT,
               gk_point_add (dun_cell_centre (cell), 0.4, -0.4));
}

static void
paint_things (GkPainter *painter, const DunScene *scene)
{
  const Dungeon *game = scene->view->game;

  for (const DunLoot *loot = game->loot; loot < game->loot + game->n_loot; loot++)
    if (loot->seen)
      {
        double alpha = game->visible[loot->cell] ? 1 : 0.55;

        scene->look->paint_loot (painter, loot, game->known[loot->cell], alpha);
        paint_terms (painter, scene->view, loot, alpha);
      }
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (dun_are_bones_shown (game, monster))
      paint_token (painter, scene, DUN_TOKEN_BONES, monster->cell, monster->rise_turns);
}

static void
paint_decoys (GkPainter *painter, const DunScene *scene)
{
  const Dungeon *game = scene->view->game;

  for (const DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    if (hero->decoy_turns > 0)
      paint_token (painter, scene, DUN_TOKEN_DECOY, hero->decoy, hero->decoy_turns);
}

/* A dead hero is not drawn over someone who stands on the same cell. */
static gboolean
is_drawn (const Dungeon *game, const DunActor *actor)
{
  if (actor == NULL)
    return FALSE;
  return actor->kind == DUN_HERO ? actor->hp > 0 || dun_actor_at (game, actor->cell) == NULL
                                 : dun_is_shown (game, actor);
}

/* A guardian is at the back and the heroes in front, so that nobody is hidden. The rest go by
 * row. */
static int
get_depth (const DunFigure *figure)
{
  int layer = figure->actor->kind == DUN_HERO ? 2 : !dun_has (figure->actor, DUN_GUARDS);

  return layer * DUN_N_CELLS + figure->actor->cell;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  return get_depth (a) - get_depth (b);
}

void
dun_figures_paint (GkPainter *painter, const DunScene *scene, const GkEffects *effects)
{
  const Dungeon *game = scene->view->game;
  DunFigure figures[DUN_N_FIGURES];
  int n_figures = 0, next = 0;

  for (int number = 0; number < DUN_N_FIGURES; number++)
    if (is_drawn (game, dun_figure_get_actor (game, number)))
      figures[n_figures++] = dun_animation_get_figure (scene->animation, scene->view, number);
  qsort (figures, n_figures, sizeof *figures, compare_depths);

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->visible[cell])
      {
        paint_shimmer (painter, game, cell, scene->time);
        scene->look->paint_motion (painter, game, cell, scene->time);
      }
  paint_things (painter, scene);
  if (game->outcome == GK_PLAYING)
    dun_intents_paint_ground (painter, scene);
  /* A guardian is larger than its cell, so what it could hide is painted over it. */
  while (next < n_figures && dun_has (figures[next].actor, DUN_GUARDS))
    scene->look->paint_figure (painter, &figures[next++], scene->time);
  paint_decoys (painter, scene);
  if (game->outcome == GK_PLAYING)
    dun_intents_paint_signs (painter, scene);
  while (next < n_figures && figures[next].actor->kind != DUN_HERO)
    scene->look->paint_figure (painter, &figures[next++], scene->time);
  /* Nothing that merely passes may hide a hero, or what the next turn brings. */
  gk_effects_paint (effects, painter);
  while (next < n_figures)
    scene->look->paint_figure (painter, &figures[next++], scene->time);
  for (int i = 0; i < n_figures; i++)
    paint_status (painter, scene, &figures[i]);
  if (game->outcome == GK_PLAYING)
    dun_intents_paint_badges (painter, scene);
}
