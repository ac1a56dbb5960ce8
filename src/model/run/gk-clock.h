/* Turns the time between frames into whole ticks, and limits the frame rate. */
#pragma once

#include <glib.h>

/* The timing state of a game loop. A zeroed struct is a clock that has not started. */
typedef struct
{
  gint64 next_frame_us;
  gint64 accumulated; /* time not yet simulated, in millionths of a tick */
  gint64 borrowed;    /* time simulated early, in the same unit */
  gboolean force_tick;
} GkClock;

/* The time and the number of ticks to simulate in one frame. */
typedef struct
{
  gint64 elapsed_us; /* capped, so that a stall is skipped */
  int speed;         /* in percent */
  int count;
} GkTicks;

/* Whether a frame may be drawn at @now_us, with a limit of @frame_rate per second (0 for no limit).
 * If so, the frame is counted against the limit. */
gboolean gk_clock_claim_frame (GkClock *self, gint64 now_us, int frame_rate);

/* The whole ticks that fit into @elapsed_us plus the remainder from the last frame. @speed is in
 * percent. */
GkTicks gk_clock_advance (GkClock *self, gint64 elapsed_us, int tick_hz, int speed);

/* Makes the next frame have a tick even if none is due, so that a key press shows at once. The
 * following frames run slightly slower to compensate, and until then this does nothing. */
void gk_clock_tick_early (GkClock *self);

/* How far time has gone towards the next tick, from 0 to 1, for drawing between ticks. */
double gk_clock_get_fraction (const GkClock *self);
