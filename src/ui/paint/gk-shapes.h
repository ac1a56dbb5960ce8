/* Small drawings that several scenes use. Those that take a context only add to its path. */
#pragma once

#include "ui/paint/gk-painter.h"

void gk_shape_rounded_box (cairo_t *cr, GkPoint centre, double width, double height, double radius);
void gk_shape_star (cairo_t *cr, GkPoint centre, double radius);

/* An open arrowhead that points along the x axis, with its tip at @tip. */
void gk_shape_chevron (cairo_t *cr, double tip, double size);

/* Strokes the path in @colour over a wider line of ink. */
void gk_shape_stroke_inked (cairo_t *cr, GkColour colour, double width, double alpha);

/* Fills the unit square about the origin with a dark plate for a glyph in @colour. */
void gk_shape_glyph_plate (cairo_t *cr, GkColour colour);

/* A plate like those of the HUD. */
void gk_paint_panel (GkPainter *painter, GkPoint centre, double width, double height, double alpha);

/* A ring that lies flat on the floor. */
void gk_paint_floor_ring (GkPainter *painter,
                          GkColour colour,
                          double radius,
                          GkPoint centre,
                          double alpha);

/* The given @share of an upright ring, clockwise from its top. */
void gk_paint_dial (GkPainter *painter,
                    GkColour colour,
                    double radius,
                    GkPoint centre,
                    double share,
                    double alpha);

/* An item that floats and glints over @spot. @time, in seconds, drives both. */
void gk_paint_pickup (GkPainter *painter,
                      const GkEntry *item,
                      double size,
                      GkPoint spot,
                      double time,
                      double alpha);
