#include "games/dungeon/view/paint/intents.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

#define HARM_COLOUR 0xc73558
#define QUIET_COLOUR 0x362c60
#define PATH_COLOUR 0xd8ccff
#define BADGE_HEIGHT 0.5
#define NUMBER_SIZE 0.36
#define DIGIT_WIDTH 0.22
#define N_BADGE_WIDTHS 4
#define TAIL_LENGTH 0.15

/* What it costs for a badge to cover something. */
enum
{
  COVERS_THING = 1,
  COVERS_OWN_FEET,
  COVERS_NUMBER,
  COVERS_FIGURE,
};

/* Where a monster's badge goes. */
typedef struct
{
  GkPoint offset;   /* from the monster */
  GkDirection tail; /* towards the monster */
  int cell;         /* that it covers */
} BadgePlace;

/* Each kind of danger has a shape of its own, so that they don't differ by colour alone: hatching
 * for a mark, a solid frame for a line of fire, and a dashed one for an ambush. */
static void
draw_danger (cairo_t *cr, int kind)
{
  static const double dashes[] = { 0.1, 0.14 };

  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.9, 0.9, 0.1);
  gk_set_colour (cr, 0x40081c, kind == DUN_MARKED ? 0.55 : 0.18);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, kind == DUN_MARKED ? GK_DANGER : 0xff9440, 0.9);
  cairo_set_line_width (cr, 0.045);
  cairo_set_dash (cr, dashes, kind == DUN_IN_AMBUSH ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  for (int i = -2; i <= 2 && kind == DUN_MARKED; i++)
    {
      cairo_move_to (cr, i * 0.36 - 0.5, 0.5);
      cairo_rel_line_to (cr, 1, -1);
    }
  gk_set_colour (cr, GK_DANGER, 0.6);
  cairo_set_line_width (cr, 0.09);
  cairo_stroke (cr);
}

/* Behind the cost of a step, to tell it from the numbers that float up after a blow. */
static void
draw_price_tag (cairo_t *cr, int unused)
{
  cairo_arc (cr, 0, 0, 0.27, 0, 2 * G_PI);
  gk_shape_fill_and_stroke (cr, 0x6a1535, 1, 0xff8098, 1, 0.03);
}

/* Goes round a figure on a marked cell, which hides the hatching. */
static void
draw_marked_frame (cairo_t *cr, int unused)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 1.08, 1.08, 0.16);
  gk_shape_fill_and_stroke (cr, GK_DANGER, 0.5, GK_DANGER, 1, 0.11);
}

static void
draw_target (cairo_t *cr, int unused)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.86, 0.86, 0.14);
  gk_shape_fill_and_stroke (cr, GK_ACCENT, 0.14, GK_ACCENT, 0.55, 0.03);
}

static void
draw_arrowhead (cairo_t *cr, int way)
{
  cairo_rotate (cr, (way - GK_RIGHT) * G_PI_2);
  gk_shape_chevron (cr, 0.1, 0.16);
  gk_shape_stroke_inked (cr, PATH_COLOUR, 0.07, 1);
}

static void
draw_ghost (cairo_t *cr, int colour)
{
  static const double dashes[] = { 0.12, 0.12 };

  cairo_arc (cr, 0, 0, 0.4, 0, 2 * G_PI);
  gk_set_colour (cr, colour, 0.9);
  cairo_set_line_width (cr, 0.05);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
}

static double
get_badge_width (int n_digits)
{
  return BADGE_HEIGHT + (n_digits > 0 ? n_digits * DIGIT_WIDTH + 0.06 : 0);
}

