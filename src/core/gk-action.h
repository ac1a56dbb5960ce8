/* What keys and gamepad buttons can do: the actions that all games share, and each game's own. */
#pragma once

#include <glib.h>

/* The actions that all games share. The four directions have the values of GkDirection. A game
 * numbers its own actions from GK_FIRST_OWN_ACTION, in the order of GkRules.actions. */
enum
{
  GK_NO_ACTION,
  GK_ACTION_UP,
  GK_ACTION_RIGHT,
  GK_ACTION_DOWN,
  GK_ACTION_LEFT,
  GK_ACTION_ACT,
  GK_ACTION_PAUSE,
  GK_ACTION_RESTART,
  GK_FIRST_OWN_ACTION,
};

/* A shared action, or one of a game's own actions. */
typedef int GkAction;

/* An action's names, and its default key and button. */
typedef struct
{
  const char *id;     /* its key in config.ini, and {id} in hints. Unique among all games */
  const char *name;   /* for Preferences; marked with N_() */
  const char *key;    /* as it is written in config.ini */
  const char *button; /* as it is written in gk-controls.c, or NULL */

  /* Extra keys for the action, which can't be rebound. */
  const char *fixed_keys[4]; /* GDK's names for them */
  char symbol;               /* the key that types this, unless the user has bound that key */
  char spare_symbol;         /* the key that types this, if no other action has that key */

  /* Set for an action that came after the first release. A config.ini from before may have given
   * its default key to another action, which then keeps it. */
  gboolean gives_way;
} GkActionKind;

/* The shared actions, starting with GK_ACTION_UP. The last entry has a NULL id. */
extern const GkActionKind gk_common_actions[];
