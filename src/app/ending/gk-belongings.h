/* GkBelongings: the build that a hero ended a run with, and a shelf of what they left unused. */
#pragma once

#include "model/run/gk-run.h"

#include <gtk/gtk.h>

#define GK_TYPE_BELONGINGS (gk_belongings_get_type ())
G_DECLARE_FINAL_TYPE (GkBelongings, gk_belongings, GK, BELONGINGS, GtkBox)

/* A part that has nothing in it is left out, and with neither it hides itself. */
void gk_belongings_show (GkBelongings *self, GkRun *run);
