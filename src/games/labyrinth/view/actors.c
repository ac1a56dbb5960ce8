#include "games/labyrinth/view/actors.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/view/darkness.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

#define KEEPER_SIZE 2.1
#define SIGN_SIZE 0.72
#define HURT_TICKS 24
#define VANISH_TICKS 24
#define EYES_CELLS 12.0
#define FRIGHT_TINT 0x8cb4ff
#define LOOT_SIZE 0.72

/* At the hero's speed, two strides per cell would animate too fast to see. */
#define STRIDES_PER_CELL 1.5

/* The frames of the "labyrinth/signs" sheet, which are shown over enemies' heads. */
typedef enum
{
  NO_SIGN = -1,
  SIGN_ALARM,
  SIGN_PUZZLED,
  SIGN_ASLEEP,
  SIGN_DIZZY,
  SIGN_EYES,
} Sign;

static double
get_size (const LabEnemyKind *kind)
{
  return kind->stalks ? KEEPER_SIZE : LAB_ACTOR_SIZE;
}

void
lab_actors_prepare (GkBackground *background, const LabMaze *maze, const GkEntry *character)
{
  gk_background_preload (background, character->sprite.sheet, LAB_ACTOR_SIZE);
  gk_background_preload (background, "labyrinth/signs", SIGN_SIZE);
  gk_background_preload (background, "labyrinth/icons", LAB_ICON_SIZE);
  for (int i = 0; i < maze->n_enemies; i++)
    {
      const LabEnemyKind *kind = lab_enemy_kind (maze->placements[i].kind);

      gk_background_preload (background, kind->entry.sprite.sheet, get_size (kind));
      for (int j = 0; j < maze->n_pickups && kind->steals; j++)
        gk_background_preload (
          background, gk_content_get (&lab_items, maze->pickups[j].item)->sprite.sheet, LOOT_SIZE);
      if (kind->hunt_ticks > 0 || kind->stalks)
        gk_background_preload (background, kind->entry.sprite.sheet, LAB_BADGE_FIGURE_SIZE);
    }
}

/* The running animation depends on position and not on time, so it suits any speed. */
static GkActor
pose_figure (const LabFigure *figure, const char *sheet, GkDirection heading)
{
  double strides = (figure->spot.x + figure->spot.y) * STRIDES_PER_CELL;
  GkActor actor = { { sheet },
                    LAB_ACTOR_SIZE,
                    gk_point_add (figure->spot, 0, LAB_FEET_DROP),
                    .faces_left = figure->faces_left,
                    .alpha = 1 };

  if (figure->moving)
    {
      actor.sprite.frame = (heading == GK_UP ? GK_POSE_RUN_AWAY : GK_POSE_RUN) + (int) strides % 2;
      actor.hop = 0.06 * fabs (sin (strides * G_PI));
    }
  return actor;
}

static void
paint_hero (const LabScene *scene)
{
  const Labyrinth *game = scene->game;
  const LabWorld *world = &game->world;
  double time = scene->frame->time;
  GkActor hero = pose_figure (&scene->hero, scene->character->sprite.sheet, world->hero.heading);

  hero.leans = scene->hero.moving && gk_direction_dx (world->hero.heading) != 0;
  if (game->phase == LAB_CLEARED || game->phase == LAB_WON)
    {
      hero.sprite.frame = GK_POSE_RUN_AWAY + game->summary_ticks / 6 % 2;
      hero.alpha = fmax (1 - (double) game->summary_ticks / VANISH_TICKS, 0);
    }
  else if (world->safe_ticks > LAB_SAFE_TICKS - HURT_TICKS)
    hero.sprite.frame = GK_POSE_HURT;
  else if (world->safe_ticks > 0)
    hero.alpha =
      0.62 + 0.22 * scene->frame->accessibility.animated * cos (world->safe_ticks * 2 * G_PI / 24);
  else if (!scene->hero.moving && fmod (time, 3.4) > 3.25)
    hero.sprite.frame = GK_POSE_BLINK;

  gk_paint_glow (scene->painter, GK_ACCENT, 1.05, gk_point_add (hero.feet, 0, -0.3),
                 0.34 * hero.alpha);
  gk_paint_player_ring (scene->painter, hero.feet, 0.85 * hero.alpha);
  gk_paint_actor (scene->painter, &hero);
}

static Sign
choose_sign (const Labyrinth *game, int index)
{
  const LabEnemyKind *kind = lab_enemy_kind (game->maze->placements[index].kind);
  const LabEnemy *enemy = &game->world.enemies[index];

  if (enemy->state == LAB_WARNING || enemy->state == LAB_HUNTING)
    return enemy->lured || kind->steals ? SIGN_PUZZLED : SIGN_ALARM;
  if (enemy->state == LAB_STUNNED ||
      (enemy->state == LAB_RESTING && kind->telegraph == LAB_TELEGRAPH_LANE))
    return SIGN_DIZZY;
  return lab_enemy_is_asleep (&game->world, game->maze, index) ? SIGN_ASLEEP : NO_SIGN;
}

static void
paint_sign (const LabScene *scene, Sign sign, GkPoint centre, double alpha)
{
  gk_paint_sprite (scene->painter, (GkSprite) { "labyrinth/signs", sign }, SIGN_SIZE, centre,
                   alpha);
}

/* A caught enemy fades in on its home cell, in a ring that closes. */
static void
paint_return (const LabScene *scene, const LabEnemy *enemy, GkActor *actor)
{
  double left = (double) enemy->timer / LAB_ENDING_TICKS;

  if (left >= 1)
    return;
  actor->alpha *= 0.5 * (1 - left) + 0.1;
  gk_paint_floor_ring (scene->painter, GK_DANGER, 0.5 + 0.7 * left, actor->feet, 1);
  gk_paint_actor (scene->painter, actor);
}

