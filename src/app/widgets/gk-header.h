/* GkHeader: the header bar of a page that is opened from the menu.
 *
 * Properties: "title", and "chooses-game", which adds buttons for switching between games. */
#pragma once

#include <adwaita.h>

#define GK_TYPE_HEADER (gk_header_get_type ())
G_DECLARE_FINAL_TYPE (GkHeader, gk_header, GK, HEADER, AdwBin)
