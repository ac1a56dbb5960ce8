/* Writes, reads and migrates the JSON of a Jewel Thief run. */
#pragma once

#include "core/gk-rules.h"

JsonNode *thief_save (const GkState *state);
GkState *thief_load (JsonNode *node, GError **error);

extern const GkMigration thief_migrations[];
