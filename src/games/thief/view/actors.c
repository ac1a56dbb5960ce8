#include "games/thief/view/actors.h"

#include "games/thief/generate/waves.h"
#include "games/thief/rules/guards.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

#define GEM_SIZE 0.88
#define PURSE_SIZE 0.7
#define SIGN_SIZE 0.8
/* The width of a guard's sprite, as a multiple of its radius. */
#define GUARD_SIZE_PER_RADIUS 3.3
/* A swelling guard is drawn in only a few sizes, since each size is rendered and cached
 * separately. */
#define SWELL_STEP THIEF_PX (7)
#define GEM_FALL_TICKS 14.0
/* About how far from its middle a boss's sprite covers the floor. */
#define BOSS_REACH THIEF_PX (65)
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
thief_actors_prepare (GkBackground *background, const ThiefTheme *theme)
{
  g_return_if_fail (background != NULL);
  g_return_if_fail (theme != NULL);

  const ThiefGuardId guards[] = { THIEF_WATCHMAN, theme->guards[0], theme->guards[1] };

  gk_background_preload (background, "items/coin", PURSE_SIZE);
  gk_background_preload (background, "labyrinth/signs", SIGN_SIZE);
  for (int i = 0; i < thief_gems.length; i++)
    gk_background_preload (background, thief_gem_kind (i)->entry.sprite.sheet, GEM_SIZE);
  for (gsize i = 0; i < G_N_ELEMENTS (guards); i++)
    {
      const ThiefGuardKind *kind = thief_guard_kind (guards[i]);

      for (int radius = kind->radius; radius <= MAX (kind->swollen_radius, kind->radius);
           radius += SWELL_STEP)
        gk_background_preload (background, kind->entry.sprite.sheet, size_for_radius (radius));
    }
}

/* A wave's gems fall one after another, which shows the way along its figures. */
static void
paint_gem (const ThiefScene *scene, int index)
{
  const Thief *game = scene->game;
  const ThiefGemKind *kind = thief_gem_kind (game->gems[index].kind);
  GkPoint spot = thief_spot (game->gems[index].at);
  double falling = THIEF_DROP_TICKS - game->drop_ticks -
                   (THIEF_DROP_TICKS - GEM_FALL_TICKS) * index / game->n_gems;
  double landed = game->frozen ? 1 : CLAMP (falling / GEM_FALL_TICKS, 0, 1);
  double left = kind->fade_ticks > 0 ? 1 - (double) game->wave_ticks / kind->fade_ticks : 1;

  if (kind->fade_ticks > 0)
    gk_paint_dial (scene->painter, gk_colour_of_item (kind->entry.id), 0.52, spot, left, landed);
  if (scene->frame->accessibility.animated)
    spot.y -= 0.6 * (1 - landed * landed);
  gk_paint_pickup (scene->painter, &kind->entry, GEM_SIZE, spot, scene->frame->time + index * 0.7,
                   landed * (0.75 + 0.25 * left) * (game->drop_ticks > 0 ? 0.7 : 1));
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
  gk_paint_sprite (scene->painter, (GkSprite) { "labyrinth/signs" }, SIGN_SIZE,
                   gk_point_add (centre, 0, -radius - 0.5), 1);
}

/* One that can't hurt is faint, and one that stands aside fades as it leaves the arena. */
static double
get_alpha (const Thief *game, const ThiefGuard *guard)
{
  if (guard->is_aside)
    return thief_is_within (guard->at, guard->post, 1)
             ? 0
             : 0.5 * guard->wait_ticks / THIEF_ANNOUNCE_TICKS;
  if (!thief_guard_is_active (guard) || game->intermission_ticks > 0)
    return 0.5;
  return game->daring_ticks > THIEF_ENDING_TICKS && guard->is_robbed ? 0.5 : 1;
}

static void
paint_purse (const ThiefScene *scene, GkPoint centre, double size)
{
  gk_paint_glow (scene->painter, GK_GOLD, size * 0.85, centre, 0.8);
  gk_paint_sprite (scene->painter, (GkSprite) { "items/coin" }, PURSE_SIZE,
                   gk_point_add (centre, 0, -size * 0.65), 1);
}