/* @variant is the number of digits, plus N_BADGE_WIDTHS times the way that its tail points. */
static void
draw_badge (cairo_t *cr, int variant)
{
  int n_digits = variant % N_BADGE_WIDTHS;
  GkDirection way = variant / N_BADGE_WIDTHS;
  double dx = gk_direction_dx (way), dy = gk_direction_dy (way);
  double width = get_badge_width (n_digits);
  GkColour edge = n_digits > 0 ? 0xffd0d0 : GK_QUIET_TEXT;

  cairo_move_to (cr, dx * (width / 2 + TAIL_LENGTH), dy * (BADGE_HEIGHT / 2 + TAIL_LENGTH));
  cairo_rel_line_to (cr, -0.16 * dx + 0.13 * dy, -0.16 * dy + 0.13 * dx);
  cairo_rel_line_to (cr, -0.26 * dy, -0.26 * dx);
  cairo_close_path (cr);
  gk_shape_fill_and_stroke (cr, edge, 1, GK_INK, 1, 0.03);
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, width, BADGE_HEIGHT, 0.16);
  gk_shape_fill_and_stroke (cr, n_digits > 0 ? HARM_COLOUR : QUIET_COLOUR, 1, edge, 1, 0.03);
}

static void
paint_number (GkPainter *painter,
              const char *sign,
              int number,
              double size,
              GkColour colour,
              GkPoint spot)
{
  char text[16];

  g_snprintf (text, sizeof text, "%s%d", sign, number);
  gk_paint_text (painter, text, size, colour, spot, 0.5, 1);
}

/* The whole cost of a step to @cell, or -1 if that is not one step away. */
static int
measure_step (const DunViewpoint *view, const DunOutlook *outlook, int cell)
{
  int from = view->hero->body.cell;
  const DunPreview *step =
    dun_distance (from, cell) == 1 ? outlook->steps[dun_direction_to (from, cell)] : NULL;

  return step != NULL && step->is_possible && step->after.heroes[step->player].body.cell != from
           ? dun_preview_get_damage (step)
           : -1;
}

static gboolean
is_occupied (const Dungeon *game, int cell)
{
  return dun_find_shown (game, cell) != NULL;
}

static DunDanger
get_danger (const DunOutlook *outlook, int cell)
{
  DunDanger danger = outlook->dangers[cell];

  /* What is pointed at has its own outcome, which may put an archer or an ambusher out of action.
   */
  if (outlook->pointed != NULL && danger.kind != DUN_MARKED)
    danger.kind = DUN_SAFE;
  return danger;
}

/* A number gives way to an item, a trap or a decoy. It then has a sign, or it would be a count. */
static gboolean
is_bare (const Dungeon *game, int cell)
{
  return game->known[cell] <= DUN_WATER && dun_loot_at (game, cell) == NULL &&
         !dun_is_decoy (game, cell);
}

static void
paint_cell (GkPainter *painter, const DunScene *scene, int cell)
{
  const Dungeon *game = scene->view->game;
  DunDanger danger = get_danger (scene->outlook, cell);
  GkPoint spot = dun_cell_centre (cell);

  if (danger.kind != DUN_SAFE)
    gk_paint_drawing (painter, draw_danger, (int) danger.kind, 1, spot,
                      danger.kind == DUN_MARKED ? 0.88 + 0.12 * sin (scene->time * 5) : 0.6);
  if (scene->outlook->targets[cell])
    gk_paint_drawing (painter, draw_target, 0, 1, spot, 1);
  if (danger.kind == DUN_MARKED && is_occupied (game, cell))
    gk_paint_drawing (painter, draw_marked_frame, 0, 1.3, spot, 1);
}

/* A cell beside the hero has the whole cost of stepping there, in place of its danger's. */
static void
paint_damage (GkPainter *painter, const DunScene *scene, int cell)
{
  const Dungeon *game = scene->view->game;
  DunDanger danger = get_danger (scene->outlook, cell);
  GkPoint spot = dun_cell_centre (cell);

  if (danger.kind == DUN_SAFE || is_occupied (game, cell) ||
      (scene->outlook->pointed == NULL && measure_step (scene->view, scene->outlook, cell) >= 0))
    return;
  if (is_bare (game, cell))
    paint_number (painter, "", danger.damage, 0.4, GK_TEXT, spot);
  else
    paint_number (painter, "−", danger.damage, 0.3, GK_TEXT, gk_point_add (spot, 0.2, 0.26));
}

