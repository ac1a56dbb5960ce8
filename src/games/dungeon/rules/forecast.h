/* Predicts a duel between a hero and one monster by playing it on a copy of the game. They stand
 * side by side, nothing else acts, and the hero attacks first and on every turn. */
#pragma once

#include "games/dungeon/rules/world.h"

/* How a duel ends for the hero. */
typedef enum
{
  DUN_DUEL_WON,
  DUN_DUEL_LOST,
  DUN_DUEL_ENDLESS,
} DunDuelEnd;

/* The predicted result of a duel. Fields that begin with "its" are the monster's. */
typedef struct
{
  DunDuelEnd end;
  int blows;     /* the hero's turns */
  int its_blows; /* including heavy attacks */
  int hp_lost;   /* including poison and fire that outlast the monster; negative for a gain */

  /* The attack and defence values of each side's first blow. */
  int attack, its_defence;
  int its_attack, defence;

  guint64 omissions; /* the traits whose effects the forecast leaves out */
} DunForecast;

DunForecast dun_forecast (const Dungeon *game, const DunHero *hero, const DunActor *monster);
