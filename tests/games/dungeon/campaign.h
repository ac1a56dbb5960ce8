/* Playing many whole runs with one bot, and collecting statistics. */
#pragma once

#include "games/dungeon/dungeon.h"
#include "support.h"

#define CAMPAIGN_MAX_KINDS 128

/* The options of a series of runs, and their totals. */
typedef struct
{
  gboolean for_two; /* the friend has each kit in turn */
  DunTier tier;
  gboolean compares_fights; /* with the habit bot's, from the same start, on floors 1 to 6 */
  GArray *turn_ms;          /* if given, it gets the time of each step with its previews */

  int runs, wins, stuck;
  int deaths[DUN_N_FLOORS + 1];
  GArray *winning_turns; /* if given, it gets those of each win, as a double */
  int winning_boons[DUN_N_BOONS];
  int fights, better_fights; /* in the latter the bot lost at least a quarter less health */
  guint8 monsters_met[CAMPAIGN_MAX_KINDS], items_seen[CAMPAIGN_MAX_KINDS],
    boons_offered[DUN_N_BOONS];
} Campaign;

/* Adds the runs of seeds 1 to @n_seeds to @campaign. */
void campaign_play (Campaign *campaign, GkBotFunc bot, int kit, int n_seeds);

/* How many of @count flags are set. */
int campaign_count (const guint8 *flags, int count);

/* The floor on which the median run ends. */
int campaign_get_median_floor (const Campaign *campaign);

/* The boon that is in the most winning builds. */
int campaign_get_commonest_boon (const Campaign *campaign);
