/* Someone on another computer. */
#pragma once

#include "core/gk-content.h"

typedef struct
{
  char *name;               /* empty if they play without a username */
  const GkEntry *character; /* NULL, as is the name, if there is nobody */
} GkPlayer;

void gk_player_set (GkPlayer *player, const char *name, const GkEntry *character);
void gk_player_clear (GkPlayer *player);

/* What to call them. */
const char *gk_player_get_name (const GkPlayer *player);
