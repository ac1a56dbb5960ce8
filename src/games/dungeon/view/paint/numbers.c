#include "games/dungeon/view/paint/numbers.h"

#include "games/dungeon/rules/preview.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/view/paint/look.h"
#include "games/dungeon/view/paint/sheets.h"

/* A hit on a hero is big if it takes one in this many of their hit points. */
#define BIG_SHARE 5
#define HEAL_COLOUR 0x6cf0a0
#define HERO_HURT_COLOUR 0xff5577
#define NUMBER_SIZE 0.5
#define BIG_NUMBER_SIZE 0.68
/* A text that is added this far below a point is level with it halfway through its rise. */
#define RISE_CELLS 0.95

/* What it costs for a number to take a cell. */
enum
{
  NEAR_OTHER_FIGURE = 1,
  MEETS_SIGN,
  COVERS_NUMBER,
  COVERS_MONSTER,
  COVERS_HERO,
};

static gboolean
is_above_guardian (const Dungeon *game, int cell, int rows)
{
  const DunActor *below = dun_find_shown (game, cell + dun_cell (0, rows));

  return below != NULL && dun_has (below, DUN_GUARDS);
}

static gboolean
has_monster (const Dungeon *game, int cell)
{
  const DunActor *actor = dun_find_shown (game, cell);

  return actor != NULL && actor->kind != DUN_HERO;
}

/* An intent goes above its monster, or else to its right. */
static gboolean
may_have_intent (const Dungeon *game, int cell)
{
  int left = dun_beside (cell, GK_LEFT);

  return has_monster (game, dun_beside (cell, GK_DOWN)) || is_above_guardian (game, cell, 2) ||
         (has_monster (game, left) && dun_find_shown (game, dun_beside (left, GK_UP)) != NULL);
}

/* Whether an intent, the cost of a step or the damage of a danger is likely to be on @cell. */
static gboolean
may_have_sign (const DunViewpoint *view, int cell)
{
  return may_have_intent (view->game, cell) || dun_distance (cell, view->hero->body.cell) == 1 ||
         dun_get_danger (view->game, view->hero, cell).kind != DUN_SAFE;
}

static int
rate_cell (const DunViewpoint *view, const DunActor *owner, const guint8 *has_number, int cell)
{
  const DunActor *covered = dun_find_shown (view->game, cell);

  if (covered != NULL)
    return covered->kind == DUN_HERO ? COVERS_HERO : COVERS_MONSTER;
  if (is_above_guardian (view->game, cell, 1))
    return COVERS_MONSTER;
  if (has_number[cell])
    return COVERS_NUMBER;
  if (may_have_sign (view, cell))
    return MEETS_SIGN;
  /* It could be taken for that figure's number. */
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    {
      const DunActor *other = dun_find_shown (view->game, dun_beside (cell, way));

      if (other != NULL && other != owner)
        return NEAR_OTHER_FIGURE;
    }
  return 0;
}

static GkPoint
place_number (const DunViewpoint *view, const DunActor *owner, guint8 *has_number)
{
  static const struct
  {
    int dx, dy;
  } places[] = { { 1, 0 },   { -1, 0 }, { 0, -1 }, { 1, -1 },
                 { -1, -1 }, { 0, 1 },  { 1, 1 },  { -1, 1 } };
  int best = owner->cell, least = G_MAXINT;

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      int cell = dun_cell (dun_x (owner->cell) + places[i].dx, dun_y (owner->cell) + places[i].dy);
      int cost = dun_is_inside (cell) ? rate_cell (view, owner, has_number, cell) : COVERS_NUMBER;

      if (cost >= least)
        continue;
      best = cell;
      least = cost;
    }
  has_number[best] = TRUE;
  return gk_point_add (dun_cell_centre (best), 0, RISE_CELLS);
}

/* On a monster, a big hit is one that no plain blow could deal. */
static gboolean
is_big_hit (const DunViewpoint *view, const DunActor *actor, int damage)
{
  return actor->kind == DUN_HERO ? BIG_SHARE * damage >= actor->powers.hp
                                 : damage > dun_get_attack (view->game, &view->hero->body);
}

static void
add_damage (GkEffects *effects,
            const DunViewpoint *view,
            const DunActor *actor,
            int damage,
            GkPoint spot)
{
  gboolean is_big = is_big_hit (view, actor, damage);
  GkColour colour = is_big ? GK_GOLD : GK_TEXT;

  if (is_big && actor->kind == DUN_HERO)
    gk_effects_add_blow (effects, dun_cell_centre (actor->cell));
  else if (is_big)
    {
      gk_effects_add_flash (effects, gk_content_get (&dun_mishaps, DUN_COLLISION)->sprite,
                            DUN_CELL_SIZE, dun_cell_centre (actor->cell));
      gk_effects_shake (effects);
    }
  gk_effects_add_text (effects, spot, actor->kind == DUN_HERO ? HERO_HURT_COLOUR : colour,
                       is_big ? BIG_NUMBER_SIZE : NUMBER_SIZE, "−%d", damage);
}

void
dun_numbers_add (GkEffects *effects,
                 const DunViewpoint *view,
                 const DunActor *actor,
                 DunChanges changes,
                 guint8 *has_number)
{
  if (changes.damage > 0)
    add_damage (effects, view, actor, changes.damage, place_number (view, actor, has_number));
  else if (changes.is_cracked)
    gk_effects_add_text (effects, place_number (view, actor, has_number), DUN_STEEL_COLOUR,
                         NUMBER_SIZE, "0");
  if (changes.healing > 0)
    gk_effects_add_text (effects, place_number (view, actor, has_number), HEAL_COLOUR, NUMBER_SIZE,
                         "+%d", changes.healing);
}
