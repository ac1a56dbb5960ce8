/* Panels, rings and pickups, which several games paint. */
#pragma once

#include "view/paint/gk-painter.h"
#include "view/paint/gk-shapes.h"

/* A rounded panel in the style of the HUD. */
void gk_paint_panel (GkPainter *painter, GkPoint centre, double width, double height, double alpha);

/* A ring that lies flat on the floor. */
void gk_paint_floor_ring (GkPainter *painter,
                          GkColour colour,
                          double radius,
                          GkPoint centre,
                          double alpha);

/* The blue ring that the player stands in. */
void gk_paint_player_ring (GkPainter *painter, GkPoint feet, double alpha);

/* Part of a circle, clockwise from the top. @share runs from 0 to 1. */
void gk_paint_dial (GkPainter *painter,
                    GkColour colour,
                    double radius,
                    GkPoint centre,
                    double share,
                    double alpha);

/* An item that bobs and glints above @spot. @time, in seconds, drives both animations. */
void gk_paint_pickup (GkPainter *painter,
                      const GkEntry *item,
                      double size,
                      GkPoint spot,
                      double time,
                      double alpha);
