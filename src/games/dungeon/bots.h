#pragma once

#include "core/gk-rules.h"

extern const GkBotRules dun_bots;
