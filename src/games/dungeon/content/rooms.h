/* Set pieces and arenas: hand-made rooms. A plan has the letters of the tiles, and these:
 *
 *   $ gold    ! a potion   ? a scroll   / a missile   ) a weapon   [ armour   = a ring
 *   h a healing potion     l a potion or scroll that lasts
 *   m a place for a member of the room's group        M a sentinel   G the guardian
 *
 * A pedestal or a stall comes with its item. A | ends each row. A plan has no outer wall. */
#pragma once

#include "core/gk-content.h"

#define DUN_ARENA_WIDTH 13
#define DUN_ARENA_HEIGHT 9

/* The purpose of a room, which also decides its size and where it is entered. */
typedef enum
{
  DUN_HALL, /* 9 by 7, on the way to the stairs. It holds a group of monsters */
  /* Side rooms are 7 by 4, and are entered at the middle of their last row. */
  DUN_VAULT,  /* behind a locked gate */
  DUN_SHRINE, /* has an altar, an anvil or a spring */
  DUN_RISK,   /* behind a rune, which wakes its sentinels */
  DUN_SHOP,
  DUN_ARENA, /* entered from the left on its second and its last but one row */
} DunRoomRole;

/* A hand-made room, and the floors that it can appear on. */
typedef struct
{
  GkEntry entry;
  DunRoomRole role;
  int first_floor, last_floor;
  const char *plan;
} DunRoom;

extern const GkContentTable dun_rooms;

const DunRoom *dun_room (int index);