/* The sweat drops and the ring that runs out tell of the fright without its colour. */
static void
paint_flight (const LabScene *scene, const LabEnemy *enemy, GkActor *actor)
{
  GkPoint head = gk_point_add (actor->feet, 0, -1.35 - actor->hop);
  gboolean is_ending = enemy->timer < LAB_ENDING_TICKS;
  gboolean flashes =
    is_ending && (!scene->frame->accessibility.animated || enemy->timer / 15 % 2 == 0);

  actor->alpha = fmax (actor->alpha, 0.8);
  actor->tint = enemy->loot > 0 || flashes ? 0 : FRIGHT_TINT;
  gk_paint_actor (scene->painter, actor);
  if (enemy->loot > 0)
    gk_paint_sprite (
      scene->painter,
      gk_content_get (&lab_items, scene->game->maze->pickups[enemy->loot - 1].item)->sprite,
      LOOT_SIZE, head, 1);
  else
    gk_paint_sprite (scene->painter, (GkSprite) { "labyrinth/icons", LAB_ICON_FRIGHT },
                     LAB_ICON_SIZE, head, 1);
  if (is_ending)
    gk_paint_dial (scene->painter, GK_DANGER, 0.4, head, (double) enemy->timer / LAB_ENDING_TICKS,
                   1);
}

static void
pose_enemy (const LabScene *scene, int index, Sign sign, GkActor *actor)
{
  const LabEnemyKind *kind = lab_enemy_kind (scene->game->maze->placements[index].kind);
  const LabEnemy *enemy = &scene->game->world.enemies[index];

  actor->leans = enemy->state == LAB_HUNTING && gk_direction_dx (enemy->mover.heading) != 0;
  if (enemy->state == LAB_WARNING)
    {
      actor->sprite.frame = GK_POSE_WARN;
      actor->hop = 0.1 * fabs (sin (enemy->timer * G_PI / 10));
    }
  else if (enemy->state == LAB_TURNING && kind->telegraph == LAB_TELEGRAPH_LANTERN)
    actor->sprite.frame = GK_POSE_WARN;
  else if ((enemy->state == LAB_RESTING && (!kind->stalks || sign == SIGN_DIZZY)) ||
           enemy->state == LAB_STUNNED || sign == SIGN_ASLEEP)
    actor->sprite.frame = GK_POSE_REST;
  else if (!scene->enemies[index].moving)
    actor->hop = 0.02 + 0.02 * sin ((scene->frame->time + index) * 3);
}

static void
paint_enemy (const LabScene *scene, int index)
{
  const LabEnemyKind *kind = lab_enemy_kind (scene->game->maze->placements[index].kind);
  const LabEnemy *enemy = &scene->game->world.enemies[index];
  const LabFigure *figure = &scene->enemies[index];
  double time = scene->frame->time + index;
  double distance =
    hypot (figure->spot.x - scene->hero.spot.x, figure->spot.y - scene->hero.spot.y);
  Sign sign = choose_sign (scene->game, index);
  GkActor actor = pose_figure (figure, kind->entry.sprite.sheet, enemy->mover.heading);

  actor.size = get_size (kind);
  actor.alpha = lab_darkness_get_light (scene, figure->spot);
  if (enemy->state == LAB_AWAY)
    paint_return (scene, enemy, &actor);
  else if (enemy->state == LAB_FLEEING)
    paint_flight (scene, enemy, &actor);
  if (enemy->state == LAB_FLEEING || !lab_enemy_is_present (enemy))
    return;
  /* A keeper is never more than half hidden by the dark. */
  actor.alpha = fmax (actor.alpha, kind->stalks ? 0.45 : 0);
  pose_enemy (scene, index, sign, &actor);
  gk_paint_actor (scene->painter, &actor);
  if (actor.alpha < 1 && !kind->stalks)
    paint_sign (scene, sign == SIGN_ASLEEP ? SIGN_ASLEEP : SIGN_EYES,
                gk_point_add (figure->spot, 0, -0.4),
                (1 - actor.alpha) * CLAMP (EYES_CELLS - distance, 0, 1));

  if (sign == SIGN_ASLEEP)
    paint_sign (scene, sign, gk_point_add (figure->spot, 0.4, -0.66 + 0.06 * sin (time * 2)),
                actor.alpha);
  else if (sign != NO_SIGN)
    paint_sign (scene, sign, gk_point_add (figure->spot, 0, 0.16 - actor.size - actor.hop),
                enemy->state == LAB_HUNTING ? 0.8 : 1);
}

typedef struct
{
  double depth;
  int enemy; /* -1 for the hero */
} Layer;

static int
compare_layers (const void *a, const void *b)
{
  const Layer *first = a;
  const Layer *second = b;

  if (first->depth != second->depth)
    return first->depth < second->depth ? -1 : 1;
  return second->enemy - first->enemy;
}

void
lab_actors_paint (const LabScene *scene)
{
  Layer layers[LAB_MAX_ENEMIES + 1] = { { scene->hero.spot.y, -1 } };
  int n_enemies = scene->game->maze->n_enemies;

  for (int i = 0; i < n_enemies; i++)
    layers[i + 1] = (Layer) { scene->enemies[i].spot.y, i };
  /* A keeper is large enough to hide the hero, so it goes behind. */
  if (scene->game->maze->goal >= LAB_GOAL_KEEPER)
    layers[1].depth = -1;
  qsort (layers, n_enemies + 1, sizeof *layers, compare_layers);

  for (int i = 0; i <= n_enemies; i++)
    if (layers[i].enemy < 0)
      paint_hero (scene);
    else
      paint_enemy (scene, layers[i].enemy);
}
