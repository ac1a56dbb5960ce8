/* Renders the SVG files under data.
 *
 * A file is named by its path without ".svg": "items/key" is data/art/items/key.svg, and
 * "NAME/card" is data/NAME/card.svg. These functions are slow, and safe on any thread. If something
 * can't be rendered, they log a warning and return NULL. The caller owns what they return. */
#pragma once

#include "core/gk-content.h"

#include <cairo.h>

/* The frames of a character's or an enemy's sheet. They all face right. */
enum
{
  GK_POSE_STAND,
  GK_POSE_RUN,
  GK_POSE_RUN_AWAY = GK_POSE_RUN + 2,
  GK_POSE_HURT = GK_POSE_RUN_AWAY + 2,
  GK_POSE_BLINK,
  GK_POSE_CHEER,

  GK_POSE_WARN = GK_POSE_HURT,
  GK_POSE_REST = GK_POSE_BLINK,
};

/* A parsed SVG file, for painting in several parts. Only one thread may use it at a time. */
typedef struct GkSvg GkSvg;

/* Never returns NULL. If the file can't be read, the result paints nothing. */
GkSvg *gk_svg_load (const char *name);
void gk_svg_free (GkSvg *self);

/* Paints the same picture as gk_art_render_picture() onto @cr. Returns FALSE on failure. */
gboolean gk_svg_paint (GkSvg *self, cairo_t *cr, int width, int height);

/* The contents of the SVG file, or NULL. */
GBytes *gk_art_get_source (const char *name);

/* Renders a picture so that it covers @width by @height pixels, cropped if its proportions
 * differ. */
cairo_surface_t *gk_art_render_picture (const char *name, int width, int height);

/* Renders one frame, @size pixels square. A sheet is a row of square frames, each in an SVG group
 * with the id frame-0, frame-1 and so on. */
cairo_surface_t *gk_art_render_frame (GkSprite sprite, int size);

/* Draws a character with the current source, centred on (0, 0). @size is the font size in
 * pixels. */
void gk_art_show_glyph (cairo_t *cr, gunichar glyph, double size);

/* All the frames of @sheet, as cairo_surface_t. */
GPtrArray *gk_art_render_frames (const char *sheet, int size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkSvg, gk_svg_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_path_t, cairo_path_destroy)
