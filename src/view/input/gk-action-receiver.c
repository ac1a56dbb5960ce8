#include "view/input/gk-action-receiver.h"

#include "view/input/gk-controls.h"
#include "view/input/gk-key-filter.h"

#define RECEIVER_KEY "gk-action-receiver"
/* Gamepad buttons get codes from here up, higher than any keycode. */
#define FIRST_BUTTON_CODE 1000

typedef struct
{
  GtkWidget *widget;
  const GkRules *game;
  GkPressFunc pressed;
  GkReleaseFunc released;
} Receiver;

static gboolean
key_pressed (const Receiver *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GkPress press = { gk_controls_find (gk_controls_get_default (), self->game, keyval, keycode,
                                      modifiers),
                    keycode, gk_key_filter_is_repeat (), (modifiers & GDK_SHIFT_MASK) != 0 };

  return self->pressed (self->widget, &press);
}

static void
key_released (const Receiver *self, guint keyval, guint keycode)
{
  if (self != NULL && self->released != NULL)
    self->released (self->widget, keycode);
}

void
gk_action_receiver_attach (GtkWidget *widget,
                           const GkRules *game,
                           GkPressFunc pressed,
                           GkReleaseFunc released)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (pressed != NULL);

  GtkEventController *keys = gtk_event_controller_key_new ();
  Receiver *self = g_new (Receiver, 1);

  *self = (Receiver) { widget, game, pressed, released };
  g_object_set_data_full (G_OBJECT (widget), RECEIVER_KEY, self, g_free);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released), self);
  gtk_widget_add_controller (widget, keys);
}

static const Receiver *
find_receiver (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (g_object_get_data (G_OBJECT (widget), RECEIVER_KEY) != NULL)
      return g_object_get_data (G_OBJECT (widget), RECEIVER_KEY);
  return NULL;
}

gboolean
gk_action_receiver_press_button (GtkWidget *focus, GkButton button, gboolean repeated)
{
  g_return_val_if_fail (button < GK_N_BUTTONS, FALSE);

  const Receiver *self = find_receiver (focus);

  if (self == NULL)
    return FALSE;
  self->pressed (self->widget, &(GkPress) { gk_controls_find_button (gk_controls_get_default (),
                                                                     self->game, button),
                                            FIRST_BUTTON_CODE + button, repeated });
  return TRUE;
}

void
gk_action_receiver_release_button (GtkWidget *focus, GkButton button)
{
  key_released (find_receiver (focus), 0, FIRST_BUTTON_CODE + button);
}
