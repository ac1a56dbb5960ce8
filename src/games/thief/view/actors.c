#include "games/thief/view/actors.h"

#include "games/thief/rules/guards.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

#define THIEF_SIZE 1.55
#define GEM_SIZE 1.05
/* The width of a guard's sprite, as a multiple of its radius. */
#define GUARD_SIZE_PER_RADIUS 3.3
/* A swelling guard is drawn in only a few sizes, since each size is rendered and cached
 * separately. */
#define SWELL_STEP THIEF_PX (7)
#define GEM_DROP_TICKS 14.0
#define HURT_TICKS 24
#define SAFETY_ENDING_TICKS 36
#define N_TRAIL_HEADINGS 32

enum
{
  GUARD_STILL,
  GUARD_MOVING,
  GUARD_SPECIAL = GUARD_MOVING + 2,
};

static double
size_for_radius (int radius)
{
  return GUARD_SIZE_PER_RADIUS * radius / THIEF_UNIT;
}

void
thief_actors_prepare (GkBackground *background, const GkEntry *character)
{
  g_return_if_fail (background != NULL);
  g_return_if_fail (character != NULL);

  gk_background_preload (background, character->sprite.sheet, THIEF_SIZE);
  for (int i = 0; i < thief_gems.length; i++)
    gk_background_preload (background, thief_gem_kind (i)->entry.sprite.sheet, GEM_SIZE);
  for (int i = 0; i < thief_guards.length; i++)
    {
      const ThiefGuardKind *kind = thief_guard_kind (i);

      for (int radius = kind->radius; radius <= MAX (kind->swollen_radius, kind->radius);
           radius += SWELL_STEP)
        gk_background_preload (background, kind->entry.sprite.sheet, size_for_radius (radius));
    }
}

static void
paint_gem (const ThiefScene *scene, int index)
{
  const Thief *game = scene->game;
  const ThiefGemKind *kind = thief_gem_kind (game->gems[index].kind);
  GkPoint spot = thief_spot (game->gems[index].at);
  double landed = game->frozen ? 1 : fmin (game->tick / GEM_DROP_TICKS, 1);
  double left = kind->fade_ticks > 0 ? 1 - (double) game->tick / kind->fade_ticks : 1;

  if (kind->fade_ticks > 0)
    gk_paint_dial (scene->painter, gk_colour_of_item (kind->entry.id), 0.62, spot, left, landed);
  spot.y -= 0.6 * (1 - landed * landed);
  gk_paint_pickup (scene->painter, &kind->entry, GEM_SIZE, spot, scene->frame->time + index * 0.7,
                   landed * (0.45 + 0.55 * left));
}

/* Tapering chevrons behind the origin, which point along heading number @variant. */
static void
draw_guard_trail (cairo_t *cr, int variant)
{
  g_autoptr (cairo_pattern_t) fade = cairo_pattern_create_linear (0.8, 0, -0.8, 0);

  cairo_rotate (cr, variant * 2 * G_PI / N_TRAIL_HEADINGS);
  cairo_pattern_add_color_stop_rgba (fade, 0, GK_RGB (0xff7a58), 0.36);
  cairo_pattern_add_color_stop_rgba (fade, 1, GK_RGB (0xff7a58), 0.02);
  cairo_move_to (cr, 0.7, -0.3);
  cairo_line_to (cr, -0.8, 0);
  cairo_line_to (cr, 0.7, 0.3);
  cairo_set_source (cr, fade);
  cairo_fill (cr);
  for (int i = 0; i < 3; i++)
    {
      gk_shape_chevron (cr, 0.3 - 0.28 * i, 0.16 - 0.04 * i);
      gk_set_colour (cr, 0xffa070, 0.8 - 0.22 * i);
      cairo_set_line_width (cr, 0.06);
      cairo_stroke (cr);
    }
}

static void
paint_guard_trail (const ThiefScene *scene,
                   GkPoint centre,
                   double size,
                   ThiefPoint course,
                   double alpha)
{
  double angle = atan2 (course.y, course.x);
  double behind = 0.3 + size * 0.4;

  gk_paint_drawing (scene->painter, draw_guard_trail,
                    (int) lround (angle / (2 * G_PI) * N_TRAIL_HEADINGS), 1.7,
                    gk_point_add (centre, -behind * cos (angle), -behind * sin (angle)), alpha);
}

static void
paint_announcement (const ThiefScene *scene, const ThiefGuard *guard, GkPoint centre, double radius)
{
  gk_paint_glow (scene->painter, GK_DANGER, radius + 0.7, centre,
                 0.45 + 0.12 * sin (scene->frame->time * 9));
  gk_paint_dial (scene->painter, GK_DANGER, radius + 0.4, centre,
                 1 - (guard->wait_ticks - 1.0) / THIEF_ANNOUNCE_TICKS, 1);
  gk_paint_sprite (scene->painter, (GkSprite) { "labyrinth/signs" }, 0.8,
                   gk_point_add (centre, 0, -radius - 0.5), 1);
}

