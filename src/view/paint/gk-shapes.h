/* Small shapes that several scenes use. Unless a comment says that it strokes or fills, a function
 * only adds to the current path. */
#pragma once

#include "view/paint/gk-painter.h"

void gk_shape_rounded_box (cairo_t *cr, GkPoint centre, double width, double height, double radius);
void gk_shape_star (cairo_t *cr, GkPoint centre, double radius);

/* An open arrowhead that points along the x axis, with its tip at @tip. */
void gk_shape_chevron (cairo_t *cr, double tip, double size);

/* Fills the current path and then strokes it, each in a colour with its own opacity. */
void gk_shape_fill_and_stroke (cairo_t *cr,
                               GkColour fill,
                               double fill_alpha,
                               GkColour edge,
                               double edge_alpha,
                               double width);

/* Strokes the current path in @colour, with a dark outline. */
void gk_shape_stroke_inked (cairo_t *cr, GkColour colour, double width, double alpha);
