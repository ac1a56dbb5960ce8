#include "games/dungeon/view/victory.h"

#include <glib/gi18n.h>
#include <math.h>

#define HERO_SIZE 2.5
#define DRAGON_SIZE 4.6
#define CROWN_SIZE 1.15
#define GEM_SIZE 0.68
#define SKY_SIZE 5.4

/* The top of the Spire in the backdrop. */
#define FLOOR 2.4
#define DRAGON_X 1.7
#define DRAGON_HEART ((GkPoint) { DRAGON_X, FLOOR - 1.5 })
#define DRAGON_LAST_PHASE 4 /* its first frame */

/* The times at which the dragon bursts, and the gems in the sky are joined up. */
#define BURST 1.3
#define JOINED 3.6

#define GEMS_PER_VILLAGE 5

static const GkVictorySheet sheets[] = {
  { "dungeon/monsters/gem-dragon", DRAGON_SIZE },
  { "dungeon/hollow-crown", CROWN_SIZE },
  { "items/ruby", GEM_SIZE },
  { "items/sapphire", GEM_SIZE },
  { "items/topaz", GEM_SIZE },
  { "items/emerald", GEM_SIZE },
  { "items/amethyst", GEM_SIZE },
  { "items/diamond", GEM_SIZE },
  { NULL },
};

/* The middle window of each village in the backdrop. */
static const GkPoint villages[] = { { -5.5, 1.5 }, { 5.65, 1.4 },  { -7, 1.1 },
                                    { 7.1, 1.1 },  { -6.75, 2.5 }, { 6.95, 2.55 } };

/* A constellation in the shape of a cut gem: its middle, its stars from there, and its lines. */
static const GkPoint sky = { 0, -2.4 };
static const GkPoint stars[] = { { -1.4, -1.6 },  { 0, -1.6 },    { 1.4, -1.6 }, { -2.4, -0.4 },
                                 { -0.85, -0.4 }, { 0.85, -0.4 }, { 2.4, -0.4 }, { 0, 1.7 } };
static const int lines[][2] = { { 0, 2 }, { 3, 6 }, { 0, 3 }, { 0, 4 }, { 1, 4 }, { 1, 5 },
                                { 2, 5 }, { 2, 6 }, { 3, 7 }, { 4, 7 }, { 5, 7 }, { 6, 7 } };

static void
paint_gem (const GkVictoryFrame *frame, int index, GkPoint centre, double alpha)
{
  static const char *const kinds[] = { "items/ruby",    "items/sapphire", "items/topaz",
                                       "items/emerald", "items/amethyst", "items/diamond" };
  const char *sheet = kinds[index % G_N_ELEMENTS (kinds)];

  gk_paint_glowing_sprite (frame->painter, (GkSprite) { sheet }, GEM_SIZE,
                           gk_colour_of_item (strchr (sheet, '/') + 1), centre, alpha);
}

static void
draw_lines (cairo_t *cr, int variant)
{
  static const int outline[] = { 0, 2, 6, 7, 3 };

  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, stars[outline[i]].x, stars[outline[i]].y);
  gk_set_colour (cr, GK_ACCENT, 0.2);
  cairo_fill (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      cairo_move_to (cr, stars[lines[i][0]].x, stars[lines[i][0]].y);
      cairo_line_to (cr, stars[lines[i][1]].x, stars[lines[i][1]].y);
    }
  cairo_set_line_width (cr, 0.16);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, GK_TEXT, 0.9);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
}

static void
paint_constellation (const GkVictoryFrame *frame)
{
  double joined = gk_victory_ease (frame, JOINED - 0.5, JOINED);

  gk_victory_paint_rays (frame, gk_point_add (sky, 0, -0.3), 0.6 * joined);
  gk_paint_drawing (frame->painter, draw_lines, 0, SKY_SIZE, sky, joined);
  for (int i = 0; i < (int) G_N_ELEMENTS (stars); i++)
    {
      double share = gk_victory_progress (frame, BURST + 0.07 * i, BURST + 0.07 * i + 1.5);

      paint_gem (frame, i,
                 gk_victory_throw (DRAGON_HEART, gk_point_add (sky, stars[i].x, stars[i].y), 0.7,
                                   1 - pow (1 - share, 3)),
                 fmin (share * 20, 1));
    }
  gk_victory_paint_burst (frame, GK_ACCENT, sky, 4, JOINED - 0.2);
}

static void
draw_windows (cairo_t *cr, int variant)
{
  g_autoptr (cairo_pattern_t) light = gk_colour_new_pool (0xffb050, 0.6);

  cairo_set_source (cr, light);
  cairo_paint (cr);
  cairo_rectangle (cr, -0.06, -0.075, 0.12, 0.15);
  cairo_rectangle (cr, -0.47, -0.095, 0.09, 0.11);
  cairo_rectangle (cr, 0.365, -0.07, 0.095, 0.115);
  gk_set_colour (cr, 0xfff0a0, 1);
  cairo_fill (cr);
}

