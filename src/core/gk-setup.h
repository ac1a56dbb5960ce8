/* The starting conditions of a run. The setup and the inputs decide everything that happens in
 * it. */
#pragma once

#include "core/gk-option.h"

typedef struct GkRules GkRules;

/* A game, a seed and options. It is plain data. */
typedef struct
{
  const GkRules *rules;
  int rules_version; /* the version when the run began */
  guint64 seed;
  int level;
  int options[GK_MAX_OPTIONS]; /* in the order of GkRules.options */
  int day; /* of the Daily Heist that the run is a leg of, or 0. See gk-daily.h */
} GkSetup;

/* A setup with every option at its default. */
GkSetup gk_setup_new (const GkRules *rules, guint64 seed, int level);

/* The value of the option with @role, or NULL if the game has no such option. */
const GkEntry *gk_setup_get_choice (const GkSetup *setup, GkOptionRole role);

/* The same as a number, which is 0 if the game has no such option. */
int gk_setup_get_value (const GkSetup *setup, GkOptionRole role);

/* Sets the option with @role to the value called @id. Returns FALSE if there is no such option or
 * value. */
gboolean gk_setup_choose (GkSetup *setup, GkOptionRole role, const char *id);

/* The tier, as an index into the choices of the GK_OPTION_TIER. A game without that option has only
 * tier 0. */
int gk_setup_get_tier (const GkSetup *setup);
void gk_setup_set_tier (GkSetup *setup, int tier);

/* Whether the board option has its custom value, which is not ranked. */
gboolean gk_setup_is_custom (const GkSetup *setup);

/* The name of the setup's leaderboard in the store: GAME, or GAME:VALUE for a game with a board
 * option. The string is interned. */
const char *gk_setup_get_board (const GkSetup *setup);
