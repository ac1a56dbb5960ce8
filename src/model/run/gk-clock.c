#include "model/run/gk-clock.h"

/* A longer gap between frames is a stall. The extra time is not simulated, so the player misses
 * nothing. */
#define MAX_FRAME_US 70000
/* One tick, plus enough of the next for the movement to be visible. In millionths of a tick. */
#define FORCED_TICK_TIME 1250000

gboolean
gk_clock_claim_frame (GkClock *self, gint64 now_us, int frame_rate)
{
  gint64 period_us = frame_rate > 0 ? G_USEC_PER_SEC / frame_rate : 0;

  /* Accept a slightly early frame. Otherwise a limit equal to the display's refresh rate would drop
   * every second frame. */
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
  self->accumulated += time - repaid;
  if (self->force_tick && self->accumulated < FORCED_TICK_TIME)
    {
      self->borrowed = FORCED_TICK_TIME - self->accumulated;
      self->accumulated = FORCED_TICK_TIME;
    }
  self->force_tick = FALSE;
  ticks.count = (int) (self->accumulated / G_USEC_PER_SEC);
  self->accumulated %= G_USEC_PER_SEC;
  return ticks;
}

void
gk_clock_tick_early (GkClock *self)
{
  self->force_tick = self->borrowed == 0;
}

double
gk_clock_get_fraction (const GkClock *self)
{
  return (double) self->accumulated / G_USEC_PER_SEC;
}
