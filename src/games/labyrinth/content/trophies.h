/* The table of Labyrinth's trophies. */
#pragma once

#include "core/gk-content.h"

extern const GkContentTable lab_trophies;
