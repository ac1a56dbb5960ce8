/* The other player in a network game. */
#pragma once

#include "core/gk-content.h"

/* A player's name and character. A zeroed struct means no player. */
typedef struct
{
  char *name;               /* empty if they play without a username */
  const GkEntry *character; /* NULL, like the name, if there is no player */
} GkRemotePlayer;

/* Copies @name. */
void gk_remote_player_set (GkRemotePlayer *player, const char *name, const GkEntry *character);
void gk_remote_player_clear (GkRemotePlayer *player);

/* The name to display, which is "Friend" for a player without one. */
const char *gk_remote_player_get_name (const GkRemotePlayer *player);
