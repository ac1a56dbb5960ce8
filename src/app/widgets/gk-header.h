/* The header bar of a page that is reached from the menu.
 *
 * Properties: "title", and "chooses-game" for a page that is about one game at a time. */
#pragma once

#include <adwaita.h>

#define GK_TYPE_HEADER (gk_header_get_type ())
G_DECLARE_FINAL_TYPE (GkHeader, gk_header, GK, HEADER, AdwBin)
