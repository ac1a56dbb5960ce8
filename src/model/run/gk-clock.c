#include "model/run/gk-clock.h"

/* A longer gap between frames is a stall. The game skips it, so the player misses nothing. */
#define MAX_FRAME_US 70000
/* A step, and enough of the way to the next one to be seen. In millionths of a tick. */
#define HURRIED_OWED 1250000

gboolean
gk_clock_claim_frame (GkClock *self, gint64 now_us, int frame_rate)
{
  gint64 period_us = frame_rate > 0 ? G_USEC_PER_SEC / frame_rate : 0;

  /* A frame that is a little early will do, or a limit at the display's own rate would halve it. */
  if (now_us < self->next_frame_us - period_us / 4)
    return FALSE;
  self->next_frame_us = MAX (self->next_frame_us, now_us - period_us / 2) + period_us;
  return TRUE;
}

GkTicks
gk_clock_advance (GkClock *self, gint64 elapsed_us, int tick_hz, int speed)
{
  GkTicks ticks = { CLAMP (elapsed_us, 0, MAX_FRAME_US), speed };
  gint64 time = ticks.elapsed_us * tick_hz * speed / 100;
  gint64 repaid = MIN (self->borrowed, time / 8);

  self->borrowed -= repaid;
  self->owed += time - repaid;
  if (self->hurried && self->owed < HURRIED_OWED)
    {
      self->borrowed = HURRIED_OWED - self->owed;
      self->owed = HURRIED_OWED;
    }
  self->hurried = FALSE;
  ticks.count = (int) (self->owed / G_USEC_PER_SEC);
  self->owed %= G_USEC_PER_SEC;
  return ticks;
}

void
gk_clock_hurry (GkClock *self)
{
  self->hurried = self->borrowed == 0;
}

double
gk_clock_get_fraction (const GkClock *self)
{
  return (double) self->owed / G_USEC_PER_SEC;
}
