/* GkTrophyNotice: a plate of the HUD that names each new trophy for a few seconds. It is hidden
 * while there is none. */
#pragma once

#include "core/gk-trophy.h"

#include <adwaita.h>

#define GK_TYPE_TROPHY_NOTICE (gk_trophy_notice_get_type ())
G_DECLARE_FINAL_TYPE (GkTrophyNotice, gk_trophy_notice, GK, TROPHY_NOTICE, AdwBin)

/* Shows @trophy once those before it have had their time. */
void gk_trophy_notice_add (GkTrophyNotice *self, const GkTrophy *trophy);

void gk_trophy_notice_clear (GkTrophyNotice *self);
