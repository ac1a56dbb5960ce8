/* Hand-made rooms. A plan has the letters of the tiles, and these:
 *
 *   $ gold    ! a potion   ? a scroll   / a missile   ) a weapon   [ armour   = a ring
 *   m a monster of the floor   M one from a higher floor   G the guardian
 *
 * A pedestal comes with its item. A | ends each row. A walkway is added around the room. */
#pragma once

#include "core/gk-content.h"

/* The purpose of a room. Each floor gets one room of each role that exists for it. */
typedef enum
{
  DUN_VAULT,  /* holds gear or treasure */
  DUN_SHRINE, /* holds supplies or a helpful tile */
  DUN_ARENA,  /* holds the guardian, on floors that have one */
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
