/* Colours, and the palette that all games share. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A colour, as 0xRRGGBB. */
typedef guint32 GkColour;

#define GK_VOID 0x08060f
#define GK_INK 0x1a1230
#define GK_PANEL 0x241c42
#define GK_PANEL_EDGE 0x4d4280
#define GK_TEXT 0xfff3d6
#define GK_QUIET_TEXT 0xa9a3c9
#define GK_ACCENT 0x5fe0ff
#define GK_DANGER 0xff4a50
#define GK_EMBER 0xff9440
#define GK_GOLD 0xffc93c
#define GK_HERO_GLYPH 0x6fdcff
#define GK_MONSTER_GLYPH 0xff6458
#define GK_ITEM_GLYPH 0xffe53c

/* Expands to three arguments for Cairo: red, green and blue, from 0 to 1. */
#define GK_RGB(colour)                                                                             \
  ((colour) >> 16 & 0xff) / 255.0, ((colour) >> 8 & 0xff) / 255.0, ((colour) & 0xff) / 255.0

static inline void
gk_set_colour (cairo_t *cr, GkColour colour, double alpha)
{
  cairo_set_source_rgba (cr, GK_RGB (colour), alpha);
}

/* The colour of the light that the item called @id gives off. */
GkColour gk_colour_of_item (const char *id);

/* A radial gradient of @colour around the origin, which fades to transparent at a radius of 1. */
cairo_pattern_t *gk_colour_new_pool (GkColour colour, double alpha);
