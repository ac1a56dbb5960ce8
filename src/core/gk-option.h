/* The options that a game declares. The pages, config.ini and the command lines are built from
 * them. */
#pragma once

#include "core/gk-content.h"

#define GK_MAX_OPTIONS 8

/* Where an option is set. A game has any number of GK_OPTION_NUMBER, and at most one of each other
 * role. */
typedef enum
{
  /* A choice that is kept in config.ini under [GAME], and offered on the menu card and as --ID.
   * Each of its values has a leaderboard of its own. */
  GK_OPTION_BOARD,
  /* A number that is used when the GK_OPTION_BOARD option has its custom value. It is kept in
   * config.ini under [GAME.CUSTOM]. */
  GK_OPTION_NUMBER,
  /* A choice that the player makes on a page before each run, and that their score shows. */
  GK_OPTION_PICK,
  /* The same choice, made by the friend in a game for two. */
  GK_OPTION_FRIEND_PICK,
  /* A choice among tiers, in rising order. The first is the ordinary game, and each of the others
   * adds a hardship to those below it. A ranked win opens the next tier. It is chosen on the page
   * of the GK_OPTION_PICK, which the game must have too. */
  GK_OPTION_TIER,
  /* A choice of how the game is drawn, which is no part of a run's setup. It is kept in config.ini
   * under [GAME], and offered in Preferences and on the page of the GK_OPTION_PICK. The sheet of
   * each value's sprite names a picture. */
  GK_OPTION_LOOK,
} GkOptionRole;

/* One thing that can be set for a run. Its value is a number, or an index into its choices. The
 * texts are marked with N_(). */
typedef struct
{
  const char *id;
  const char *name;
  GkOptionRole role;
  int default_value;
  int min, max, step; /* of a number */
  int bonus_percent;  /* of the score, that the rules add for each tier */

  /* The remaining members are only for a choice. */
  const GkContentTable *choices;
  const char *heading; /* of its row in Preferences, or of its page */
  const char *comment; /* in config.ini */
  const char *custom;  /* the id of the value that uses the numbers and is not ranked, or NULL */
} GkOption;

/* The translated name of one of @option's choices. That of a tier includes its number. The caller
 * frees it. */
char *gk_option_name_choice (const GkOption *option, int value);
