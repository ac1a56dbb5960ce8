#include "games/dungeon/rules/chase.h"

#include "games/dungeon/rules/conditions.h"
#include "games/dungeon/rules/strength.h"

#include <string.h>

/* The longest way round that a monster takes, beyond its distance as the crow flies. */
#define DETOUR_STEPS 10
#define MAX_CHASE_STEPS 24
#define NOT_REACHED G_MAXUINT8

gboolean
dun_monster_avoids (const Dungeon *game, const DunActor *monster, int cell)
{
  return dun_would_spring (monster, game->tiles[cell]) ||
         (game->fire[cell] > 0 && !dun_is_fireproof (game, monster));
}

/* Fills @steps outwards from @goal, and returns whether @cell is reached within @limit. With a
 * @monster, the search goes only where that is able and willing to step now. Unlike
 * dun_measure_walk() it stops early, because it runs for each monster on each turn. */
static gboolean
search (const Dungeon *game, const DunActor *monster, int cell, int goal, int limit, guint8 *steps)
{
  gint16 queue[DUN_N_CELLS];
  int length = 0;

  memset (steps, NOT_REACHED, DUN_N_CELLS);
  steps[goal] = 0;
  queue[length++] = (gint16) goal;
  for (int i = 0; i < length; i++)
    for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
      {
        int next = dun_beside (queue[i], way);

        if (steps[next] != NOT_REACHED || dun_tile_at (game, next)->blocks ||
            steps[queue[i]] + 1 + dun_distance (next, cell) > limit)
          continue;
        if (next == cell)
          {
            steps[next] = steps[queue[i]] + 1;
            return TRUE;
          }
        if (monster != NULL &&
            (!dun_is_free (game, next) || dun_monster_avoids (game, monster, next)))
          continue;
        steps[next] = steps[queue[i]] + 1;
        queue[length++] = (gint16) next;
      }
  return FALSE;
}

gboolean
dun_is_within_walk (const Dungeon *game, int cell, int goal, int steps)
{
  guint8 distances[DUN_N_CELLS];

  return cell == goal || search (game, NULL, cell, goal, steps, distances);
}

static gboolean
would_die_on (const Dungeon *game, const DunActor *monster, int cell)
{
  return game->tiles[cell] == DUN_SPIKES && !dun_has (monster, DUN_FLIES) &&
         monster->hp <= dun_get_spike_damage (game, monster);
}

int
dun_find_step_towards (const Dungeon *game, const DunActor *monster, int goal)
{
  int from = monster->cell;
  int distance = dun_distance (from, goal);
  GkDirection first = dun_direction_to (from, goal);
  guint8 steps[DUN_N_CELLS];

  if (!search (game, monster, from, goal, distance, steps) &&
      !search (game, monster, from, goal, MIN (distance + DETOUR_STEPS, MAX_CHASE_STEPS), steps) &&
      !search (game, NULL, from, goal, MAX_CHASE_STEPS, steps))
    return GK_NO_CELL;
  for (int turn = 0; turn < 4; turn++)
    {
      int cell = dun_beside (from, gk_direction_turn (first, turn));

      if (steps[cell] < steps[from] && dun_is_free (game, cell) &&
          !would_die_on (game, monster, cell))
        return cell;
    }
  return GK_NO_CELL;
}

int
dun_find_step_away (const Dungeon *game, const DunActor *monster, int cell)
{
  GkDirection first = dun_direction_to (cell, monster->cell);

  for (int turn = 0; turn < 4; turn++)
    {
      int next = dun_beside (monster->cell, gk_direction_turn (first, turn));

      if (dun_distance (next, cell) > dun_distance (monster->cell, cell) &&
          dun_is_free (game, next) && !dun_monster_avoids (game, monster, next))
        return next;
    }
  return GK_NO_CELL;
}
