/* Turns the SVG files under data/art into pixels. These are slow, and safe on any thread.
 * What can't be drawn gets a warning, and is NULL. */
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

/* A drawing that has been read, for painting part by part. One thread at a time may use it. */
typedef struct GkSvg GkSvg;

/* Never NULL: one that can't be read paints nothing. */
GkSvg *gk_svg_load (const char *name);
void gk_svg_free (GkSvg *self);

/* Paints what gk_art_render_picture() would, and returns whether it could. */
gboolean gk_svg_paint (GkSvg *self, cairo_t *cr, int width, int height);

/* The text of a drawing, or NULL. */
GBytes *gk_art_get_source (const char *name);

/* A picture that covers @width by @height pixels, cropped if its shape is another. */
cairo_surface_t *gk_art_render_picture (const char *name, int width, int height);

/* A sheet is a row of square frames, each in a group with the id frame-0, frame-1 and so on. */
cairo_surface_t *gk_art_render_frame (GkSprite sprite, int size);

gboolean gk_art_is_glyph (GkSprite sprite);

/* Shows a character @size pixels high, in the current source, in the middle of a cell at (0, 0). */
void gk_art_show_glyph (cairo_t *cr, gunichar glyph, double size);

/* All the frames of @sheet, as cairo_surface_t. */
GPtrArray *gk_art_render_frames (const char *sheet, int size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkSvg, gk_svg_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_path_t, cairo_path_destroy)
