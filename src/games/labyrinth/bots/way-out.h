/* The bot that looks for a way out of a death. */
#pragma once

#include "core/replay/gk-way-out-rules.h"

extern const GkWayOutRules lab_way_out;
