/* Set pieces. A plan has the letters of the tiles, and these:
 *
 *   $ gold    ! a potion   ? a scroll   / a missile   ) a weapon   [ armour   = a ring
 *   m a monster of the floor   M one from further up   G the guardian
 *
 * A pedestal comes with its item. Rows are parted by |, and a gallery runs round the whole. */
#pragma once

#include "core/gk-content.h"

typedef enum
{
  DUN_VAULT,  /* each floor has one of these, */
  DUN_SHRINE, /* one of these, */
  DUN_ARENA,  /* and one of these if it has a guardian */
} DunRoomRole;

typedef struct
{
  GkEntry entry;
  DunRoomRole role;
  int first_floor, last_floor;
  const char *plan;
} DunRoom;

extern const GkContentTable dun_rooms;

const DunRoom *dun_room (int index);
