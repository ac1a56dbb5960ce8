#include "games/dungeon/view/intents.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/cells.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

#define HARM_COLOUR 0xc73558
#define QUIET_COLOUR 0x362c60
#define PATH_COLOUR 0xd8ccff
#define BADGE_HEIGHT 0.5
#define ICON_SIZE 0.44
#define NUMBER_SIZE 0.36
#define DIGIT_WIDTH 0.22

/* Frames of the sheet of intents. */
#define ICON_DIES 13

static const int deed_icons[DUN_N_DEEDS] = {
  [DUN_DEED_STRIKE] = 0, [DUN_DEED_SHOOT] = 1, [DUN_DEED_SMASH] = 2,  [DUN_DEED_WIND_UP] = 3,
  [DUN_DEED_MOVE] = 4,   [DUN_DEED_FLEE] = 5,  [DUN_DEED_REST] = 6,   [DUN_DEED_HEAL] = 7,
  [DUN_DEED_SUMMON] = 8, [DUN_DEED_PULL] = 9,  [DUN_DEED_GUARD] = 10, [DUN_DEED_NOTICE] = 11,
  [DUN_DEED_LEAP] = 12,
};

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
  gk_set_colour (cr, 0x6a1535, 1);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, 0xff8098, 1);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
}

/* Goes over a figure on a marked cell, whose plate hides the hatching. */
static void
draw_marked_frame (cairo_t *cr, int unused)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.96, 0.96, 0.12);
  gk_set_colour (cr, GK_DANGER, 0.3);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, GK_DANGER, 1);
  cairo_set_line_width (cr, 0.1);
  cairo_stroke (cr);
}

static void
draw_target (cairo_t *cr, int unused)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 0.86, 0.86, 0.14);
  gk_set_colour (cr, GK_ACCENT, 0.14);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, GK_ACCENT, 0.55);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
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

static void
draw_badge (cairo_t *cr, int n_digits)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, get_badge_width (n_digits), BADGE_HEIGHT, 0.16);
  gk_set_colour (cr, n_digits > 0 ? HARM_COLOUR : QUIET_COLOUR, 1);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, n_digits > 0 ? 0xffd0d0 : 0xa9a3c9, 1);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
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

/* A cell beside the hero has the whole cost of stepping there, and any other that of its danger. */
static void
paint_cell (GkPainter *painter,
            const DunViewpoint *view,
            const DunOutlook *outlook,
            int cell,
            double time)
{
  DunDanger danger = outlook->dangers[cell];
  int cost = measure_step (view, outlook, cell);
  GkPoint spot = dun_cell_centre (cell);
  /* A number gives way to an item or a trap. */
  gboolean is_bare = view->game->known[cell] <= DUN_WATER && dun_loot_at (view->game, cell) == NULL;

  /* What is pointed at has its own outcome, which may put an archer or an ambusher out of action.
   */
  if (outlook->pointed != NULL && danger.kind != DUN_MARKED)
    danger.kind = DUN_SAFE;
  if (danger.kind != DUN_SAFE)
    gk_paint_drawing (painter, draw_danger, (int) danger.kind, 1, spot,
                      danger.kind == DUN_MARKED ? 0.88 + 0.12 * sin (time * 5) : 1);
  if (outlook->targets[cell])
    gk_paint_drawing (painter, draw_target, 0, 1, spot, 1);
  if (dun_actor_at (view->game, cell) != NULL &&
      dun_is_shown (view->game, dun_actor_at (view->game, cell)))
    return;
  if (cost > 0 && outlook->pointed == NULL)
    {
      spot = is_bare ? spot : gk_point_add (spot, 0.25, 0.25);
      gk_paint_drawing (painter, draw_price_tag, 0, 0.7, spot, 1);
      if (dun_preview_is_fatal (outlook->steps[dun_direction_to (view->hero->body.cell, cell)]))
        gk_paint_sprite (painter, (GkSprite) { "dungeon/intents", ICON_DIES }, ICON_SIZE, spot, 1);
      else
        paint_number (painter, "", cost, NUMBER_SIZE, GK_TEXT, spot);
    }
  else if (danger.kind != DUN_SAFE && cell != view->hero->body.cell &&
           (cost < 0 || outlook->pointed != NULL))
    paint_number (painter, "", danger.damage, is_bare ? 0.4 : 0.3, GK_TEXT,
                  is_bare ? spot : gk_point_add (spot, 0.25, 0.26));
}

