/* The characters that a player can choose from. */
#pragma once

#include "core/gk-content.h"

/* They differ only in appearance. The first is the default. */
extern const GkContentTable gk_characters;

/* The character called @id, or the default one. */
const GkEntry *gk_character_find (const char *id);
