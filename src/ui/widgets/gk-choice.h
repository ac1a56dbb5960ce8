/* A drop-down list of the entries of a chapter, such as the difficulties.
 *
 * Signal: "chosen", when the user has picked one. */
#pragma once

#include "core/gk-content.h"

#include <adwaita.h>

#define GK_TYPE_CHOICE (gk_choice_get_type ())
G_DECLARE_FINAL_TYPE (GkChoice, gk_choice, GK, CHOICE, AdwBin)

/* It hides itself if @entries is NULL. @name is what a screen reader calls it. */
void
gk_choice_show (GkChoice *self, const char *name, const GkChapter *entries, const GkEntry *chosen);

/* NULL while it is hidden. */
const GkEntry *gk_choice_get (GkChoice *self);
