/* Follows the pointer over a canvas, and tells whether it or the keys are in charge. */
#pragma once

#include "games/thief/rules/geometry.h"
#include "view/paint/gk-painter.h"

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *canvas;
  gboolean in_charge;
  gboolean known;
  gboolean outside;
  GkPoint at;   /* in the canvas's own pixels */
  GkPoint rest; /* where it lay when the keys took over */
} ThiefPointer;

/* @self must last as long as @canvas. */
void thief_pointer_attach (ThiefPointer *self, GtkWidget *canvas);

/* The keys are in charge until the pointer is moved on purpose. */
void thief_pointer_yield (ThiefPointer *self);

/* Where it is in the game, when the arena is drawn with this @unit. */
ThiefPoint thief_pointer_locate (const ThiefPointer *self, int unit);
