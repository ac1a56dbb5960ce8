#include "devices/gk-pad.h"

#include "devices/gk-sdl.h"

#include <math.h>

#define MAX_PADS 4
#define POLL_MS 8
#define HOTPLUG_POLL_MS 1000

/* Fractions of an axis's range. When an axis acts as a button, it is released at a lower value than
 * it is pressed, so that it does not switch rapidly on and off near the threshold. */
#define DEAD_ZONE 0.2
#define PRESS_AT 0.5
#define RELEASE_AT 0.35

/* The combined state of all gamepads at one moment. */
typedef struct
{
  gboolean down[GK_N_BUTTONS];
  GkStick stick;
  int n_unplugged; /* since the start */
} PadState;

struct _GkPad
{
  GObject parent_instance;

  PadState state;
};

/* The polling state, used only on SDL's thread. It is freed after the GkPad is. */
typedef struct
{
  GWeakRef owner;
  const GkSdl *sdl;
  SDL_GameController *pads[MAX_PADS];
  int n_pads;
  PadState state;
} Poller;

/* A new state, sent to the main thread. */
typedef struct
{
  GkPad *pad;
  PadState state;
} Report;

G_DEFINE_FINAL_TYPE (GkPad, gk_pad, G_TYPE_OBJECT)

#define NO_BUTTON SDL_CONTROLLER_BUTTON_INVALID

static const struct
{
  SDL_GameControllerButton button;
  SDL_GameControllerAxis axis;
  int sign; /* 0 without an axis */
} sources[GK_N_BUTTONS] = {
  [GK_BUTTON_UP] = { SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_AXIS_LEFTY, -1 },
  [GK_BUTTON_RIGHT] = { SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_AXIS_LEFTX, 1 },
  [GK_BUTTON_DOWN] = { SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_AXIS_LEFTY, 1 },
  [GK_BUTTON_LEFT] = { SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_AXIS_LEFTX, -1 },
  [GK_BUTTON_A] = { SDL_CONTROLLER_BUTTON_A },
  [GK_BUTTON_B] = { SDL_CONTROLLER_BUTTON_B },
  [GK_BUTTON_X] = { SDL_CONTROLLER_BUTTON_X },
  [GK_BUTTON_Y] = { SDL_CONTROLLER_BUTTON_Y },
  [GK_BUTTON_BACK] = { SDL_CONTROLLER_BUTTON_BACK },
  [GK_BUTTON_START] = { SDL_CONTROLLER_BUTTON_START },
  [GK_BUTTON_LB] = { SDL_CONTROLLER_BUTTON_LEFTSHOULDER },
  [GK_BUTTON_RB] = { SDL_CONTROLLER_BUTTON_RIGHTSHOULDER },
  [GK_BUTTON_LT] = { NO_BUTTON, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1 },
  [GK_BUTTON_RT] = { NO_BUTTON, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1 },
  [GK_BUTTON_LEFT_STICK] = { SDL_CONTROLLER_BUTTON_LEFTSTICK },
  [GK_BUTTON_RIGHT_STICK_UP] = { NO_BUTTON, SDL_CONTROLLER_AXIS_RIGHTY, -1 },
  [GK_BUTTON_RIGHT_STICK_DOWN] = { NO_BUTTON, SDL_CONTROLLER_AXIS_RIGHTY, 1 },
  [GK_BUTTON_RIGHT_STICK_LEFT] = { NO_BUTTON, SDL_CONTROLLER_AXIS_RIGHTX, -1 },
  [GK_BUTTON_RIGHT_STICK_RIGHT] = { NO_BUTTON, SDL_CONTROLLER_AXIS_RIGHTX, 1 },
  [GK_BUTTON_RIGHT_STICK] = { SDL_CONTROLLER_BUTTON_RIGHTSTICK },
};

/* From -1 to 1, on the pad that has it pushed furthest. */
static double
read_axis (const Poller *self, SDL_GameControllerAxis axis)
{
  int furthest = 0;

  for (int i = 0; i < self->n_pads; i++)
    {
      int value = self->sdl->GameControllerGetAxis (self->pads[i], axis);

      furthest = ABS (value) > ABS (furthest) ? value : furthest;
    }
  return (double) furthest / SDL_JOYSTICK_AXIS_MAX;
}

