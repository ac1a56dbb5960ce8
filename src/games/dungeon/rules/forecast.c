#include "games/dungeon/rules/forecast.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/turn.h"

#include <string.h>

#define MAX_BLOWS 99

/* Makes a game with only two open cells, so that nobody can flee, split or summon. Each cell copies
 * the terrain and fire that its fighter stands on. */
static Dungeon *
create_duel (const Dungeon *game, const DunHero *hero, const DunActor *monster)
{
  Dungeon *duel = g_new0 (Dungeon, 1);
  DunActor *fighters[] = { &duel->heroes[0].body, &duel->monsters[0] };

  memset (duel->tiles, DUN_WALL, sizeof duel->tiles);
  duel->n_heroes = duel->n_monsters = 1;
  duel->heroes[0] = *hero;
  duel->heroes[0].n_offers = 0;
  duel->heroes[0].phase = DUN_TO_ACT;
  duel->made_for_two = game->made_for_two;
  duel->monsters[0] = *monster;
  for (int i = 0; i < 2; i++)
    {
      int cell = dun_cell (1 + i, 1);

      duel->tiles[cell] = game->tiles[fighters[i]->cell];
      duel->fire[cell] = game->fire[fighters[i]->cell];
      fighters[i]->cell = cell;
      duel->visible[cell] = TRUE;
    }
  if (monster->aim != 0)
    fighters[1]->aim = fighters[0]->cell;
  return duel;
}

static guint64
find_omissions (const DunActor *hero, const DunActor *monster)
{
  guint64 omissions = 0;

  for (DunTrait trait = 0; trait < DUN_N_TRAITS; trait++)
    if (dun_trait (trait)->omissions != NULL && (dun_has (monster, trait) || dun_has (hero, trait)))
      omissions |= G_GUINT64_CONSTANT (1) << trait;
  /* The monster may also leave if it is afraid, or if it stuns an unseen hero and so loses track of
   * them. */
  if (monster->conditions[DUN_AFRAID] > 0 ||
      (hero->conditions[DUN_UNSEEN] > 0 && dun_has (monster, DUN_STUNS)))
    omissions |= DUN_BIT (TIMID);
  return omissions;
}

static int
count_blows (const GArray *events, int kind, int at_cell)
{
  int blows = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const GkEvent *event = &g_array_index (events, GkEvent, i);

      blows += event->subject == kind &&
               (event->kind == DUN_EVENT_STRIKES ||
                (event->kind == DUN_EVENT_SMASHED && dun_cell (event->x, event->y) == at_cell));
    }
  return blows;
}

DunForecast
dun_forecast (const Dungeon *game, const DunHero *hero, const DunActor *monster)
{
  g_return_val_if_fail (monster != NULL && monster->kind != DUN_HERO, (DunForecast) { 0 });

  g_autofree Dungeon *duel = create_duel (game, hero, monster);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  const DunActor *body = &duel->heroes[0].body;
  DunActor *foe = &duel->monsters[0];
  DunForecast forecast = {
    .attack = dun_get_attack_on (duel, body, foe),
    .its_defence = dun_get_defence_from (foe, body, DUN_BY_HAND),
    .its_attack = dun_get_attack_on (duel, foe, body),
    .defence = dun_get_defence_from (body, foe, DUN_BY_HAND),
    .omissions = find_omissions (body, foe),
  };

  duel->events = events;
  for (; foe->hp > 0 && foe->kind == monster->kind && body->hp > 0 && forecast.blows < MAX_BLOWS;
       forecast.blows++)
    dun_take_turn (duel, &duel->heroes[0], &(GkInput) { .pressed = GK_RIGHT });
  if (foe->kind != monster->kind)
    foe->hp = 0;
  while (foe->hp == 0 && body->hp > 0 &&
         body->conditions[DUN_POISONED] + body->conditions[DUN_BURNING] > 0)
    dun_take_turn (duel, &duel->heroes[0], &(GkInput) { .action = TRUE });

  forecast.its_blows = count_blows (events, monster->kind, body->cell);
  forecast.hp_lost = hero->body.hp - body->hp;
  if (body->hp == 0)
    forecast.end = DUN_DUEL_LOST;
  else if (foe->hp > 0)
    forecast.end = DUN_DUEL_ENDLESS;
  return forecast;
}
