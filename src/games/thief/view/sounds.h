/* Chooses and places the sounds of Jewel Thief. */
#pragma once

#include "view/gk-listener.h"

extern const GkGameSounds thief_sounds;
