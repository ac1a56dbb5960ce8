/* GkChart: a line chart of a user's latest scores, with a dot for each run. */
#pragma once

#include "model/storage/gk-database-profile.h"

#include <gtk/gtk.h>

#define GK_TYPE_CHART (gk_chart_get_type ())
G_DECLARE_FINAL_TYPE (GkChart, gk_chart, GK, CHART, GtkDrawingArea)

void gk_chart_show (GkChart *self, const GkProfile *profile);
