#include "games/thief/bots/hand.h"

#include "games/thief/bots/bots.h"
#include "games/thief/rules/motion.h"

#define N_HEADINGS 16
#define N_KEY_HEADINGS 8
/* A mouse or a stick takes a tenth of a second from rest to full speed. */
#define ACCELERATION (THIEF_HAND_SPEED / 6)

static ThiefPoint
limit (ThiefPoint vector, int length)
{
  return thief_length (vector) > length ? thief_resize (vector, length) : vector;
}

static int
get_top_speed (const ThiefHand *self)
{
  static const int speeds[] = { [THIEF_MOUSE] = THIEF_HAND_SPEED,
                                [THIEF_STICK] = THIEF_STICK_SPEED,
                                [THIEF_KEYS] = THIEF_KEY_SPEED };

  return speeds[self->device];
}

void
thief_hand_follow (ThiefHand *self, const Thief *game, const GkInput *input)
{
  ThiefPoint point = { input->x, input->y };
  ThiefPoint keys = { gk_direction_dx (input->held) + gk_direction_dx (input->held_before),
                      gk_direction_dy (input->held) + gk_direction_dy (input->held_before) };

  if (input->command == THIEF_POINT)
    {
      self->device = THIEF_MOUSE;
      self->aim = thief_subtract (thief_confine (point, 0), game->at);
    }
  else if (input->command == THIEF_STEER)
    {
      self->device = THIEF_STICK;
      point = (ThiefPoint) { CLAMP (point.x, -100, 100), CLAMP (point.y, -100, 100) };
      self->aim = thief_scale (point, THIEF_STICK_SPEED, 100);
    }
  else
    {
      /* A stick at rest gives the same input as keys that are up. */
      if (self->device != THIEF_STICK || input->held != GK_NOWHERE)
        self->device = THIEF_KEYS;
      self->aim = thief_scale (keys, THIEF_KEY_SPEED, 1);
    }
  self->velocity = self->aim = limit (self->aim, get_top_speed (self));
}

int
thief_hand_count_aims (const ThiefHand *self)
{
  return 1 + (self->device == THIEF_KEYS ? N_KEY_HEADINGS : 2 * N_HEADINGS);
}

/* A mouse or a stick has each heading at half speed, and then at full. */
ThiefPoint
thief_hand_get_aim (const ThiefHand *self, int index)
{
  if (index == 0)
    return (ThiefPoint) { 0, 0 };
  if (self->device == THIEF_KEYS)
    return thief_polar (index, N_KEY_HEADINGS, THIEF_KEY_SPEED);
  return thief_polar (index, N_HEADINGS, get_top_speed (self) / (index <= N_HEADINGS ? 2 : 1));
}

void
thief_hand_move (ThiefHand *self, ThiefPoint aim)
{
  self->aim = aim;
  if (self->device == THIEF_KEYS)
    {
      self->key_ticks =
        aim.x != 0 || aim.y != 0 ? MIN (self->key_ticks + 1, THIEF_KEY_RAMP_TICKS) : 0;
      self->velocity = thief_scale (aim, self->key_ticks, THIEF_KEY_RAMP_TICKS);
    }
  else
    self->velocity =
      thief_add (self->velocity, limit (thief_subtract (aim, self->velocity), ACCELERATION));
  self->at = thief_add (self->at, self->velocity);
}

/* The key for one axis of an aim. */
static GkDirection
get_key (int dx, int dy)
{
  return ABS (dx + dy) > THIEF_KEY_SPEED / 2 ? gk_direction_of (dx, dy) : GK_NOWHERE;
}

static GkInput
press_keys (ThiefPoint old, ThiefPoint aim)
{
  GkDirection across = get_key (aim.x, 0), along = get_key (0, aim.y);
  GkInput input = { .held = across != GK_NOWHERE ? across : along,
                    .held_before = across != GK_NOWHERE ? along : GK_NOWHERE };

  if (along != get_key (0, old.y))
    input.pressed = along;
  if (across != get_key (old.x, 0) && across != GK_NOWHERE)
    input.pressed = across;
  return input;
}

GkInput
thief_hand_play (ThiefHand *self, ThiefPoint aim)
{
  ThiefPoint old = self->aim, push;

  thief_hand_move (self, aim);
  if (self->device == THIEF_KEYS)
    return press_keys (old, aim);
  if (self->device == THIEF_MOUSE)
    return (GkInput) { .command = THIEF_POINT, .x = self->at.x, .y = self->at.y };
  push = thief_scale (self->velocity, 100, THIEF_STICK_SPEED);
  return (GkInput) { .command = THIEF_STEER, .x = push.x, .y = push.y };
}
