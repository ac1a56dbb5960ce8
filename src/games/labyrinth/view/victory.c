#include "games/labyrinth/view/victory.h"

#include <glib/gi18n.h>
#include <math.h>

#define HERO_SIZE 2.9
#define WARDEN_SIZE 3.0
#define CROWN_SIZE 1.6
#define PORTCULLIS_SIZE 3.6
#define GEM_SIZE 0.6

/* The gateway in the backdrop, and where the hero stops. */
#define GROUND 2.3
#define GATE_X (-5.5)
#define GATE_RADIUS 1.375
#define GATE_HEIGHT 3.425
#define HILL_X 1.2

/* The times at which the gate is shut, the hero stops, the crown is highest, and the Warden gives
 * up. */
#define SLAM 1.45
#define ARRIVAL 2.1
#define TOSS 2.65
#define DEFEAT 3.8

#define N_BIRDS 5
#define N_WING_POSES 4
#define N_GEMS 12

static const GkVictorySheet sheets[] = {
  { "labyrinth/keepers/golem", WARDEN_SIZE },
  { "labyrinth/portcullis", PORTCULLIS_SIZE },
  { "items/crown", CROWN_SIZE },
  { "items/coin", GEM_SIZE },
  { "items/ruby", GEM_SIZE },
  { "items/sapphire", GEM_SIZE },
  { "items/emerald", GEM_SIZE },
  { NULL },
};

static void
draw_bird (cairo_t *cr, int pose)
{
  double tip = 0.14 * cos (pose * 2 * G_PI / N_WING_POSES);

  cairo_move_to (cr, -0.24, -tip);
  cairo_curve_to (cr, -0.16, -0.1 - tip / 2, -0.06, -0.08, 0, 0.03);
  cairo_curve_to (cr, 0.06, -0.08, 0.16, -0.1 - tip / 2, 0.24, -tip);
  gk_set_colour (cr, GK_PANEL_EDGE, 1);
  cairo_set_line_width (cr, 0.055);
  cairo_stroke (cr);
}

/* The slam of the gate startles them off its roof. */
static void
paint_birds (const GkVictoryFrame *frame)
{
  double flight = fmax (frame->time - SLAM, 0);

  for (int i = 0; i < N_BIRDS; i++)
    gk_paint_drawing (
      frame->painter, draw_bird, (int) (flight * 12 + i) % N_WING_POSES, 0.7,
      (GkPoint) { GATE_X + 0.6 * i + flight * (1.8 + 0.3 * gk_victory_scatter (i)),
                  -3.5 + (gk_victory_scatter (i + N_BIRDS) - 0.5) * fmin (flight, 1.2) },
      fmin (flight * 5, 1));
}

static void
paint_warden (const GkVictoryFrame *frame)
{
  double nearness = gk_victory_progress (frame, SLAM - 0.6, SLAM);
  GkActor warden = { { "labyrinth/keepers/golem" },
                     WARDEN_SIZE,
                     { GATE_X, GROUND - 0.5 + 0.4 * nearness },
                     .alpha = nearness };

  if (frame->time < SLAM)
    gk_victory_run (frame, &warden);
  else if (frame->time < DEFEAT)
    warden.sprite.frame = (int) (frame->time * 4) % 2 == 0 ? GK_POSE_WARN : GK_POSE_STAND;
  else
    warden.sprite.frame = GK_POSE_REST;
  gk_paint_actor (frame->painter, &warden);
}

static void
draw_dust (cairo_t *cr, int variant)
{
  cairo_arc (cr, -0.2, 0.08, 0.2, 0, 2 * G_PI);
  cairo_arc (cr, 0, -0.05, 0.26, 0, 2 * G_PI);
  cairo_arc (cr, 0.22, 0.1, 0.18, 0, 2 * G_PI);
  gk_set_colour (cr, GK_TEXT, 1);
  cairo_fill (cr);
}

