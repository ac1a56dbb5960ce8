/* Helpers for widgets that place sprites on a drawing of their own. */
#pragma once

#include "model/run/gk-run.h"
#include "view/paint/gk-painter.h"

#include <gtk/gtk.h>

/* The size of @widget's font, in pixels. */
double gk_widget_get_em (GtkWidget *widget);

/* Adds a GkImage as the last child of @parent, and returns it. */
GtkWidget *gk_figure_add (GtkWidget *parent, GkSprite sprite);

/* Adds the hero of @run's player, or the friend's, cheering or hurt as the run has ended. Returns
 * NULL if there is no such hero. */
GtkWidget *gk_figure_add_hero (GtkWidget *parent, GkRun *run, gboolean friend);

/* Allocates @figure, which may be NULL, so that it is @size pixels square and stands on @feet. */
void gk_figure_place (GtkWidget *figure, GkPoint feet, double size);

/* Removes every child of @parent. */
void gk_figures_clear (GtkWidget *parent);
