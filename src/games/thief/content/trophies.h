/* The table of Jewel Thief's trophies. */
#pragma once

#include "core/gk-content.h"

extern const GkContentTable thief_trophies;
