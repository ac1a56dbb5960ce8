/* Tracks the pointer over a canvas, and whether it or the keys control the thief. */
#pragma once

#include "games/thief/rules/geometry.h"
#include "view/paint/gk-painter.h"

#include <gtk/gtk.h>

/* The pointer's last known state. */
typedef struct
{
  GtkWidget *canvas;
  gboolean has_control; /* FALSE while the keys or a stick control the thief */
  gboolean known;       /* it has reported a position */
  gboolean outside;     /* it is not over the canvas */
  GkPoint at;           /* in the canvas's own pixels */
  GkPoint rest;         /* where it was when the keys took control */
} ThiefPointer;

/* @self must last as long as @canvas. */
void thief_pointer_attach (ThiefPointer *self, GtkWidget *canvas);

/* Gives control to the keys until the pointer is moved on purpose. */
void thief_pointer_yield (ThiefPointer *self);

/* The pointer's position in the arena, when that is drawn at @unit pixels per painter unit. */
ThiefPoint thief_pointer_locate (const ThiefPointer *self, int unit);
