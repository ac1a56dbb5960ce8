/* Which key or button does what, and what to call it in a hint.
 *
 * Signal: "changed", when a key has been rebound or the player has taken up the other device. */
#pragma once

#include "devices/gk-pad.h"
#include "model/gk-settings.h"

#include <gtk/gtk.h>

#define GK_TYPE_CONTROLS (gk_controls_get_type ())
G_DECLARE_FINAL_TYPE (GkControls, gk_controls, GK, CONTROLS, GObject)

GkControls *gk_controls_new (GkSettings *settings);

/* Those of the display. Setting them takes over @self. */
void gk_controls_set_default (GkControls *self);
GkControls *gk_controls_get_default (void);

/* The action of a key: the one that it is bound to, or else a fixed one such as an arrow's. */
GkAction
gk_controls_find (GkControls *self, guint keyval, guint keycode, GdkModifierType modifiers);

/* Has the key of @action activate the GAction @name, whenever the focus is within @widget. */
void gk_controls_add_shortcut (GtkWidget *widget, GkAction action, const char *name);

GkAction gk_controls_find_button (GkButton button);

/* Puts @action on a key. Any action that had it gets the old key of @action, and is returned in
 * @displaced. Returns FALSE for a key that can't be used. */
gboolean gk_controls_bind (GkControls *self,
                           GkAction action,
                           guint keyval,
                           guint keycode,
                           GkAction *displaced);
void gk_controls_reset (GkControls *self);

/* What is printed on the key of @action. */
char *gk_controls_name_key (GkControls *self, GkAction action);

/* Replaces each {action} in @text, named as in config.ini, with its key, or with its button while a
 * gamepad is in use. {moves} is the four directions and {back} is Esc. */
char *gk_controls_expand (GkControls *self, const char *text);

void gk_controls_set_pad_in_use (GkControls *self, gboolean in_use);

/* The gamepad's stick, for as long as a game may read it. */
void gk_controls_set_stick (GkControls *self, GkStick stick);
GkStick gk_controls_get_stick (GkControls *self);
