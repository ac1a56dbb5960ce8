/* Converting a run to and from JSON. */
#pragma once

#include "core/gk-rules.h"

/* A save holds the floor too, so it survives a change to the generator. */
JsonNode *dun_save (const GkState *state);

/* Returns NULL and sets @error if @node is damaged, or does not have @n_heroes heroes. */
GkState *dun_load (JsonNode *node, int n_heroes, GError **error);

extern const GkMigration dun_migrations[];
