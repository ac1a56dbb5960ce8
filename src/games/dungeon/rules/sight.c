#include "games/dungeon/rules/sight.h"

#include "games/dungeon/rules/threats.h"

#include <string.h>

#define SENSE_STEPS 8
/* A monster that is after the heroes is heard from as far as it could attack after their next step.
 */
#define HEARING_STEPS 6

static void
reveal (Dungeon *game, int cell)
{
  game->visible[cell] = TRUE;
  game->known[cell] = game->tiles[cell];
}

static gboolean
is_solid (const Dungeon *game, int cell)
{
  return dun_tile_at (game, cell)->blocks && dun_tile_at (game, cell)->opaque;
}

/* Lines of sight along a wall miss parts of it, so also reveal the walls just behind a visible
 * cell. */
static void
reveal_walls_behind (Dungeon *game, int cell, int eye)
{
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      {
        int wall = cell + dun_cell (dx, dy);

        if (dx * (dun_x (cell) - dun_x (eye)) >= 0 && dy * (dun_y (cell) - dun_y (eye)) >= 0 &&
            is_solid (game, wall))
          reveal (game, wall);
      }
}

static void
look_from (Dungeon *game, int eye)
{
  for (int y = MAX (dun_y (eye) - DUN_SIGHT_RADIUS, 0);
       y <= MIN (dun_y (eye) + DUN_SIGHT_RADIUS, DUN_HEIGHT - 1); y++)
    for (int x = MAX (dun_x (eye) - DUN_SIGHT_RADIUS, 0);
         x <= MIN (dun_x (eye) + DUN_SIGHT_RADIUS, DUN_WIDTH - 1); x++)
      if (dun_in_sight (game->tiles, eye, dun_cell (x, y)))
        {
          reveal (game, dun_cell (x, y));
          if (!dun_tile_at (game, dun_cell (x, y))->opaque)
            reveal_walls_behind (game, dun_cell (x, y), eye);
        }
}

/* The ground at the edge of a shadow is guessed, with the walls beside it. Otherwise exploring
 * would walk round every pillar. */
static void
guess_beside (Dungeon *game, int cell)
{
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    {
      int next = dun_beside (cell, way);

      if (game->known[next] != DUN_UNKNOWN)
        continue;
      game->known[next] = game->tiles[next];
      for (GkDirection side = GK_UP; side <= GK_LEFT && !is_solid (game, next); side++)
        if (is_solid (game, dun_beside (next, side)))
          game->known[dun_beside (next, side)] = game->tiles[dun_beside (next, side)];
    }
}

static gboolean
lies_still (const DunActor *monster)
{
  return dun_is_lurking (monster) || monster->is_dormant || dun_has (monster, DUN_ROOTED);
}

void
dun_update_sight (Dungeon *game)
{
  memset (game->visible, 0, sizeof game->visible);
  for (int i = 0; i < game->n_heroes; i++)
    if (dun_is_active (&game->heroes[i]) || (i == GK_HOST && dun_count_active (game) == 0) ||
        game->outcome == GK_LOST)
      look_from (game, game->heroes[i].body.cell);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->visible[cell] && !dun_tile_at (game, cell)->opaque)
      guess_beside (game, cell);
  for (int i = 0; i < game->n_loot; i++)
    game->loot[i].seen |= game->known[game->loot[i].cell] != DUN_UNKNOWN;
  for (DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters; monster++)
    monster->was_seen = lies_still (monster) && dun_is_shown (game, monster);
}

DunPerception
dun_perceive (const Dungeon *game, const DunActor *monster)
{
  if (monster->hp <= 0)
    return DUN_UNNOTICED;
  if (game->visible[monster->cell])
    return DUN_SEEN;
  for (const DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    {
      int steps = dun_distance (hero->body.cell, monster->cell);

      if (dun_is_active (hero) && monster->alert_turns > 0 && steps <= HEARING_STEPS)
        return DUN_HEARD;
      if (dun_is_active (hero) && dun_has_talent (&hero->body, DUN_SENSES) && steps <= SENSE_STEPS)
        return DUN_SENSED;
    }
  /* So that no marked attack ever lands unannounced. */
  if (monster->aim != 0 && game->visible[monster->aim])
    return DUN_HEARD;
  return monster->was_seen && lies_still (monster) ? DUN_REMEMBERED : DUN_UNNOTICED;
}

gboolean
dun_is_shown (const Dungeon *game, const DunActor *monster)
{
  return dun_perceive (game, monster) != DUN_UNNOTICED;
}

const DunActor *
dun_find_shown (const Dungeon *game, int cell)
{
  const DunActor *actor = dun_actor_at (game, cell);

  return actor != NULL && (actor->kind == DUN_HERO || dun_is_shown (game, actor)) ? actor : NULL;
}

gboolean
dun_are_bones_shown (const Dungeon *game, const DunActor *monster)
{
  return monster->rise_turns > 0 && game->visible[monster->cell];
}

const DunActor *
dun_find_bones (const Dungeon *game, int cell)
{
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (monster->cell == cell && dun_are_bones_shown (game, monster))
      return monster;
  return NULL;
}
