#include "games/labyrinth/view/meters.h"

#include "view/paint/gk-ornaments.h"

#define MULTIPLIER_RADIUS 0.34
#define MOON_RADIUS 0.85
#define DASH_RADIUS 0.16

static void
draw_disc (cairo_t *cr, int unused)
{
  cairo_arc (cr, 0, 0, MULTIPLIER_RADIUS + 0.06, 0, 2 * G_PI);
  gk_set_colour (cr, GK_INK, 0.85);
  cairo_fill (cr);
}

/* The alarm's doubling is in the number, and its bell is beside it. */
static void
paint_multiplier (const LabScene *scene, GkPoint centre)
{
  const LabWorld *world = &scene->game->world;
  int multiplier = lab_world_get_multiplier (world) * (1 + world->alarm);
  double left = (double) world->streak_ticks / lab_world_get_full_streak_ticks (world);
  char text[16];

  if (world->streak == 0 && !world->alarm)
    return;
  g_snprintf (text, sizeof text, "×%d", multiplier);
  gk_paint_drawing (scene->painter, draw_disc, 0, 1, centre, 1);
  gk_paint_dial (scene->painter, left > 0.3 ? GK_GOLD : GK_DANGER, MULTIPLIER_RADIUS, centre,
                 MIN (left, 1), 1);
  gk_paint_text (scene->painter, text, multiplier < 10 ? 0.34 : 0.27,
                 multiplier > 1 ? GK_GOLD : GK_QUIET_TEXT, centre, 0.5, 1);
  if (world->alarm)
    gk_paint_sprite (scene->painter, (GkSprite) { "labyrinth/icons", LAB_ICON_ALARM },
                     LAB_ICON_SIZE, gk_point_add (centre, 0.58, 0), 1);
}

void
lab_meters_paint (const LabScene *scene)
{
  const LabWorld *world = &scene->game->world;
  GkPoint hero = scene->hero.spot;

  if (scene->game->phase != LAB_RUNNING)
    return;
  paint_multiplier (scene, gk_point_add (hero, 0, 0.82));
  if (world->fright_ticks > 0)
    gk_paint_dial (scene->painter, LAB_MOON_COLOUR, MOON_RADIUS, gk_point_add (hero, 0, -0.25),
                   (double) world->fright_ticks / lab_world_get_full_fright_ticks (world), 0.9);
  if (world->dash_ticks > 0)
    gk_paint_dial (scene->painter, GK_ACCENT, DASH_RADIUS, gk_point_add (hero, -0.55, 0.3),
                   1 - (double) world->dash_ticks / lab_world_get_full_dash_ticks (world), 0.9);
}
