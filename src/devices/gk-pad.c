#include "devices/gk-pad.h"

#include "devices/gk-sdl.h"

#include <math.h>

#define MAX_PADS 4
#define POLL_MS 8
#define WATCH_MS 1000

/* Shares of an axis. One that counts as a button lets go later than it takes hold, so that a thumb
 * on the threshold does not make it chatter. */
#define DEAD_ZONE 0.2
#define PRESS_AT 0.5
#define RELEASE_AT 0.35

struct _GkPad
{
  GObject parent_instance;

  const GkSdl *sdl;
  SDL_GameController *pads[MAX_PADS];
  int n_pads;
  guint source;
  gboolean down[GK_N_BUTTONS];
  GkStick stick;
};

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
};

/* From -1 to 1, on the pad that has it pushed furthest. */
static double
read_axis (GkPad *self, SDL_GameControllerAxis axis)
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
read_button (GkPad *self, GkButton button)
{
  double push = sources[button].sign * read_axis (self, sources[button].axis);
  gboolean down = push > (self->down[button] ? RELEASE_AT : PRESS_AT);

  /* A stick that is pushed a little askew is one direction, not two. */
  if (button <= GK_BUTTON_LEFT && !self->down[button])
    down &= push >= fabs (read_axis (self, sources[(button + 1) % 4].axis));
  for (int i = 0; i < self->n_pads && sources[button].button != NO_BUTTON; i++)
    down |= self->sdl->GameControllerGetButton (self->pads[i], sources[button].button);
  return down;
}

static void
read_pads (GkPad *self)
{
  double x = read_axis (self, SDL_CONTROLLER_AXIS_LEFTX),
         y = read_axis (self, SDL_CONTROLLER_AXIS_LEFTY);
  double length = hypot (x, y);
  double gain =
    length > DEAD_ZONE ? 100 * (fmin (length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  GkStick stick = { (int) lround (x * gain), (int) lround (y * gain) };

  if (stick.x != self->stick.x || stick.y != self->stick.y)
    {
      self->stick = stick;
      g_signal_emit_by_name (self, "stick");
    }
  for (GkButton button = 0; button < GK_N_BUTTONS; button++)
    if (read_button (self, button) != self->down[button])
      {
        self->down[button] ^= TRUE;
        g_signal_emit_by_name (self, "button", button, self->down[button]);
      }
}

static void
follow_plugs (GkPad *self)
{
  SDL_Event event;

  while (self->sdl->PollEvent (&event))
    if (event.type == SDL_CONTROLLERDEVICEADDED && self->n_pads < MAX_PADS)
      {
        self->pads[self->n_pads] = self->sdl->GameControllerOpen (event.cdevice.which);
        self->n_pads += self->pads[self->n_pads] != NULL;
      }
  for (int i = self->n_pads - 1; i >= 0; i--)
    if (!self->sdl->GameControllerGetAttached (self->pads[i]))
      {
        self->sdl->GameControllerClose (self->pads[i]);
        self->pads[i] = self->pads[--self->n_pads];
        g_signal_emit_by_name (self, "unplugged");
      }
}

static void
poll_pads (gpointer data)
{
  GkPad *self = data;

  follow_plugs (self);
  read_pads (self);
  self->source = g_timeout_add_once (self->n_pads > 0 ? POLL_MS : WATCH_MS, poll_pads, self);
}

static void
start_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, (gpointer) gk_sdl_start (SDL_INIT_GAMECONTROLLER), NULL);
}

static void
started (GObject *object, GAsyncResult *result, gpointer data)
{
  GkPad *self = GK_PAD (object);

  self->sdl = g_task_propagate_pointer (G_TASK (result), NULL);
  if (self->sdl != NULL)
    poll_pads (self);
}

GkPad *
gk_pad_new (void)
{
  GkPad *self = g_object_new (GK_TYPE_PAD, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, started, NULL);

  g_task_run_in_thread (task, start_in_thread);
  return self;
}

GkStick
gk_pad_get_stick (GkPad *self)
{
  return self->stick;
}

static void
gk_pad_finalize (GObject *object)
{
  GkPad *self = GK_PAD (object);

  g_clear_handle_id (&self->source, g_source_remove);
  if (self->sdl != NULL)
    gk_sdl_stop (self->sdl, SDL_INIT_GAMECONTROLLER);
  G_OBJECT_CLASS (gk_pad_parent_class)->finalize (object);
}

static void
gk_pad_class_init (GkPadClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_pad_finalize;
  g_signal_new ("button", GK_TYPE_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_BOOLEAN);
  g_signal_new ("stick", GK_TYPE_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("unplugged", GK_TYPE_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_pad_init (GkPad *self)
{
}
