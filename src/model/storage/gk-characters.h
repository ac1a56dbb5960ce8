#pragma once

#include "core/gk-content.h"

/* Who a player can look like. They all play the same, and the first is the default. */
extern const GkContentTable gk_characters;

/* The character called @id, or the default one. */
const GkEntry *gk_character_find (const char *id);