/* Gems rain on each village, and the first of them lights its windows. */
static void
paint_villages (const GkVictoryFrame *frame)
{
  const int n_villages = G_N_ELEMENTS (villages);

  for (int i = 0; i < n_villages * GEMS_PER_VILLAGE; i++)
    {
      GkPoint village = villages[i % n_villages];
      double start = BURST + 0.03 * i, end = start + 1.5 + 0.06 * i;
      double share = gk_victory_progress (frame, start, end);

      if (i < n_villages)
        gk_paint_drawing (frame->painter, draw_windows, 0, 2, village,
                          gk_victory_ease (frame, end - 0.1, end + 0.3));
      paint_gem (frame, i + i / n_villages,
                 gk_victory_throw (DRAGON_HEART, village, 2.5 + 3 * gk_victory_scatter (i), share),
                 fmin (fmin (share, 1 - share) * 14, 1));
    }
}

/* It shakes more and more and turns white. Then only its crown is left to fall. */
static void
paint_dragon (const GkVictoryFrame *frame)
{
  double strain = gk_victory_progress (frame, 0.2, BURST);
  double fall = gk_victory_progress (frame, BURST, BURST + 0.9);
  double bounce = gk_victory_progress (frame, BURST + 0.9, BURST + 1.3);
  GkPoint landing = { DRAGON_X + 0.9, FLOOR - 0.4 };
  GkActor dragon = { { "dungeon/monsters/gem-dragon", DRAGON_LAST_PHASE },
                     DRAGON_SIZE,
                     { DRAGON_X + 0.09 * strain * sin (frame->time * 50), FLOOR },
                     .faces_left = TRUE,
                     .alpha = 1 };

  if (frame->time >= BURST)
    {
      GkPoint crown = gk_victory_throw ((GkPoint) { DRAGON_X - 0.5, -1 }, landing, 2, fall);

      gk_paint_shadow (frame->painter, 0.45, (GkPoint) { crown.x + 0.5 * bounce, FLOOR }, fall);
      gk_paint_turned_sprite (frame->painter, (GkSprite) { "dungeon/hollow-crown" }, CROWN_SIZE,
                              gk_victory_throw (crown, gk_point_add (crown, 0.5, 0), 0.4, bounce),
                              2 * G_PI * fall + 0.3 * bounce, FALSE, 1);
      return;
    }
  gk_victory_paint_rays (frame, DRAGON_HEART, strain);
  gk_paint_actor (frame->painter, &dragon);
  dragon.tint = GK_TEXT;
  dragon.alpha = strain * strain;
  gk_paint_actor (frame->painter, &dragon);
}

/* They wait for the burst, and then run to the middle. */
static void
paint_heroes (const GkVictoryFrame *frame)
{
  double way = gk_victory_progress (frame, BURST + 0.6, BURST + 1.3);
  double offset = frame->heroes[1] != NULL ? 1.05 : 0;

  for (int i = offset > 0; i >= 0; i--)
    {
      double side = i == 0 ? 1 : -1;
      GkActor hero = { frame->heroes[i]->sprite, HERO_SIZE,
                       gk_point_mix ((GkPoint) { -2.2 + 0.75 * side * offset, FLOOR },
                                     (GkPoint) { side * offset, FLOOR + 0.1 }, way),
                       .alpha = 1 };

      if (way > 0 && way < 1)
        gk_victory_run (frame, &hero);
      else if (way == 0 && frame->time >= BURST)
        hero.sprite.frame = GK_POSE_BLINK;
      gk_victory_cheer (frame, &hero, BURST + 1.3);
      gk_paint_actor (frame->painter, &hero);
    }
}

static void
paint (const GkVictoryFrame *frame)
{
  paint_villages (frame);
  paint_constellation (frame);
  paint_dragon (frame);
  paint_heroes (frame);
  gk_victory_paint_burst (frame, GK_GOLD, DRAGON_HEART, 3.4, BURST);
  if (frame->time >= BURST)
    gk_paint_glow (frame->painter, 0xfff0b0, 4, DRAGON_HEART,
                   1 - gk_victory_ease (frame, BURST, BURST + 0.6));
}

const GkVictory dun_victory = {
  .title = N_ ("The Gems Go Free"),
  .story = N_ ("The Hollow King’s hoard bursts from the Spire, and lights the sky and the valley."),
  .backdrop = "dungeon/victory",
  .hero_size = HERO_SIZE,
  .sheets = sheets,
  .paint = paint,
};
