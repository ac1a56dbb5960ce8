/* The widget that draws a run of Jewel Thief and takes its pointer input. */
#pragma once

#include "view/gk-canvas.h"

#define THIEF_TYPE_CANVAS (thief_canvas_get_type ())
G_DECLARE_FINAL_TYPE (ThiefCanvas, thief_canvas, THIEF, CANVAS, GkCanvas)
