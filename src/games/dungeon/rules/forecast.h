/* How a duel would go: the hero and one monster side by side, with nothing else acting, and the
 * hero striking first and on every turn. It is found by playing that out on a copy of the game. */
#pragma once

#include "games/dungeon/rules/world.h"

typedef enum
{
  DUN_DUEL_WON,
  DUN_DUEL_LOST,
  DUN_DUEL_ENDLESS,
} DunDuelEnd;

typedef struct
{
  DunDuelEnd end;
  int blows;     /* the hero's turns */
  int its_blows; /* heavy attacks too */
  int hp_lost;   /* including poison and fire that outlast the monster; negative for a gain */

  /* The sums of the first blow on each side. */
  int attack, its_defence;
  int its_attack, defence;

  guint64 unforeseen; /* the traits whose doings are left out */
} DunForecast;

DunForecast dun_forecast (const Dungeon *game, const DunHero *hero, const DunActor *monster);
