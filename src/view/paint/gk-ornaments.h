/* Panels, rings and pickups, which several games paint. */
#pragma once

#include "view/paint/gk-painter.h"
#include "view/paint/gk-shapes.h"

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