static void
paint_guard (const ThiefScene *scene, int index)
{
  const Thief *game = scene->game;
  const ThiefGuard *guard = &game->guards[index];
  const ThiefGuardKind *kind = thief_guard_kind (guard->kind);
  ThiefPoint stride = game->frozen || scene->guards_before == NULL || guard->is_new
                        ? (ThiefPoint) { 0, 0 }
                        : thief_subtract (guard->at, scene->guards_before[index]);
  gboolean moving = thief_length_squared (stride) > 0;
  ThiefPoint course = moving ? stride : guard->velocity;
  int swelling = (thief_guard_get_radius (guard) - kind->radius + SWELL_STEP - 1) / SWELL_STEP;
  GkPoint centre = gk_point_mix (thief_spot (thief_subtract (guard->at, stride)),
                                 thief_spot (guard->at), scene->frame->tick_fraction);
  GkActor actor = { kind->entry.sprite, size_for_radius (kind->radius + swelling * SWELL_STEP),
                    .faces_left = course.x < 0, .alpha = get_alpha (game, guard) };

  if (moving)
    actor.sprite.frame = GUARD_MOVING + (game->tick / 10 + index) % 2;
  if (swelling > 0 || (thief_guard_is_warning (guard) && kind->swollen_radius == 0))
    actor.sprite.frame = GUARD_SPECIAL;
  if (thief_guard_is_warning (guard) && actor.alpha == 1)
    {
      gk_paint_dial (scene->painter, GK_DANGER,
                     1.2 * MAX (kind->swollen_radius, kind->radius * 3 / 2) / THIEF_UNIT, centre, 1,
                     0.7);
      centre.x += scene->frame->accessibility.animated ? 0.035 * sin (guard->phase * 2.0) : 0;
    }
  if (guard->is_new)
    paint_announcement (scene, guard, centre, (double) kind->radius / THIEF_UNIT);
  if (game->daring_ticks > 0 && game->n_stops == 0 && !guard->is_robbed && actor.alpha == 1)
    paint_purse (scene, centre, actor.size);
  paint_guard_trail (scene, centre, actor.size, course, actor.alpha);
  actor.feet = gk_point_add (centre, 0, actor.size * GK_FEET_DEPTH);
  gk_paint_actor (scene->painter, &actor);
}

/* A faint thread joins the gems of a figure. */
static void
paint_threads (const ThiefScene *scene)
{
  const Thief *game = scene->game;

  for (const ThiefGem *gem = game->gems + 1; gem < game->gems + game->n_gems; gem++)
    if (!gem->taken && !gem[-1].taken &&
        thief_is_within (gem->at, gem[-1].at, THIEF_GEM_SPACING + THIEF_PX (2)))
      {
        GkPoint line = thief_spot (thief_subtract (gem[-1].at, gem->at));
        cairo_t *cr = gk_painter_begin_paths (scene->painter, thief_spot (gem->at));

        cairo_move_to (cr, 0, 0);
        cairo_line_to (cr, line.x, line.y);
        gk_set_colour (cr, gk_colour_of_item (thief_gem_kind (gem->kind)->entry.id), 0.28);
        cairo_set_line_width (cr, 0.06);
        cairo_stroke (cr);
        gk_painter_end_paths (scene->painter);
      }
}

static gboolean
is_covered (const Thief *game, ThiefPoint point)
{
  for (const ThiefGuard *guard = game->guards; guard < game->guards + game->n_guards; guard++)
    if (!guard->is_aside &&
        thief_is_within (guard->at, point, thief_guard_get_radius (guard) * 3 / 2))
      return TRUE;
  return game->boss.grip > 0 && thief_is_within (game->boss.at, point, BOSS_REACH);
}

void
thief_gems_paint (const ThiefScene *scene)
{
  if (scene->game->drop_ticks == 0 || scene->game->frozen)
    paint_threads (scene);
  for (int i = 0; i < scene->game->n_gems; i++)
    if (!scene->game->gems[i].taken)
      paint_gem (scene, i);
}

void
thief_guards_paint (const ThiefScene *scene)
{
  const Thief *game = scene->game;

  /* Paint the large guards first, so that they do not hide the small ones. */
  for (int large = TRUE; large >= FALSE; large--)
    for (int i = 0; i < game->n_guards; i++)
      if ((thief_guard_get_radius (&game->guards[i]) > 2 * THIEF_RADIUS) == large)
        paint_guard (scene, i);
  for (const ThiefGem *gem = game->gems; gem < game->gems + game->n_gems; gem++)
    if (!gem->taken && game->drop_ticks == 0 && is_covered (game, gem->at))
      gk_paint_sprite (scene->painter, thief_gem_kind (gem->kind)->entry.sprite, GEM_SIZE,
                       thief_spot (gem->at), 0.6);
}
