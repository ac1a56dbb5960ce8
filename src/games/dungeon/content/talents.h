/* Talents: the traits that only heroes have. They come from kits, gear and boons. */
#pragma once

#include "games/dungeon/content/traits.h"

/* A talent, and its bit number in DunPowers.talents. */
typedef enum
{
  DUN_QUIET,
  DUN_SENSES,
  DUN_GREED,
  DUN_HERBS,
  DUN_THROWER,
  DUN_HARVEST,
  DUN_EXECUTES,
  DUN_MOMENTUM,
  DUN_ONSLAUGHT,
  DUN_BRACE,
  DUN_BASTION,
  DUN_BLOOD_RUSH,
  DUN_SECOND_WIND,
  DUN_CRUSHER,
  DUN_UNBALANCES,
  DUN_SHOCKWAVE,
  DUN_KINDLING,
  DUN_FANS,
  DUN_CINDERS,
  DUN_WHITE_HEAT,
  DUN_VIRULENCE,
  DUN_WITHER,
  DUN_PLAGUE,
  DUN_BACKSTAB,
  DUN_NIMBLE,
  DUN_DANCE,
  DUN_QUICK_STUDY,
  DUN_OVERCHARGE,
  DUN_REAPER,
  DUN_AFTERGLOW,
  DUN_FLOW,
  DUN_HAGGLER,
  DUN_QUARTERMASTER,
  DUN_QUICK_HANDS,
  DUN_CUMBERSOME,
  DUN_N_TALENTS,
} DunTalent;

G_STATIC_ASSERT (DUN_N_TALENTS <= 64);

/* What a monster has, or what gear, a kit or a boon adds to a hero. */
typedef struct
{
  int attack, defence, hp;
  guint64 traits, talents; /* DUN_BIT() of each */
} DunPowers;

extern const GkContentTable dun_talents;
