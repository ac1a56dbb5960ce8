/* The table of Dungeon's trophies. */
#pragma once

#include "core/gk-content.h"

extern const GkContentTable dun_trophies;
