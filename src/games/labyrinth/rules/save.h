#pragma once

#include "core/gk-rules.h"

/* A save holds the level's maze too, so it survives a change to the generator. */
JsonNode *lab_save (const GkState *state);
GkState *lab_load (JsonNode *node, GError **error);
