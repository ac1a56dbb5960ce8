#include "games/dungeon/rules/route.h"

#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/trade.h"

#include <string.h>

#define MAX_ATTEMPTS 3

/* What a route keeps out of. */
typedef enum
{
  AVOID_HARM = 1 << 0,
  AVOID_WEBS = 1 << 1,
  AVOID_SHOTS = 1 << 2,      /* the lines of archers that are ready for the hero */
  AVOID_IDLE_LINES = 1 << 3, /* the lines of those that have yet to notice */
  AVOID_MONSTERS = 1 << 4,   /* a step into one would strike it */
  AVOID_HAZARDS = AVOID_HARM | AVOID_WEBS,
} Avoid;

/* A hero, and what they keep out of. */
typedef struct
{
  const DunHero *hero;
  Avoid avoid;
} Walker;

const DunActor *
dun_find_ambusher (const Dungeon *game, int cell)
{
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (dun_is_in_ambush (game, monster, cell) && dun_is_shown (game, monster))
      return monster;
  return NULL;
}

static gboolean
is_harmful (const Dungeon *game, const DunActor *hero, int cell)
{
  const DunActor *other;

  if ((dun_would_spring (hero, game->known[cell]) && game->known[cell] != DUN_WEB) ||
      game->known[cell] == DUN_SPRING || game->known[cell] == DUN_RUNE ||
      dun_find_ambusher (game, cell) != NULL)
    return TRUE;
  if (!game->visible[cell])
    return FALSE;
  other = dun_actor_at (game, cell);
  return (game->fire[cell] > 0 && !dun_has (hero, DUN_FIREPROOF)) || dun_is_decoy (game, cell) ||
         (other != NULL && other->kind != DUN_HERO && !dun_is_hostile (other));
}

gboolean
dun_is_ready_archer (const Dungeon *game, const DunActor *monster)
{
  return dun_has (monster, DUN_SHOOTS) && dun_is_hostile (monster) &&
         (monster->alert_turns > 0 || dun_has (monster, DUN_ROOTED)) &&
         dun_is_shown (game, monster);
}

static gboolean
is_in_avoided_line (const Dungeon *game, const DunActor *hero, int cell, Avoid avoid)
{
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (dun_has (monster, DUN_SHOOTS) && dun_is_hostile (monster) && dun_is_shown (game, monster) &&
        (avoid & (dun_is_ready_archer (game, monster) ? AVOID_SHOTS : AVOID_IDLE_LINES)) != 0 &&
        dun_has_line_of_fire (game, monster->cell, cell, hero))
      return TRUE;
  return FALSE;
}

static gboolean
shows_monster (const Dungeon *game, int cell)
{
  const DunActor *shown = dun_find_shown (game, cell);

  return shown != NULL && shown->kind != DUN_HERO;
}

static gboolean
is_avoided (const Dungeon *game, const DunActor *hero, int cell, Avoid avoid)
{
  return ((avoid & AVOID_HARM) != 0 && is_harmful (game, hero, cell)) ||
         ((avoid & AVOID_WEBS) != 0 && game->known[cell] == DUN_WEB &&
          dun_would_spring (hero, DUN_WEB) && !dun_has (hero, DUN_STEADY)) ||
         ((avoid & AVOID_MONSTERS) != 0 && shows_monster (game, cell)) ||
         ((avoid & (AVOID_SHOTS | AVOID_IDLE_LINES)) != 0 &&
          is_in_avoided_line (game, hero, cell, avoid));
}

gboolean
dun_is_hazard (const Dungeon *game, const DunActor *hero, int cell)
{
  return is_avoided (game, hero, cell, AVOID_HAZARDS);
}

static GkDirection
search (const Dungeon *game,
        const DunActor *hero,
        DunGoalFunc is_goal,
        gconstpointer data,
        Avoid avoid)
{
  guint8 first_step[DUN_N_CELLS] = { 0 };
  int queue[DUN_N_CELLS];
  int length = 0;

  queue[length++] = hero->cell;
  for (int edge = 0; edge < 4 * length; edge++)
    {
      GkDirection way = GK_UP + edge % 4;
      int from = queue[edge / 4];
      int cell = dun_beside (from, way);

      if (first_step[cell] != GK_NOWHERE || cell == hero->cell ||
          dun_tiles[game->known[cell]].blocks)
        continue;
      first_step[cell] = from == hero->cell ? way : first_step[from];
      if (is_goal (game, cell, data))
        return first_step[cell];
      if (!is_avoided (game, hero, cell, avoid))
        queue[length++] = cell;
    }
  return GK_NOWHERE;
}

