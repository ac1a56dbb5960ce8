#include "games/labyrinth/view/actors.h"

#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/view/darkness.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

#define ACTOR_SIZE 1.36
#define SIGN_SIZE 0.72
#define HURT_TICKS 24
#define VANISH_TICKS 24
#define EYES_CELLS 9.0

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

void
lab_actors_prepare (GkBackground *background, const LabMaze *maze, const GkEntry *character)
{
  gk_background_preload (background, character->sprite.sheet, ACTOR_SIZE);
  gk_background_preload (background, "labyrinth/signs", SIGN_SIZE);
  for (int i = 0; i < maze->n_enemies; i++)
    gk_background_preload (
      background, lab_enemy_kind (maze->placements[i].kind)->entry.sprite.sheet, ACTOR_SIZE);
}

/* The running animation depends on position and not on time, so it suits any speed. */
static GkActor
pose_figure (const LabFigure *figure, const char *sheet, GkDirection heading)
{
  double strides = (figure->spot.x + figure->spot.y) * STRIDES_PER_CELL;
  GkActor actor = { { sheet },
                    ACTOR_SIZE,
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
choose_sign (const LabEnemyKind *kind, const LabEnemy *enemy, const LabFigure *figure)
{
  if (enemy->state == LAB_WARNING || enemy->state == LAB_HUNTING)
    return enemy->lured ? SIGN_PUZZLED : SIGN_ALARM;
  if (enemy->state == LAB_RESTING && kind->telegraph == LAB_TELEGRAPH_LANE)
    return SIGN_DIZZY;
  return kind->sleeps && enemy->state == LAB_CALM && !figure->moving ? SIGN_ASLEEP : NO_SIGN;
}

static void
paint_sign (const LabScene *scene, Sign sign, GkPoint centre, double alpha)
{
  gk_paint_sprite (scene->painter, (GkSprite) { "labyrinth/signs", sign }, SIGN_SIZE, centre,
                   alpha);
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
  Sign sign = choose_sign (kind, enemy, figure);
  GkActor actor = pose_figure (figure, kind->entry.sprite.sheet, enemy->mover.heading);

  actor.alpha = lab_darkness_get_light (scene, figure->spot);
  actor.leans = enemy->state == LAB_HUNTING && gk_direction_dx (enemy->mover.heading) != 0;
  if (enemy->state == LAB_WARNING)
    {
      actor.sprite.frame = GK_POSE_WARN;
      actor.hop = 0.1 * fabs (sin (enemy->timer * G_PI / 10));
    }
  else if (enemy->state == LAB_TURNING && kind->telegraph == LAB_TELEGRAPH_LANTERN)
    actor.sprite.frame = GK_POSE_WARN;
  else if (enemy->state == LAB_RESTING || sign == SIGN_ASLEEP)
    actor.sprite.frame = GK_POSE_REST;
  else if (!figure->moving)
    actor.hop = 0.02 + 0.02 * sin (time * 3);

  gk_paint_actor (scene->painter, &actor);
  if (actor.alpha < 1)
    paint_sign (scene, sign == SIGN_ASLEEP ? SIGN_ASLEEP : SIGN_EYES,
                gk_point_add (figure->spot, 0, -0.4),
                (1 - actor.alpha) * CLAMP (EYES_CELLS - distance, 0, 1));

  if (sign == SIGN_ASLEEP)
    paint_sign (scene, sign, gk_point_add (figure->spot, 0.4, -0.66 + 0.06 * sin (time * 2)),
                actor.alpha);
  else if (sign != NO_SIGN)
    paint_sign (scene, sign, gk_point_add (figure->spot, 0, -1.2 - actor.hop),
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
  qsort (layers, n_enemies + 1, sizeof *layers, compare_layers);

  for (int i = 0; i <= n_enemies; i++)
    if (layers[i].enemy < 0)
      paint_hero (scene);
    else
      paint_enemy (scene, layers[i].enemy);
}
