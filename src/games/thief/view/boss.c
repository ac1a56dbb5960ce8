#include "games/thief/view/boss.h"

#include "games/thief/rules/bosses.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

#define BOSS_SIZE 4.0
#define JEWEL_SIZE 1.4
/* Where a boss that faces right holds its jewel, from the middle of its frame. */
#define HAND_X (-23.0 / 72 * BOSS_SIZE)
#define HAND_Y (-22.0 / 72 * BOSS_SIZE)
#define LEAP_HEIGHT 3.0
#define ENTRY_FADE_TICKS 30.0
#define PIP_SPACING 0.42

enum
{
  POSE_STANDING,
  POSE_MOVING,
  POSE_ATTACKING = POSE_MOVING + 2,
  POSE_WINDED,
};

void
thief_boss_prepare (GkBackground *background, int theme)
{
  gk_background_preload (background, gk_content_get (&thief_bosses, theme)->sprite.sheet,
                         BOSS_SIZE);
  gk_background_preload (background, gk_content_get (&thief_jewels, theme)->sprite.sheet,
                         JEWEL_SIZE);
}

void
thief_boss_add_fall (GkEffects *effects, int stage, GkPoint centre)
{
  GkSprite sprite = { gk_content_get (&thief_bosses, thief_get_theme_index (stage))->sprite.sheet,
                      POSE_WINDED };

  gk_effects_add_fall (
    effects, &(GkActor) { sprite, BOSS_SIZE, gk_point_add (centre, 0, BOSS_SIZE * GK_FEET_DEPTH) });
}

static void
paint_trophy (const ThiefScene *scene)
{
  GkPoint spot = gk_point_add (scene->trail[0], 0, -1.5);

  gk_paint_glow (scene->painter, GK_GOLD, 1.9, spot, 0.7);
  gk_paint_sprite (
    scene->painter,
    gk_content_get (&thief_jewels, thief_get_theme_index (scene->game->stage))->sprite, JEWEL_SIZE,
    spot, 1);
}

static int
choose_pose (const Thief *game)
{
  ThiefMoveId id = thief_boss_get_move (game);
  const ThiefBoss *boss = &game->boss;

  if (game->tick <= THIEF_BOSS_ENTRY_TICKS)
    return POSE_STANDING;
  if (id == THIEF_MOVE_REST)
    return POSE_WINDED;
  if (boss->tick > thief_move_get (id)->wind_up_ticks && !thief_is_within (boss->at, boss->from, 1))
    return POSE_MOVING + game->tick / 7 % 2;
  return boss->tick <= 2 * thief_move_get (id)->wind_up_ticks ? POSE_ATTACKING : POSE_STANDING;
}

static void
draw_pip (cairo_t *cr, int is_held)
{
  cairo_rotate (cr, G_PI / 4);
  cairo_rectangle (cr, -0.11, -0.11, 0.22, 0.22);
  gk_shape_fill_and_stroke (cr, is_held ? GK_DANGER : GK_GOLD, 1, GK_INK, 1, 0.05);
}

/* The jewel is in @hand, or rolls from there to the floor while the boss rests. */
static void
paint_jewel (const ThiefScene *scene, GkPoint hand, double alpha)
{
  const Thief *game = scene->game;
  const GkEntry *jewel = gk_content_get (&thief_jewels, thief_get_theme_index (game->stage));
  const ThiefMove *rest = thief_move_get (THIEF_MOVE_REST);
  GkPoint spot = hand;

  if (thief_boss_get_move (game) == THIEF_MOVE_REST)
    spot = gk_point_mix (hand, thief_spot (game->boss.target),
                         fmin ((double) game->boss.tick / rest->wind_up_ticks, 1));
  if (thief_boss_has_dropped_jewel (game))
    {
      gk_paint_glow (scene->painter, GK_GOLD, 1.9, spot, 0.6 + 0.15 * sin (scene->frame->time * 8));
      gk_paint_dial (scene->painter, GK_GOLD, 1, spot,
                     (double) (rest->ticks - game->boss.tick) / (rest->ticks - rest->wind_up_ticks),
                     1);
    }
  gk_paint_sprite (scene->painter, jewel->sprite, JEWEL_SIZE, spot, alpha);
}

void
thief_boss_paint (const ThiefScene *scene)
{
  const Thief *game = scene->game;
  const ThiefBoss *boss = &game->boss;
  GkPoint centre = thief_spot (boss->at);
  const ThiefMove *move;
  GkActor actor;
  int flown;

  if (game->intermission_ticks > 0 && thief_get_stage_role (game->stage) == THIEF_STAGE_VAULT)
    paint_trophy (scene);
  if (boss->grip == 0)
    return;
  move = thief_move_get (thief_boss_get_move (game));
  flown = boss->tick - move->wind_up_ticks;
  actor = (GkActor) {
    gk_content_get (&thief_bosses, thief_get_theme_index (game->stage))->sprite,
    BOSS_SIZE,
    gk_point_add (centre, 0, BOSS_SIZE * GK_FEET_DEPTH),
    .faces_left = thief_boss_get_move (game) == THIEF_MOVE_CHASE ? game->at.x < boss->at.x
                                                                 : boss->target.x <= boss->from.x,
    .alpha = boss->is_dazed ? fmin (0.4 + game->tick / ENTRY_FADE_TICKS, 0.85) : 1,
  };
  actor.sprite.frame = choose_pose (game);
  if (flown > 0 && flown < move->flying_ticks)
    actor.hop = LEAP_HEIGHT * sin (G_PI * flown / move->flying_ticks);
  gk_paint_actor (scene->painter, &actor);
  for (int i = 0; i < THIEF_FULL_GRIP; i++)
    gk_paint_drawing (scene->painter, draw_pip, i < boss->grip, 0.4,
                      gk_point_add (actor.feet, (i - 1) * PIP_SPACING, 0.35), actor.alpha);
  paint_jewel (scene,
               gk_point_add (centre, actor.faces_left ? -HAND_X : HAND_X, HAND_Y - actor.hop),
               actor.alpha);
}
