/* Writes and reads the JSON of a Labyrinth run. */
#pragma once

#include "core/gk-rules.h"

/* A save includes the maze, so it still loads after the generator has changed. */
JsonNode *lab_save (const GkState *state);
GkState *lab_load (JsonNode *node, GError **error);
