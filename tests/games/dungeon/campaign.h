/* Playing many whole runs with one bot, and collecting statistics. */
#pragma once

#include "games/dungeon/dungeon.h"
#include "support.h"

/* The options of a series of runs, and their totals. */
typedef struct
{
  gboolean for_two; /* the friend has each kit in turn */
  int wins, stuck;
  int deaths[DUN_N_FLOORS + 1];
  gint64 winning_turns;
  gint64 winning_fight_turns;       /* of those, the ones with a hostile monster in sight */
  guint64 monsters_met, items_seen; /* a bit for each kind */
  GArray *turn_ms;                  /* if given, it gets the time of each step */
} Campaign;

/* Adds the runs of seeds 1 to @n_seeds to @campaign. */
void campaign_play (Campaign *campaign, GkBotFunc bot, int kit, int n_seeds);
