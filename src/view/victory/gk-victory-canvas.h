/* GkVictoryCanvas: plays a victory scene, with its title and a note that it can be skipped.
 *
 * It takes no input. It emits "ended" once, when the scene's time is up, and goes on showing it. */
#pragma once

#include "view/gk-canvas.h"
#include "view/victory/gk-victory.h"

#define GK_VICTORY_FADE_MS 300

#define GK_TYPE_VICTORY_CANVAS (gk_victory_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GkVictoryCanvas, gk_victory_canvas, GK, VICTORY_CANVAS, GkCanvas)

/* @run has been won. */
GtkWidget *gk_victory_canvas_new (const GkVictory *scene, GkRun *run, GkSettings *settings);

/* Fades to the void in GK_VICTORY_FADE_MS. */
void gk_victory_canvas_fade_out (GkVictoryCanvas *self);

/* Returns a new string with all the text of the scene, for screen readers. */
char *gk_victory_canvas_describe (GkVictoryCanvas *self);