/* An arrowhead for a single step of its own, and otherwise a dotted line to a ring. */
static void
paint_move (GkPainter *painter, int from_cell, int to_cell, GkColour colour)
{
  GkPoint from = dun_cell_centre (from_cell), to = dun_cell_centre (to_cell);
  int steps = dun_distance (from_cell, to_cell);

  if (steps == 1 && colour == PATH_COLOUR)
    gk_paint_drawing (painter, draw_arrowhead, (int) dun_direction_to (from_cell, to_cell), 0.6,
                      gk_point_mix (from, to, 0.66), 1);
  else if (steps > 0)
    {
      gk_paint_drawing (painter, draw_ghost, (int) colour, 1, to, 1);
      for (int dot = 2; dot < 4 * steps - 1; dot++)
        gk_paint_glyph (painter, 0x2022, 0.26, colour, gk_point_mix (from, to, dot / 4.0 / steps),
                        0.8);
    }
}

static void
paint_path (GkPainter *painter, const DunPreview *preview, const DunActor *monster, int index)
{
  int shoved_to =
    preview->tally.shoved_to[index] != 0 ? preview->tally.shoved_to[index] : monster->cell;

  paint_move (painter, monster->cell, shoved_to, GK_ACCENT);
  if (preview->after.monsters[index].hp > 0)
    paint_move (painter, shoved_to, preview->after.monsters[index].cell, PATH_COLOUR);
}

void
dun_intents_paint_ground (GkPainter *painter,
                          const DunViewpoint *view,
                          const DunOutlook *outlook,
                          double time)
{
  const Dungeon *game = view->game;
  const DunPreview *preview = dun_outlook_get_shown (outlook);

  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_shown (game, &game->monsters[i]))
      paint_path (painter, preview, &game->monsters[i], i);
  paint_move (painter, view->hero->body.cell, preview->after.heroes[preview->player].body.cell,
              GK_HERO_GLYPH);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->visible[cell])
      paint_cell (painter, view, outlook, cell, time);
}

/* The badge sits on the figure's upper right corner, so that it leaves the cell above readable. */
static void
paint_badge (GkPainter *painter, int icon, int damage, GkPoint figure)
{
  int n_digits = (damage > 0) + (damage > 9) + (damage > 99);
  double width = get_badge_width (n_digits);
  GkPoint centre = gk_point_add (figure, n_digits > 0 ? 0.22 : 0.38, -0.52);

  gk_paint_drawing (painter, draw_badge, n_digits, width + 0.1, centre, 1);
  gk_paint_sprite (painter, (GkSprite) { "dungeon/intents", icon }, ICON_SIZE,
                   gk_point_add (centre, (BADGE_HEIGHT - width) / 2, 0), 1);
  if (damage > 0)
    paint_number (painter, "", damage, NUMBER_SIZE, GK_TEXT,
                  gk_point_add (centre, BADGE_HEIGHT / 2 - 0.05, 0));
}

static void
paint_intent (GkPainter *painter,
              const DunOutlook *outlook,
              const DunActor *before,
              int index,
              GkPoint spot)
{
  const DunPreview *intents = dun_outlook_get_intents (outlook);
  const DunActor *after = &dun_outlook_get_shown (outlook)->after.monsters[index];
  DunDeed deed = intents->after.monsters[index].deed;
  int damage = dun_preview_get_damage_from (intents, index);
  gboolean dies = after->hp == 0 || after->kind != before->kind;

  if (dies && damage == 0)
    paint_badge (painter, ICON_DIES, 0, spot);
  else if (deed != DUN_DEED_NONE && (deed != DUN_DEED_MOVE || damage > 0 || after->alert_turns > 0))
    paint_badge (painter, deed_icons[deed], damage, spot);
  if (!dies && after->hp < before->hp)
    paint_number (painter, "−", before->hp - after->hp, NUMBER_SIZE, GK_ACCENT,
                  gk_point_add (spot, -0.2, 0.42));
}

void
dun_intents_paint_badges (GkPainter *painter,
                          const DunViewpoint *view,
                          const DunOutlook *outlook,
                          const GkPoint *spots)
{
  const Dungeon *game = view->game;

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (outlook->dangers[cell].kind == DUN_MARKED && dun_actor_at (game, cell) != NULL)
      gk_paint_drawing (painter, draw_marked_frame, 0, 1.2, dun_cell_centre (cell), 1);
  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_shown (game, &game->monsters[i]))
      paint_intent (painter, outlook, &game->monsters[i], i, spots[i]);
}
