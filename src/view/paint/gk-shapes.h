/* Small drawings that several scenes use. Those that take a context only add to its path. */
#pragma once

#include "view/paint/gk-painter.h"

void gk_shape_rounded_box (cairo_t *cr, GkPoint centre, double width, double height, double radius);
void gk_shape_star (cairo_t *cr, GkPoint centre, double radius);

/* An open arrowhead that points along the x axis, with its tip at @tip. */
void gk_shape_chevron (cairo_t *cr, double tip, double size);

/* Strokes the path in @colour over a wider line of ink. */
void gk_shape_stroke_inked (cairo_t *cr, GkColour colour, double width, double alpha);

/* Fills the unit square about the origin with a dark plate for a glyph in @colour. */
void gk_shape_glyph_plate (cairo_t *cr, GkColour colour);
