/* Chooses and places the sounds of Labyrinth. */
#pragma once

#include "view/gk-listener.h"

extern const GkGameSounds labyrinth_sounds;