static void
paint_cost (GkPainter *painter, const DunScene *scene, GkDirection way)
{
  const Dungeon *game = scene->view->game;
  int cell = dun_beside (scene->view->hero->body.cell, way);
  int cost = measure_step (scene->view, scene->outlook, cell);
  double shift = is_bare (game, cell) ? 0 : 0.25;
  GkPoint spot = gk_point_add (dun_cell_centre (cell), shift, shift);

  if (cost <= 0 || is_occupied (game, cell))
    return;
  gk_paint_drawing (painter, draw_price_tag, 0, 0.7, spot, 1);
  gk_paint_sprite (painter, dun_get_deed_sprite (DUN_DEED_MOVE), DUN_BADGE_SIZE,
                   gk_point_add (spot, -0.27, -0.2), 1);
  if (dun_preview_is_fatal (scene->outlook->steps[way]))
    gk_paint_sprite (painter, dun_get_death_sprite (), DUN_BADGE_SIZE, spot, 1);
  else
    paint_number (painter, "", cost, NUMBER_SIZE, GK_TEXT, spot);
}

/* A dotted line to a ring. */
static void
paint_move (GkPainter *painter, int from_cell, int to_cell, GkColour colour)
{
  GkPoint from = dun_cell_centre (from_cell), to = dun_cell_centre (to_cell);
  int steps = dun_distance (from_cell, to_cell);

  if (steps == 0)
    return;
  gk_paint_drawing (painter, draw_ghost, (int) colour, 1, to, 1);
  for (int dot = 2; dot < 4 * steps - 1; dot++)
    gk_paint_glyph (painter, 0x2022, 0.26, colour, gk_point_mix (from, to, dot / 4.0 / steps), 0.8);
}

/* An arrowhead, clear of the monster's body. */
static void
paint_step (GkPainter *painter, const DunScene *scene, const DunActor *monster, int from, int to)
{
  GkDirection way = dun_direction_to (from, to);
  double reach = 0.66;

  if (dun_has (monster, DUN_GUARDS) && from == monster->cell)
    reach = way == GK_UP ? scene->look->head_height : 1;
  gk_paint_drawing (painter, draw_arrowhead, (int) way, 0.6,
                    gk_point_mix (dun_cell_centre (from), dun_cell_centre (to), reach), 1);
}

static void
paint_path (GkPainter *painter, const DunScene *scene, const DunPreview *preview, int index)
{
  const DunActor *monster = &scene->view->game->monsters[index];
  const DunActor *after = &preview->after.monsters[index];
  int shoved_to =
    preview->tally.shoved_to[index] != 0 ? preview->tally.shoved_to[index] : monster->cell;

  paint_move (painter, monster->cell, shoved_to, GK_ACCENT);
  if (after->hp > 0 && dun_distance (shoved_to, after->cell) == 1)
    paint_step (painter, scene, monster, shoved_to, after->cell);
  else if (after->hp > 0)
    paint_move (painter, shoved_to, after->cell, PATH_COLOUR);
}

void
dun_intents_paint_ground (GkPainter *painter, const DunScene *scene)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (scene->view->game->visible[cell])
      paint_cell (painter, scene, cell);
}

void
dun_intents_paint_signs (GkPainter *painter, const DunScene *scene)
{
  const DunViewpoint *view = scene->view;
  const Dungeon *game = view->game;
  const DunPreview *preview = dun_outlook_get_shown (scene->outlook);

  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_shown (game, &game->monsters[i]))
      paint_path (painter, scene, preview, i);
  paint_move (painter, view->hero->body.cell, preview->after.heroes[preview->player].body.cell,
              GK_HERO_GLYPH);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->visible[cell])
      paint_damage (painter, scene, cell);
}

/* @has_badge marks the cells that earlier badges cover. */
static int
rate_cell (const DunScene *scene, const guint8 *has_badge, int cell)
{
  const Dungeon *game = scene->view->game;
  DunTile tile = game->known[cell];

  if (is_occupied (game, cell))
    return COVERS_FIGURE;
  if (has_badge[cell] ||
      (scene->outlook->pointed == NULL && measure_step (scene->view, scene->outlook, cell) > 0))
    return COVERS_NUMBER;
  return dun_loot_at (game, cell) != NULL || dun_is_decoy (game, cell) || tile > DUN_WATER ||
             tile == DUN_KEG || tile == DUN_BRAZIER
           ? COVERS_THING
           : 0;
}

