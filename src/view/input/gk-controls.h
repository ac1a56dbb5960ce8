/* GkControls: maps keys and gamepad buttons to actions, and names them for hints.
 *
 * Signal: "changed", when a key is rebound, the keyboard layout changes, or the player switches
 * between the keyboard and the gamepad. */
#pragma once

#include "devices/gk-pad.h"
#include "view/input/gk-keymap.h"

#include <gtk/gtk.h>

#define GK_TYPE_CONTROLS (gk_controls_get_type ())
G_DECLARE_FINAL_TYPE (GkControls, gk_controls, GK, CONTROLS, GObject)

GkControls *gk_controls_new (GkSettings *settings);

/* The controls of the default display. The setter takes ownership of @self. */
void gk_controls_set_default (GkControls *self);
GkControls *gk_controls_get_default (void);

void gk_controls_set_layout (GkControls *self, const GkLayout *layout);
const GkKeymap *gk_controls_get_keymap (GkControls *self);

/* The action of a key press in @game, by the rules in gk-keymap.h, or GK_NO_ACTION. If @game is
 * NULL, the result is meaningful only if it is one of the common actions. */
GkAction gk_controls_find (GkControls *self,
                           const GkRules *game,
                           guint keyval,
                           guint keycode,
                           GdkModifierType modifiers);

/* The action of a gamepad button in @game. The A button is GK_ACTION_ACT unless the game binds
 * it. */
GkAction gk_controls_find_button (GkControls *self, const GkRules *game, GkButton button);

/* Makes the key of the common @action activate the GAction @name while the focus is in @widget. */
void gk_controls_add_shortcut (GtkWidget *widget, GkAction action, const char *name);

/* As gk_keymap_bind(), and stores the result in the settings. */
void gk_controls_bind (GkControls *self, int slot, int key);

/* Restores the default key of every action. */
void gk_controls_reset (GkControls *self);

/* Returns the label of the key that @slot has in @game. The caller frees it. */
char *gk_controls_name_key (GkControls *self, const GkRules *game, int slot);

/* Returns a copy of @text in which each {action}, named as in config.ini, is replaced with its key
 * in @game, or with its button while a gamepad is in use. In addition, {back} is Esc, {quit} is the
 * key that quits together with Ctrl, and {moves} and {vi_moves} are the four direction keys. */
char *gk_controls_expand (GkControls *self, const GkRules *game, const char *text);

/* Sets whether hints name gamepad buttons instead of keys. */
void gk_controls_set_pad_in_use (GkControls *self, gboolean in_use);

/* The latest position of the gamepad's stick, stored here for games to read. */
void gk_controls_set_stick (GkControls *self, GkStick stick);
GkStick gk_controls_get_stick (GkControls *self);
