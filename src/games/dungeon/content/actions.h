/* Dungeon's own keys and buttons. */
#pragma once

#include "core/gk-action.h"

/* The number of each action, in the order of dun_actions. */
enum
{
  DUN_ACTION_CONFIRM = GK_FIRST_OWN_ACTION,
  DUN_ACTION_INSPECT,
  DUN_ACTION_EXPLORE,
  DUN_ACTION_FIGHT,
  DUN_ACTION_FIRST_ABILITY,
  DUN_ACTION_SECOND_ABILITY,
  DUN_ACTION_TAKE,
  DUN_ACTION_LIST_IN_VIEW,
  DUN_ACTION_STATUS,
  DUN_ACTION_PACK,
  DUN_ACTION_SHARE,
  DUN_ACTION_HISTORY,
  DUN_ACTION_LOOK,
  DUN_ACTION_ZOOM_IN,
  DUN_ACTION_ZOOM_OUT,
  DUN_ACTION_FIRST_ITEM, /* and one more for each other slot of the pack */
};

extern const GkActionKind dun_actions[];
