#include "games/dungeon/rules/shove.h"

#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/damage.h"
#include "games/dungeon/rules/fire.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/rules/tile-effects.h"

#define BRAZIER_TURNS 3
/* These include the turn in which the monster is exposed. */
#define OVERTURNED_TURNS 4
#define OFF_BALANCE_TURNS 3

gboolean
dun_can_be_moved (const DunActor *actor)
{
  return !dun_has (actor, DUN_STEADY) && !dun_has (actor, DUN_ROOTED);
}

void
dun_overturn (Dungeon *game, DunActor *monster)
{
  if (dun_has (monster, DUN_SHELLED))
    dun_afflict (game, monster, DUN_EXPOSED, OVERTURNED_TURNS);
}

static void
take_impact (Dungeon *game, DunActor *actor)
{
  gboolean doubled = actor->kind == DUN_HERO ? dun_has_hardship (game, DUN_SHARP_EDGES)
                                             : dun_party_has (game, DUN_CRUSHER);

  dun_hurt (game, actor, dun_get_impact (game) * (doubled ? 2 : 1),
            gk_content_get (&dun_mishaps, DUN_COLLISION));
}

static gboolean
falls_into (const Dungeon *game, const DunActor *actor, DunTile tile)
{
  return dun_tiles[tile].is_pit && actor->kind != DUN_HERO && dun_can_be_moved (actor) &&
         !dun_has (actor, DUN_FLIES) && !(tile == DUN_DEEP && dun_has (actor, DUN_SWIMS)) &&
         !(tile == DUN_LAVA && dun_is_fireproof (game, actor));
}

void
dun_collide (Dungeon *game, DunActor *actor, int cell)
{
  g_return_if_fail (dun_is_valid_cell (cell));

  DunActor *other = dun_actor_at (game, cell);

  if (falls_into (game, actor, game->tiles[cell]))
    {
      dun_emit_about (game, DUN_EVENT_FELL, actor, cell);
      dun_destroy (game, actor);
      return;
    }
  dun_emit_about (game, DUN_EVENT_COLLIDED, actor, cell);
  dun_light_keg (game, cell);
  if (game->tiles[cell] == DUN_BRAZIER)
    dun_afflict (game, actor, DUN_BURNING, BRAZIER_TURNS);
  if (actor->kind != DUN_HERO)
    dun_afflict (game, actor, DUN_STUNNED, 1);
  take_impact (game, actor);
  if (other != NULL && other != actor && !dun_is_thinking (game, other))
    take_impact (game, other);
}

/* Returns whether @actor can be moved. */
static gboolean
take_hold (Dungeon *game, DunActor *actor)
{
  if (actor->hp <= 0)
    return FALSE;
  if (actor->kind == DUN_HERO)
    return dun_can_be_moved (actor);
  dun_provoke (game, actor);
  actor->pursuit = 0;
  dun_overturn (game, actor);
  if (dun_can_be_moved (actor) && dun_party_has (game, DUN_UNBALANCES))
    dun_afflict (game, actor, DUN_EXPOSED, OFF_BALANCE_TURNS);
  if (!dun_can_be_moved (actor))
    take_impact (game, actor);
  return dun_can_be_moved (actor);
}

/* Returns whether @actor got to @cell. */
static gboolean
force_onto (Dungeon *game, DunActor *actor, int cell)
{
  if (!dun_is_free (game, cell))
    {
      dun_collide (game, actor, cell);
      return FALSE;
    }
  dun_emit_about (game, DUN_EVENT_SHOVED, actor, cell);
  if (game->tally != NULL && game->tally->acting < 0 && actor->kind != DUN_HERO)
    game->tally->shoved_to[actor - game->monsters] = cell;
  dun_enter_cell (game, actor, cell);
  if (game->fire[cell] > 0)
    dun_afflict (game, actor, DUN_BURNING, 2);
  return TRUE;
}

static void
slide (Dungeon *game, DunActor *actor, GkDirection way, int cells)
{
  while (cells-- > 0 && actor->hp > 0 && force_onto (game, actor, dun_beside (actor->cell, way)))
    ;
}

void
dun_shove (Dungeon *game, DunActor *actor, GkDirection way, int cells)
{
  if (way == GK_NOWHERE || !take_hold (game, actor))
    return;
  if (actor->kind == DUN_HERO)
    dun_emit_about (game, DUN_EVENT_KNOCKED, actor, 0);
  slide (game, actor, way, cells);
}

void
dun_drag (Dungeon *game, DunActor *actor, const DunActor *puller)
{
  if (!take_hold (game, actor))
    return;
  if (actor->kind == DUN_HERO)
    dun_emit_about (game, DUN_EVENT_DRAGGED, actor, puller->kind);
  slide (game, actor, dun_direction_to (actor->cell, puller->cell),
         dun_distance (actor->cell, puller->cell) - 1);
}

void
dun_toss (Dungeon *game, DunActor *monster, int cell)
{
  if (take_hold (game, monster))
    force_onto (game, monster, cell);
}