GkDirection
dun_route_find (const Dungeon *game,
                const DunHero *hero,
                DunGoalFunc is_goal,
                gconstpointer data,
                gboolean allow_hazards)
{
  g_return_val_if_fail (is_goal != NULL, GK_NOWHERE);

  GkDirection way = search (game, &hero->body, is_goal, data, AVOID_HAZARDS);

  return way == GK_NOWHERE && allow_hazards ? search (game, &hero->body, is_goal, data, 0) : way;
}

static gboolean
is_cell (const Dungeon *game, int cell, gconstpointer goal)
{
  return cell == GPOINTER_TO_INT (goal);
}

GkDirection
dun_route_to (const Dungeon *game, const DunHero *hero, int cell, gboolean allow_hazards)
{
  g_return_val_if_fail (cell == GK_NO_CELL || dun_is_valid_cell (cell), GK_NOWHERE);

  if (cell == GK_NO_CELL || cell == hero->body.cell)
    return GK_NOWHERE;
  return dun_route_find (game, hero, is_cell, GINT_TO_POINTER (cell), allow_hazards);
}

gboolean
dun_is_to_decide (const Dungeon *game, const DunLoot *loot)
{
  return loot->is_bait || loot->price > 0 || game->known[loot->cell] == DUN_PEDESTAL;
}

/* An anvil, or an item not yet visited. @data is a Walker, here and below. */
static gboolean
is_to_collect (const Dungeon *game, int cell, gconstpointer data)
{
  const Walker *walker = data;
  const DunLoot *loot = dun_loot_at (game, cell);

  return (game->known[cell] == DUN_ANVIL ||
          (loot != NULL && loot->seen && !loot->passed_over && !dun_is_to_decide (game, loot) &&
           !dun_is_reserved (game, walker->hero, loot))) &&
         !is_avoided (game, &walker->hero->body, cell, walker->avoid);
}

static gboolean
is_beside_the_unknown (const Dungeon *game, int cell, gconstpointer data)
{
  const Walker *walker = data;

  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    if (game->known[dun_beside (cell, way)] == DUN_UNKNOWN)
      return !is_avoided (game, &walker->hero->body, cell, walker->avoid);
  return FALSE;
}

static GkDirection
explore (const Dungeon *game, const Walker *walker)
{
  GkDirection way = search (game, &walker->hero->body, is_to_collect, walker, walker->avoid);

  return way != GK_NOWHERE
           ? way
           : search (game, &walker->hero->body, is_beside_the_unknown, walker, walker->avoid);
}

GkDirection
dun_route_explore (const Dungeon *game, const DunHero *hero, gboolean allow_hazards)
{
  Walker walker = { hero, AVOID_HAZARDS };
  GkDirection way = explore (game, &walker);

  return way == GK_NOWHERE && allow_hazards
           ? search (game, &hero->body, is_beside_the_unknown, &walker, 0)
           : way;
}

/* Whether a monster that is seen or heard could come and find a hero who is stuck in a web. */
static gboolean
is_anything_coming (const Dungeon *game)
{
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (monster->alert_turns > 0 && !dun_has (monster, DUN_ROOTED) && !dun_is_fleeing (monster) &&
        dun_is_shown (game, monster))
      return TRUE;
  return FALSE;
}

/* Lists what travel avoids, from the most careful attempt to the least, and returns their number. A
 * hero who is hunted, or in a line already, goes one step at a time and sees what each costs, so
 * they may cross any line. */
static int
list_attempts (const Dungeon *game, const DunHero *hero, Avoid attempts[MAX_ATTEMPTS])
{
  int count = 0;

  attempts[count++] = AVOID_HAZARDS | AVOID_MONSTERS | AVOID_SHOTS | AVOID_IDLE_LINES;
  attempts[count++] = AVOID_HAZARDS | AVOID_MONSTERS | AVOID_SHOTS;
  if (dun_is_hunted (game, hero) || is_avoided (game, &hero->body, hero->body.cell, AVOID_SHOTS))
    attempts[count++] = AVOID_HAZARDS;
  else if (!is_anything_coming (game))
    attempts[count++] = AVOID_HARM | AVOID_MONSTERS | AVOID_SHOTS;
  return count;
}

GkDirection
dun_travel_to (const Dungeon *game, const DunHero *hero, int cell)
{
  g_return_val_if_fail (cell == GK_NO_CELL || dun_is_valid_cell (cell), GK_NOWHERE);

  Avoid attempts[MAX_ATTEMPTS];
  int count = list_attempts (game, hero, attempts);
  GkDirection way = GK_NOWHERE;

  for (int i = 0; i < count && way == GK_NOWHERE; i++)
    way = search (game, &hero->body, is_cell, GINT_TO_POINTER (cell), attempts[i]);
  return way;
}

