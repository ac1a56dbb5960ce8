/* What a newcomer to Dungeon needs to know, for the Rules page. */
#pragma once

#include "core/gk-content.h"

extern const GkContentTable dun_basics;
