/* Someone on another computer. */
#pragma once

#include "core/gk-content.h"

typedef struct
{
  char *name;               /* empty if they play without a username */
  const GkEntry *character; /* NULL, as is the name, if there is nobody */
} GkRemotePlayer;

void gk_remote_player_set (GkRemotePlayer *player, const char *name, const GkEntry *character);
void gk_remote_player_clear (GkRemotePlayer *player);

/* What to call them. */
const char *gk_remote_player_get_name (const GkRemotePlayer *player);
