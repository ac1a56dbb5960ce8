/* Chooses and places the sounds of Dungeon. */
#pragma once

#include "view/gk-listener.h"

extern const GkGameSounds dungeon_sounds;
