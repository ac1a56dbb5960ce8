/* Which key or button does what, and what to call it in a hint.
 *
 * Signal: "changed", when a key has been rebound, the keyboard has another layout, or the player
 * has taken up the other device. */
#pragma once

#include "devices/gk-pad.h"
#include "model/gk-settings.h"
#include "ui/input/gk-keymap.h"

#include <gtk/gtk.h>

#define GK_TYPE_CONTROLS (gk_controls_get_type ())
G_DECLARE_FINAL_TYPE (GkControls, gk_controls, GK, CONTROLS, GObject)

GkControls *gk_controls_new (GkSettings *settings);

/* Those of the display. Setting them takes over @self. */
void gk_controls_set_default (GkControls *self);
GkControls *gk_controls_get_default (void);

void gk_controls_set_layout (GkControls *self, const GkLayout *layout);
const GkLayout *gk_controls_get_layout (GkControls *self);

/* The action of a key press, by the rule in gk-keymap.h. */
GkAction gk_controls_find (GkControls *self,
                           GkKeySet set,
                           guint keyval,
                           guint keycode,
                           GdkModifierType modifiers);

/* Has the key of @action activate the GAction @name, whenever the focus is within @widget. */
void gk_controls_add_shortcut (GtkWidget *widget, GkAction action, const char *name);

GkAction gk_controls_find_button (GkButton button);

/* As gk_keymap_bind(), and stores the result in the settings. */
GkAction gk_controls_bind (GkControls *self, GkAction action, int key);
void gk_controls_reset (GkControls *self);

/* What is printed on the key of @action. */
char *gk_controls_name_key (GkControls *self, GkAction action);

/* Whether that key does something else in Dungeon, on this layout. */
gboolean gk_controls_is_lost_in_dungeon (GkControls *self, GkAction action);

/* Replaces each {action} in @text, named as in config.ini, with its key, or with its button while a
 * gamepad is in use. {back} is Esc, and {quit} the key that quits with Ctrl. The four directions
 * are {moves}, or in Dungeon {dungeon_moves} and {vi_moves}. */
char *gk_controls_expand (GkControls *self, const char *text);

void gk_controls_set_pad_in_use (GkControls *self, gboolean in_use);

/* The gamepad's stick, for as long as a game may read it. */
void gk_controls_set_stick (GkControls *self, GkStick stick);
GkStick gk_controls_get_stick (GkControls *self);