static void
paint_portcullis (const GkVictoryFrame *frame)
{
  GkPainter *painter = frame->painter;
  double drop = pow (gk_victory_progress (frame, SLAM - 0.3, SLAM), 2);
  double dust = gk_victory_progress (frame, SLAM, SLAM + 0.7);

  cairo_save (painter->cr);
  if (drop < 1)
    {
      cairo_t *cr = gk_painter_begin_paths (painter, (GkPoint) { GATE_X, GROUND });

      cairo_arc (cr, 0, GATE_RADIUS - GATE_HEIGHT, GATE_RADIUS, G_PI, 0);
      cairo_line_to (cr, GATE_RADIUS, 0);
      cairo_line_to (cr, -GATE_RADIUS, 0);
      gk_painter_end_paths (painter);
      cairo_clip (cr);
    }
  gk_paint_sprite (painter, (GkSprite) { "labyrinth/portcullis" }, PORTCULLIS_SIZE,
                   (GkPoint) { GATE_X, GROUND - GATE_HEIGHT / 2 - 2.9 * (1 - drop) }, 1);
  cairo_restore (painter->cr);

  for (int i = -2; i <= 2 && dust > 0; i++)
    gk_paint_drawing (
      painter, draw_dust, 0, 1,
      (GkPoint) { GATE_X + i * (0.55 + 0.5 * sqrt (dust)), GROUND - 0.1 - 0.3 * dust }, 1 - dust);
}

/* Treasure springs from the crown, and comes to lie round the hero. */
static void
paint_treasure (const GkVictoryFrame *frame, GkPoint crown)
{
  static const char *const kinds[] = { "items/ruby", "items/coin", "items/emerald",
                                       "items/sapphire", "items/coin" };

  for (int i = 0; i < N_GEMS; i++)
    {
      double share = gk_victory_progress (frame, TOSS + 0.09 * i, TOSS + 0.09 * i + 1.2);
      GkPoint rest = { HILL_X + (i % 2 == 0 ? -1 : 1) * (1.3 + 0.19 * i),
                       GROUND - 0.25 + 0.45 * gk_victory_scatter (i) };

      gk_paint_shadow (frame->painter, 0.2, gk_point_add (rest, 0, 0.24), share);
      gk_paint_sprite (frame->painter, (GkSprite) { kinds[i % G_N_ELEMENTS (kinds)] }, GEM_SIZE,
                       gk_victory_throw (crown, rest, 2.2, share), fmin (share * 10, 1));
    }
}

static void
paint (const GkVictoryFrame *frame)
{
  double way = sin (gk_victory_progress (frame, 0.4, ARRIVAL) * G_PI_2);
  GkActor hero = { frame->heroes[0]->sprite,
                   HERO_SIZE,
                   { GATE_X + (HILL_X - GATE_X) * way, GROUND + 0.1 },
                   .alpha = 1 };
  GkPoint held = { HILL_X, -1.6 }, crown;

  if (frame->time < ARRIVAL)
    gk_victory_run (frame, &hero);
  gk_victory_cheer (frame, &hero, ARRIVAL + 0.15);
  crown = gk_victory_throw (gk_point_add (hero.feet, 0, -HERO_SIZE - hero.hop),
                            gk_point_add (held, 0, 0.08 * sin (frame->time * 2.5)), 1.3,
                            gk_victory_ease (frame, ARRIVAL, 2 * TOSS - ARRIVAL));

  paint_birds (frame);
  paint_warden (frame);
  paint_portcullis (frame);
  gk_victory_paint_veil (frame, 0x1c1250, 0.55 * (1 - gk_victory_ease (frame, 0.8, TOSS)));

  gk_victory_paint_rays (frame, crown, gk_victory_ease (frame, TOSS - 0.2, TOSS + 0.3));
  paint_treasure (frame, held);
  gk_paint_actor (frame->painter, &hero);
  gk_paint_glowing_sprite (frame->painter, (GkSprite) { "items/crown" }, CROWN_SIZE, GK_GOLD, crown,
                           1);
  gk_victory_paint_burst (frame, GK_GOLD, gk_point_add (held, 0, -0.6), 3, TOSS);
}

const GkVictory lab_victory = {
  .title = N_ ("The Crown Sees Daylight"),
  .story = N_ ("You carry it out into the morning, and the gate shuts the Warden in."),
  .backdrop = "labyrinth/victory",
  .hero_size = HERO_SIZE,
  .sheets = sheets,
  .paint = paint,
};