static gboolean
read_button (const Poller *self, GkButton button)
{
  double push = sources[button].sign * read_axis (self, sources[button].axis);
  gboolean down = push > (self->state.down[button] ? RELEASE_AT : PRESS_AT);

  /* A stick that is pushed diagonally presses only the stronger of the two directions. */
  if (button <= GK_BUTTON_LEFT && !self->state.down[button])
    down &= push >= fabs (read_axis (self, sources[(button + 1) % 4].axis));
  for (int i = 0; i < self->n_pads && sources[button].button != NO_BUTTON; i++)
    down |= self->sdl->GameControllerGetButton (self->pads[i], sources[button].button);
  return down;
}

static void
read_pads (Poller *self)
{
  double x = read_axis (self, SDL_CONTROLLER_AXIS_LEFTX),
         y = read_axis (self, SDL_CONTROLLER_AXIS_LEFTY);
  double length = hypot (x, y);
  double gain =
    length > DEAD_ZONE ? 100 * (fmin (length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;

  self->state.stick = (GkStick) { (int) lround (x * gain), (int) lround (y * gain) };
  for (GkButton button = 0; button < GK_N_BUTTONS; button++)
    self->state.down[button] = read_button (self, button);
}

static void
handle_hotplug (Poller *self)
{
  SDL_Event event;

  while (gk_sdl_take_event (SDL_CONTROLLERDEVICEADDED, &event))
    if (self->n_pads < MAX_PADS)
      {
        self->pads[self->n_pads] = self->sdl->GameControllerOpen (event.cdevice.which);
        self->n_pads += self->pads[self->n_pads] != NULL;
      }
  for (int i = self->n_pads - 1; i >= 0; i--)
    if (!self->sdl->GameControllerGetAttached (self->pads[i]))
      {
        self->sdl->GameControllerClose (self->pads[i]);
        self->pads[i] = self->pads[--self->n_pads];
        self->state.n_unplugged++;
      }
}

static gboolean
deliver (gpointer data)
{
  g_autofree Report *report = data;
  g_autoptr (GkPad) self = report->pad;
  PadState before = self->state;

  self->state = report->state;
  if (self->state.n_unplugged != before.n_unplugged)
    g_signal_emit_by_name (self, "unplugged");
  if (self->state.stick.x != before.stick.x || self->state.stick.y != before.stick.y)
    g_signal_emit_by_name (self, "stick");
  for (GkButton button = 0; button < GK_N_BUTTONS; button++)
    if (self->state.down[button] != before.down[button])
      g_signal_emit_by_name (self, "button", button, self->state.down[button]);
  return G_SOURCE_REMOVE;
}

static void
free_poller (Poller *self)
{
  if (self->sdl != NULL)
    self->sdl->QuitSubSystem (SDL_INIT_GAMECONTROLLER);
  g_weak_ref_clear (&self->owner);
  g_free (self);
}

static void
poll_pads (gpointer data)
{
  Poller *self = data;
  g_autoptr (GkPad) owner = g_weak_ref_get (&self->owner);
  PadState before = self->state;

  if (owner == NULL || self->sdl == NULL)
    {
      free_poller (self);
      return;
    }
  handle_hotplug (self);
  read_pads (self);
  if (memcmp (&before, &self->state, sizeof before) != 0)
    {
      Report report = { g_steal_pointer (&owner), self->state };

      g_idle_add_full (G_PRIORITY_DEFAULT, deliver, g_memdup2 (&report, sizeof report), NULL);
    }
  gk_sdl_call (self->n_pads > 0 ? POLL_MS : HOTPLUG_POLL_MS, poll_pads, self);
}

static void
start_polling (gpointer data)
{
  Poller *self = data;

  self->sdl = gk_sdl_start (SDL_INIT_GAMECONTROLLER);
  poll_pads (self);
}

GkPad *
gk_pad_new (void)
{
  GkPad *self = g_object_new (GK_TYPE_PAD, NULL);
  Poller *poller = g_new0 (Poller, 1);

  g_weak_ref_init (&poller->owner, self);
  gk_sdl_call (0, start_polling, poller);
  return self;
}

GkStick
gk_pad_get_stick (GkPad *self)
{
  g_return_val_if_fail (GK_IS_PAD (self), (GkStick) { 0 });

  return self->state.stick;
}

static void
gk_pad_class_init (GkPadClass *klass)
{
  g_signal_new ("button", GK_TYPE_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_BOOLEAN);
  g_signal_new ("stick", GK_TYPE_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("unplugged", GK_TYPE_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_pad_init (GkPad *self)
{
}
