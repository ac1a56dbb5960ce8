/* Gem Rain's state as JSON. */
#pragma once

#include "core/gk-rules.h"

JsonNode *rain_save (const GkState *state);
GkState *rain_load (JsonNode *node, GError **error);
