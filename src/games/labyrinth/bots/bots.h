#pragma once

#include "core/gk-rules.h"

extern const GkBotRules lab_bots;
