#include "games/dungeon/view/aim-choice.h"

#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"

/* What makes a target good, the weightiest first. More is better in each. */
typedef enum
{
  SURVIVES,
  SPARES_BYSTANDERS,
  AVOIDS_MARKS,
  KILLS,
  TARGETS,
  IS_ON_FOE,
  HEALTH_LEFT,
  HARM_DONE,
  NEAR_THREAT,
  NEAR_HERO,
  N_MERITS,
} Merit;

typedef struct
{
  int merits[N_MERITS];
} Rating;

static void
rate_monsters (int *merits, const Dungeon *game, const DunOutlook *outlook, const DunPreview *move)
{
  for (int i = 0; i < game->n_monsters; i++)
    {
      const DunActor *before = &game->monsters[i], *after = &move->after.monsters[i];
      gboolean dies = after->hp == 0 || after->kind != before->kind;
      int harm = dies ? before->hp : before->hp - after->hp;

      if (!dun_is_shown (game, before) || !dun_outlook_is_affected (outlook, move, i))
        continue;
      if (!dun_is_hostile (before))
        merits[SPARES_BYSTANDERS]--;
      else if (harm > 0 || (move->tally.touched >> i & 1) != 0)
        {
          merits[KILLS] += dies;
          merits[TARGETS]++;
          merits[HARM_DONE] += harm;
        }
    }
}

static Rating
rate (const Dungeon *game, const DunOutlook *outlook, GkInput aimed, int cell)
{
  const DunHero *hero = &game->heroes[aimed.player];
  const DunActor *actor = dun_find_shown (game, cell), *threat = dun_find_threat (game, hero);
  g_autofree DunPreview *move = NULL;
  const DunActor *after;
  Rating rating = { 0 };
  int *merits = rating.merits;

  aimed.x = dun_x (cell);
  aimed.y = dun_y (cell);
  move = dun_preview (game, &aimed);
  after = &move->after.heroes[aimed.player].body;
  rate_monsters (merits, game, outlook, move);
  merits[SURVIVES] = after->hp > 0;
  merits[AVOIDS_MARKS] =
    after->cell == hero->body.cell || outlook->dangers[cell].kind != DUN_MARKED;
  merits[IS_ON_FOE] = actor != NULL && actor->kind != DUN_HERO && dun_is_hostile (actor);
  merits[HEALTH_LEFT] = after->hp;
  merits[NEAR_THREAT] = threat != NULL ? -dun_distance (threat->cell, cell) : 0;
  merits[NEAR_HERO] = -dun_distance (hero->body.cell, cell);
  return rating;
}

static gboolean
is_better (const Rating *one, const Rating *other)
{
  for (Merit merit = 0; merit < N_MERITS; merit++)
    if (one->merits[merit] != other->merits[merit])
      return one->merits[merit] > other->merits[merit];
  return FALSE;
}

static gboolean
lies_along (int from, GkDirection way, int cell)
{
  return cell != from && dun_is_in_line (from, cell, DUN_N_CELLS) &&
         dun_direction_to (from, cell) == way;
}

/* The best target in the direction @way, or of all for GK_NOWHERE. If there is none, it is the cell
 * next to the hero that way. */
static int
choose_along (const Dungeon *game, const DunOutlook *outlook, GkInput aimed, GkDirection way)
{
  int from = game->heroes[aimed.player].body.cell;
  int best = dun_beside (from, way);
  Rating best_rating = { { [SURVIVES] = -1 } };

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      Rating rating;

      if (!outlook->targets[cell] || (way != GK_NOWHERE && !lies_along (from, way, cell)))
        continue;
      rating = rate (game, outlook, aimed, cell);
      if (!is_better (&rating, &best_rating))
        continue;
      best = cell;
      best_rating = rating;
    }
  return best;
}

int
dun_choose_aim (const Dungeon *game, const DunOutlook *outlook, GkInput aimed)
{
  return choose_along (game, outlook, aimed, GK_NOWHERE);
}

int
dun_turn_aim (const Dungeon *game,
              const DunOutlook *outlook,
              GkInput aimed,
              int cursor,
              GkDirection way)
{
  g_return_val_if_fail (way != GK_NOWHERE, cursor);

  int from = game->heroes[aimed.player].body.cell;
  const int starts[] = { cursor, from };

  if (!lies_along (from, way, cursor))
    return choose_along (game, outlook, aimed, way);
  /* After the furthest comes the nearest again. */
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    for (int cell = starts[i]; dun_is_inside (cell);)
      {
        cell = dun_beside (cell, way);
        if (outlook->targets[cell])
          return cell;
      }
  return cursor;
}
