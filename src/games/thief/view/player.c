#include "games/thief/view/player.h"

#include "games/thief/rules/chain.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

#define FLAME_SIZE 0.7
#define HURT_TICKS 24
#define DIAL_RADIUS 0.85
#define COUNTDOWN_BEATS 3

void
thief_player_prepare (GkBackground *background, const GkEntry *character)
{
  gk_background_preload (background, character->sprite.sheet, THIEF_SIZE);
  gk_background_preload (
    background, gk_content_get (&thief_features, THIEF_FEATURE_DARING)->sprite.sheet, FLAME_SIZE);
}

/* Paints a tapering trail along the thief's latest positions. */
static void
paint_thief_trail (const ThiefScene *scene)
{
  cairo_t *cr = gk_painter_begin_paths (scene->painter, (GkPoint) { 0, 0 });

  for (int length = THIEF_TRAIL_LENGTH; length > 2; length -= 2)
    {
      for (int i = 0; i < length; i++)
        cairo_line_to (cr, scene->trail[i].x, scene->trail[i].y);
      gk_set_colour (cr, scene->game->daring_ticks > 0 ? GK_GOLD : GK_ACCENT, 0.13);
      cairo_set_line_width (cr, 0.1 * (THIEF_TRAIL_LENGTH + 2 - length));
      cairo_stroke (cr);
    }
  gk_painter_end_paths (scene->painter);
}

static void
paint_ring (const ThiefScene *scene, GkPoint centre)
{
  double radius = (double) THIEF_RING_RADIUS / THIEF_UNIT;
  double ripple = fmod (scene->frame->time, 1.1) / 1.1;
  int counted = scene->game->ring_ticks - THIEF_RING_TICKS;

  gk_paint_glow (scene->painter, GK_ACCENT, radius * 2, centre, 0.5);
  if (counted < 0)
    gk_paint_dial (scene->painter, GK_ACCENT, radius + 1.3 * (1 - ripple), centre, 1, 0.6 * ripple);
  gk_paint_dial (scene->painter, GK_ACCENT, radius, centre, 1, 1);
  gk_paint_dial (scene->painter, GK_TEXT, radius, centre,
                 counted < 0 ? (double) scene->game->ring_ticks / THIEF_RING_TICKS
                             : 1 - (double) counted / THIEF_COUNTDOWN_TICKS,
                 1);
}

void
thief_player_paint_number (const ThiefScene *scene)
{
  const Thief *game = scene->game;
  int counted = game->ring_ticks - THIEF_RING_TICKS;
  char text[16];

  if (game->frozen && counted >= 0)
    g_snprintf (text, sizeof text, "%d",
                COUNTDOWN_BEATS - counted * COUNTDOWN_BEATS / THIEF_COUNTDOWN_TICKS);
  else if (thief_get_multiplier (game) > 1)
    g_snprintf (text, sizeof text, "×%d", thief_get_multiplier (game));
  else
    return;
  gk_paint_text (scene->painter, text, game->frozen ? 0.9 : 0.5, GK_ACCENT,
                 gk_point_add (scene->trail[0], 0, game->frozen ? 1.5 : 1.25), 0.5, 1);
}

/* Daring's dial while that lasts, and otherwise the chain's. A flame shows that Daring is ready. */
static void
paint_dials (const ThiefScene *scene, GkPoint centre)
{
  const Thief *game = scene->game;
  double share = (double) game->chain_ticks / thief_chain_get_full_ticks (game);

  if (game->daring_ticks > 0)
    {
      GkColour colour = game->daring_ticks < THIEF_ENDING_TICKS ? GK_DANGER : GK_GOLD;

      gk_paint_glow (scene->painter, colour, 1.9, centre, 0.75);
      gk_paint_dial (scene->painter, colour, DIAL_RADIUS, centre,
                     (double) game->daring_ticks / THIEF_DARING_TICKS, 1);
    }
  else if (game->chain > 0)
    {
      gk_paint_dial (scene->painter, GK_INK, DIAL_RADIUS, centre, 1, 0.5);
      gk_paint_dial (scene->painter, GK_ACCENT, DIAL_RADIUS, centre, share, 1);
    }
  if (game->meter == THIEF_FULL_METER)
    gk_paint_sprite (scene->painter, gk_content_get (&thief_features, THIEF_FEATURE_DARING)->sprite,
                     FLAME_SIZE,
                     gk_point_add (centre, 0.65, -0.65 + 0.04 * sin (scene->frame->time * 9)), 1);
}

void
thief_player_paint (const ThiefScene *scene)
{
  const Thief *game = scene->game;
  GkPoint centre = scene->trail[0];
  GkPoint before = scene->trail[THIEF_TRAIL_LENGTH / 2];
  gboolean moving = !game->frozen && game->lives > 0 && scene->guards_before != NULL &&
                    hypot (centre.x - before.x, centre.y - before.y) > 0.04;
  gboolean ending = game->safe_ticks < THIEF_ENDING_TICKS;
  GkActor thief = { scene->character->sprite,
                    THIEF_SIZE,
                    gk_point_add (centre, 0, THIEF_SIZE * GK_FEET_DEPTH),
                    .faces_left = scene->faces_left,
                    .leans = moving,
                    .alpha = 1 };

  if (game->safe_ticks > THIEF_SAFE_TICKS - HURT_TICKS)
    thief.sprite.frame = GK_POSE_HURT;
  else if (game->intermission_ticks > 0 || game->has_won)
    thief.sprite.frame = GK_POSE_CHEER;
  else if (moving)
    thief.sprite.frame = GK_POSE_RUN + game->tick / 6 % 2;

  if (moving)
    paint_thief_trail (scene);
  if (game->frozen)
    paint_ring (scene, centre);
  else if (game->safe_ticks > 0 && game->lives > 0)
    {
      thief.alpha = ending && scene->frame->accessibility.animated
                      ? 0.65 + 0.3 * cos (game->safe_ticks * 2 * G_PI / 20)
                      : 0.45;
      gk_paint_dial (scene->painter, ending ? GK_EMBER : GK_TEXT, DIAL_RADIUS, centre,
                     (double) game->safe_ticks / THIEF_SAFE_TICKS, 1);
    }
  else
    paint_dials (scene, centre);
  gk_paint_glow (scene->painter, GK_ACCENT, 1.15, gk_point_add (centre, 0, 0.2),
                 0.36 * thief.alpha);
  gk_paint_player_ring (scene->painter, thief.feet, 0.85 * thief.alpha);
  gk_paint_actor (scene->painter, &thief);
}