GkDirection
dun_travel_explore (const Dungeon *game, const DunHero *hero)
{
  Avoid attempts[MAX_ATTEMPTS];
  int count = list_attempts (game, hero, attempts);
  GkDirection way = GK_NOWHERE;

  for (int i = 0; i < count && way == GK_NOWHERE; i++)
    way = explore (game, &(Walker) { hero, attempts[i] });
  return way;
}

int
dun_find_known (const Dungeon *game, DunTile tile)
{
  const guint8 *found = memchr (game->known, (int) tile, sizeof game->known);

  return found != NULL ? (int) (found - game->known) : GK_NO_CELL;
}

gboolean
dun_would_swap_back (const Dungeon *game, const DunHero *hero, GkDirection way)
{
  return hero->displaced && dun_get_friend_beside (game, hero, way) != NULL;
}

/* A monster that only the friend can see is not a threat to @hero. */
static gboolean
is_threat (const Dungeon *game, const DunHero *hero, const DunActor *monster)
{
  return monster->hp > 0 && game->visible[monster->cell] && dun_is_hostile (monster) &&
         (game->n_heroes == 1 || dun_in_sight (game->tiles, hero->body.cell, monster->cell));
}

const DunActor *
dun_find_threat (const Dungeon *game, const DunHero *hero)
{
  const DunActor *nearest = NULL;

  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (is_threat (game, hero, monster) &&
        (nearest == NULL || dun_distance (hero->body.cell, monster->cell) <
                              dun_distance (hero->body.cell, nearest->cell)))
      nearest = monster;
  return nearest;
}

static gboolean
can_get_at (const Dungeon *game, const DunActor *monster, const DunHero *hero)
{
  return !dun_has (monster, DUN_ROOTED) || (monster->powers.traits & DUN_HEAVY_TRAITS) != 0 ||
         dun_has_line_of_fire (game, monster->cell, hero->body.cell, NULL);
}

gboolean
dun_is_hunted (const Dungeon *game, const DunHero *hero)
{
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (is_threat (game, hero, monster) && monster->alert_turns > 0 && !dun_is_fleeing (monster) &&
        can_get_at (game, monster, hero))
      return TRUE;
  return FALSE;
}

static gboolean
is_landmark (DunTile tile)
{
  return dun_tiles[tile].is_gift || dun_tiles[tile].is_altar || tile == DUN_STAIRS ||
         tile == DUN_GATE || tile == DUN_RUNE;
}

DunTravelSnapshot
dun_get_travel_snapshot (const Dungeon *game, const DunHero *hero)
{
  DunTravelSnapshot snapshot = { .hp = hero->body.hp };

  for (int i = 0; i < game->n_monsters; i++)
    if (is_threat (game, hero, &game->monsters[i]))
      snapshot.monsters |= G_GUINT64_CONSTANT (1) << i;
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    snapshot.finds[cell] = is_landmark (game->known[cell]);
  for (const DunLoot *loot = game->loot; loot < game->loot + game->n_loot; loot++)
    {
      snapshot.finds[loot->cell] |=
        loot->seen && dun_item_kind (loot->item.kind)->class != DUN_GOLD;
      snapshot.n_passed_over += loot->passed_over;
    }
  return snapshot;
}

int
dun_find_new_find (const DunTravelSnapshot *before, const DunTravelSnapshot *now)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (now->finds[cell] && !before->finds[cell])
      return cell;
  return GK_NO_CELL;
}

DunStop
dun_check_travel (const Dungeon *game, const DunHero *hero, const DunTravelSnapshot *before)
{
  DunTravelSnapshot now = dun_get_travel_snapshot (game, hero);
  int find = dun_find_new_find (before, &now);

  if (now.hp < before->hp)
    return (DunStop) { DUN_STOP_HURT, hero->body.cell };
  for (int i = 0; i < game->n_monsters; i++)
    if ((now.monsters & ~before->monsters) >> i & 1)
      return (DunStop) { DUN_STOP_MONSTER, game->monsters[i].cell };
  if (hero->n_offers > 0 || now.n_passed_over > before->n_passed_over)
    return (DunStop) { DUN_STOP_CHOICE, hero->body.cell };
  return (DunStop) { find != GK_NO_CELL ? DUN_STOP_FIND : DUN_NO_STOP, find };
}