/* The badge goes where it hides least: over the monster's head, to a side, below it, or on its own
 * feet. */
static BadgePlace
place_badge (const DunScene *scene, const guint8 *has_badge, const DunActor *monster, double width)
{
  int cell = monster->cell, above = dun_beside (cell, GK_UP);
  gboolean is_tall = dun_has (monster, DUN_GUARDS);
  double reach = (is_tall ? 0.7 : 0.48) + width / 2;
  const BadgePlace places[] = {
    { { 0, is_tall ? -scene->look->head_height - 0.25 : -0.86 }, GK_DOWN, above },
    { { reach, -0.1 }, GK_LEFT, dun_beside (cell, GK_RIGHT) },
    { { -reach, -0.1 }, GK_RIGHT, dun_beside (cell, GK_LEFT) },
    { { 0, 0.9 }, GK_UP, dun_beside (cell, GK_DOWN) },
  };
  BadgePlace best = { { 0, 0.2 }, GK_UP, cell };
  int least = COVERS_OWN_FEET;

  for (const BadgePlace *place = places; place < places + G_N_ELEMENTS (places); place++)
    {
      int cost = rate_cell (scene, has_badge, place->cell);

      if (is_tall && place->cell == above && dun_is_inside (above))
        cost = MAX (cost, rate_cell (scene, has_badge, dun_beside (above, GK_UP)));
      if (cost >= least)
        continue;
      best = *place;
      least = cost;
    }
  return best;
}

static void
paint_intent (GkPainter *painter, const DunScene *scene, const DunFigure *figure, guint8 *has_badge)
{
  DunIntent intent = dun_outlook_get_intent (scene->outlook, scene->view->game, figure->actor);
  GkSprite icon = dun_get_intent_sprite (intent), mood = dun_get_mood_sprite (figure->actor);
  int n_digits = (intent.damage > 0) + (intent.damage > 9) + (intent.damage > 99);
  double width = get_badge_width (n_digits);
  BadgePlace place = place_badge (scene, has_badge, figure->actor, width);
  GkPoint centre = gk_point_add (figure->spot, place.offset.x, place.offset.y);

  /* A guardian that is awake has its banner, and a monster that is about to hurt you its badge. */
  if (mood.sheet != NULL && intent.damage == 0 &&
      (!dun_has (figure->actor, DUN_GUARDS) || figure->actor->is_dormant))
    gk_paint_sprite (painter, mood, DUN_BADGE_SIZE, gk_point_add (figure->spot, -0.4, -0.4), 1);
  if (!intent.dies && intent.loss > 0)
    paint_number (painter, "−", intent.loss, NUMBER_SIZE, GK_ACCENT,
                  gk_point_add (figure->spot, 0.15, 0.24));
  /* An arrow on the ground already shows a plain move. */
  if (icon.sheet == NULL || (intent.deed == DUN_DEED_MOVE && intent.damage == 0 && !intent.dies))
    return;
  has_badge[place.cell] = TRUE;
  gk_paint_drawing (painter, draw_badge, n_digits + N_BADGE_WIDTHS * (int) place.tail,
                    width + 2 * TAIL_LENGTH + 0.1, centre, 1);
  gk_paint_sprite (painter, icon, DUN_BADGE_SIZE,
                   gk_point_add (centre, (BADGE_HEIGHT - width) / 2, 0), 1);
  if (intent.damage > 0)
    paint_number (painter, "", intent.damage, NUMBER_SIZE, GK_TEXT,
                  gk_point_add (centre, BADGE_HEIGHT / 2 - 0.05, 0));
}

void
dun_intents_paint_badges (GkPainter *painter, const DunScene *scene)
{
  const Dungeon *game = scene->view->game;
  guint8 has_badge[DUN_N_CELLS] = { FALSE };

  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_shown (game, &game->monsters[i]))
      {
        DunFigure figure = dun_animation_get_figure (scene->animation, scene->view, i);

        paint_intent (painter, scene, &figure, has_badge);
      }
  for (GkDirection way = GK_UP; way <= GK_LEFT && scene->outlook->pointed == NULL; way++)
    paint_cost (painter, scene, way);
}
