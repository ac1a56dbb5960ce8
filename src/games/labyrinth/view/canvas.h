/* The widget that draws a run of Labyrinth and takes its mouse input. */
#pragma once

#include "view/gk-canvas.h"

#define LAB_TYPE_CANVAS (lab_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LabCanvas, lab_canvas, LAB, CANVAS, GkCanvas)
