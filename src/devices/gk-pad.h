/* All connected gamepads, combined into one.
 *
 * Signals: "button", with a GkButton and whether it is now down; "stick", when the left stick has
 * moved; and "unplugged". The left stick also acts as the four direction buttons. */
#pragma once

#include <gio/gio.h>

/* A button, named as on an Xbox pad. The first four are in the order of GkDirection. */
typedef enum
{
  GK_BUTTON_UP,
  GK_BUTTON_RIGHT,
  GK_BUTTON_DOWN,
  GK_BUTTON_LEFT,
  GK_BUTTON_A,
  GK_BUTTON_B,
  GK_BUTTON_X,
  GK_BUTTON_Y,
  GK_BUTTON_BACK,
  GK_BUTTON_START,
  GK_BUTTON_LB,
  GK_BUTTON_RB,
  GK_BUTTON_LT,
  GK_BUTTON_RT,
  GK_BUTTON_LEFT_STICK,
  GK_BUTTON_RIGHT_STICK_UP,
  GK_BUTTON_RIGHT_STICK_DOWN,
  GK_BUTTON_RIGHT_STICK_LEFT,
  GK_BUTTON_RIGHT_STICK_RIGHT,
  GK_BUTTON_RIGHT_STICK,
  GK_N_BUTTONS,
} GkButton;

/* The left stick's position, in percent of the distance from the dead zone to the edge. */
typedef struct
{
  int x, y;
} GkStick;

#define GK_TYPE_PAD (gk_pad_get_type ())
G_DECLARE_FINAL_TYPE (GkPad, gk_pad, GK, PAD, GObject)

/* Polls the gamepads on SDL's thread. The signals are emitted on the main thread. */
GkPad *gk_pad_new (void);

GkStick gk_pad_get_stick (GkPad *self);