static void
paint_guard (const ThiefScene *scene, int index)
{
  const Thief *game = scene->game;
  const ThiefGuard *guard = &game->guards[index];
  const ThiefGuardKind *kind = thief_guard_kind (guard->kind);
  gboolean resting = guard->wait_ticks > 0 || game->intermission_ticks > 0;
  ThiefPoint stride = resting || game->frozen || scene->guards_before == NULL
                        ? (ThiefPoint) { 0, 0 }
                        : thief_subtract (guard->at, scene->guards_before[index]);
  gboolean moving = thief_length_squared (stride) > 0;
  ThiefPoint course = moving ? stride : guard->velocity;
  int swelling = (thief_guard_get_radius (guard) - kind->radius + SWELL_STEP - 1) / SWELL_STEP;
  GkPoint centre = gk_point_mix (thief_spot (thief_subtract (guard->at, stride)),
                                 thief_spot (guard->at), scene->frame->tick_fraction);
  GkActor actor = { kind->entry.sprite, size_for_radius (kind->radius + swelling * SWELL_STEP),
                    .faces_left = course.x < 0, .alpha = resting ? 0.5 : 1 };

  if (moving)
    actor.sprite.frame = GUARD_MOVING + (game->tick / 10 + index) % 2;
  if (swelling > 0 || (thief_guard_is_warning (guard) && kind->swollen_radius == 0))
    actor.sprite.frame = GUARD_SPECIAL;
  if (thief_guard_is_warning (guard) && !resting)
    {
      gk_paint_dial (scene->painter, GK_DANGER,
                     1.2 * MAX (kind->swollen_radius, kind->radius * 3 / 2) / THIEF_UNIT, centre, 1,
                     0.7);
      centre.x += 0.035 * sin (guard->phase * 2.0);
    }
  if (guard->is_new)
    paint_announcement (scene, guard, centre, (double) kind->radius / THIEF_UNIT);
  paint_guard_trail (scene, centre, actor.size, course, actor.alpha);
  actor.feet = gk_point_add (centre, 0, actor.size * GK_FEET_DEPTH);
  gk_paint_actor (scene->painter, &actor);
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
      gk_set_colour (cr, GK_ACCENT, 0.13);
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

  gk_paint_glow (scene->painter, GK_ACCENT, radius * 2, centre, 0.5);
  gk_paint_dial (scene->painter, GK_ACCENT, radius + 1.3 * (1 - ripple), centre, 1, 0.6 * ripple);
  gk_paint_dial (scene->painter, GK_ACCENT, radius, centre, 1, 1);
  gk_paint_dial (scene->painter, GK_TEXT, radius, centre,
                 (double) scene->game->ring_ticks / THIEF_RING_TICKS, 1);
}

static void
paint_thief (const ThiefScene *scene)
{
  const Thief *game = scene->game;
  GkPoint centre = scene->trail[0];
  GkPoint before = scene->trail[THIEF_TRAIL_LENGTH / 2];
  gboolean moving = !game->frozen && game->lives > 0 && scene->guards_before != NULL &&
                    hypot (centre.x - before.x, centre.y - before.y) > 0.04;
  gboolean ending = game->safe_ticks < SAFETY_ENDING_TICKS;
  GkActor thief = { scene->character->sprite,
                    THIEF_SIZE,
                    gk_point_add (centre, 0, THIEF_SIZE * GK_FEET_DEPTH),
                    .faces_left = scene->faces_left,
                    .leans = moving,
                    .alpha = 1 };

  if (game->safe_ticks > THIEF_SAFE_TICKS - HURT_TICKS)
    thief.sprite.frame = GK_POSE_HURT;
  else if (game->intermission_ticks > 0)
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
      gk_paint_dial (scene->painter, ending ? GK_EMBER : GK_TEXT, 0.85, centre,
                     (double) game->safe_ticks / THIEF_SAFE_TICKS, 1);
    }
  gk_paint_glow (scene->painter, GK_ACCENT, 1.15, gk_point_add (centre, 0, 0.2),
                 0.36 * thief.alpha);
  gk_paint_player_ring (scene->painter, thief.feet, 0.85 * thief.alpha);
  gk_paint_actor (scene->painter, &thief);
}

void
thief_actors_paint (const ThiefScene *scene)
{
  for (int i = 0; i < scene->game->n_gems; i++)
    if (!scene->game->gems[i].taken)
      paint_gem (scene, i);
  /* Paint the large guards first, so that they do not hide the small ones. */
  for (int large = TRUE; large >= FALSE; large--)
    for (int i = 0; i < scene->game->n_guards; i++)
      if ((thief_guard_get_radius (&scene->game->guards[i]) > 2 * THIEF_RADIUS) == large)
        paint_guard (scene, i);
  /* Paint the thief after the effects, so that floating scores never hide the thief. */
  gk_effects_paint (scene->frame->effects, scene->painter);
  paint_thief (scene);
}
