/* Which key or button does what, and what to call it in a hint.
 *
 * Signal: "changed", when a key has been rebound, the keyboard has another layout, or the player
 * has taken up the other device. */
#pragma once

#include "devices/gk-pad.h"
#include "view/input/gk-keymap.h"

#include <gtk/gtk.h>

#define GK_TYPE_CONTROLS (gk_controls_get_type ())
G_DECLARE_FINAL_TYPE (GkControls, gk_controls, GK, CONTROLS, GObject)

GkControls *gk_controls_new (GkSettings *settings);

/* Those of the display. Setting them takes over @self. */
void gk_controls_set_default (GkControls *self);
GkControls *gk_controls_get_default (void);

void gk_controls_set_layout (GkControls *self, const GkLayout *layout);
const GkKeymap *gk_controls_get_keymap (GkControls *self);

/* The action of a key press in @game, by the rule in gk-keymap.h. With a NULL @game, only a common
 * action that is returned has a meaning. */
GkAction gk_controls_find (GkControls *self,
                           const GkRules *game,
                           guint keyval,
                           guint keycode,
                           GdkModifierType modifiers);

/* The action of a gamepad's button in @game. A is GK_ACTION_ACT too, unless the game uses it. */
GkAction gk_controls_find_button (GkControls *self, const GkRules *game, GkButton button);

/* Has the key of a common @action activate the GAction @name, while the focus is within @widget. */
void gk_controls_add_shortcut (GtkWidget *widget, GkAction action, const char *name);

/* As gk_keymap_bind(), and stores the result in the settings. */
int gk_controls_bind (GkControls *self, int slot, int key);
void gk_controls_reset (GkControls *self);

/* What is printed on the key that @slot has in @game. */
char *gk_controls_name_key (GkControls *self, const GkRules *game, int slot);

/* Replaces each {action} in @text, named as in config.ini, with its key in @game, or with its
 * button while a gamepad is in use. {back} is Esc, and {quit} the key that quits with Ctrl. The
 * four directions are {moves} and {vi_moves}. */
char *gk_controls_expand (GkControls *self, const GkRules *game, const char *text);

void gk_controls_set_pad_in_use (GkControls *self, gboolean in_use);

/* The gamepad's stick, for as long as a game may read it. */
void gk_controls_set_stick (GkControls *self, GkStick stick);
GkStick gk_controls_get_stick (GkControls *self);
